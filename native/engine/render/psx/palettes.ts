// The PlayStation's palettes. A colour is a 15-bit word, and the word 0 is a hole, whichever index has it.
import { NO_BYTES, readU16 } from "../../core/bytes.ts";
import type { Bytes } from "../../core/intrinsics.ts";
import { Pixels } from "../../core/target.ts";
import { Option, options } from "../../settings/options.ts";
import { pixelOfRgb, readAtLeast } from "../palette.ts";

/** The ones that every game has. */
export enum PsxPalette {
  World = 0,
  FirstRed = 1,
  FirstGold = 9,
  RadiationSuit = 13,
  Invulnerability = 14,
  Fire = 15,
  Interface = 16,
  Title = 17,
}

const COLOURS = 256;
const PALETTE_SIZE = COLOURS * 2;

let words: Bytes = NO_BYTES;
/** By palette: its pixels, and the gamma that they were made for. */
const composed: Pixels[] = [];
const composedGamma: number[] = [];
const solids: Uint8Array[] = [];

export function loadPsxPalettes(): void {
  words = readAtLeast("PLAYPAL", PALETTE_SIZE);
  composed.length = 0;
  composedGamma.length = 0;
  solids.length = 0;
  for (let end = PALETTE_SIZE; end <= words.length; end += PALETTE_SIZE) {
    composed.push(new Pixels(COLOURS));
    composedGamma.push(-1);
    const solid = new Uint8Array(COLOURS);
    for (let index = 0; index < COLOURS; index++) solid[index] = psxColour(solids.length, index) === 0 ? 0 : 1;
    solids.push(solid);
  }
}

/** A palette that the game lacks is shown as its first. */
function existing(palette: number): number {
  return palette >= 0 && palette < composed.length ? palette : 0;
}

export function psxColour(palette: number, index: number): number {
  return readU16(words, existing(palette) * PALETTE_SIZE + index * 2);
}

/** By index, 0 for a hole and otherwise 1. */
export function solidIn(palette: number): Uint8Array {
  return solids[existing(palette)];
}

/** 0xRRGGBB. */
export function rgbOfWord(word: number): number {
  return (word & 0x1f) << 19 | (word & 0x3e0) << 6 | (word & 0x7c00) >> 7;
}

/** By index, unlit. */
export function psxPixels(palette: number): Pixels {
  const slot = existing(palette);
  const pixels = composed[slot];
  if (composedGamma[slot] !== options[Option.Gamma]) {
    composedGamma[slot] = options[Option.Gamma];
    for (let index = 0; index < COLOURS; index++) pixels[index] = pixelOfRgb(rgbOfWord(psxColour(slot, index)));
  }
  return pixels;
}
