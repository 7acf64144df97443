// The old scene slides down in strips and uncovers the new one.
//
// It is held as palette indices at the page's resolution, so that a snapshot can afford it on any screen.
import { clamp } from "../core/fixed.ts";
import { cosmeticDice } from "../core/random.ts";
import { GAME_WAVE, PIXEL_FORMAT, PixelFormat, Pixels } from "../core/target.ts";
import { indexOfPixel } from "../render/glyphs.ts";
import { colormapsFor, PLAIN_COLORMAP } from "../render/palette.ts";
import { PAGE_HEIGHT, pixelAt, screen, strideDown, wholeScreen } from "../render/screen.ts";
import type { Archive } from "../save/archive.ts";
import { spanOf } from "./pictures.ts";

/** Enough for a 16:9 screen. */
const MOST_COLUMNS = 428;
const STRIP_SHIFT = 1;
const LONGEST_DELAY = 15;
/** How far a strip has dropped after each tic of its fall. It speeds up for five, then goes steadily. */
const DROPS = Int32Array.from({ length: 28 }, (_, tic) => tic <= 5 ? 2 ** tic - 1 : 8 * tic - 9);
const LOOKUP_BITS = 11;

class Melt {
  /** The tics that it has run and will run. They are equal when there is no melt. */
  tics: number = 0;
  duration: number = 0;
  columns: number = 0;
  /** Column by column. */
  picture: Uint8Array = new Uint8Array(0);
  /** The tics that each strip waits. */
  readonly delays: Uint8Array = new Uint8Array((MOST_COLUMNS >> STRIP_SHIFT) + 2);

  setColumns(columns: number): void {
    if (columns !== this.columns) this.picture = new Uint8Array(columns * PAGE_HEIGHT);
    this.columns = columns;
  }
}

const melt = new Melt();
let spareFrame: Pixels = new Pixels(0);
/** A hash table from pixels to their palette indices, where -1 is an empty place. */
const lookup = new Int16Array(1 << LOOKUP_BITS);

export function resetMelt(): void {
  melt.tics = 0;
  melt.duration = 0;
}

export function isMelting(): boolean {
  return melt.tics < melt.duration;
}

export function tickMelt(): void {
  if (isMelting()) melt.tics++;
  if (GAME_WAVE && !isMelting()) melt.setColumns(0);
}

/** `drawOldScene` must use the plain palette. It draws to a frame of our own, as the host may be showing its. */
export function startMelt(drawOldScene: () => void): void {
  // Of scenes that follow each other within a tic, only the first was ever seen.
  if (isMelting() && melt.tics === 0) return;
  const hostFrame = screen.pixels;
  // A Game Wave shows a copy of its frame, and has no room for a third.
  if (GAME_WAVE) spareFrame = hostFrame;
  if (spareFrame.length !== screen.width * screen.height) spareFrame = new Pixels(screen.width * screen.height);
  screen.pixels = spareFrame;
  drawOldScene();
  screen.pixels = hostFrame;
  capture();

  let delay = cosmeticDice.roll() & LONGEST_DELAY;
  melt.tics = 0;
  melt.duration = 0;
  for (let strip = 0; strip < melt.delays.length; strip++) {
    melt.delays[strip] = delay;
    melt.duration = Math.max(melt.duration, delay + DROPS.length - 1);
    delay = clamp(delay + cosmeticDice.roll() % 3 - 1, 0, LONGEST_DELAY);
  }
}

/** The place in `lookup` that holds a pixel, or else the empty one where it would go. */
function placeOf(pixel: number, colours: Pixels): number {
  let place = Math.imul(pixel, 0x2c1b3c6d) >>> (32 - LOOKUP_BITS);
  while (lookup[place] >= 0 && colours[lookup[place]] !== pixel) place = (place + 1) & (lookup.length - 1);
  return place;
}

function capture(): void {
  const colours = colormapsFor(0)[PLAIN_COLORMAP];
  lookup.fill(-1);
  for (let index = colours.length - 1; index >= 0; index--) lookup[placeOf(colours[index], colours)] = index;

  melt.setColumns(Math.min(spanOf(wholeScreen), MOST_COLUMNS));
  let at = 0;
  for (let column = 0; column < melt.columns; column++) {
    const x = Math.min(((column * screen.width + melt.columns - 1) / melt.columns) | 0, screen.width - 1);
    for (let row = 0; row < PAGE_HEIGHT; row++) {
      const pixel = spareFrame[pixelAt(x, Math.min(wholeScreen.screenY(row), screen.height - 1))];
      melt.picture[at++] = PIXEL_FORMAT === PixelFormat.Indexed
        ? indexOfPixel(pixel)
        : Math.max(lookup[placeOf(pixel, colours)], 0);
    }
  }
}

export function drawMelt(): void {
  if (!isMelting()) return;
  const colours = colormapsFor(wholeScreen.palette)[PLAIN_COLORMAP];
  const pixels = screen.pixels;
  const picture = melt.picture;
  const down = strideDown();
  const step = (((PAGE_HEIGHT << 16) + screen.height - 1) / screen.height) | 0;
  for (let x = 0; x < screen.width; x++) {
    const column = ((x * melt.columns) / screen.width) | 0;
    const fallen = clamp(melt.tics - melt.delays[column >> STRIP_SHIFT], 0, DROPS.length - 1);
    const first = column * PAGE_HEIGHT;
    const end = pixelAt(x, screen.height);
    let position = 0;
    for (let at = pixelAt(x, wholeScreen.screenY(DROPS[fallen])); at !== end; at += down) {
      pixels[at] = colours[picture[first + (position >> 16)]];
      position += step;
    }
  }
}

export function describeMelt(archive: Archive): void {
  melt.duration = archive.range(melt.duration, 0, LONGEST_DELAY + DROPS.length);
  melt.tics = archive.range(melt.tics, 0, melt.duration);
  if (!isMelting()) return;
  melt.setColumns(archive.range(melt.columns, 1, MOST_COLUMNS));
  archive.bytes(melt.delays);
  archive.bytes(melt.picture);
}
