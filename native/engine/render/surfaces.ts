// Flats and wall textures, in the forms that the inner loops read.
import { asBytes, type Bytes } from "../core/intrinsics.ts";
import { type Texture, textures } from "../data/textures.ts";
import { type Lump, NO_LUMP, readLump, wad } from "../data/wad.ts";
import { cache, isCramped, overheadOf } from "./cache.ts";
import { END_OF_COLUMN, forgetPatch, Patch, patchOf, POST_HEADER, POST_OVERHEAD, repeatOf } from "./patch.ts";
import { isPsxView } from "./psx/look.ts";
import { psxFlat, psxWall } from "./psx/surfaces.ts";

export const FLAT_SIDE: number = 64;
/** Solid walls repeat after this many rows, whatever their texture's height, and maps are aligned to that. */
export const WALL_ROWS: number = 128;
/** Parts past this many are left out, which bounds the work that one texture can ask for. */
const MOST_PARTS = 256;
const BLANK_FLAT = asBytes(new Uint8Array(FLAT_SIDE * FLAT_SIDE));

/** In columns. A flat that is missing or cut short is black. */
export function flatOf(lump: Lump): Bytes {
  if (lump === NO_LUMP) return BLANK_FLAT;
  let flat = cache.flats[lump];
  if (flat === null) {
    if (isPsxView()) flat = psxFlat(lump, FLAT_SIDE);
    else flat = wad.size[lump] < BLANK_FLAT.length ? BLANK_FLAT : transposed(readLump(lump));
    cache.flats[lump] = flat;
    cache.charge(flat.length);
  }
  return flat;
}

function transposed(rows: Bytes): Bytes {
  const columns = new Uint8Array(BLANK_FLAT.length);
  for (let x = 0; x < FLAT_SIDE; x++) {
    for (let y = 0; y < FLAT_SIDE; y++) columns[x * FLAT_SIDE + y] = rows[y * FLAT_SIDE + x];
  }
  return asBytes(columns);
}

/** Columns of WALL_ROWS texels, or on the PlayStation perhaps more. Their number is a power of two. */
export function wallOf(texture: number): Bytes[] {
  let columns = cache.walls[texture];
  if (columns === null) {
    columns = isPsxView() ? psxWall(texture, WALL_ROWS) : composeWall(textures[texture]);
    cache.walls[texture] = columns;
    cache.charge(columns.length * (columns[0].length + 32));
  }
  return columns;
}

function composeWall(texture: Texture): Bytes[] {
  const width = repeatOf(texture.width);
  const parts = Math.min(texture.partCount, MOST_PARTS);
  const layers = new Int16Array(width);
  const filledRows = new Int16Array(width);
  const columns: Uint8Array[] = [];
  for (let x = 0; x < width; x++) columns.push(new Uint8Array(WALL_ROWS));
  for (let part = 0; part < parts; part++) {
    const left = texture.partX(part);
    const right = Math.min(left + patchOf(texture.partLump(part)).width, width);
    for (let x = Math.max(left, 0); x < right; x++) layers[x]++;
  }
  for (let part = 0; part < parts; part++) {
    const patch = patchOf(texture.partLump(part));
    const left = texture.partX(part);
    for (let x = Math.max(left, 0); x < Math.min(left + patch.width, width); x++) {
      // Where one patch alone covers a column, the original shows it whole and unmoved.
      const alone = layers[x] === 1;
      filledRows[x] = Math.min(alone ? patch.height : texture.height, WALL_ROWS);
      paste(columns[x], filledRows[x], patch, x - left, alone ? 0 : texture.partY(part));
    }
  }

  if (isCramped()) { for (let part = 0; part < parts; part++) forgetPatch(texture.partLump(part)); }

  const packed: Bytes[] = [];
  for (let x = 0; x < width; x++) {
    for (let rows = filledRows[x]; rows > 0 && rows < WALL_ROWS; rows *= 2) columns[x].copyWithin(rows, 0, rows);
    packed.push(asBytes(columns[x]));
  }
  return packed;
}

function paste(column: Uint8Array, rows: number, patch: Patch, x: number, y: number): void {
  const bytes = patch.columns[x];
  for (let at = patch.starts[x]; bytes[at] !== END_OF_COLUMN; at += bytes[at + 1] + POST_OVERHEAD) {
    const end = Math.min(y + bytes[at] + bytes[at + 1], rows);
    // A post that starts above the texture loses its foot, not its head, as in the original.
    const top = Math.max(y + bytes[at], 0);
    const source = at + POST_HEADER - top;
    for (let row = top; row < end; row++) column[row] = bytes[source + row];
  }
}

/** A texture with its holes, to hang between two sectors. Each column is that of the last part to cover it. */
export function grilleOf(number: number): Patch {
  let grille = cache.grilles[number];
  if (grille !== null) return grille;
  const texture = textures[number];
  grille = new Patch(repeatOf(texture.width), texture.height, 0, 0);
  for (let part = 0; part < Math.min(texture.partCount, MOST_PARTS); part++) {
    const patch = patchOf(texture.partLump(part));
    const left = texture.partX(part);
    for (let x = Math.max(left, 0); x < Math.min(left + patch.width, grille.width); x++) {
      grille.columns[x] = patch.columns[x - left];
      grille.starts[x] = patch.starts[x - left];
    }
  }
  cache.grilles[number] = grille;
  cache.charge(overheadOf(grille));
  return grille;
}
