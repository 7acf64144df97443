// A 3DSX can be loaded at any address. Each word that depends on the address is stored as an offset into the
// program, and run-length tables say which words those are.
import { LayoutError } from "../../../pipeline/layout.ts";
import type { Elf } from "./elf.ts";
import { type Executable, hex, loadedSize, pagedImage, segmentOffsets, segmentsOf, withImage } from "./executable.ts";

/** Pairs of (words to skip, words to patch), counted from the start of a segment. */
export type Runs = Uint16Array;

export interface Relocatable {
  /** Its base is 0. */
  executable: Executable;
  /** For text, rodata and data in turn: the absolute words, then the relative ones. */
  tables: Runs[];
}

const [ABSOLUTE, RELATIVE]: number[] = [1, 2];
const KINDS: number[] = [ABSOLUTE, RELATIVE];
/** In the top bits of a relative word: the result has 31 bits. */
const SUBTYPE_31_BITS: number = 0x10000000;
const MAX_RUN: number = 0xffff;

const R_ARM_PREL31: number = 42;
/** ABS32 and TARGET1. */
const ABSOLUTE_TYPES: number[] = [2, 38];
/** REL32, TARGET2 and TLS_IE32 besides. */
const RELATIVE_TYPES: number[] = [3, 41, 107, R_ARM_PREL31];
/** MOVW_ABS_NC and MOVT_ABS, for ARM and Thumb: an address split over two instructions. */
const SPLIT_TYPES: number[] = [43, 44, 47, 48];

function wordsOf(image: Uint8Array): Uint32Array {
  return new Uint32Array(image.buffer, image.byteOffset, image.length / 4);
}

export function makeRelocatable({ executable, symbols, relocations }: Elf): Relocatable {
  if (symbols.length === 0) throw new LayoutError("it was stripped of the symbols and relocations that a 3DSX needs");
  if (relocations.length === 0) throw new LayoutError("it has no relocations, so it was linked without --emit-relocs");
  const veneer = symbols.find(({ name }) => name.startsWith("__") && name.endsWith("_from_arm"));
  if (veneer) throw new LayoutError(`its veneer ${veneer.name} holds an address that no relocation describes`);

  const { base } = executable;
  const offsets = segmentOffsets(executable);
  const segmentOf = (offset: number): number => offsets.findLastIndex((start) => start <= offset);
  const size = loadedSize(executable);
  const image = pagedImage(executable);
  const words = wordsOf(image);
  const marks = new Uint8Array(words.length);

  for (const { address, type, symbol } of relocations) {
    const refuse = (why: string): LayoutError => new LayoutError(`its relocation at ${hex(address)} ${why}`);
    if (SPLIT_TYPES.includes(type)) throw refuse("is a MOVW or MOVT, which an ARM11 does not have");
    const absolute = ABSOLUTE_TYPES.includes(type);
    if (!absolute && !RELATIVE_TYPES.includes(type)) continue;
    const offset = address - base;
    const index = offset / 4;
    if (words[index] === undefined) throw refuse("is not at an aligned word of the program");
    if (marks[index]) continue;

    if (absolute) {
      if (symbol.weak && symbol.value === 0) continue;
      const target = words[index] - base;
      if (target < 0 || target >= SUBTYPE_31_BITS) throw refuse(`points outside the program, at ${hex(words[index])}`);
      words[index] = target;
      marks[index] = ABSOLUTE;
    } else {
      const short = type === R_ARM_PREL31;
      if (short && words[index] >>> 31) continue;
      const target = offset + (short ? (words[index] << 1) >> 1 : words[index] | 0);
      if (target < 0 || target > size) throw refuse("points outside the program");
      if (segmentOf(target) === segmentOf(offset)) continue;
      words[index] = target | (short ? SUBTYPE_31_BITS : 0);
      marks[index] = RELATIVE;
    }
  }

  const tables = segmentsOf(executable).flatMap((segment, i) =>
    KINDS.map((kind) => encodeRuns(marks.subarray(offsets[i] / 4, (offsets[i] + segment.length) / 4), kind))
  );
  return { executable: { ...withImage(executable, image), base: 0 }, tables };
}

function encodeRuns(marks: Uint8Array, kind: number): Runs {
  const runs: number[] = [];
  for (let end = 0, start; (start = marks.indexOf(kind, end)) >= 0;) {
    let skip = start - end;
    for (; skip > MAX_RUN; skip -= MAX_RUN) runs.push(MAX_RUN, 0);
    for (end = start; marks[end] === kind && end - start < MAX_RUN;) end++;
    runs.push(skip, end - start);
  }
  return Uint16Array.from(runs);
}

/** The program as a loader leaves it at `base`. */
export function relocate({ executable, tables }: Relocatable, base: number): Executable {
  const image = pagedImage(executable);
  const words = wordsOf(image);
  const offsets = segmentOffsets(executable);
  tables.forEach((runs, table) => {
    const segment = table >> 1;
    const end = (offsets[segment] + segmentsOf(executable)[segment].length) / 4;
    for (let run = 0, index = offsets[segment] / 4; run < runs.length; run += 2) {
      index += runs[run];
      if (index + runs[run + 1] > end) throw new LayoutError("its relocations run past the end of their segment");
      for (let count = runs[run + 1]; count > 0; count--, index++) {
        const [subtype, target] = [words[index] >>> 28, words[index] % SUBTYPE_31_BITS];
        const absolute = KINDS[table & 1] === ABSOLUTE;
        if (subtype > (absolute ? 0 : 1)) throw new LayoutError(`its word at ${hex(index * 4)} cannot be relocated`);
        words[index] = absolute ? base + target : (target - index * 4) & (subtype ? 0x7fffffff : -1);
      }
    }
  });
  return { ...withImage(executable, image), base };
}
