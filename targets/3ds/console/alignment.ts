// An ARM11 aborts when LDM, STM, LDRD, STRD or a VFP transfer is not word-aligned. Unicorn carries on, and a hook on
// every access would be far too slow. So each such instruction is replaced by a branch to a guard:
//
//     add pc, pc, base, lsl #30    @ Skips one word if the base is aligned, and otherwise leaps into nothing.
//     .word address                @ Of the instruction, for the report.
//     the instruction
//     b address + 4
//
// That needs no register and leaves the flags alone. The stack pointer is checked at system calls instead.
import { alignUp } from "../../../pipeline/layout.ts";
import { PAGE } from "../formats/executable.ts";
import type { Ram } from "./memory.ts";

/** Within reach of a branch from any text. */
export const GUARDS_ADDRESS: number = 0x02000000;

const [ALWAYS, SP, PC]: number[] = [0xe0000000, 13, 15];
const [ADD, SUBTRACT, IMMEDIATE]: number[] = [0x00800000, 0x00400000, 0x02000000];

function bit(word: number, index: number): boolean {
  return (word >>> index & 1) === 1;
}

function branch(condition: number, from: number, to: number): number {
  return condition | 0x0a000000 | (to - from - 8) >> 2 & 0xffffff;
}

const isBlockTransfer = (word: number): boolean => (word & 0x0e000000) === 0x08000000;
const isDoubleTransfer = (word: number): boolean => (word & 0x0e1000d0) === 0x000000d0;
const isVfpTransfer = (word: number): boolean => (word & 0x0e000e00) === 0x0c000a00 && (word & 0x01800000) !== 0;
const splitOffset = (word: number): number => word >> 4 & 0xf0 | word & 0xf;

/** The indices of words that are not instructions: constants that are loaded relative to the PC, and jump tables. */
function constantsIn(words: Uint32Array, base: number): Set<number> {
  const constants = new Set<number>();
  words.forEach((word, index) => {
    if (word >= base && word < base + words.byteLength) constants.add(index);
    if (constants.has(index) || (word >> 16 & 15) !== PC) return;
    const mark = (offset: number, count: number): void => {
      const first = index + 2 + (bit(word, 23) ? offset : -offset) / 4;
      for (let i = 0; i < count; i++) constants.add(first + i);
    };
    const rotation = word >> 7 & 30;
    if ((word & 0x0f300000) === 0x05100000) mark(word & 0xfff, 1); // LDR
    else if (isVfpTransfer(word)) mark(4 * (word & 0xff), bit(word, 8) ? 2 : 1);
    else if (isDoubleTransfer(word) && bit(word, 22)) mark(splitOffset(word), 2);
    else if ([ADD, SUBTRACT].includes(word & 0x0ff00000 ^ IMMEDIATE)) { // ADR, as for a 64-bit constant
      mark((word & 0xff) >>> rotation | (word & 0xff) << 32 - rotation, 2);
    }
  });
  return constants;
}

/** For an LDRD or STRD whose offset could change the alignment: add it to the base, and take it off again. */
function offsetting(word: number, base: number): number[] {
  if (!isDoubleTransfer(word) || !bit(word, 24) || (bit(word, 22) && word % 4 === 0)) return [];
  const operand = bit(word, 22) ? IMMEDIATE | splitOffset(word) : word & 15;
  if (operand === base) return [];
  return (bit(word, 23) ? [ADD, SUBTRACT] : [SUBTRACT, ADD]).map((op) =>
    ALWAYS | op | base << 16 | base << 12 | operand
  );
}

/** Patches `text`, which lies at `textAddress`, and gives the code to map at GUARDS_ADDRESS. */
export function guardAlignment(text: Ram, textAddress: number): Ram {
  const words = new Uint32Array(text.buffer, text.byteOffset, text.length / 4);
  const constants = constantsIn(words, textAddress);
  const guards: number[] = [];
  const here = (): number => GUARDS_ADDRESS + 4 * guards.length;
  words.forEach((word, index) => {
    const base = word >> 16 & 15;
    if (constants.has(index) || word >>> 28 === 15 || base === SP || base === PC) return;
    if (!isBlockTransfer(word) && !isDoubleTransfer(word) && !isVfpTransfer(word)) return;
    const address = textAddress + 4 * index;
    const offset = offsetting(word, base);
    words[index] = branch(word & 0xf0000000, address, here());
    guards.push(...offset.slice(0, 1), 0xe08fff00 | base, address, ...offset.slice(1), word);
    guards.push(branch(ALWAYS, here(), address + 4));
  });
  const code = new Uint8Array(alignUp(4 * guards.length + 1, PAGE));
  new Uint32Array(code.buffer).set(guards);
  return code;
}

/** If a guard leapt to `target`, the address of the instruction that it guards. */
export function guardedBy(guards: Ram, target: number): number | undefined {
  const offset = target % 0x40000000 - GUARDS_ADDRESS;
  return offset >= 4 && offset < guards.length ? new Uint32Array(guards.buffer)[offset / 4 - 1] : undefined;
}
