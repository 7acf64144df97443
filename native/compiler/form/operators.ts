// Every primitive of the intermediate form. A back end implements these, and nothing else that has a name.
import { fixedMul, unsignedDivide, unsignedLess } from "../../engine/core/intrinsics.ts";

export interface Meaning {
  /** The result for constant integers. One that is not a 32-bit integer is a broken promise, and is not folded. */
  readonly fold?: (a: number, b: number) => number | boolean;
  /** How it touches memory that can change. Allocating counts as neither. */
  readonly effect?: "reads" | "writes";
}

const meanings = {
  // These promise that the result fits.
  add: { fold: (a, b) => a + b },
  subtract: { fold: (a, b) => a - b },
  multiply: { fold: (a, b) => a * b },
  negate: { fold: (a) => -a },
  abs: { fold: (a) => Math.abs(a) },
  shiftRightUnsigned: { fold: (a, b) => a >>> b },
  divide: { fold: (a, b) => Math.trunc(a / b) },
  remainder: { fold: (a, b) => a % b },
  fixedQuotient: { fold: (a, b) => Math.trunc(a * 65536 / b) },
  unsignedDivide: { fold: (a, b) => b === 0 ? NaN : unsignedDivide(a, b) },

  // These are defined for all operands. A shift takes the low five bits of its count.
  wrappingAdd: { fold: (a, b) => (a + b) | 0 },
  wrappingSubtract: { fold: (a, b) => (a - b) | 0 },
  wrappingMultiply: { fold: Math.imul },
  wrappingNegate: { fold: (a) => -a | 0 },
  wrappingAbs: { fold: (a) => Math.abs(a) | 0 },
  wrappingShiftRightUnsigned: { fold: (a, b) => (a >>> b) | 0 },
  shiftLeft: { fold: (a, b) => a << b },
  shiftRight: { fold: (a, b) => a >> b },
  and: { fold: (a, b) => a & b },
  or: { fold: (a, b) => a | b },
  xor: { fold: (a, b) => a ^ b },
  complement: { fold: (a) => ~a },
  min: { fold: (a, b) => Math.min(a, b) },
  max: { fold: (a, b) => Math.max(a, b) },
  leadingZeros: { fold: Math.clz32 },
  fixedMul: { fold: fixedMul },
  less: { fold: (a, b) => a < b },
  lessOrEqual: { fold: (a, b) => a <= b },
  greater: { fold: (a, b) => a > b },
  greaterOrEqual: { fold: (a, b) => a >= b },
  unsignedLess: { fold: unsignedLess },

  /** Two values of one type. Strings are compared by content. */
  equal: {},
  notEqual: {},
  not: {},

  /** Of an array, list, string or bytes. */
  length: { effect: "reads" },
  /** Any number of strings. */
  join: {},
  decimal: {},
  character: {},
  /** (bytes, start, end), as Latin-1. Promises that the range is inside, unless it is empty or backwards. */
  text: {},
  /** (string, start, end). This, `fill` and `copyWithin` clamp their positions as JavaScript does. */
  slice: {},

  /** Its fields are zero, false or null. */
  newRecord: {},
  /** (length) */
  newArray: {},
  /** (array, value, start, end) */
  fill: { effect: "writes" },
  /** (array, source, offset). The source has the same elements, and promises to fit. */
  copy: { effect: "writes" },
  /** (array, target, start, end) */
  copyWithin: { effect: "writes" },
  asBytes: {},

  newList: {},
  /** (list, item) */
  push: { effect: "writes" },
  /** Promises that the list is not empty. */
  pop: { effect: "writes" },
  /** (list, length). Promises not to lengthen it. */
  shorten: { effect: "writes" },

  /** (message) */
  fail: { effect: "writes" },
} satisfies Record<string, Meaning>;

export type Operator = keyof typeof meanings;
export const OPERATORS: Readonly<Record<Operator, Meaning>> = meanings;

/** What an operator becomes where the source lets it wrap. */
export const WRAPPING: Readonly<Partial<Record<Operator, Operator>>> = {
  add: "wrappingAdd",
  subtract: "wrappingSubtract",
  multiply: "wrappingMultiply",
  negate: "wrappingNegate",
  abs: "wrappingAbs",
  shiftRightUnsigned: "wrappingShiftRightUnsigned",
};
