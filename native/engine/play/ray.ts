// Lists the lines and things that a path crosses, nearest first.
import { type Fixed, fixedDiv, UNIT } from "../core/fixed.ts";
import { fixedMul } from "../core/intrinsics.ts";
import { BLOCK_SHIFT, blockmap, END_OF_BLOCK, type Line, lines, NO_LINE, vertices } from "../data/geometry.ts";
import { Flag } from "../rules/kind.ts";
import { firstLineIn, firstThingIn, isInGrid, isNewToSearch, startLineSearch } from "./grid.ts";
import { lineSide, Path } from "./sides.ts";
import type { Thing } from "./thing.ts";

export class Crossing {
  /** Along the path, where UNIT is its end. */
  fraction: Fixed = 0;
  /** A line, if `thing` is null. */
  line: Line = NO_LINE;
  thing: Thing | null = null;
}

export const ray: Path = new Path();
/** As many of these as `castRay` returned hold. */
export const crossings: Crossing[] = Array.from({ length: 64 }, () => new Crossing());
let count = 0;

const MOST_BLOCKS = 64;
const SHORT_PATH = 16 * UNIT;
/** From a Fixed length to a Fixed number of blocks. */
const TO_BLOCKS = BLOCK_SHIFT - 16;

/** The walk from block to block is the original's, which can lose its way at a corner and miss the rest. */
export function castRay(fromX: Fixed, fromY: Fixed, toX: Fixed, toY: Fixed, withThings: boolean): number {
  ray.join(offBlockEdge(fromX, blockmap.left), offBlockEdge(fromY, blockmap.bottom), toX, toY);
  const x = (ray.x - blockmap.left) >> TO_BLOCKS;
  const y = (ray.y - blockmap.bottom) >> TO_BLOCKS;
  let column = x >> 16;
  let row = y >> 16;
  const lastColumn = (toX - blockmap.left) >> BLOCK_SHIFT;
  const lastRow = (toY - blockmap.bottom) >> BLOCK_SHIFT;
  const columnStep = Math.max(-1, Math.min(lastColumn - column, 1));
  const rowStep = Math.max(-1, Math.min(lastRow - row, 1));
  const yPerColumn = columnStep === 0 ? 256 * UNIT : fixedDiv(ray.dy, Math.abs(ray.dx) | 0);
  const xPerRow = rowStep === 0 ? 256 * UNIT : fixedDiv(ray.dx, Math.abs(ray.dy) | 0);
  let yAtNextColumn = (y + fixedMul(toBlockEdge(x, columnStep), yPerColumn)) | 0;
  let xAtNextRow = (x + fixedMul(toBlockEdge(y, rowStep), xPerRow)) | 0;

  count = 0;
  startLineSearch();
  for (let blocks = 0; blocks < MOST_BLOCKS; blocks++) {
    if (isInGrid(column, row)) searchBlock(column, row, withThings);
    if (column === lastColumn && row === lastRow) break;
    if (yAtNextColumn >> 16 === row) {
      yAtNextColumn = (yAtNextColumn + yPerColumn) | 0;
      column += columnStep;
    } else if (xAtNextRow >> 16 === column) {
      xAtNextRow = (xAtNextRow + xPerRow) | 0;
      row += rowStep;
    } else break;
  }
  return count;
}

function offBlockEdge(position: Fixed, origin: Fixed): Fixed {
  return ((position - origin) & ((1 << BLOCK_SHIFT) - 1)) === 0 ? (position + UNIT) | 0 : position;
}

function toBlockEdge(blocks: Fixed, step: number): Fixed {
  if (step === 0) return UNIT;
  return step > 0 ? UNIT - (blocks & 0xffff) : blocks & 0xffff;
}

function searchBlock(column: number, row: number, withThings: boolean): void {
  for (let at = firstLineIn(column, row); blockmap.lists[at] !== END_OF_BLOCK; at++) {
    const line = blockmap.lists[at];
    if (isNewToSearch(line) && meetsLine(line)) insert(ray.lineCrossing(line), line, null);
  }
  if (!withThings) return;
  for (let thing = firstThingIn(column, row); thing !== null; thing = thing.nextInBlock) {
    if (thing.is(Flag.Shootable)) tryThing(thing);
  }
}

function meetsLine(line: Line): boolean {
  if (ray.dx <= SHORT_PATH && ray.dx >= -SHORT_PATH && ray.dy <= SHORT_PATH && ray.dy >= -SHORT_PATH) {
    return lineSide(ray.x, ray.y, line) !== lineSide((ray.x + ray.dx) | 0, (ray.y + ray.dy) | 0, line);
  }
  const start = lines.start[line];
  const end = lines.end[line];
  return ray.side(vertices.x[start], vertices.y[start]) !== ray.side(vertices.x[end], vertices.y[end]);
}

/** A thing is the diagonal of its box that lies more across the path. */
function tryThing(thing: Thing): void {
  const rise = (ray.dx ^ ray.dy) > 0 ? -thing.radius | 0 : thing.radius;
  const x = (thing.x - thing.radius) | 0;
  const y = (thing.y - rise) | 0;
  if (ray.side(x, y) === ray.side((thing.x + thing.radius) | 0, (thing.y + rise) | 0)) return;
  insert(ray.crossing(x, y, thing.radius << 1, rise << 1), NO_LINE, thing);
}

/** Of two at one distance, the one found first stays first. */
function insert(fraction: Fixed, line: Line, thing: Thing | null): void {
  if (fraction < 0 || fraction > UNIT) return;
  if (count === crossings.length) crossings.push(new Crossing());
  const crossing = crossings[count];
  crossing.fraction = fraction;
  crossing.line = line;
  crossing.thing = thing;
  let at = count++;
  for (; at > 0 && crossings[at - 1].fraction > fraction; at--) crossings[at] = crossings[at - 1];
  crossings[at] = crossing;
}
