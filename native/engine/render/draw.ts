// Flat drawing, for everything but the view. All of it is clipped to its pane.
// A plain colour is a palette index, or 0xRRGGBB on the PlayStation's page.
import { clamp, UNIT } from "../core/fixed.ts";
import { fixedMul } from "../core/intrinsics.ts";
import { COLUMN_ORDER, type Pixels } from "../core/target.ts";
import type { Lump } from "../data/wad.ts";
import { translated } from "./colours.ts";
import { colormapsFor, pixelOfRgb, PLAIN_COLORMAP } from "./palette.ts";
import { END_OF_COLUMN, type Patch, POST_HEADER, POST_OVERHEAD } from "./patch.ts";
import { psxPixels } from "./psx/palettes.ts";
import { drawPostRun } from "./runs.ts";
import { type Pane, pixelAt, screen, strideDown } from "./screen.ts";
import { FLAT_SIDE, flatOf } from "./surfaces.ts";

function plainColours(pane: Pane): Pixels {
  return screen.psxPage ? psxPixels(pane.palette) : colormapsFor(pane.palette)[PLAIN_COLORMAP];
}

export function pixelOfColour(pane: Pane, colour: number): number {
  return screen.psxPage ? pixelOfRgb(colour) : plainColours(pane)[colour];
}

/** Puts the patch's own origin at a point of the page. */
export function drawPatch(
  pane: Pane,
  patch: Patch,
  x: number,
  y: number,
  flipped: boolean = false,
  translation: Uint8Array | null = null,
): void {
  const colours = translated(plainColours(pane), translation);
  const pixels = screen.pixels;
  const down = strideDown();
  const scale = pane.scaleY;
  const step = pane.rowStep;
  const rows = pane.rows;
  const left = x - patch.left;
  const top = y - patch.top;
  const end = pane.screenX(left + patch.width);
  const across = pane.columnStep;
  let screenX = pane.screenX(left);
  if (screenX === end) return;
  for (let position = pane.distanceFrom(left, screenX); screenX < end; screenX++, position += across) {
    const column = clamp(flipped ? patch.width - 1 - (position >> 16) : position >> 16, 0, patch.width - 1);
    const bytes = patch.columns[column];
    const head = pixelAt(screenX, pane.top);
    for (let at = patch.starts[column]; bytes[at] !== END_OF_COLUMN; at += bytes[at + 1] + POST_OVERHEAD) {
      const postTop = top + bytes[at];
      const firstRow = Math.max(postTop, 0);
      const endRow = Math.min(postTop + bytes[at + 1], rows);
      if (firstRow >= endRow) continue;
      const first = at + POST_HEADER + firstRow - postTop;
      if (scale === UNIT) {
        // Lettering has posts too short to be worth a call.
        let to = head + firstRow * down;
        for (let from = first; from < first + endRow - firstRow; from++, to += down) pixels[to] = colours[bytes[from]];
        continue;
      }
      const start = (firstRow * scale + UNIT - 1) >> 16;
      const count = ((endRow * scale + UNIT - 1) >> 16) - start;
      const texel = first * UNIT + fixedMul(start * UNIT - firstRow * scale, step);
      drawPostRun(pixels, head + start * down, down, count, bytes, texel, step, colours);
    }
  }
}

/** Centres a picture that is meant to span the page. What is too wide for the pane is cropped. */
export function drawBackdrop(pane: Pane, patch: Patch, y: number = 0): void {
  drawPatch(pane, patch, ((pane.columns - patch.width) >> 1) + patch.left, y + patch.top);
}

function fillPixels(left: number, top: number, right: number, bottom: number, pixel: number): void {
  if (left >= right || top >= bottom) return;
  if (COLUMN_ORDER) {
    for (let x = left; x < right; x++) screen.pixels.fill(pixel, pixelAt(x, bottom - 1), pixelAt(x, top) + 1);
  } else {
    for (let y = top; y < bottom; y++) screen.pixels.fill(pixel, pixelAt(left, y), pixelAt(right, y));
  }
}

export function fillRect(pane: Pane, x: number, y: number, width: number, height: number, colour: number): void {
  const pixel = pixelOfColour(pane, colour);
  fillPixels(pane.screenX(x), pane.screenY(y), pane.screenX(x + width), pane.screenY(y + height), pixel);
}

export function fillPane(pane: Pane, colour: number): void {
  fillRect(pane, -pane.margin, 0, pane.columns + 2 * pane.margin, pane.rows, colour);
}

/** Fills what lies on either side of the page. */
export function fillMargins(pane: Pane, colour: number): void {
  fillRect(pane, -pane.margin, 0, pane.margin, pane.rows, colour);
  fillRect(pane, pane.columns, 0, pane.margin, pane.rows, colour);
}

/** The tiles start from the page's corner, so that neighbouring rectangles join. */
export function tileFlat(
  pane: Pane,
  flat: Lump,
  x: number,
  y: number,
  width: number,
  height: number,
  colormap: number = PLAIN_COLORMAP,
): void {
  const texels = flatOf(flat);
  const colours = colormap === PLAIN_COLORMAP ? plainColours(pane) : colormapsFor(pane.palette)[colormap];
  const pixels = screen.pixels;
  const down = strideDown();
  const step = pane.rowStep;
  const top = pane.screenY(y);
  const rows = pane.screenY(y + height) - top;
  const origin = (top - pane.top) * step;
  let screenX = pane.screenX(x);
  for (let column = x; column < x + width; column++) {
    const first = (column & (FLAT_SIDE - 1)) * FLAT_SIDE * UNIT;
    for (const end = pane.screenX(column + 1); screenX < end; screenX++) {
      for (let row = 0; row < rows;) {
        const position = (origin + row * step) & (FLAT_SIDE * UNIT - 1);
        const count = Math.min(((FLAT_SIDE * UNIT - position + step - 1) / step) | 0, rows - row);
        drawPostRun(pixels, pixelAt(screenX, top + row), down, count, texels, first + position, step, colours);
        row += count;
      }
    }
  }
}
