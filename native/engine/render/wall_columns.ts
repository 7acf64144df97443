// Draws a range of the current wall's columns. The ceiling, the floor and each texture in turn take a bite out of the
// open rows, as far as a straight edge. Each bite is a short loop of its own, and no pixel is in two of them.
import { clamp, type Fixed, HIGHEST, LOWEST } from "../core/fixed.ts";
import { fixedMul, fixedQuotient, unsignedDivide } from "../core/intrinsics.ts";
import { NO_TEXTURE } from "../data/textures.ts";
import type { Lump } from "../data/wad.ts";
import { camera } from "./camera.ts";
import { textureColumn } from "./facing.ts";
import { gaps } from "./gaps.ts";
import { lens } from "./lens.ts";
import { coloursAtScale, glowOf } from "./lighting.ts";
import { type Occluder, occluders } from "./occluders.ts";
import { openings } from "./openings.ts";
import { addStrip, findPlane, type Plane } from "./planes.ts";
import { precision } from "./precision.ts";
import { FILLED } from "./psx/blending.ts";
import { isPsxView, roundsAsPsx } from "./psx/look.ts";
import { drawMaskedColumn } from "./psx/masked.ts";
import { drawRoundedColumn } from "./psx/rounding.ts";
import { drawPsxSky } from "./psx/sky.ts";
import { drawWallRun, WALL_SHIFT } from "./runs.ts";
import { screen, strideDown, strideRight } from "./screen.ts";
import { drawSky, sky } from "./sky.ts";
import { WALL_ROWS, wallOf } from "./surfaces.ts";
import { room, wall } from "./wall.ts";

/** Edges are rows in 20.12, because they run far off the screen. */
const EDGE_SHIFT = 12;
/** A row that an edge passes exactly through belongs to the wall. These round the edges above and below one. */
const ABOVE_WALL = (1 << EDGE_SHIFT) - 1;
const BELOW_WALL = 1 << EDGE_SHIFT;
/** Rounding in a step adds up along a range, so a wide wall is measured afresh this often. */
const LONGEST_FINE_RANGE = 128;

class Range {
  start: number = 0;
  end: number = 0;
  scale: Fixed = 0;
  lastScale: Fixed = 0;
  scaleStep: Fixed = 0;
  /** Heights further than this from the eye would overflow an edge. They are off the screen in any case. */
  reach: number = 0;
  /** Where the next bite stops in the first column, and what each column adds. */
  edge: number = 0;
  edgeStep: number = 0;
}

const range = new Range();

export function drawWallColumns(start: number, end: number): void {
  for (; precision.fine && end - start > LONGEST_FINE_RANGE; start += LONGEST_FINE_RANGE) {
    drawRange(start, start + LONGEST_FINE_RANGE);
  }
  drawRange(start, end);
}

function drawRange(start: number, end: number): void {
  const steps = end - start - 1;
  range.start = start;
  range.end = end;
  range.scale = wall.facing.scaleAt(start);
  range.lastScale = steps === 0 ? range.scale : wall.facing.scaleAt(end - 1);
  range.scaleStep = steps === 0 ? 0 : ((range.lastScale - range.scale) / steps) | 0;
  range.reach = (1 << 29) >> (32 - Math.clz32(Math.max(range.scale, range.lastScale) >> 16));

  drawCeiling();
  drawFloor();
  if (wall.upper !== NO_TEXTURE) {
    range.edge = lens.height << EDGE_SHIFT;
    range.edgeStep = 0;
    if (!wall.oneSided) aim(wall.backCeiling, BELOW_WALL);
    paint(wall.upper, wall.upperAnchor, true);
  }
  if (wall.lower !== NO_TEXTURE) {
    aim(wall.backFloor, ABOVE_WALL);
    paint(wall.lower, wall.lowerAnchor, false);
  }
  if (wall.solid) shut(start, end);
  else leaveOpening(start, end);
}

function drawCeiling(): void {
  const flat = room.sector!.ceilingFlat;
  const shows = wall.endsCeiling && (room.ceiling > camera.z || flat === sky.flat);
  if (!shows && wall.upper === NO_TEXTURE) return;
  aim(wall.top, ABOVE_WALL);
  if (Math.max(range.edge, lastEdge()) >> EDGE_SHIFT <= 0) return;
  const rows = biteTop();
  if (shows) room.ceilingPlane = uncover(room.ceilingPlane, room.ceiling, flat, rows);
}

function drawFloor(): void {
  const shows = wall.endsFloor && room.floor < camera.z;
  if (!shows && wall.lower === NO_TEXTURE && !wall.oneSided) return;
  aim(room.floor, BELOW_WALL);
  if (Math.min(range.edge, lastEdge()) >> EDGE_SHIFT >= lens.height) return;
  const rows = biteBottom();
  if (shows) room.floorPlane = uncover(room.floorPlane, room.floor, room.sector!.floorFlat, rows);
}

function lastEdge(): number {
  return range.edge + range.edgeStep * (range.end - range.start - 1);
}

/** Lays the edge along a height. */
function aim(height: Fixed, rounding: number): void {
  const above = clamp((height - camera.z) >> (16 - EDGE_SHIFT), -range.reach, range.reach);
  const rise = fixedMul(above, range.scale);
  range.edge = (lens.horizon << EDGE_SHIFT) + rounding - rise;
  range.edgeStep = precision.fine && range.scaleStep !== 0
    ? ((rise - fixedMul(above, range.lastScale)) / (range.end - range.start - 1)) | 0
    : -fixedMul(above, range.scaleStep);
}

/** Closes the rows above the edge, and returns them as a set in `openings`. */
function biteTop(): number {
  const end = range.end;
  const offset = openings.reserve(range.start, end);
  const tops = openings.tops;
  const bottoms = openings.bottoms;
  const step = range.edgeStep;
  let edge = range.edge;
  for (let x = range.start; x < end; x++) {
    const top = tops[x];
    const row = clamp(edge >> EDGE_SHIFT, top, bottoms[x]);
    tops[x] = row;
    tops[offset + x] = top;
    bottoms[offset + x] = row;
    edge += step;
  }
  return offset;
}

/** The same for the rows below the edge. */
function biteBottom(): number {
  const end = range.end;
  const offset = openings.reserve(range.start, end);
  const tops = openings.tops;
  const bottoms = openings.bottoms;
  const step = range.edgeStep;
  let edge = range.edge;
  for (let x = range.start; x < end; x++) {
    const bottom = bottoms[x];
    const row = clamp(edge >> EDGE_SHIFT, tops[x], bottom);
    bottoms[x] = row;
    tops[offset + x] = row;
    bottoms[offset + x] = bottom;
    edge += step;
  }
  return offset;
}

/** Gives rows to the room's floor or ceiling, and returns the plane that the room should go on with. */
function uncover(plane: Plane | null, height: Fixed, flat: Lump, rows: number): Plane | null {
  if (flat === sky.flat) {
    if (isPsxView()) drawPsxSky(range.start, range.end, rows);
    else drawSky(range.start, range.end, rows);
    return null;
  }
  return addStrip(plane !== null ? plane : findPlane(height, flat, glowOf(room.sector!)), range.start, range.end, rows);
}

/** Fills the open rows above or below the edge with a texture, and closes them. */
function paint(texture: number, anchor: Fixed, aboveEdge: boolean): void {
  const columns = wallOf(texture);
  const lastColumn = columns.length - 1;
  const plain = !roundsAsPsx() && !(isPsxView() && columns[0].length > WALL_ROWS);
  const facing = wall.facing;
  const tops = openings.tops;
  const bottoms = openings.bottoms;
  const down = strideDown();
  const origin = anchor << WALL_SHIFT;
  let edge = range.edge;
  let scale = range.scale;
  for (let x = range.start; x < range.end; x++) {
    let top = tops[x];
    let bottom = bottoms[x];
    if (aboveEdge) bottom = Math.min(bottom, edge >> EDGE_SHIFT);
    else top = Math.max(top, edge >> EDGE_SHIFT);
    if (top < bottom) {
      if (aboveEdge) tops[x] = bottom;
      else bottoms[x] = top;
      const column = textureColumn(facing.offset, facing.distance, (facing.turn + lens.angles[x]) | 0);
      const texels = columns[column & lastColumn];
      if (plain) {
        const step = precision.fine ? fixedQuotient(1 << 22, scale) << 3 : unsignedDivide(-1, scale) << WALL_SHIFT;
        const at = lens.corner + x * strideRight() + top * down;
        const position = (origin + Math.imul(top - lens.horizon, step)) | 0;
        drawWallRun(screen.pixels, at, down, bottom - top, texels, position, step, coloursAtScale(wall.light, scale));
      } else if (roundsAsPsx()) drawRoundedColumn(x, top, bottom, texels, scale, aboveEdge);
      else drawMaskedColumn(x, top, bottom, texels, anchor, scale, wall.light, FILLED);
    }
    edge += range.edgeStep;
    scale += range.scaleStep;
  }
}

function leaveOccluder(start: number, end: number, solid: boolean): Occluder {
  const occluder = occluders.add();
  occluder.start = start;
  occluder.end = end;
  occluder.seg = wall.seg;
  occluder.scale = range.scale + (start - range.start) * range.scaleStep;
  occluder.scaleStep = range.scaleStep;
  occluder.solid = solid;
  occluder.grille = solid ? NO_TEXTURE : wall.grille;
  return occluder;
}

/** Nothing further away will show in these columns. */
function shut(start: number, end: number): void {
  gaps.cover(start, end);
  leaveOccluder(start, end, true);
  occluders.solidScales.fill(Math.min(range.scale, range.lastScale), start, end);
}

/** Steps and lintels often close columns between them. Shutting those at the ends spares a third of the walk. */
function leaveOpening(start: number, end: number): void {
  const tops = openings.tops;
  const bottoms = openings.bottoms;
  while (start < end && tops[start] === bottoms[start]) start++;
  while (start < end && tops[end - 1] === bottoms[end - 1]) end--;
  if (start > range.start) shut(range.start, start);
  if (end < range.end) shut(end, range.end);
  if (start === end || (wall.sill === LOWEST && wall.lintel === HIGHEST)) return;

  const occluder = leaveOccluder(start, end, false);
  occluder.opening = openings.remember(start, end);
  occluder.sill = wall.sill;
  occluder.lintel = wall.lintel;
  if (wall.grille === NO_TEXTURE) return;
  occluder.undrawn = openings.remember(start, end);
  occluder.anchor = wall.grilleAnchor;
  occluder.rise = wall.grilleRise;
  occluder.light = wall.light;
  occluder.distance = wall.facing.distance;
  occluder.turn = wall.facing.turn;
  occluder.offset = wall.facing.offset;
}
