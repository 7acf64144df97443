// The inner loops, which write nearly every pixel. Each fills `count` pixels, at least one, from `at` onwards.
import type { Fixed } from "../core/fixed.ts";
import type { Bytes } from "../core/intrinsics.ts";
import { COLUMN_ORDER, type Pixels } from "../core/target.ts";

/** From 16.16 to a wall position, whose top seven bits are the row, so that it wraps without a mask. */
export const WALL_SHIFT: number = 9;

/**
 * Down a solid wall.
 * @replaceable
 */
export function drawWallRun(
  pixels: Pixels,
  at: number,
  stride: number,
  count: number,
  texels: Bytes,
  position: number,
  step: number,
  colours: Pixels,
): void {
  const down = COLUMN_ORDER ? -1 : stride;
  for (; count > 0; count--) {
    pixels[at] = colours[texels[position >>> 25]];
    position = (position + step) | 0;
    at += down;
  }
}

/**
 * Down one post of a patch. The position is an index of `bytes`.
 * @replaceable
 */
export function drawPostRun(
  pixels: Pixels,
  at: number,
  stride: number,
  count: number,
  bytes: Bytes,
  position: Fixed,
  step: Fixed,
  colours: Pixels,
): void {
  const down = COLUMN_ORDER ? -1 : stride;
  for (; count > 0; count--) {
    pixels[at] = colours[bytes[position >>> 16]];
    position = (position + step) | 0;
    at += down;
  }
}

/** The texel at a flat position. Its halves are x and y in 6.10, and the product brings their whole parts together. */
function flatIndex(position: number): number {
  return Math.imul(position & (0xfc00 << 16 | 0xfc00), 1025) >>> 20;
}

/**
 * Along a floor or ceiling.
 * @replaceable
 */
export function drawFlatRun(
  pixels: Pixels,
  at: number,
  stride: number,
  count: number,
  texels: Bytes,
  position: number,
  step: number,
  colours: Pixels,
): void {
  const right = COLUMN_ORDER ? stride : 1;
  for (; count > 0; count--) {
    pixels[at] = colours[texels[flatIndex(position)]];
    position = (position + step) | 0;
    at += right;
  }
}
