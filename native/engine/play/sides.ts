// Which side of a line a point is on: 0 for the front, which is the right, and 1 for the back. Each use rounds in the
// original's own way, and demos depend on the differences.
import { type Fixed, fixedDiv } from "../core/fixed.ts";
import { fixedMul } from "../core/intrinsics.ts";
import { isPsx } from "../data/disc.ts";
import { LEAF, type Line, lineDx, lineDy, lines, nodes, subsectors, vertices } from "../data/geometry.ts";
import { type Sector, sectors } from "./sector.ts";

/** For a line along an axis. */
function squareSide(x: Fixed, y: Fixed, lineX: Fixed, lineY: Fixed, dx: Fixed, dy: Fixed): number {
  if (dx === 0) return (x <= lineX ? dy > 0 : dy < 0) ? 1 : 0;
  return (y <= lineY ? dx < 0 : dx > 0) ? 1 : 0;
}

/** The PlayStation's, for a point that lies so far from the start of a line whose extent is in whole units. */
export function wholeSide(toX: Fixed, toY: Fixed, dx: number, dy: number): number {
  return Math.imul(toX >> 16, dy) <= Math.imul(toY >> 16, dx) ? 1 : 0;
}

export function lineSide(x: Fixed, y: Fixed, line: Line): number {
  const lineX = vertices.x[lines.start[line]];
  const lineY = vertices.y[lines.start[line]];
  const dx = lineDx(line);
  const dy = lineDy(line);
  if (dx === 0 || dy === 0) return squareSide(x, y, lineX, lineY, dx, dy);
  if (isPsx()) return wholeSide((x - lineX) | 0, (y - lineY) | 0, dx >> 16, dy >> 16);
  return fixedMul((y - lineY) | 0, dx >> 16) < fixedMul(dy >> 16, (x - lineX) | 0) ? 0 : 1;
}

export function nodeSide(x: Fixed, y: Fixed, node: number): number {
  const dx = nodes.dx[node];
  const dy = nodes.dy[node];
  if (dx === 0 || dy === 0) return squareSide(x, y, nodes.x[node] << 16, nodes.y[node] << 16, dx, dy);
  const toX = (x - (nodes.x[node] << 16)) | 0;
  const toY = (y - (nodes.y[node] << 16)) | 0;
  if (isPsx()) return wholeSide(toX, toY, dx, dy);
  if ((dx ^ dy ^ toX ^ toY) < 0) return (dy ^ toX) < 0 ? 1 : 0;
  return fixedMul(toY, dx) < fixedMul(dy, toX) ? 0 : 1;
}

export function subsectorAt(x: Fixed, y: Fixed): number {
  let node = nodes.root;
  while (node < LEAF) node = nodes.children[node * 2 + nodeSide(x, y, node)];
  return node - LEAF;
}

export function sectorAt(x: Fixed, y: Fixed): Sector {
  return sectors[subsectors.sector[subsectorAt(x, y)]];
}

/** A stretch from (x, y) to (x + dx, y + dy) that is tested against the map. */
export class Path {
  x: Fixed = 0;
  y: Fixed = 0;
  dx: Fixed = 0;
  dy: Fixed = 0;

  join(fromX: Fixed, fromY: Fixed, toX: Fixed, toY: Fixed): void {
    this.x = fromX;
    this.y = fromY;
    this.dx = (toX - fromX) | 0;
    this.dy = (toY - fromY) | 0;
  }

  side(x: Fixed, y: Fixed): number {
    if (this.dx === 0 || this.dy === 0) return squareSide(x, y, this.x, this.y, this.dx, this.dy);
    const toX = (x - this.x) | 0;
    const toY = (y - this.y) | 0;
    if ((this.dx ^ this.dy ^ toX ^ toY) < 0) return (this.dy ^ toX) < 0 ? 1 : 0;
    return fixedMul(toY >> 8, this.dx >> 8) < fixedMul(this.dy >> 8, toX >> 8) ? 0 : 1;
  }

  /** How far along it another line crosses, where UNIT is its end. */
  crossing(x: Fixed, y: Fixed, dx: Fixed, dy: Fixed): Fixed {
    const across = (fixedMul(dy >> 8, this.dx) - fixedMul(dx >> 8, this.dy)) | 0;
    if (across === 0) return 0;
    return fixedDiv((fixedMul((x - this.x) >> 8, dy) + fixedMul((this.y - y) >> 8, dx)) | 0, across);
  }

  lineCrossing(line: Line): Fixed {
    return this.crossing(vertices.x[lines.start[line]], vertices.y[lines.start[line]], lineDx(line), lineDy(line));
  }
}
