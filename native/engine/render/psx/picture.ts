// The one layout of the PlayStation's walls, flats, sprites and screens: a header, then palette indices row by row.
import { ByteBuffer, NO_BYTES, readI16 } from "../../core/bytes.ts";
import type { Bytes } from "../../core/intrinsics.ts";
import { type Lump, NO_LUMP, readLump } from "../../data/wad.ts";
import { END_OF_COLUMN, Patch } from "../patch.ts";
import { psxColour } from "./palettes.ts";

export const PICTURE_HEADER: number = 8;

const LONGEST_SIDE = 1024;

export class Picture {
  constructor(
    readonly width: number,
    readonly height: number,
    readonly left: number,
    readonly top: number,
    readonly bytes: Bytes,
  ) {}

  texel(x: number, y: number): number {
    return this.bytes[PICTURE_HEADER + y * this.width + x];
  }
}

export const NO_PICTURE: Picture = new Picture(0, 0, 0, 0, NO_BYTES);

/** NO_PICTURE for NO_LUMP, and for a lump that is no picture. */
export function readPicture(lump: Lump): Picture {
  const bytes = lump === NO_LUMP ? NO_BYTES : readLump(lump);
  if (bytes.length < PICTURE_HEADER) return NO_PICTURE;
  const width = readI16(bytes, 4);
  const height = readI16(bytes, 6);
  if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) return NO_PICTURE;
  if (bytes.length < PICTURE_HEADER + width * height) return NO_PICTURE;
  return new Picture(width, height, readI16(bytes, 0), readI16(bytes, 2), bytes);
}

/**
 * A rectangle of a picture as posts, which leave out what the palette makes holes. What lies outside the picture is a
 * hole too. The patch's origin is `drop` rows above its corner.
 */
export function cutPatch(
  picture: Picture,
  palette: number,
  u: number,
  v: number,
  width: number,
  height: number,
  drop: number = 0,
): Patch {
  const patch = new Patch(width, height, 0, -drop);
  const rows = Math.min(Math.min(height, picture.height - v), END_OF_COLUMN);
  const posts = new ByteBuffer();
  for (let x = 0; x < Math.min(width, picture.width - u); x++) {
    posts.length = 0;
    for (let top = 0; top < rows; top++) {
      let end = top;
      while (end < rows && psxColour(palette, picture.texel(u + x, v + end)) !== 0) end++;
      if (end === top) continue;
      posts.push(top);
      posts.push(end - top);
      // The spare byte at each end repeats its neighbour.
      for (let y = top - 1; y <= end; y++) posts.push(picture.texel(u + x, v + Math.min(Math.max(y, top), end - 1)));
      top = end;
    }
    posts.push(END_OF_COLUMN);
    patch.columns[x] = posts.toBytes();
  }
  return patch;
}
