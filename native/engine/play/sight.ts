// Whether one thing can see another.
import type { Fixed } from "../core/fixed.ts";
import { isPsx } from "../data/disc.ts";
import {
  LEAF,
  type Line,
  lineDx,
  lineDy,
  lines,
  nodes,
  sectorLinks,
  segs,
  subsectors,
  vertices,
} from "../data/geometry.ts";
import { backOf, frontOf, isOpen, isTwoSided } from "./opening.ts";
import { hasLineOfSight } from "./psx/sight.ts";
import { sectors } from "./sector.ts";
import { Path } from "./sides.ts";
import type { Thing } from "./thing.ts";
import { Window } from "./window.ts";

const ON_LINE = 2;

const gaze = new Path();
/** Its slopes are heights gained over the whole gaze. */
export const clear: Window = new Window();
let endX: Fixed = 0;
let endY: Fixed = 0;

export function canSee(looker: Thing, other: Thing): boolean {
  const pair = looker.sector.index * sectors.length + other.sector.index;
  if (pair >> 3 < sectorLinks.hidden.length && (sectorLinks.hidden[pair >> 3] & 1 << (pair & 7)) !== 0) return false;
  const eye = (looker.z + looker.height - (looker.height >> 2)) | 0;
  clear.open(eye, (other.z - eye) | 0, (other.z + other.height - eye) | 0);
  if (isPsx()) return hasLineOfSight(looker, other);
  endX = other.x;
  endY = other.y;
  gaze.join(looker.x, looker.y, endX, endY);
  return passesNode(nodes.root);
}

/** In whole map units. For a level line the original compares x with the line's y, and so must we. */
function roughSide(x: Fixed, y: Fixed, lineX: Fixed, lineY: Fixed, dx: Fixed, dy: Fixed): number {
  if (dx === 0) return x === lineX ? ON_LINE : (x < lineX ? dy > 0 : dy < 0) ? 1 : 0;
  if (dy === 0) return x === lineY ? ON_LINE : (y <= lineY ? dx < 0 : dx > 0) ? 1 : 0;
  const left = (dy >> 16) * ((x - lineX) >> 16);
  const right = ((y - lineY) >> 16) * (dx >> 16);
  return right < left ? 0 : right === left ? ON_LINE : 1;
}

function passesNode(first: number): boolean {
  let node = first;
  while (node < LEAF) {
    const x = nodes.x[node] << 16;
    const y = nodes.y[node] << 16;
    const dx = nodes.dx[node] << 16;
    const dy = nodes.dy[node] << 16;
    let side = roughSide(gaze.x, gaze.y, x, y, dx, dy) & 1;
    if (side !== roughSide(endX, endY, x, y, dx, dy)) {
      if (!passesNode(nodes.children[node * 2 + side])) return false;
      side ^= 1;
    }
    node = nodes.children[node * 2 + side];
  }
  const firstSeg = subsectors.firstSeg[node - LEAF];
  const endSeg = firstSeg + subsectors.segCount[node - LEAF];
  for (let seg = firstSeg; seg < endSeg; seg++) if (!passesLine(segs.line[seg])) return false;
  return true;
}

function passesLine(line: Line): boolean {
  const x = vertices.x[lines.start[line]];
  const y = vertices.y[lines.start[line]];
  const endSide = roughSide(vertices.x[lines.end[line]], vertices.y[lines.end[line]], gaze.x, gaze.y, gaze.dx, gaze.dy);
  if (roughSide(x, y, gaze.x, gaze.y, gaze.dx, gaze.dy) === endSide) return true;
  const dx = lineDx(line);
  const dy = lineDy(line);
  if (roughSide(gaze.x, gaze.y, x, y, dx, dy) === roughSide(endX, endY, x, y, dx, dy)) return true;

  if (!isTwoSided(line)) return false;
  if (frontOf(line).floor === backOf(line).floor && frontOf(line).ceiling === backOf(line).ceiling) return true;
  if (!isOpen(line)) return false;
  clear.narrow(line, gaze.crossing(x, y, dx, dy));
  return !clear.isShut();
}
