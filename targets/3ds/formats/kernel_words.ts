// The kernel's share of a title's permissions. Each word says what it is by the number of ones that it starts with.
import { LayoutError } from "../../../pipeline/layout.ts";
import {
  formatMapping,
  KERNEL_FLAGS,
  type KernelPermissions,
  MEMORY_TYPES,
  nameOf,
  parseMapping,
} from "./permissions.ts";

export const KERNEL_WORDS: number = 28;

/** Leading ones. */
const Kind = { interrupts: 3, calls: 4, version: 6, handles: 7, flags: 8, range: 9, page: 11 } as const;
const UNUSED: number = 0xffffffff;
const CALLS_A_WORD: number = 24;
const NO_INTERRUPT: number = 0x7f;
/** In a range's first word, read-only. In its second, memory rather than registers. */
const RANGE_FLAG: number = 1 << 20;

type Flag = keyof typeof KERNEL_FLAGS;
const FLAGS: Flag[] = Object.keys(KERNEL_FLAGS) as Flag[];
/** The kernel stores "allow debugging". */
const INVERTED: number = 1 << KERNEL_FLAGS.disableDebug;

function word(kind: number, value: number): number {
  return (-1 << 32 - kind | value) >>> 0;
}

export function writeKernelWords(permissions: KernelPermissions): number[] {
  const { systemCallAccess, interruptNumbers, ioRegisterMapping, memoryMapping } = permissions;
  const words: number[] = [];

  const groups: number[] = [];
  for (const call of systemCallAccess) groups[Math.floor(call / CALLS_A_WORD)] |= 1 << call % CALLS_A_WORD;
  groups.forEach((mask, group) => words.push(word(Kind.calls, group << 24 | mask)));

  for (let first = 0; first < interruptNumbers.length; first += 4) {
    const packed = interruptNumbers.slice(first, first + 4).reduce((bits, number) => bits << 7 | number, -1);
    words.push(word(Kind.interrupts, packed & 0xfffffff));
  }

  for (const [ranges, memory] of [[ioRegisterMapping, 0], [memoryMapping, RANGE_FLAG]] as const) {
    for (const range of ranges) {
      const { firstPage, endPage, readOnly } = parseMapping(range)!;
      const first = firstPage | (readOnly ? RANGE_FLAG : 0);
      if (!memory && !readOnly && endPage === firstPage + 1) words.push(word(Kind.page, first));
      else words.push(word(Kind.range, first), word(Kind.range, endPage | memory));
    }
  }

  const flags = FLAGS.reduce((bits, flag) => bits | Number(permissions[flag]) << KERNEL_FLAGS[flag], 0);
  words.push(
    word(Kind.flags, flags ^ INVERTED | MEMORY_TYPES[permissions.memoryType] << 8),
    word(Kind.handles, permissions.handleTableSize),
    word(Kind.version, permissions.releaseKernelMajor << 8 | permissions.releaseKernelMinor),
  );
  if (words.length > KERNEL_WORDS) {
    throw new LayoutError(
      `its system calls, interrupts and mappings take ${words.length} kernel words, and a title has ${KERNEL_WORDS}`,
    );
  }
  return [...words, ...new Array<number>(KERNEL_WORDS - words.length).fill(UNUSED)];
}

export function readKernelWords(words: number[]): KernelPermissions {
  const valuesOf = (kind: number): number[] =>
    words.filter((word) => Math.clz32(~word) === kind).map((word) => word & UNUSED >>> kind);
  const [flags = 0] = valuesOf(Kind.flags);
  const [handles = 0] = valuesOf(Kind.handles);
  const [version = 0] = valuesOf(Kind.version);

  const ioRegisterMapping: string[] = [];
  const memoryMapping: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const kind = Math.clz32(~words[index]);
    if (kind !== Kind.range && kind !== Kind.page) continue;
    const first = words[index];
    const firstPage = first % RANGE_FLAG;
    const end = kind === Kind.page ? firstPage + 1 : words[++index] ?? 0;
    const range = formatMapping({ firstPage, endPage: end % RANGE_FLAG, readOnly: (first & RANGE_FLAG) !== 0 });
    (end & RANGE_FLAG ? memoryMapping : ioRegisterMapping).push(range);
  }

  const switches = FLAGS.map((flag) => [flag, ((flags ^ INVERTED) >> KERNEL_FLAGS[flag] & 1) === 1]);
  return {
    systemCallAccess: valuesOf(Kind.calls).flatMap((value) =>
      [...Array(CALLS_A_WORD).keys()].filter((bit) => value >> bit & 1).map((bit) => (value >> 24) * CALLS_A_WORD + bit)
    ),
    interruptNumbers: valuesOf(Kind.interrupts)
      .flatMap((value) => [21, 14, 7, 0].map((shift) => value >> shift & NO_INTERRUPT))
      .filter((number) => number !== NO_INTERRUPT),
    ioRegisterMapping,
    memoryMapping,
    ...Object.fromEntries(switches) as Record<Flag, boolean>,
    memoryType: nameOf(MEMORY_TYPES, flags >> 8 & 15),
    handleTableSize: handles & 0x7ffff,
    releaseKernelMajor: version >> 8 & 0xff,
    releaseKernelMinor: version & 0xff,
  };
}
