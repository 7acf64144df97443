// Flat drawing of the PlayStation's large pictures, each in a palette of its own, faded or added to what is there.
import { clamp, UNIT } from "../../core/fixed.ts";
import { fixedMul } from "../../core/intrinsics.ts";
import { PIXEL_FORMAT, PixelFormat, Pixels } from "../../core/target.ts";
import { pixelOfRgb } from "../palette.ts";
import { type Pane, pixelAt, screen, strideDown } from "../screen.ts";
import { psxColour, rgbOfWord } from "./palettes.ts";
import type { Picture } from "./picture.ts";

/** The brightness at which a picture is as it was painted. */
export const FULL_BRIGHTNESS: number = 128;

const COLOURS = 256;

/** Palette indices row by row, which unlike a picture's may change. */
export class Sheet {
  /** Where a sprite's origin is. */
  left: number = 0;
  top: number = 0;

  constructor(readonly width: number, readonly height: number, readonly texels: Uint8Array) {}
}

export function sheetOf(picture: Picture): Sheet {
  const texels = new Uint8Array(picture.width * picture.height);
  for (let at = 0; at < texels.length; at++) texels[at] = picture.texel(at, 0);
  const sheet = new Sheet(picture.width, picture.height, texels);
  sheet.left = picture.left;
  sheet.top = picture.top;
  return sheet;
}

/** By index: its pixel, and whether it is drawn at all. */
const colours: Pixels = new Pixels(COLOURS);
const solid = new Uint8Array(COLOURS);
let adding: boolean = false;

/** Chooses how the next sheets are drawn. */
export function dipBrush(palette: number, brightness: number = FULL_BRIGHTNESS, additive: boolean = false): void {
  adding = additive && PIXEL_FORMAT !== PixelFormat.Indexed;
  for (let index = 0; index < COLOURS; index++) {
    const word = psxColour(palette, index);
    const rgb = rgbOfWord(word);
    const dimmed = ((rgb & 0xff00ff) * brightness >> 7 & 0xff00ff) | ((rgb & 0xff00) * brightness >> 7 & 0xff00);
    colours[index] = pixelOfRgb(dimmed);
    solid[index] = word === 0 || (adding && dimmed === 0) ? 0 : 1;
  }
}

function sumOfChannel(a: number, b: number, mask: number): number {
  return Math.min((a & mask) + (b & mask), mask);
}

function sumOfPixels(a: number, b: number): number {
  if (PIXEL_FORMAT === PixelFormat.Rgb565) {
    return sumOfChannel(a, b, 0xf800) | sumOfChannel(a, b, 0x7e0) | sumOfChannel(a, b, 0x1f);
  }
  return (a & ~0xffffff) | sumOfChannel(a, b, 0xff0000) | sumOfChannel(a, b, 0xff00) | sumOfChannel(a, b, 0xff);
}

/** Puts the sheet's corner at a point of the page. */
export function drawSheet(pane: Pane, sheet: Sheet, x: number, y: number, flipped: boolean = false): void {
  const pixels = screen.pixels;
  const texels = sheet.texels;
  const width = sheet.width;
  const down = strideDown();
  const step = pane.rowStep;
  const top = pane.screenY(y);
  const firstRow = Math.max(y, 0);
  let rows = pane.screenY(y + sheet.height) - top;
  if (rows <= 0) return;
  const origin = (firstRow - y) * UNIT + fixedMul((top - pane.top) * UNIT - firstRow * pane.scaleY, step);
  // The step is rounded up, which on a tall screen can carry the last row past the sheet.
  while (rows > 0 && (origin + (rows - 1) * step) >> 16 >= sheet.height) rows--;
  const end = pane.screenX(x + width);
  let screenX = pane.screenX(x);
  if (screenX === end) return;
  for (let across = pane.distanceFrom(x, screenX); screenX < end; screenX++, across += pane.columnStep) {
    const column = clamp(flipped ? width - 1 - (across >> 16) : across >> 16, 0, width - 1);
    const foot = pixelAt(screenX, top + rows);
    let at = pixelAt(screenX, top);
    if (step === UNIT && !adding) {
      // A screen of 240 rows, such as a 3DS's, shows each row once.
      for (let from = (origin >> 16) * width + column; at !== foot; at += down, from += width) {
        const texel = texels[from];
        if (solid[texel] !== 0) pixels[at] = colours[texel];
      }
    }
    for (let position = origin; at !== foot; at += down, position += step) {
      const texel = texels[(position >> 16) * width + column];
      if (solid[texel] !== 0) pixels[at] = adding ? sumOfPixels(pixels[at], colours[texel]) : colours[texel];
    }
  }
}

/** Repeats a sheet across the whole pane, with a seam at the page's left edge. */
export function tileSheet(pane: Pane, sheet: Sheet, y: number): void {
  if (sheet.width === 0) return;
  const first = -(((pane.margin + sheet.width - 1) / sheet.width) | 0) * sheet.width;
  for (let x = first; x < pane.columns + pane.margin; x += sheet.width) drawSheet(pane, sheet, x, y);
}
