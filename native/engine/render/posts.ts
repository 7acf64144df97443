// Draws the columns of a patch into the view at any scale: for sprites, weapons and grilles.
import type { Fixed } from "../core/fixed.ts";
import { fixedMul } from "../core/intrinsics.ts";
import { PIXEL_FORMAT, PixelFormat, type Pixels } from "../core/target.ts";
import { level } from "../play/level.ts";
import { indexOfPixel } from "./glyphs.ts";
import { lens } from "./lens.ts";
import { colormap } from "./lighting.ts";
import { openings } from "./openings.ts";
import { END_OF_COLUMN, type Patch, POST_HEADER, POST_OVERHEAD } from "./patch.ts";
import { drawBlendedRun, OPAQUE } from "./psx/blending.ts";
import { WITH_PSX_VIEW } from "./psx/look.ts";
import { drawPostRun } from "./runs.ts";
import { screen, strideDown, strideRight } from "./screen.ts";

const FUZZ_COLORMAP = 6;

class Brush {
  /** Null draws fuzz. */
  colours: Pixels | null = null;
  /** A Blend, or OPAQUE. */
  blend: number = OPAQUE;
  scale: Fixed = 0;
  step: Fixed = 0;
  /** Where the patch's top lies on the screen, rounded up, and the screen's top on the patch. Both may have wrapped. */
  patchTop: Fixed = 0;
  screenTop: Fixed = 0;
  /** The patch's rows that are near enough to the screen to be projected without wrapping. */
  firstRow: number = 0;
  endRow: number = 0;
  noise: number = 0;
}

const brush = new Brush();

/** The fuzz depends on the tic alone, so it shimmers at one speed at any frame rate, and there is nothing to save. */
export function seedFuzz(): void {
  brush.noise = Math.imul(level.time, 0x2545f491);
}

/** Puts the patch's row `anchor` on the screen's row `horizon`. `step` is one over `scale`. */
export function loadBrush(
  colours: Pixels | null,
  anchor: Fixed,
  horizon: number,
  scale: Fixed,
  step: Fixed,
  blend: number = OPAQUE,
): void {
  const reach = fixedMul(lens.height, step) + 2;
  brush.colours = colours;
  brush.blend = blend;
  brush.scale = scale;
  brush.step = step;
  brush.patchTop = ((horizon << 16) + 0xffff - fixedMul(anchor, scale)) | 0;
  brush.screenTop = (anchor - Math.imul(horizon, step)) | 0;
  brush.firstRow = (anchor >> 16) - reach;
  brush.endRow = (anchor >> 16) + reach;
}

/** Draws the view's columns within a set of rows in `openings`. The first shows the patch's column `position`. */
export function drawColumns(
  patch: Patch,
  start: number,
  end: number,
  position: Fixed,
  step: Fixed,
  rows: number,
): void {
  const down = strideDown();
  for (let x = start; x < end; x++, position = (position + step) | 0) {
    const top = openings.tops[rows + x];
    const bottom = openings.bottoms[rows + x];
    const column = position >>> 16;
    if (top >= bottom || column >= patch.width) continue;
    const bytes = patch.columns[column];
    const head = lens.corner + x * strideRight();
    for (let at = patch.starts[column]; bytes[at] !== END_OF_COLUMN; at += bytes[at + 1] + POST_OVERHEAD) {
      const row = bytes[at];
      const firstRow = Math.max(row, brush.firstRow);
      const endRow = Math.min(row + bytes[at + 1], brush.endRow);
      if (firstRow >= endRow) continue;
      const first = Math.max((brush.patchTop + Math.imul(firstRow, brush.scale)) >> 16, top);
      const count = Math.min((brush.patchTop + Math.imul(endRow, brush.scale)) >> 16, bottom) - first;
      if (count <= 0) continue;
      const colours = brush.colours;
      if (colours === null) drawFuzz(head, first, first + count);
      else {
        const texel = (((at + POST_HEADER - row) << 16) + brush.screenTop + Math.imul(first, brush.step)) | 0;
        const pixel = head + first * down;
        if (WITH_PSX_VIEW && brush.blend !== OPAQUE) {
          drawBlendedRun(pixel, count, bytes, -1, texel, brush.step, colours, brush.blend);
        } else drawPostRun(screen.pixels, pixel, down, count, bytes, texel, brush.step, colours);
      }
    }
  }
}

/** Each pixel becomes a darker copy of the one above or below it. */
function drawFuzz(head: number, first: number, end: number): void {
  const pixels = screen.pixels;
  const shade = colormap(FUZZ_COLORMAP);
  const down = strideDown();
  const top = Math.max(first, 1);
  let at = head + top * down;
  let noise = brush.noise;
  for (let count = Math.min(end, lens.height - 1) - top; count > 0; count--) {
    noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
    const pixel = pixels[noise < 0 ? at - down : at + down];
    pixels[at] = PIXEL_FORMAT === PixelFormat.Indexed ? shade[indexOfPixel(pixel)] : darkened(pixel);
    at += down;
  }
  brush.noise = noise;
}

/** Thirteen sixteenths of each channel, which is what the fuzz's colormap keeps. */
function darkened(pixel: number): number {
  if (PIXEL_FORMAT === PixelFormat.Rgb565) return pixel - (pixel >> 2 & 0x39e7) + (pixel >> 4 & 0x861);
  return (pixel - (pixel >> 2 & 0x3f3f3f) + (pixel >> 4 & 0xf0f0f)) | 0;
}
