// The inner loops, which write nearly every pixel. Each fills `count` pixels from `at` onwards, `stride` apart.
// They go four pixels at a time: with eight, x86-64 runs out of registers and a run costs more to start than it saves.
import type { Fixed } from "../core/fixed.ts";
import type { Bytes } from "../core/intrinsics.ts";
import { COLUMN_ORDER, type Pixels } from "../core/target.ts";

/** From 16.16 to a wall position, whose top seven bits are the row, so that it wraps without a mask. */
export const WALL_SHIFT: number = 9;

/**
 * Down a solid wall. The position and its step are multiples of eight.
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
  for (; (count & 3) !== 0; count--) {
    pixels[at] = colours[texels[position >>> 25]];
    position = (position + step) | 0;
    at += down;
  }
  for (count >>= 2; count !== 0; count--) {
    pixels[at] = colours[texels[position >>> 25]];
    position = (position + step) | 0;
    at += down;
    pixels[at] = colours[texels[position >>> 25]];
    position = (position + step) | 0;
    at += down;
    pixels[at] = colours[texels[position >>> 25]];
    position = (position + step) | 0;
    at += down;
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
  for (; (count & 3) !== 0; count--) {
    pixels[at] = colours[bytes[position >>> 16]];
    position = (position + step) | 0;
    at += down;
  }
  for (count >>= 2; count !== 0; count--) {
    pixels[at] = colours[bytes[position >>> 16]];
    position = (position + step) | 0;
    at += down;
    pixels[at] = colours[bytes[position >>> 16]];
    position = (position + step) | 0;
    at += down;
    pixels[at] = colours[bytes[position >>> 16]];
    position = (position + step) | 0;
    at += down;
    pixels[at] = colours[bytes[position >>> 16]];
    position = (position + step) | 0;
    at += down;
  }
}

/** A flat position is x and y in 6.10, x in the high half. These are the whole parts. */
const WHOLE_PARTS = 0xfc00fc00 | 0;
/**
 * Multiplying by 0x401 brings y up beside x. The higher bits only add what overflows: they are there to keep a C
 * compiler from replacing one multiplication with three instructions.
 */
const GATHER = 0x5b400401;

function flatIndex(position: number): number {
  return Math.imul(position & WHOLE_PARTS, GATHER) >>> 20;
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
  for (; (count & 3) !== 0; count--) {
    pixels[at] = colours[texels[flatIndex(position)]];
    position = (position + step) | 0;
    at += right;
  }
  for (count >>= 2; count !== 0; count--) {
    pixels[at] = colours[texels[flatIndex(position)]];
    position = (position + step) | 0;
    at += right;
    pixels[at] = colours[texels[flatIndex(position)]];
    position = (position + step) | 0;
    at += right;
    pixels[at] = colours[texels[flatIndex(position)]];
    position = (position + step) | 0;
    at += right;
    pixels[at] = colours[texels[flatIndex(position)]];
    position = (position + step) | 0;
    at += right;
  }
}
