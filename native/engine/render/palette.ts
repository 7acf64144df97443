// From a picture's palette indices to the target's pixels, in one look-up that includes light, tint and gamma.
import { NO_BYTES } from "../core/bytes.ts";
import { clamp } from "../core/fixed.ts";
import type { Bytes } from "../core/intrinsics.ts";
import { PIXEL_FORMAT, PixelFormat, Pixels } from "../core/target.ts";
import { isPsx } from "../data/disc.ts";
import { failInLump, readLump, requireLump } from "../data/wad.ts";
import { Option, OPTION_SPECS, options } from "../settings/options.ts";
import { pixelOfIndex } from "./glyphs.ts";
import { psxColour, rgbOfWord } from "./psx/palettes.ts";
import { wholeScreen } from "./screen.ts";

const COLOURS = 256;
const PALETTES = 14;
/** The first colormaps run from full light to darkness. The one after them is invulnerability's. */
export const SHADES: number = 32;
/** Ours: it leaves every colour as it is. */
export const PLAIN_COLORMAP: number = SHADES + 1;

const GAMMA_CURVES = Uint8Array.from(
  { length: (OPTION_SPECS[Option.Gamma].highest + 1) * COLOURS },
  (_, at) => Math.round(255 * (at % COLOURS / 255) ** (1 - Math.floor(at / COLOURS) / 8)),
);

let paletteBytes: Bytes = NO_BYTES;
let colormapBytes: Bytes = NO_BYTES;

/** Each palette's colormaps, made when first needed, and the gamma that they were made for. */
const composed: Pixels[][] = Array.from({ length: PALETTES }, () => []);
const composedGamma = new Int32Array(PALETTES);

export function readAtLeast(name: string, size: number): Bytes {
  const lump = requireLump(name);
  const bytes = readLump(lump);
  if (bytes.length < size) failInLump(lump, `has ${bytes.length} bytes, where it needs ${size}`);
  return bytes;
}

export function loadPalettes(): void {
  paletteBytes = readAtLeast("PLAYPAL", COLOURS * 3);
  colormapBytes = readAtLeast("COLORMAP", PLAIN_COLORMAP * COLOURS);
  composedGamma.fill(-1);
}

function withGamma(rgb: number): number {
  const curve = options[Option.Gamma] * COLOURS;
  return GAMMA_CURVES[curve + (rgb >> 16)] << 16 | GAMMA_CURVES[curve + (rgb >> 8 & 255)] << 8 |
    GAMMA_CURVES[curve + (rgb & 255)];
}

/** 0xRRGGBB, before gamma. A palette that the game lacks is shown as its first. */
function rgbIn(palette: number, index: number): number {
  if (isPsx()) return rgbOfWord(psxColour(palette, index & 255));
  const first = palette >= 0 && (palette + 1) * COLOURS * 3 <= paletteBytes.length ? palette * COLOURS : 0;
  const at = (first + (index & 255)) * 3;
  return paletteBytes[at] << 16 | paletteBytes[at + 1] << 8 | paletteBytes[at + 2];
}

export function colourIn(palette: number, index: number): number {
  return withGamma(rgbIn(palette, index));
}

/** 0xRRGGBB of an index in the palette in force. */
export function paletteColour(index: number): number {
  return colourIn(wholeScreen.palette, index);
}

function pixelOf(palette: number, index: number): number {
  return PIXEL_FORMAT === PixelFormat.Indexed ? pixelOfIndex(index) : pixelOfRgb(rgbIn(palette, index));
}

/** From 0xRRGGBB, with gamma. It means nothing on an indexed screen. */
export function pixelOfRgb(colour: number): number {
  const rgb = withGamma(colour);
  if (PIXEL_FORMAT === PixelFormat.Rgb565) return (rgb >> 8 & 0xf800) | (rgb >> 5 & 0x7e0) | (rgb >> 3 & 0x1f);
  if (PIXEL_FORMAT === PixelFormat.Xrgb8888) return rgb;
  return 0xff << 24 | (rgb & 0xff) << 16 | (rgb & 0xff00) | rgb >> 16;
}

/** The same for any two palettes and gammas that give the same pixels. */
export function tintOf(palette: number): number {
  return PIXEL_FORMAT === PixelFormat.Indexed ? 0 : options[Option.Gamma] * PALETTES + clamp(palette, 0, PALETTES - 1);
}

/** By colormap, then by palette index. */
export function colormapsFor(palette: number): Pixels[] {
  const slot = PIXEL_FORMAT === PixelFormat.Indexed ? 0 : clamp(palette, 0, PALETTES - 1);
  if (composedGamma[slot] !== options[Option.Gamma]) compose(slot);
  return composed[slot];
}

function compose(palette: number): void {
  const colormaps = composed[palette];
  while (colormaps.length <= PLAIN_COLORMAP) colormaps.push(new Pixels(COLOURS));
  const plain = colormaps[PLAIN_COLORMAP];
  for (let index = 0; index < COLOURS; index++) plain[index] = pixelOf(palette, index);
  for (let map = 0; map < PLAIN_COLORMAP; map++) {
    const colours = colormaps[map];
    for (let index = 0; index < COLOURS; index++) colours[index] = plain[colormapBytes[map * COLOURS + index]];
  }
  composedGamma[palette] = options[Option.Gamma];
}
