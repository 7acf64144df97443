// The level around a listener as a grid of cells, and which steps between their centres a wall or a shut door is in
// the way of. Blocks of the blockmap are drawn in only when a search comes to them.
import { type Fixed, fixedDiv } from "../../core/fixed.ts";
import { fixedMul } from "../../core/intrinsics.ts";
import { BLOCK_SHIFT, blockmap, END_OF_BLOCK, type Line, lines, NO_SECTOR, vertices } from "../../data/geometry.ts";
import { sectors } from "../../play/sector.ts";

const CELL_BITS = 5;
/** In map units. No gap this wide is missed. */
export const CELL: number = 1 << CELL_BITS;
const SIDE_BITS = 7;
/** Cells along a side of the grid. A cell's number is its row times this, plus its column. */
export const SIDE: number = 1 << SIDE_BITS;
const BLOCK_CELLS = 4;
const SIDE_BLOCKS = SIDE / BLOCK_CELLS;

// deno-fmt-ignore
enum Mark { WallEast = 1, WallNorth = 2, Drawn = 4, Visited = 8 }

const marks = new Uint8Array(SIDE * SIDE);
/** The block of the blockmap that the grid's south-west corner lies on. */
let firstColumn = 0;
let firstRow = 0;

/** Clears the grid and centres it near a point. */
export function centreGrid(x: Fixed, y: Fixed): void {
  marks.fill(0);
  firstColumn = (((x >> 16) - (blockmap.left >> 16)) >> (BLOCK_SHIFT - 16)) - (SIDE_BLOCKS >> 1);
  firstRow = (((y >> 16) - (blockmap.bottom >> 16)) >> (BLOCK_SHIFT - 16)) - (SIDE_BLOCKS >> 1);
}

/** In map units from the grid's corner. */
function gridX(x: Fixed): number {
  return (x >> 16) - (blockmap.left >> 16) - firstColumn * BLOCK_CELLS * CELL;
}

function gridY(y: Fixed): number {
  return (y >> 16) - (blockmap.bottom >> 16) - firstRow * BLOCK_CELLS * CELL;
}

export function columnAt(x: Fixed): number {
  return gridX(x) >> CELL_BITS;
}

export function rowAt(y: Fixed): number {
  return gridY(y) >> CELL_BITS;
}

/** Whether a cell has neighbours on all sides. Only such cells may be stepped from. */
export function isInner(column: number, row: number): boolean {
  return column > 0 && column < SIDE - 1 && row > 0 && row < SIDE - 1;
}

/** Whether this is the first visit since the grid was cleared. The walls around the cell are known afterwards. */
export function visit(column: number, row: number): boolean {
  if (wasVisited(column, row)) return false;
  marks[row * SIDE + column] |= Mark.Visited;
  drawBlockAt(column - 1, row - 1);
  drawBlockAt(column + 1, row - 1);
  drawBlockAt(column - 1, row + 1);
  drawBlockAt(column + 1, row + 1);
  return true;
}

export function wasVisited(column: number, row: number): boolean {
  return (marks[row * SIDE + column] & Mark.Visited) !== 0;
}

/** Whether a visited cell's neighbour can be reached. A diagonal step needs one of the two ways round to be clear. */
export function canStep(column: number, row: number, east: number, north: number): boolean {
  const cell = row * SIDE + column;
  return (isClearEast(cell, east) && isClearNorth(cell + east, north)) ||
    (isClearNorth(cell, north) && isClearEast(cell + north * SIDE, east));
}

function isClearEast(cell: number, east: number): boolean {
  return east === 0 || (marks[cell + Math.min(east, 0)] & Mark.WallEast) === 0;
}

function isClearNorth(cell: number, north: number): boolean {
  return north === 0 || (marks[cell + Math.min(north, 0) * SIDE] & Mark.WallNorth) === 0;
}

function drawBlockAt(anyColumn: number, anyRow: number): void {
  const column = anyColumn & -BLOCK_CELLS;
  const row = anyRow & -BLOCK_CELLS;
  if ((marks[row * SIDE + column] & Mark.Drawn) !== 0) return;
  marks[row * SIDE + column] |= Mark.Drawn;
  const blockColumn = firstColumn + (column >> 2);
  const blockRow = firstRow + (row >> 2);
  if (blockColumn < 0 || blockColumn >= blockmap.columns || blockRow < 0 || blockRow >= blockmap.rows) return;

  const lists = blockmap.lists;
  for (let at = blockmap.starts[blockRow * blockmap.columns + blockColumn]; lists[at] !== END_OF_BLOCK; at++) {
    const line = lists[at];
    if (!isShut(line)) continue;
    const x1 = gridX(vertices.x[lines.start[line]]);
    const y1 = gridY(vertices.y[lines.start[line]]);
    const x2 = gridX(vertices.x[lines.end[line]]);
    const y2 = gridY(vertices.y[lines.end[line]]);
    for (let i = 0; i < BLOCK_CELLS; i++) {
      const westOfWall = lastCellBefore(x1, y1, x2, y2, row + i);
      if (westOfWall >= 0 && westOfWall < SIDE) marks[(row + i) * SIDE + westOfWall] |= Mark.WallEast;
      const southOfWall = lastCellBefore(y1, x1, y2, x2, column + i);
      if (southOfWall >= 0 && southOfWall < SIDE) marks[southOfWall * SIDE + column + i] |= Mark.WallNorth;
    }
  }
}

function isShut(line: Line): boolean {
  if (lines.frontSector[line] === NO_SECTOR || lines.backSector[line] === NO_SECTOR) return true;
  const front = sectors[lines.frontSector[line]];
  const back = sectors[lines.backSector[line]];
  return Math.min(front.ceiling, back.ceiling) <= Math.max(front.floor, back.floor);
}

/**
 * Along a row of cells, the last whose centre comes before a line, or -1 if the line misses the row. With x and y
 * exchanged it serves for columns. Centres are taken to lie half a unit off the map's grid, so no vertex is on one.
 */
function lastCellBefore(x1: number, y1: number, x2: number, y2: number, row: number): number {
  const y = row * CELL + (CELL >> 1);
  if (y1 > y === y2 > y) return -1;
  const share = fixedDiv(2 * (y - y1) + 1, 2 * (y2 - y1));
  const halves = 2 * x1 + fixedMul(2 * (x2 - x1), share);
  return (halves - CELL - 1) >> (CELL_BITS + 1);
}
