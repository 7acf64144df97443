// 16.16 fixed point, in which the game measures every length and speed.
import { fixedQuotient } from "./intrinsics.ts";

export type Fixed = number;

export const UNIT: Fixed = 1 << 16;
export const HIGHEST: number = 0x7fffffff;
export const LOWEST: number = -0x7fffffff - 1;

/** a / b. As in the original, it saturates as soon as the result might pass 16384. */
export function fixedDiv(a: Fixed, b: Fixed): Fixed {
  // The lowest integer has no magnitude, so its sign bit is read as one.
  if (Math.abs(a) >>> 14 >= (Math.abs(b) | 0) && b !== LOWEST) return (a ^ b) < 0 ? LOWEST : HIGHEST;
  return fixedQuotient(a, b);
}

/** The length of (dx, dy), overestimated by up to an eighth. */
export function roughLength(dx: Fixed, dy: Fixed): Fixed {
  const x = Math.abs(dx) | 0;
  const y = Math.abs(dy) | 0;
  return (x + y - (Math.min(x, y) >> 1)) | 0;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(value, highest));
}

/** a / b for a divisor that comes from the game's data, where the original would have crashed on 0. */
export function safeDivide(a: number, b: number): number {
  if (b === 0) return 0;
  return b === -1 ? -a | 0 : (a / b) | 0;
}
