// What is known of an integer: its range, and which of its bits may be set.
import type { Operator } from "../form/operators.ts";
import type { Element } from "../form/types.ts";

export interface Fact {
  readonly low: number;
  readonly high: number;
  readonly bits: number;
}

export const LOWEST: number = -(2 ** 31);
export const HIGHEST: number = 2 ** 31 - 1;

/** Lets the range and the bits sharpen each other. */
export function fact(low: number, high: number, bits: number = -1): Fact {
  if (bits >= 0) [low, high] = [Math.max(low, 0), Math.min(high, bits)];
  [low, high] = [Math.max(low, LOWEST), Math.min(high, HIGHEST)];
  if (low === high) return { low: low | 0, high: low | 0, bits: low | 0 };
  return { low, high, bits: low >= 0 ? bits & (2 ** (32 - Math.clz32(high)) - 1) : bits };
}

export const ANY: Fact = fact(LOWEST, HIGHEST);
export const NATURAL: Fact = fact(0, HIGHEST);
export const ELEMENTS: Readonly<Record<Element, Fact>> = {
  int8: fact(-128, 127),
  uint8: fact(0, 255),
  int16: fact(-32768, 32767),
  uint16: fact(0, 65535),
  int32: ANY,
};

export function either(a: Fact, b: Fact): Fact {
  return a === b ? a : fact(Math.min(a.low, b.low), Math.max(a.high, b.high), a.bits | b.bits);
}

export function both(a: Fact, b: Fact): Fact {
  const [low, high] = [Math.max(a.low, b.low), Math.min(a.high, b.high)];
  const result = fact(low, high, a.bits & b.bits);
  // They can contradict each other only in code that never runs.
  return result.low <= result.high ? result : a;
}

export function isWithin(inner: Fact, outer: Fact): boolean {
  return inner.low >= outer.low && inner.high <= outer.high;
}

export function trailingZeros(bits: number): number {
  return bits === 0 ? 32 : 31 - Math.clz32(bits & -bits);
}

function span(values: number[], wraps: boolean, bits: number = -1): Fact {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const fits = low >= LOWEST && high <= HIGHEST;
  return fits || (!wraps && low <= HIGHEST && high >= LOWEST) ? fact(low, high, bits) : fact(LOWEST, HIGHEST, bits);
}

function corners(a: Fact, b: Fact, combine: (x: number, y: number) => number): number[] {
  return [combine(a.low, b.low), combine(a.low, b.high), combine(a.high, b.low), combine(a.high, b.high)];
}

function above(zeros: number): number {
  return zeros >= 32 ? 0 : -1 << zeros;
}

function productBits(a: Fact, b: Fact): number {
  if (b.low === b.high && (b.low & b.low - 1) === 0) return Math.imul(a.bits, b.low);
  return above(trailingZeros(a.bits) + trailingZeros(b.bits));
}

/** The result of a primitive. A plain sum or product promises not to overflow, so its range is only clipped. */
export function resultOf(operator: Operator, a: Fact = ANY, b: Fact = ANY): Fact {
  const wraps = operator.startsWith("wrapping");
  const sumBits = above(trailingZeros(a.bits | b.bits));
  const size = Math.max(-a.low, a.high);
  const count = b.low === b.high ? b.low & 31 : undefined;
  switch (operator) {
    case "add":
    case "wrappingAdd":
      return span(corners(a, b, (x, y) => x + y), wraps, (a.bits & b.bits) === 0 ? a.bits | b.bits : sumBits);
    case "subtract":
    case "wrappingSubtract":
      return span(corners(a, b, (x, y) => x - y), wraps, sumBits);
    case "multiply":
    case "wrappingMultiply":
      return span(corners(a, b, (x, y) => x * y), wraps, productBits(a, b));
    case "negate":
    case "wrappingNegate":
      return span([-a.low, -a.high], wraps, above(trailingZeros(a.bits)));
    case "abs":
    case "wrappingAbs":
      return span([0, size], wraps);
    case "divide":
      if (b.low > 0) return span(corners(a, b, (x, y) => Math.trunc(x / y)), false);
      return fact(a.low >= 0 && b.low >= 0 ? 0 : -size, size);
    case "remainder": {
      const most = Math.max(-b.low, b.high, 1) - 1;
      return fact(Math.max(Math.min(a.low, 0), -most), Math.min(Math.max(a.high, 0), most));
    }
    case "shiftRight":
      if (count === undefined) return fact(Math.min(a.low, 0), Math.max(a.high, 0));
      return fact(a.low >> count, a.high >> count, a.bits >> count);
    case "shiftRightUnsigned":
    case "wrappingShiftRightUnsigned":
      if (a.low >= 0) return resultOf("shiftRight", a, b);
      return count ? fact(0, HIGHEST, a.bits >>> count) : wraps ? ANY : NATURAL;
    case "and":
      return fact(LOWEST, Math.min(a.low >= 0 ? a.high : HIGHEST, b.low >= 0 ? b.high : HIGHEST), a.bits & b.bits);
    case "or":
    case "xor":
      return fact(LOWEST, HIGHEST, a.bits | b.bits);
    case "min":
      return fact(Math.min(a.low, b.low), Math.min(a.high, b.high));
    case "max":
      return fact(Math.max(a.low, b.low), Math.max(a.high, b.high));
    case "fixedMul":
      return span(corners(a, b, (x, y) => x * y / 65536).flatMap((x) => [Math.floor(x), Math.ceil(x)]), true);
    case "fixedQuotient":
      return a.low >= 0 && b.low >= 0 ? NATURAL : ANY;
    case "leadingZeros":
      return fact(0, 32);
    case "length":
      return NATURAL;
    default:
      return ANY;
  }
}
