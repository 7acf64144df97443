// Every operator, on every pair of awkward values for which it keeps its promise.
import { fixedMul, fixedQuotient, unsignedDivide, unsignedLess } from "../../../../native/engine/core/intrinsics.ts";
import { show } from "../output.ts";

const LOWEST = -0x80000000;
const HALF_TURN = 0x80000000;
const ONE = 65536;
const EDGES = [0, 1, 2, 3, 7, 31, 32, 33, 255, 46000, 65535, 65536, 65537, 123456789, 0x40000000, 0x7fffffff]
  .flatMap((value) => [value, -value]).concat(LOWEST);

const small = (value: number) => Math.abs(value) <= 46000;
const SMALL = EDGES.map(small);
const sums = new Int32Array(32);

function note(slot: number, value: number) {
  sums[slot] = (Math.imul(sums[slot], 31) + value + (sums[slot] >> 9)) | 0;
}

function wrapping(a: number, b: number) {
  note(0, (a + b) | 0);
  note(1, (a - b - b) | 0);
  note(2, Math.imul(a + b, b));
  note(3, (-a + Math.abs(b)) | 0);
  note(4, a << b);
  note(5, a >> b);
  note(6, (a >>> b) | 0);
  note(7, (a & b) ^ (a | ~b));
  note(8, fixedMul(a, b));
  note(9, Math.min(a, b) ^ Math.max(a, 5));
  note(10, Math.clz32(a));
  note(11, (a < b ? 1 : 0) + (a <= b ? 2 : 0) + (a > b ? 4 : 0) + (a >= b ? 8 : 0) + (unsignedLess(a, b) ? 16 : 0));
  note(12, (a + HALF_TURN) >>> 19);
  note(13, (a < 0 ? a + b : a - 0xfedcba98) & 0xff00ff00);
  note(14, ((a / 7) | 0) ^ (a % 7) ^ ((a / -256) | 0) ^ (a << 35));
  note(15, (a >> 16 & 127) + (a & 0xffff) + (a >>> 31) + (a << 16 >> 16));
}

function dividing(a: number, b: number) {
  note(16, unsignedDivide(a, b));
  if (a === LOWEST && b === -1) return;
  note(17, (a / b) | 0);
  note(18, a % b);
  if (Math.abs((a / b) >> 1) < 16000) note(19, fixedQuotient(a, b));
}

export function run(round: number) {
  for (let i = 0; i < EDGES.length; i++) {
    for (let j = 0; j < EDGES.length; j++) {
      const a = EDGES[i], b = EDGES[j];
      wrapping(a, b);
      if (b !== 0) dividing(a, b);
      if (SMALL[i] && SMALL[j]) note(20, a * b - -a + Math.abs(b) - (a - round));
    }
  }
  for (let slot = 0; slot <= 20; slot++) show(`sum ${slot}`, sums[slot]);
  show("constant fractions", 0.75 * ONE + ONE / 4 + 2 ** 3 + ((ONE / 3) | 0));
  show("lowest", LOWEST);
}
