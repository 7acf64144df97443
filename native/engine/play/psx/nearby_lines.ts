// Lists the lines whose boxes touch a rectangle, in the order in which a search of the blockmap meets them.
import type { Fixed } from "../../core/fixed.ts";
import { blockmap, END_OF_BLOCK, type Line, lines, vertices } from "../../data/geometry.ts";
import { firstColumn, firstLineIn, firstRow, isNewToSearch, lastColumn, lastRow, startLineSearch } from "../grid.ts";

const found: Line[] = [];
let left: Fixed = 0;
let right: Fixed = 0;
let bottom: Fixed = 0;
let top: Fixed = 0;

/** Around a path, with a margin. The list holds until the next search. */
export function linesNear(x: Fixed, y: Fixed, dx: Fixed, dy: Fixed, margin: Fixed, byRows: boolean): readonly Line[] {
  left = (x + Math.min(dx, 0) - margin) | 0;
  right = (x + Math.max(dx, 0) + margin) | 0;
  bottom = (y + Math.min(dy, 0) - margin) | 0;
  top = (y + Math.max(dy, 0) + margin) | 0;
  found.length = 0;
  startLineSearch();
  const column = firstColumn(left, 0);
  const row = firstRow(bottom, 0);
  const columns = Math.max(lastColumn(right, 0) - column + 1, 0);
  const rows = lastRow(top, 0) - row + 1;
  for (let i = 0; i < columns * rows; i++) {
    if (byRows) searchBlock(column + i % columns, row + ((i / columns) | 0));
    else searchBlock(column + ((i / rows) | 0), row + i % rows);
  }
  return found;
}

function searchBlock(column: number, row: number): void {
  for (let at = firstLineIn(column, row); blockmap.lists[at] !== END_OF_BLOCK; at++) {
    const line = blockmap.lists[at];
    if (isNewToSearch(line) && spans(vertices.x, line, left, right) && spans(vertices.y, line, bottom, top)) {
      found.push(line);
    }
  }
}

function spans(axis: Int32Array, line: Line, lowest: Fixed, highest: Fixed): boolean {
  const start = axis[lines.start[line]];
  const end = axis[lines.end[line]];
  return highest >= Math.min(start, end) && lowest <= Math.max(start, end);
}

/** Whether a line that was found does more than touch the rectangle's edge. */
export function reachesInside(line: Line): boolean {
  return spans(vertices.x, line, (left + 1) | 0, (right - 1) | 0) &&
    spans(vertices.y, line, (bottom + 1) | 0, (top - 1) | 0);
}
