// Floors and ceilings. Walls uncover them a column at a time, but depth and light are constant along a row. So strips
// of columns that belong together are gathered into planes, and each plane is drawn in rows once the walls are done.
import { DEGREES_90 } from "../core/angles.ts";
import { NO_BYTES } from "../core/bytes.ts";
import { type Fixed, UNIT } from "../core/fixed.ts";
import { type Bytes, fixedMul, fixedQuotient } from "../core/intrinsics.ts";
import type { Lump } from "../data/wad.ts";
import { flatAnimations } from "./animation.ts";
import { camera } from "./camera.ts";
import { lens } from "./lens.ts";
import { coloursAtDepth, type Light, lightOf } from "./lighting.ts";
import { openings } from "./openings.ts";
import { cosineOf, precision, sineOf } from "./precision.ts";
import { roundsAsPsx } from "./psx/look.ts";
import { drawFlatRun } from "./runs.ts";
import { screen, strideDown, strideRight } from "./screen.ts";
import { flatOf } from "./surfaces.ts";

/** From 16.16 to 6.26, which wraps where a flat does. */
const FLAT_SHIFT = 10;
const HIGH_HALF = 0xffff << 16;
/** The inner loop's steps have ten bits of fraction. Over this many pixels they drift by a thirtieth of a texel. */
const LONGEST_FINE_RUN = 64;
const BUCKETS = 64;

/** A set of rows in `openings`. */
class Strip {
  start: number = 0;
  end: number = 0;
  offset: number = 0;
  next: Strip | null = null;
}

export class Plane {
  height: Fixed = 0;
  flat: Lump = 0;
  light: number = 0;
  /** From left to right. No two share a column. */
  strips: Strip | null = null;
  nextInBucket: Plane | null = null;
}

const planes: Plane[] = [];
const strips: Strip[] = [];
let planeCount = 0;
let stripCount = 0;
/** Each bucket's first plane, plus one. */
const buckets = new Int32Array(BUCKETS);

export function clearPlanes(): void {
  planeCount = 0;
  stripCount = 0;
  buckets.fill(0);
}

function newPlane(height: Fixed, flat: Lump, light: number): Plane {
  if (planeCount === planes.length) planes.push(new Plane());
  const plane = planes[planeCount++];
  plane.height = height;
  plane.flat = flat;
  plane.light = light;
  plane.strips = null;
  return plane;
}

export function findPlane(height: Fixed, flat: Lump, light: number): Plane {
  const bucket = ((height >> 19) + flat * 7 + (light >> 3)) & (BUCKETS - 1);
  const first = buckets[bucket] === 0 ? null : planes[buckets[bucket] - 1];
  for (let plane = first; plane !== null; plane = plane.nextInBucket) {
    if (plane.height === height && plane.flat === flat && plane.light === light) return plane;
  }
  const plane = newPlane(height, flat, light);
  plane.nextInBucket = first;
  buckets[bucket] = planeCount;
  return plane;
}

/** Adds a set of rows to a plane, or to a new one like it if its columns are taken. Returns the one that has them. */
export function addStrip(to: Plane, start: number, end: number, offset: number): Plane {
  let plane = to;
  let before: Strip | null = null;
  let after = plane.strips;
  for (; after !== null && after.end <= start; after = after.next) before = after;
  if (after !== null && after.start < end) {
    plane = newPlane(to.height, to.flat, to.light);
    before = null;
    after = null;
  }

  const tops = openings.tops;
  const bottoms = openings.bottoms;
  while (start < end && tops[offset + start] === bottoms[offset + start]) start++;
  if (start === end) return plane;
  while (tops[offset + end - 1] === bottoms[offset + end - 1]) end--;
  if (stripCount === strips.length) strips.push(new Strip());
  const strip = strips[stripCount++];
  strip.start = start;
  strip.end = end;
  strip.offset = offset;
  strip.next = after;
  if (before === null) plane.strips = strip;
  else before.next = strip;
  return plane;
}

/** The plane being drawn. */
class Surface {
  texels: Bytes = NO_BYTES;
  light: Light = 0;
  /** From the eye. */
  height: Fixed = 0;
  /** How far a column's step moves across the flat at a depth of one, in 6.26. */
  stepX: number = 0;
  stepY: number = 0;
  /** By row, the column where its unfinished span began. */
  spanStarts: Int16Array = new Int16Array(0);
}

const surface = new Surface();

function columnStep(component: Fixed): number {
  if (precision.fine) return fixedQuotient(component << FLAT_SHIFT, lens.focusX);
  return fixedQuotient(component, lens.focusX) << FLAT_SHIFT;
}

export function drawPlanes(): void {
  if (surface.spanStarts.length < lens.height) surface.spanStarts = new Int16Array(lens.height);
  const rightwards = (camera.angle - DEGREES_90) | 0;
  surface.stepX = columnStep(cosineOf(rightwards));
  surface.stepY = -columnStep(sineOf(rightwards));
  for (let i = 0; i < planeCount; i++) {
    const plane = planes[i];
    if (plane.strips === null) continue;
    surface.texels = flatOf(plane.flat < 0 ? plane.flat : flatAnimations.shown[plane.flat]);
    surface.light = lightOf(plane.light, 0);
    surface.height = Math.abs((plane.height - camera.z) | 0) | 0;
    sweep(plane);
  }
}

/** Goes across the plane, starting a span in each row that a column gains and drawing it when one loses it. */
function sweep(plane: Plane): void {
  const tops = openings.tops;
  const bottoms = openings.bottoms;
  const spanStarts = surface.spanStarts;
  let top = 0;
  let bottom = 0;
  for (let strip: Strip | null = plane.strips; strip !== null; strip = strip.next) {
    const offset = strip.offset;
    const end = strip.end;
    for (let x = strip.start; x < end; x++) {
      const newTop = tops[offset + x];
      const newBottom = bottoms[offset + x];
      if (newTop === top && newBottom === bottom) continue;
      if (newTop >= bottom || newBottom <= top) {
        drawSpans(top, bottom, x);
        top = newTop;
        bottom = newTop;
      }
      if (top < newTop) drawSpans(top, newTop, x);
      if (bottom > newBottom) drawSpans(newBottom, bottom, x);
      for (let y = newTop; y < top; y++) spanStarts[y] = x;
      for (let y = bottom; y < newBottom; y++) spanStarts[y] = x;
      top = newTop;
      bottom = newBottom;
    }
    if (strip.next === null || strip.next.start !== end) {
      drawSpans(top, bottom, end);
      bottom = top;
    }
  }
}

function drawSpans(top: number, bottom: number, end: number): void {
  const right = strideRight();
  // The PlayStation drops the fractions of a span's depth and of its ends.
  const depthBits = roundsAsPsx() ? HIGH_HALF : -1;
  const lag = roundsAsPsx() ? UNIT >> 1 : 0;
  for (let row = top; row < bottom; row++) {
    const start = surface.spanStarts[row];
    const depth = fixedMul(surface.height, lens.depths[row]) & depthBits;
    const length = fixedMul(depth, lens.rayLengths[start]);
    const angle = (camera.angle + lens.angles[start]) | 0;
    let x = (camera.x - lag + fixedMul(length, cosineOf(angle))) << FLAT_SHIFT;
    let y = (lag - camera.y - fixedMul(length, sineOf(angle))) << FLAT_SHIFT;
    const stepX = fixedMul(depth, surface.stepX);
    const stepY = fixedMul(depth, surface.stepY);
    const colours = coloursAtDepth(surface.light, depth);
    let at = lens.corner + row * strideDown() + start * right;
    let count = end - start;
    let step = packed(stepX, stepY);
    if (precision.fine) {
      step = (((stepX + 0x8000) & HIGH_HALF) + ((stepY + 0x8000) >> 16)) | 0;
      for (; count > LONGEST_FINE_RUN; count -= LONGEST_FINE_RUN) {
        drawFlatRun(screen.pixels, at, right, LONGEST_FINE_RUN, surface.texels, packed(x, y), step, colours);
        at += LONGEST_FINE_RUN * right;
        x = (x + Math.imul(stepX, LONGEST_FINE_RUN)) | 0;
        y = (y + Math.imul(stepY, LONGEST_FINE_RUN)) | 0;
      }
    }
    drawFlatRun(screen.pixels, at, right, count, surface.texels, packed(x, y), step, colours);
  }
}

function packed(x: number, y: number): number {
  return (x & HIGH_HALF) | y >>> 16;
}
