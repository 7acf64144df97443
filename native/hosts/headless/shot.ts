import { encode } from "fast-png";
import { type Shot, USUAL } from "./session.ts";

/** A shot of a build with indexed pixels, as a PNG that keeps the indices. */
export function indexedPng({ pixels, palette }: Shot, width: number = USUAL.width): Uint8Array {
  const colours = Array.from(palette, (colour) => [colour >> 16 & 255, colour >> 8 & 255, colour & 255]);
  return encode({ width, height: pixels.length / width, data: pixels, depth: 8, channels: 1, palette: colours });
}

/** A shot of a build whose pixels are the bytes red, green, blue and alpha. */
export function directPng({ pixels }: Shot, width: number): Uint8Array {
  return encode({ width, height: pixels.length / 4 / width, data: pixels });
}
