// The one layout of the PlayStation's walls, flats, sprites and screens: a header, then palette indices row by row.
import { NO_BYTES, readI16 } from "../../core/bytes.ts";
import { asBytes, type Bytes } from "../../core/intrinsics.ts";
import { type Lump, NO_LUMP, readLump } from "../../data/wad.ts";
import { END_OF_COLUMN, Patch, POST_HEADER, POST_OVERHEAD } from "../patch.ts";
import { solidIn } from "./palettes.ts";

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
  const solid = solidIn(palette);
  for (let x = 0; x < Math.min(width, picture.width - u); x++) {
    patch.columns[x] = cutColumn(picture, PICTURE_HEADER + v * picture.width + u + x, rows, solid);
  }
  return patch;
}

/** Room for a column in which every other texel is a post. */
const posts = new Uint8Array((END_OF_COLUMN + 1) * (POST_OVERHEAD + 1) / 2 + 1);

/** A level's sprites are most of its loading, so this is kept tight. */
function cutColumn(picture: Picture, from: number, rows: number, solid: Uint8Array): Bytes {
  const bytes = picture.bytes;
  const width = picture.width;
  let at = 0;
  for (let y = 0; y < rows; y++, from += width) {
    if (solid[bytes[from]] === 0) continue;
    const head = at;
    posts[head] = y;
    for (at += POST_HEADER; y < rows && solid[bytes[from]] !== 0; y++, from += width) posts[at++] = bytes[from];
    posts[head + 1] = y - posts[head];
    // The spare byte at each end repeats its neighbour.
    posts[head + 2] = posts[head + POST_HEADER];
    posts[at] = posts[at - 1];
    at++;
  }
  const column = new Uint8Array(at + 1);
  for (let i = 0; i < at; i++) column[i] = posts[i];
  column[at] = END_OF_COLUMN;
  return asBytes(column);
}
