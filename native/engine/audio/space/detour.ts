// How much further than the straight way a sound must travel to get round the walls.
import type { Fixed } from "../../core/fixed.ts";
import { canStep, CELL, centreGrid, columnAt, isInner, rowAt, SIDE, visit, wasVisited } from "./walls.ts";

/** In map units. A longer detour, or none that can be found, counts as this. */
export const LONGEST_DETOUR: number = 512;

/** The search counts in half cells: two for a straight step, and three for a diagonal one. */
const HALF_CELL = CELL / 2;
/** It gives up after this many cells, so that no map can make it slow. */
const MOST_VISITS = 400;

/** Cells that have been reached, by the detour that going through them already means. */
const reached: number[][] = Array.from({ length: LONGEST_DETOUR / HALF_CELL }, () => []);

/** With no walls, to a cell next to the goal. That is near enough, because a shut door's sound starts inside it. */
function straightWay(east: number, north: number): number {
  const columns = Math.max(Math.abs(east) - 1, 0);
  const rows = Math.max(Math.abs(north) - 1, 0);
  return 2 * Math.max(columns, rows) + Math.min(columns, rows);
}

/** In map units. This is A*; taking the latest cell first makes it walk straight through open space. */
export function detour(fromX: Fixed, fromY: Fixed, toX: Fixed, toY: Fixed): number {
  centreGrid(fromX, fromY);
  const goalColumn = columnAt(toX);
  const goalRow = rowAt(toY);
  if (!isInner(goalColumn, goalRow)) return LONGEST_DETOUR;
  for (const cells of reached) cells.length = 0;
  reached[0].push(rowAt(fromY) * SIDE + columnAt(fromX));

  let visits = 0;
  for (let extra = 0; extra < reached.length; extra++) {
    while (reached[extra].length > 0) {
      const cell = reached[extra].pop()!;
      const column = cell % SIDE;
      const row = (cell / SIDE) | 0;
      if (straightWay(goalColumn - column, goalRow - row) === 0) return extra * HALF_CELL;
      if (!isInner(column, row) || !visit(column, row)) continue;
      if (++visits > MOST_VISITS) return LONGEST_DETOUR;
      reachNeighbours(column, row, goalColumn - column, goalRow - row, extra);
    }
  }
  return LONGEST_DETOUR;
}

function reachNeighbours(column: number, row: number, goalEast: number, goalNorth: number, extra: number): void {
  const before = straightWay(goalEast, goalNorth);
  for (let north = -1; north <= 1; north++) {
    for (let east = -1; east <= 1; east++) {
      if (wasVisited(column + east, row + north) || !canStep(column, row, east, north)) continue;
      const step = east === 0 || north === 0 ? 2 : 3;
      const after = extra + step + straightWay(goalEast - east, goalNorth - north) - before;
      if (after < reached.length) reached[after].push((row + north) * SIDE + column + east);
    }
  }
}
