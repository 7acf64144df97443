// The renderer's inner loops, for a machine with no shifts or masks. Each run is cut where its texture wraps, so that a
// pixel needs only divisions, and the loops are shaped to become FORLOOP. The screen is in rows.
import { NO_BYTES } from "../../engine/core/bytes.ts";
import type { Bytes } from "../../engine/core/intrinsics.ts";
import type { Pixels } from "../../engine/core/target.ts";
import { isCramped } from "../../engine/render/cache.ts";

/** A wall's position is taken down to 7.22, which is never negative. */
const WALL_TEXEL = 1 << 22;
const WALL_WRAP = 128 * WALL_TEXEL;
const POST_TEXEL = 1 << 16;

const FLAT_SIDE = 64;
const FLAT_TEXEL = 1 << 10;
const FLAT_WRAP = FLAT_SIDE * FLAT_TEXEL;
/** Each takes 40 KB. */
const UNPACKED_FLATS = 8;
const FEWEST_UNPACKED_FLATS = 3;
/** Unpacking a flat costs about as much as drawing this many pixels without. */
const WORTH_UNPACKING = 1500;

/** `position` is one texel too high, because strings count from 1. */
function drawColumn(
  pixels: Pixels,
  first: number,
  stride: number,
  count: number,
  texels: Bytes,
  position: number,
  step: number,
  colours: Pixels,
  texel: number,
): void {
  const last = first + (count - 1) * stride;
  if (stride <= 0) return;
  if (step >= ((texel * 2 / 3) | 0)) {
    for (let at = first; at <= last; at += stride) {
      pixels[at] = colours[texels[((position / texel) | 0) - 1]];
      position = (position + step) | 0;
    }
    return;
  }
  // Reading a string is a call, so a magnified texel is read once.
  let next = ((position / texel) | 0) * texel;
  let colour = colours[0];
  for (let at = first; at <= last; at += stride) {
    if (position >= next) {
      colour = colours[texels[((position / texel) | 0) - 1]];
      next = (next + texel) | 0;
    }
    pixels[at] = colour;
    position = (position + step) | 0;
  }
}

export function drawWallRun(
  pixels: Pixels,
  at: number,
  stride: number,
  count: number,
  texels: Bytes,
  position: number,
  step: number,
  colours: Pixels,
): void {
  let from = (position / 8) | 0;
  let by = (step / 8) | 0;
  if (from < 0) from += WALL_WRAP;
  if (by < 0) by += WALL_WRAP;
  while (count > 0) {
    const room = WALL_WRAP - 1 - from;
    let length = count;
    if (by > ((room / count) | 0)) length = ((room / by) | 0) + 1;
    drawColumn(pixels, at, stride, length, texels, from + WALL_TEXEL, by, colours, WALL_TEXEL);
    if (length === count) return;
    count -= length;
    at += length * stride;
    from += length * by - WALL_WRAP;
  }
}

export function drawPostRun(
  pixels: Pixels,
  at: number,
  stride: number,
  count: number,
  bytes: Bytes,
  position: number,
  step: number,
  colours: Pixels,
): void {
  drawColumn(pixels, at, stride, count, bytes, position + POST_TEXEL, step, colours, POST_TEXEL);
}

class UnpackedFlat {
  texels: Bytes = NO_BYTES;
  readonly columns: Int32Array[] = [];
}

/** The most recently used first. */
const recent: UnpackedFlat[] = Array.from({ length: UNPACKED_FLATS }, () => new UnpackedFlat());
let latestTexels: Bytes = NO_BYTES;
let latestColumns: Int32Array[] = recent[0].columns;
let pixelsMissed = 0;

/** Makes a flat the latest, unless too little has been drawn without it to pay for unpacking it. */
function choose(texels: Bytes, count: number): boolean {
  const kept = isCramped() ? FEWEST_UNPACKED_FLATS : UNPACKED_FLATS;
  let place = 0;
  while (place < kept - 1 && recent[place].texels !== texels) place++;
  const flat = recent[place];
  if (flat.texels !== texels) {
    pixelsMissed += count;
    if (pixelsMissed < WORTH_UNPACKING) return false;
    pixelsMissed = 0;
    unpack(flat, texels);
    for (let spare = kept; spare < UNPACKED_FLATS; spare++) {
      recent[spare].texels = NO_BYTES;
      recent[spare].columns.length = 0;
    }
  }
  for (; place > 0; place--) recent[place] = recent[place - 1];
  recent[0] = flat;
  latestTexels = texels;
  latestColumns = flat.columns;
  return true;
}

function unpack(flat: UnpackedFlat, texels: Bytes): void {
  flat.texels = texels;
  for (let x = 0; x < FLAT_SIDE; x++) {
    if (x === flat.columns.length) flat.columns.push(new Int32Array(FLAT_SIDE));
    const column = flat.columns[x];
    const start = x * FLAT_SIDE + 1;
    for (let y = 0; y < FLAT_SIDE; y++) column[y] = texels[start + y - 1];
  }
}

/** How many of `count` steps from `from` stay on the flat. */
function stepsInside(from: number, step: number, count: number): number {
  const last = from + step * (count - 1);
  if (last >= FLAT_WRAP) return (((FLAT_WRAP - 1 - from) / step) | 0) + 1;
  return last < 0 ? 1 - ((from / step) | 0) : count;
}

export function drawFlatRun(
  pixels: Pixels,
  at: number,
  _stride: number,
  count: number,
  texels: Bytes,
  position: number,
  step: number,
  colours: Pixels,
): void {
  const isUnpacked = texels === latestTexels || choose(texels, count);
  const columns = latestColumns;
  const stepY = step << 16 >> 16;
  const stepX = (((step - stepY) | 0) / FLAT_WRAP) | 0;
  let x = position >>> 16;
  let y = (position - (x << 16)) | 0;
  while (count > 0) {
    const length = stepsInside(y, stepY, stepsInside(x, stepX, count));
    const last = at + length - 1;
    if (isUnpacked) {
      for (let to = at; to <= last; to++) {
        pixels[to] = colours[columns[(x / FLAT_TEXEL) | 0][(y / FLAT_TEXEL) | 0]];
        x += stepX;
        y += stepY;
      }
    } else {
      for (let to = at; to <= last; to++) {
        pixels[to] = colours[texels[((x / FLAT_TEXEL) | 0) * FLAT_SIDE + ((y / FLAT_TEXEL) | 0)]];
        x += stepX;
        y += stepY;
      }
    }
    if (length === count) return;
    count -= length;
    at += length;
    // The engine adds both in one word, so y carries into x.
    if (y >= FLAT_WRAP) {
      y -= FLAT_WRAP;
      x++;
    } else if (y < 0) {
      y += FLAT_WRAP;
      x--;
    }
    if (x >= FLAT_WRAP) x -= FLAT_WRAP;
    else if (x < 0) x += FLAT_WRAP;
  }
}
