// Pictures with holes, in the WAD's own form. Each is checked once and then drawn from its lump without checks.
//
// A column is a series of posts, ended by END_OF_COLUMN. A post is its top row, its length, a spare byte, its texels
// and another spare byte. The spare bytes absorb the rounding at the ends of a scaled post.
import { readI16, readI32 } from "../core/bytes.ts";
import { clamp } from "../core/fixed.ts";
import { asBytes, type Bytes } from "../core/intrinsics.ts";
import { findLump, type Lump, NO_LUMP, readLump, wad } from "../data/wad.ts";
import { cache, overheadOf } from "./cache.ts";

export const END_OF_COLUMN: number = 255;
export const POST_HEADER: number = 3;
export const POST_OVERHEAD: number = 4;

const LARGEST_PATCH = 4096;
const LONGEST_COLUMN = 2048;
const HEADER_SIZE = 8;
/** Drawing steps through a column's bytes in 16.16, so it must lie within this many. */
const REACH = 0x7fff;
const EMPTY_COLUMN = asBytes(Uint8Array.of(END_OF_COLUMN));

export class Patch {
  /** For each column, the bytes that hold it and where it starts in them. */
  readonly columns: Bytes[] = [];
  readonly starts: Int16Array;

  constructor(readonly width: number, readonly height: number, readonly left: number, readonly top: number) {
    this.starts = new Int16Array(width);
    for (let x = 0; x < width; x++) this.columns.push(EMPTY_COLUMN);
  }
}

export const NO_PATCH: Patch = new Patch(0, 0, 0, 0);

/** The greatest power of two within a length, which is where a picture repeats. */
export function repeatOf(length: number): number {
  return 1 << (31 - Math.clz32(length | 1));
}

export function patchOf(lump: Lump): Patch {
  if (lump === NO_LUMP) return NO_PATCH;
  let patch = cache.patches[lump];
  if (patch === null) {
    patch = readPatch(lump);
    cache.patches[lump] = patch;
    cache.charge(wad.size[lump] + overheadOf(patch));
  }
  return patch;
}

export function forgetPatch(lump: Lump): void {
  const patch = lump === NO_LUMP ? null : cache.patches[lump];
  if (patch === null) return;
  cache.patches[lump] = null;
  cache.size -= wad.size[lump] + overheadOf(patch);
}

export function patchNamed(name: string): Patch {
  return patchOf(findLump(name));
}

/** Damaged columns come out empty, and a lump that is no picture at all as NO_PATCH. */
export function readPatch(lump: Lump): Patch {
  const bytes = readLump(lump);
  if (bytes.length < HEADER_SIZE) return NO_PATCH;
  const width = readI16(bytes, 0);
  const height = readI16(bytes, 2);
  if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_PATCH) return NO_PATCH;
  if (bytes.length < HEADER_SIZE + width * 4) return NO_PATCH;
  const left = clamp(readI16(bytes, 4), -LARGEST_PATCH, LARGEST_PATCH);
  const top = clamp(readI16(bytes, 6), -LARGEST_PATCH, LARGEST_PATCH);

  const patch = new Patch(width, height, left, top);
  for (let x = 0; x < width; x++) {
    const start = readI32(bytes, HEADER_SIZE + x * 4);
    const end = columnEnd(bytes, start);
    if (end < 0) continue;
    patch.columns[x] = end <= REACH ? bytes : copyOf(bytes, start, end);
    patch.starts[x] = end <= REACH ? start : 0;
  }
  return patch;
}

/** Just past the column's last byte, or -1 if it is damaged. */
function columnEnd(bytes: Bytes, start: number): number {
  if (start < 0 || start >= bytes.length) return -1;
  const limit = start + Math.min(bytes.length - start, LONGEST_COLUMN);
  let at = start;
  while (at < limit - 1 && bytes[at] !== END_OF_COLUMN) at += bytes[at + 1] + POST_OVERHEAD;
  return at < limit && bytes[at] === END_OF_COLUMN ? at + 1 : -1;
}

function copyOf(bytes: Bytes, start: number, end: number): Bytes {
  const copy = new Uint8Array(end - start);
  for (let at = start; at < end; at++) copy[at - start] = bytes[at];
  return asBytes(copy);
}
