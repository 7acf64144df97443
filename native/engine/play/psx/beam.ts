// A straight path that is followed through the BSP tree, in whole map units. Sight and bullets both go this way.
import type { Fixed } from "../../core/fixed.ts";
import { LEAF, type Line, lines, nodes, vertices } from "../../data/geometry.ts";
import { startLineSearch } from "../grid.ts";
import { wholeSide } from "../sides.ts";
import { quotient } from "./arithmetic.ts";

export const MISSED: Fixed = -1;

/** Given a subsector, says whether the beam goes on. */
export type Visitor = (subsector: number) => boolean;

let fromX = 0;
let fromY = 0;
let toX = 0;
let toY = 0;

/** Visits the subsectors on the way, nearest first. False if the visitor stopped it. */
export function followBeam(startX: Fixed, startY: Fixed, endX: Fixed, endY: Fixed, visitor: Visitor): boolean {
  fromX = startX >> 16;
  fromY = startY >> 16;
  toX = endX >> 16;
  toY = endY >> 16;
  startLineSearch();
  return passesNode(nodes.root, visitor);
}

function sideOf(x: number, y: number, node: number): number {
  return wholeSide((x - nodes.x[node]) << 16, (y - nodes.y[node]) << 16, nodes.dx[node], nodes.dy[node]);
}

function passesNode(first: number, visitor: Visitor): boolean {
  let node = first;
  while (node < LEAF) {
    const near = sideOf(fromX, fromY, node);
    const far = sideOf(toX, toY, node);
    if (near !== far && !passesNode(nodes.children[node * 2 + near], visitor)) return false;
    node = nodes.children[node * 2 + far];
  }
  return visitor(node - LEAF);
}

function isToLeft(x: number, y: number): boolean {
  return Math.imul(y - fromY, toX - fromX) > Math.imul(x - fromX, toY - fromY);
}

/** How far along the beam's own line a stretch crosses it, where UNIT is its end; or MISSED. */
export function crossingOf(startX: Fixed, startY: Fixed, endX: Fixed, endY: Fixed): Fixed {
  const x = startX >> 16;
  const y = startY >> 16;
  if (isToLeft(x, y) === isToLeft(endX >> 16, endY >> 16)) return MISSED;
  const normalX = y - (endY >> 16);
  const normalY = (endX >> 16) - x;
  const before = (Math.imul(x - fromX, normalX) + Math.imul(y - fromY, normalY)) | 0;
  return quotient(before, (Math.imul(toX - fromX, normalX) + Math.imul(toY - fromY, normalY)) | 0);
}

export function crossingOfLine(line: Line): Fixed {
  const start = lines.start[line];
  const end = lines.end[line];
  return crossingOf(vertices.x[start], vertices.y[start], vertices.x[end], vertices.y[end]);
}
