// Flat drawing, for everything but the view. All of it is clipped to its pane.
// A plain colour is a palette index, or 0xRRGGBB on the PlayStation's page.
import { clamp, UNIT } from "../core/fixed.ts";
import { fixedMul, fixedQuotient } from "../core/intrinsics.ts";
import { COLUMN_ORDER, type Pixels } from "../core/target.ts";
import type { Lump } from "../data/wad.ts";
import { translated } from "./colours.ts";
import { colormapsFor, pixelOfRgb, PLAIN_COLORMAP } from "./palette.ts";
import { END_OF_COLUMN, type Patch, POST_HEADER, POST_OVERHEAD } from "./patch.ts";
import { psxPixels } from "./psx/palettes.ts";
import { drawPostRun } from "./runs.ts";
import { type Pane, pixelAt, screen, strideDown, strideRight } from "./screen.ts";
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
export function tileFlat(pane: Pane, flat: Lump, x: number, y: number, width: number, height: number): void {
  const texels = flatOf(flat);
  const colours = plainColours(pane);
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

/** Between two real pixels, counted from the pane's corner. It is about as thick as one of the page's pixels. */
export function drawLine(pane: Pane, x1: number, y1: number, x2: number, y2: number, colour: number): void {
  if (Math.max(x1, x2) < 0 || Math.min(x1, x2) >= pane.width) return;
  if (Math.max(y1, y2) < 0 || Math.min(y1, y2) >= pane.height) return;
  if (((Math.abs(x1) | Math.abs(y1) | Math.abs(x2) | Math.abs(y2)) >> 13) !== 0) {
    // Too long for 16.16. Its halves soon fit, or miss the pane.
    const x = (x1 >> 1) + (x2 >> 1);
    const y = (y1 >> 1) + (y2 >> 1);
    drawLine(pane, x1, y1, x, y, colour);
    drawLine(pane, x, y, x2, y2, colour);
    return;
  }
  const pixel = pixelOfColour(pane, colour);
  const thickness = Math.max((pane.scaleX * 3) >> 18, 1);
  if (thickness === 1 && Math.abs(x2 - x1) <= 1 && Math.abs(y2 - y1) <= 1) {
    // Most lines of a large map that is shown whole are no more than their ends.
    plot(pane, x1, y1, pixel);
    plot(pane, x2, y2, pixel);
    return;
  }
  const steep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
  for (let layer = 0; layer < thickness; layer++) {
    const aside = layer - (thickness >> 1);
    if (steep) traceLine(pane, true, y1, x1 + aside, y2, x2 + aside, pixel);
    else traceLine(pane, false, x1, y1 + aside, x2, y2 + aside, pixel);
  }
}

function plot(pane: Pane, x: number, y: number, pixel: number): void {
  if (x >= 0 && x < pane.width && y >= 0 && y < pane.height) {
    screen.pixels[pixelAt(pane.left + x, pane.top + y)] = pixel;
  }
}

/** One pixel for each step along the longer axis, which is y if the line is steep. */
function traceLine(
  pane: Pane,
  steep: boolean,
  along1: number,
  across1: number,
  along2: number,
  across2: number,
  pixel: number,
): void {
  const pixels = screen.pixels;
  const alongStride = steep ? strideDown() : strideRight();
  const acrossStride = steep ? strideRight() : strideDown();
  const breadth = (steep ? pane.width : pane.height) * UNIT;
  const slope = along1 === along2 ? 0 : fixedQuotient(across2 - across1, along2 - along1);
  const first = Math.max(Math.min(along1, along2), 0);
  const last = Math.min(Math.max(along1, along2), (steep ? pane.height : pane.width) - 1);
  let across = across1 * UNIT + (UNIT >> 1) + (first - along1) * slope;
  let at = pixelAt(pane.left, pane.top) + first * alongStride;
  for (let along = first; along <= last; along++) {
    if (across >= 0 && across < breadth) pixels[at + (across >> 16) * acrossStride] = pixel;
    across += slope;
    at += alongStride;
  }
}
