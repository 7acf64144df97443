// Runs that leave out holes and mix with what is already drawn. All three five-bit channels are worked on at once.
import type { Fixed } from "../../core/fixed.ts";
import type { Bytes } from "../../core/intrinsics.ts";
import { PIXEL_FORMAT, PixelFormat, type Pixels } from "../../core/target.ts";
import type { Thing } from "../../play/thing.ts";
import { Blend, Flag } from "../../rules/kind.ts";
import { screen, strideDown } from "../screen.ts";
import { PsxPalette, solidIn } from "./palettes.ts";

/** Beside the Blends. FILLED draws holes too, in black, for a wall that has nothing behind it. */
export const OPAQUE: number = 0;
export const FILLED: number = -1;

/** The lowest of each channel's five bits. */
const LOW_BITS = PIXEL_FORMAT === PixelFormat.Rgb565 ? 0x0841 : 0x080808;
const CHANNELS = LOW_BITS * 31;
const CARRIES = LOW_BITS << 5;
const ALPHA = PIXEL_FORMAT === PixelFormat.Abgr8888 ? 0xff << 24 : 0;

/** Any of its three bits makes a thing blend, and the upper two say how. */
export function blendOf(thing: Thing): number {
  return thing.is(Flag.Blend) ? thing.flags & Flag.Blend | Blend.Half : OPAQUE;
}

function mean(a: number, b: number): number {
  return (a & b & CHANNELS) + (((a ^ b) & (CHANNELS - LOW_BITS)) >> 1);
}

/** Both must be within CHANNELS. A channel that overflows is filled. */
function sum(a: number, b: number): number {
  const carries = ((a + b) ^ a ^ b) & CARRIES;
  return ((a + b - carries) | (carries - (carries >> 5))) & CHANNELS;
}

/** Down a column. The whole part of the position, within `mask`, is an index of `texels`. */
export function drawBlendedRun(
  at: number,
  count: number,
  texels: Bytes,
  mask: number,
  position: Fixed,
  step: Fixed,
  colours: Pixels,
  blend: number,
): void {
  const pixels = screen.pixels;
  const solid = solidIn(PsxPalette.World);
  const down = strideDown();
  const end = at + count * down;
  if (blend === OPAQUE || blend === FILLED) {
    for (; at !== end; at += down, position = (position + step) | 0) {
      const texel = texels[position >>> 16 & mask];
      if (solid[texel] !== 0 || blend === FILLED) pixels[at] = colours[texel];
    }
  } else if (blend === Blend.Half) {
    for (; at !== end; at += down, position = (position + step) | 0) {
      const texel = texels[position >>> 16 & mask];
      if (solid[texel] !== 0) pixels[at] = mean(pixels[at], colours[texel]) | ALPHA;
    }
  } else {
    // To subtract is to add to the negative.
    const flip = blend === Blend.Subtract ? CHANNELS : 0;
    const shift = blend === Blend.AddQuarter ? 2 : 0;
    const kept = LOW_BITS * (31 >> shift);
    for (; at !== end; at += down, position = (position + step) | 0) {
      const texel = texels[position >>> 16 & mask];
      if (solid[texel] === 0) continue;
      pixels[at] = sum((pixels[at] ^ flip) & CHANNELS, colours[texel] >> shift & kept) ^ flip | ALPHA;
    }
  }
}
