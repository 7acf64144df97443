// Palettes as they look under coloured light, so that a lit pixel costs one look-up, as it does on the PC.
// There are millions of possible lights. Each table is made when it is first drawn with, and kept until there are many.
import { Pixels } from "../../core/target.ts";
import { Option, options } from "../../settings/options.ts";
import { pixelOfRgb } from "../palette.ts";
import { psxColour, rgbOfWord } from "./palettes.ts";

/** Distance scales a light by an intensity, in 128ths. A shade is a step of four from the dimmest. */
export const DIMMEST: number = 64;
export const NEUTRAL: number = 128;
export const BRIGHTEST: number = 160;
export const SHADE_SHIFT: number = 2;

const SHADES = ((BRIGHTEST - DIMMEST) >> SHADE_SHIFT) + 1;
const COLOURS = 256;
const CHANNEL_VALUES = 32;
const BUCKET_BITS = 9;
/** Past this many tables or rows, the next view starts afresh. */
const MOST_KEPT = 1024;
/** More than a busy view uses. One that needs more still gets them. */
const MOST_IN_A_VIEW = 256;

/** For each light that has been met, a row of SHADES tables, each null until it is wanted. */
const tables: (Pixels | null)[] = [];
/** By row: its palette and light as 0xPPRRGGBB, and the next row in its bucket. Rows in buckets count from 1. */
const keys: number[] = [];
const nextRows: number[] = [];
const buckets = new Int32Array(1 << BUCKET_BITS);
/** Every table that has been allocated. Those from `used` on are free. */
const stock: Pixels[] = [];
let used = 0;

let palette = -1;
let gamma = -1;
const words = new Uint16Array(COLOURS);
/** Red, green and then blue: each value's share of a pixel, as it is and under the light being composed. */
const plain: Pixels = new Pixels(3 * CHANNEL_VALUES);
const lit: Pixels = new Pixels(3 * CHANNEL_VALUES);

/** Takes the memory for a full set at once, because taking it during play could set off the collector. */
export function resetShades(): void {
  while (stock.length < MOST_KEPT + MOST_IN_A_VIEW) stock.push(new Pixels(COLOURS));
  while (tables.length < MOST_KEPT * SHADES) tables.push(null);
  forgetShades();
}

function forgetShades(): void {
  tables.length = 0;
  keys.length = 0;
  nextRows.length = 0;
  buckets.fill(0);
  used = 0;
  palette = -1;
  gamma = options[Option.Gamma];
  for (let at = 0; at < plain.length; at++) plain[at] = pixelOfRgb(rgbOfWord((at & 31) << (at >> 5) * 5));
}

/** Call it before each view. Rows that were found before it are no longer good. */
export function openShades(viewPalette: number): void {
  if (gamma !== options[Option.Gamma] || Math.max(used, keys.length) > MOST_KEPT) forgetShades();
  if (palette === viewPalette) return;
  palette = viewPalette;
  for (let index = 0; index < COLOURS; index++) words[index] = psxColour(palette, index);
}

/** Where the row starts for a light of 0xRRGGBB, in which 128 leaves a channel as it is. */
export function rowFor(light: number): number {
  const key = palette << 24 | light;
  const bucket = Math.imul(key, 0x2c9277b5) >>> (32 - BUCKET_BITS);
  for (let row = buckets[bucket]; row !== 0; row = nextRows[row - 1]) {
    if (keys[row - 1] === key) return (row - 1) * SHADES;
  }
  keys.push(key);
  nextRows.push(buckets[bucket]);
  buckets[bucket] = keys.length;
  for (let shade = 0; shade < SHADES; shade++) tables.push(null);
  return tables.length - SHADES;
}

/** The intensity is from DIMMEST to BRIGHTEST. The nearest shade stands in for it. */
export function shadeIn(row: number, intensity: number): Pixels {
  const shade = (intensity - DIMMEST + (1 << SHADE_SHIFT >> 1)) >> SHADE_SHIFT;
  const table = tables[row + shade];
  return table !== null ? table : compose(row, shade);
}

function compose(row: number, shade: number): Pixels {
  const light = keys[(row / SHADES) | 0];
  const intensity = DIMMEST + (shade << SHADE_SHIFT);
  for (let channel = 0; channel < 3; channel++) {
    const multiplier = Math.min(((light >> (16 - 8 * channel) & 255) * intensity) >> 7, 255);
    const first = channel * CHANNEL_VALUES;
    for (let value = 0; value < CHANNEL_VALUES; value++) {
      lit[first + value] = plain[first + Math.min((value * multiplier) >> 7, CHANNEL_VALUES - 1)];
    }
  }
  if (used === stock.length) stock.push(new Pixels(COLOURS));
  const table = stock[used++];
  for (let index = 0; index < COLOURS; index++) {
    const word = words[index];
    table[index] = lit[word & 31] | lit[CHANNEL_VALUES + (word >> 5 & 31)] |
      lit[2 * CHANNEL_VALUES + (word >> 10 & 31)];
  }
  tables[row + shade] = table;
  return table;
}
