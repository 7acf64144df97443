// Walks the BSP tree from near to far, drawing the walls that show and noting the things that might.
import type { Angle } from "../core/angles.ts";
import { unsignedLess } from "../core/intrinsics.ts";
import { GAME_WAVE } from "../core/target.ts";
import {
  DEEPEST_TREE,
  LEAF,
  LineFlag,
  lines,
  NO_SECTOR,
  nodes,
  segs,
  sides,
  subsectors,
  vertices,
} from "../data/geometry.ts";
import { NO_TEXTURE } from "../data/textures.ts";
import { type Sector, sectors } from "../play/sector.ts";
import { nodeSide } from "../play/sides.ts";
import { camera, ceilingNow, floorNow } from "./camera.ts";
import { gaps } from "./gaps.ts";
import { columnAt, lens } from "./lens.ts";
import { glowOf } from "./lighting.ts";
import { bearingOf } from "./precision.ts";
import { addSprites } from "./sprites.ts";
import { describeWall, enterRoom, room, sideOf } from "./wall.ts";
import { drawWallColumns } from "./wall_columns.ts";

/** The far children that are still to be tried, as places in `nodes.children`. */
const pending = new Int32Array(DEEPEST_TREE + 1);
/** Each vertex's bearing, and the view that it and each sector were last met in. */
let bearings = new Int32Array(0);
let vertexVisits = new Int32Array(0);
let sectorVisits = new Int32Array(0);

/** A Game Wave has no room for all, so vertices share this many. */
const SHARED_BEARINGS = 256;

export function walkTree(): void {
  const slots = GAME_WAVE ? SHARED_BEARINGS : vertices.x.length;
  if (bearings.length < slots) {
    bearings = new Int32Array(slots);
    vertexVisits = new Int32Array(slots);
  }
  if (sectorVisits.length < sectors.length) sectorVisits = new Int32Array(sectors.length);

  let depth = 0;
  let child = nodes.root;
  // A sound tree has one leaf more than it has nodes. One that shares branches could have no end of them.
  for (let leaves = nodes.x.length; leaves >= 0; leaves--) {
    while ((child & LEAF) === 0) {
      const near = child * 2 + nodeSide(camera.x, camera.y, child);
      pending[depth++] = near ^ 1;
      child = nodes.children[near];
    }
    drawSubsector(child - LEAF);
    if (!gaps.anyLeft()) return;
    do {
      if (depth === 0) return;
      depth--;
    } while (!boxMayShow(pending[depth] * 4));
    child = nodes.children[pending[depth]];
  }
}

/** The columns between two bearings less than half a turn apart, as start << 16 | end. It is 0 if there are none. */
function columnsBetween(leftBearing: Angle, rightBearing: Angle): number {
  const span = (leftBearing - rightBearing) | 0;
  const whole = lens.halfAngle * 2;
  // Each is measured from the far edge of the view, so that one comparison finds whether it is inside.
  const left = (leftBearing - camera.angle + lens.halfAngle) | 0;
  const right = (lens.halfAngle - rightBearing + camera.angle) | 0;
  let start = 0;
  let end = lens.width;
  if (!unsignedLess(whole, left)) start = columnAt(left - lens.halfAngle);
  else if (!unsignedLess((left - whole) | 0, span)) return 0;
  if (!unsignedLess(whole, right)) end = columnAt(lens.halfAngle - right);
  else if (!unsignedLess((right - whole) | 0, span)) return 0;
  return start < end ? (start << 16) + end : 0;
}

function boxMayShow(box: number): boolean {
  const north = ((nodes.boxes[box] << 16) - camera.y) | 0;
  const south = ((nodes.boxes[box + 1] << 16) - camera.y) | 0;
  const west = ((nodes.boxes[box + 2] << 16) - camera.x) | 0;
  const east = ((nodes.boxes[box + 3] << 16) - camera.x) | 0;
  // The corners that look furthest left and right. Level with the box, both are on its near side.
  let leftX = west >= 0 ? west : east;
  let rightX = leftX;
  let leftY = north <= 0 ? north : south;
  let rightY = leftY;
  const beside = west >= 0 || east <= 0;
  if (north <= 0 || south >= 0) {
    leftX = north <= 0 ? east : west;
    rightX = north <= 0 ? west : east;
  } else if (!beside) return true;
  if (beside) {
    leftY = west >= 0 ? north : south;
    rightY = west >= 0 ? south : north;
  }

  const left = bearingOf(leftX, leftY);
  const right = bearingOf(rightX, rightY);
  if (((left - right) | 0) < 0) return true;
  const columns = columnsBetween(left, right);
  return columns !== 0 && gaps.bounds[gaps.from(columns >> 16)] < (columns & 0xffff);
}

function drawSubsector(subsector: number): void {
  const sector = sectors[subsectors.sector[subsector]];
  if (sectorVisits[sector.index] !== camera.visit) {
    sectorVisits[sector.index] = camera.visit;
    addSprites(sector);
  }
  enterRoom(sector);
  const end = subsectors.firstSeg[subsector] + subsectors.segCount[subsector];
  for (let seg = subsectors.firstSeg[subsector]; seg < end; seg++) {
    const left = bearingOfVertex(segs.start[seg]);
    const right = bearingOfVertex(segs.end[seg]);
    // One that runs from right to left has its back to the eye.
    if (((left - right) | 0) < 0) continue;
    const columns = columnsBetween(left, right);
    if (columns !== 0) drawSeg(seg, left, columns >> 16, columns & 0xffff);
  }
}

function bearingOfVertex(vertex: number): Angle {
  const slot = GAME_WAVE ? vertex % SHARED_BEARINGS : vertex;
  const visit = GAME_WAVE ? (Math.imul(camera.visit, 256) + ((vertex / SHARED_BEARINGS) | 0)) | 0 : camera.visit;
  if (vertexVisits[slot] !== visit) {
    vertexVisits[slot] = visit;
    bearings[slot] = bearingOf((vertices.x[vertex] - camera.x) | 0, (vertices.y[vertex] - camera.y) | 0);
  }
  return bearings[slot];
}

function sectorBehind(seg: number): Sector | null {
  const line = segs.line[seg];
  const sector = segs.back[seg] === 0 ? lines.backSector[line] : lines.frontSector[line];
  return sector === NO_SECTOR || (lines.flags[line] & LineFlag.TwoSided) === 0 ? null : sectors[sector];
}

function drawSeg(seg: number, bearing: Angle, start: number, end: number): void {
  const bounds = gaps.bounds;
  let gap = gaps.from(start);
  if (bounds[gap] >= end) return;

  const back = sectorBehind(seg);
  let solid = true;
  if (back !== null) {
    const front = room.sector!;
    const floor = floorNow(back);
    const ceiling = ceilingNow(back);
    solid = ceiling <= room.floor || floor >= room.ceiling;
    const seamless = floor === room.floor && ceiling === room.ceiling && glowOf(back) === glowOf(front) &&
      back.floorFlat === front.floorFlat && back.ceilingFlat === front.ceilingFlat;
    if (seamless && !solid && sides.middle[sideOf(seg)] === NO_TEXTURE) return;
  }
  describeWall(seg, bearing, back, solid);
  // Drawing covers gaps, so each is looked for afresh.
  for (let drawn = start; drawn < end && bounds[gap] < end; gap = gaps.from(drawn)) {
    const from = Math.max(drawn, bounds[gap]);
    drawn = Math.min(end, bounds[gap + 1]);
    drawWallColumns(from, drawn);
  }
}
