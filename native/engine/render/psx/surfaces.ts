// The PlayStation's pictures in the forms that the view's loops read. One that is missing or damaged is all index 0.
import { clamp } from "../../core/fixed.ts";
import { asBytes, type Bytes } from "../../core/intrinsics.ts";
import { textures } from "../../data/textures.ts";
import { type Lump, NO_LUMP } from "../../data/wad.ts";
import { cache } from "../cache.ts";
import { NO_PATCH, Patch, repeatOf } from "../patch.ts";
import { PsxPalette } from "./palettes.ts";
import { cutPatch, type Picture, PICTURE_HEADER, readPicture } from "./picture.ts";

const FURTHEST_ORIGIN = 4096;

export function pictureOfTexture(texture: number): Picture {
  return readPicture(textures[texture].partCount === 0 ? NO_LUMP : textures[texture].partLump(0));
}

/** Writes `count` texels of a column, which repeats, from `at` onwards and `step` apart. */
export function copyColumn(picture: Picture, x: number, to: Uint8Array, at: number, step: number, count: number): void {
  const width = picture.width;
  if (width === 0) return;
  const bytes = picture.bytes;
  const head = PICTURE_HEADER + (x & (repeatOf(width) - 1));
  const lastRow = repeatOf(picture.height) - 1;
  for (let y = 0; y < count; y++) to[at + y * step] = bytes[head + (y & lastRow) * width];
}

/** Columns of at least `rows` texels. Their number and their length are powers of two. */
export function psxWall(texture: number, rows: number): Bytes[] {
  const picture = pictureOfTexture(texture);
  const columns: Bytes[] = [];
  for (let x = 0; x < repeatOf(picture.width); x++) {
    const column = new Uint8Array(Math.max(repeatOf(picture.height), rows));
    copyColumn(picture, x, column, 0, 1, column.length);
    columns.push(asBytes(column));
  }
  return columns;
}

/** In columns, and upside down: its rows run north, where the PC's run south. */
export function psxFlat(lump: Lump, side: number): Bytes {
  const picture = readPicture(lump);
  const columns = new Uint8Array(side * side);
  for (let x = 0; x < side; x++) copyColumn(picture, x, columns, (x + 1) * side - 1, -1, side);
  return asBytes(columns);
}

export function psxSprite(lump: Lump): Patch {
  if (lump === NO_LUMP) return NO_PATCH;
  let patch = cache.patches[lump];
  if (patch !== null) return patch;
  const picture = readPicture(lump);
  const left = clamp(picture.left, -FURTHEST_ORIGIN, FURTHEST_ORIGIN);
  patch = new Patch(picture.width, picture.height, left, clamp(picture.top, -FURTHEST_ORIGIN, FURTHEST_ORIGIN));
  const cut = cutPatch(picture, PsxPalette.World, 0, 0, picture.width, picture.height);
  for (let x = 0; x < patch.width; x++) patch.columns[x] = cut.columns[x];
  cache.patches[lump] = patch;
  cache.charge(patch.width * (patch.height + 32));
  return patch;
}
