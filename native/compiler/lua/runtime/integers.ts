// Bits and 16.16 numbers, by division. Most of these are inlined, and a test of a sign that is known then disappears.

const LOWEST = -0x80000000;
const UNIT = 65536;
/** From here up, a number's high half overflows when its low half is taken as signed. */
const NEAR_HIGHEST = 0x7fff8000;
const LONGEST_MASK = 1023;

const POWERS = Int32Array.from({ length: 32 }, (_, bit) => 1 << bit);
const NIBBLES = Int32Array.from({ length: 256 }, (_, pair) => pair >> 4 & pair);
const IS_MASK: readonly boolean[] = Array.from({ length: LONGEST_MASK + 1 }, (_, bits) => (bits & bits + 1) === 0);

export function abs(a: number): number {
  return a < 0 ? -a | 0 : a;
}

export function min(a: number, b: number): number {
  return a > b ? b : a;
}

export function max(a: number, b: number): number {
  return a < b ? b : a;
}

export function unsignedLess(a: number, b: number): boolean {
  return b >= 0 ? a < b && a >= 0 : a >= 0 || a < b;
}

export function signsDiffer(a: number, b: number): boolean {
  return a < 0 ? b >= 0 : b < 0;
}

export function shiftLeft(a: number, count: number): number {
  return Math.imul(a, POWERS[count >= 0 && count < 32 ? count : count & 31]);
}

export function shiftRight(a: number, count: number): number {
  const bits = count >= 0 && count < 32 ? count : count & 31;
  if (bits === 31) return a < 0 ? -1 : 0;
  const size = POWERS[bits];
  return a < 0 ? (((a + 1) / size) | 0) - 1 : (a / size) | 0;
}

export function shiftRightUnsigned(a: number, count: number): number {
  const bits = count & 31;
  if (bits === 0) return a;
  if (bits === 31) return a < 0 ? 1 : 0;
  const size = POWERS[bits];
  return a < 0 ? (((a - LOWEST) / size) | 0) + POWERS[31 - bits] : (a / size) | 0;
}

/** `scale` brings the narrow sign bit to the top. */
export function signExtend(a: number, scale: number): number {
  return (Math.imul(a, scale) / scale) | 0;
}

/** The bits below a power of two. */
export function lowBits(a: number, size: number): number {
  let rest = a % size;
  if (rest < 0) rest += size;
  return rest;
}

export function highBits(a: number, size: number): number {
  return a < 0 ? ((((a + 1) / size) | 0) - 1) * size : ((a / size) | 0) * size;
}

export function withoutSign(a: number): number {
  return a < 0 ? a - LOWEST : a;
}

/** `scale` brings the bit to the top. */
export function oneBit(a: number, bit: number, scale: number): number {
  return Math.imul(a, scale) < 0 ? bit : 0;
}

/** Past its ends, a table reads as false. */
export function and(a: number, b: number): number {
  return IS_MASK[b] ? lowBits(a, b + 1) : andByNibbles(a, b);
}

function andByNibbles(a: number, b: number): number {
  let result = a < 0 && b < 0 ? LOWEST : 0;
  a = withoutSign(a);
  b = withoutSign(b);
  for (let place = 1; a !== 0 && b !== 0; place = Math.imul(place, 16)) {
    const restA = (a / 16) | 0;
    const restB = (b / 16) | 0;
    result += NIBBLES[(a - restA * 16 - restB) * 16 + b] * place;
    a = restA;
    b = restB;
  }
  return result;
}

export function leadingZeros(a: number): number {
  if (a < 0) return 0;
  let zeros = 32;
  for (; a >= 16; a = (a / 16) | 0) zeros -= 4;
  for (; a > 0; a = (a / 2) | 0) zeros--;
  return zeros;
}

export function unsignedDivide(a: number, b: number): number {
  if (b < 0) return unsignedLess(a, b) ? 0 : 1;
  if (a >= 0) return (a / b) | 0;
  const even = Math.imul(((a >>> 1) / b) | 0, 2);
  return unsignedLess((a - Math.imul(even, b)) | 0, b) ? even : even + 1;
}

/** For a product that fits. */
export function mulSmall(a: number, b: number): number {
  return (a * b) >> 16;
}

/** For an `a` with no fraction. */
export function mulWhole(a: number, b: number): number {
  return Math.imul((a / UNIT) | 0, b);
}

/** For a `b` of less than one, such as a sine. */
export function mulFraction(a: number, b: number): number {
  const low = signExtend(a, UNIT);
  const high = a >= NEAR_HIGHEST ? 0x8000 : ((a - low) / UNIT) | 0;
  return (Math.imul(high, b) + ((low * b) >> 16)) | 0;
}

export function fixedMul(a: number, b: number): number {
  const whole = (a / UNIT) | 0;
  const part = a - whole * UNIT;
  const low = signExtend(b, UNIT);
  const high = b >= NEAR_HIGHEST ? 0x8000 : ((b - low) / UNIT) | 0;
  return (Math.imul(whole, b) + Math.imul(part, high) + (Math.imul(part, low) >> 16)) | 0;
}

/** rest * 65536 / size, for a smaller rest, in two digits of eight bits. */
function fraction(rest: number, size: number): number {
  if (size <= 0x8000) return ((rest * UNIT) / size) | 0;
  if (size <= 0x800000) {
    const scaled = rest * 256;
    const digit = (scaled / size) | 0;
    return digit * 256 + ((((scaled - digit * size) * 256) / size) | 0);
  }
  // Dividing by the top of `size` gives a digit that is right or one too small.
  const top = ((size / 256) | 0) + 1;
  let first = ((rest / top) | 0) + 1;
  let left = (Math.imul(rest, 256) - Math.imul(first, size)) | 0;
  if (left < 0) {
    first--;
    left += size;
  }
  const second = ((left / top) | 0) + 1;
  return first * 256 + (((Math.imul(left, 256) - Math.imul(second, size)) | 0) < 0 ? second - 1 : second);
}

export function fixedQuotient(a: number, b: number): number {
  if (b === LOWEST) return (a / -0x8000) | 0;
  const whole = (a / b) | 0;
  const part = fraction(Math.abs(a - whole * b), Math.abs(b));
  return signsDiffer(a, b) ? Math.imul(whole, UNIT) - part : whole * UNIT + part;
}
