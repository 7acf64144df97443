// What surrounds a view that is smaller than its pane.
import { isSequel } from "../data/game.ts";
import { findFlat } from "../data/wad.ts";
import { renamed } from "../rules/texts.ts";
import { drawPatch, tileFlat } from "./draw.ts";
import { KeptArea } from "./kept.ts";
import { STATUS_ROWS, viewLeft, viewRows, viewTop } from "./lens.ts";
import { patchNamed } from "./patch.ts";
import { PAGE_WIDTH, type Pane } from "./screen.ts";

const BEVEL = 8;

const kept = new KeptArea();

export function drawBorder(pane: Pane, size: number): void {
  const width = PAGE_WIDTH + 2 * pane.margin;
  if (kept.restore(pane, -pane.margin, 0, width, pane.rows - STATUS_ROWS, size)) return;
  const flat = findFlat(renamed(isSequel() ? "GRNROCK" : "FLOOR7_2"));
  tileFlat(pane, flat, -pane.margin, 0, width, pane.rows - STATUS_ROWS);

  const left = viewLeft(pane, size);
  const right = PAGE_WIDTH - left;
  const top = viewTop(pane, size);
  const bottom = top + viewRows(pane, size);
  for (let x = left; x < right; x += BEVEL) {
    drawBevel(pane, "BRDR_T", x, top - BEVEL);
    drawBevel(pane, "BRDR_B", x, bottom);
  }
  for (let y = top; y < bottom; y += BEVEL) {
    drawBevel(pane, "BRDR_L", left - BEVEL, y);
    drawBevel(pane, "BRDR_R", right, y);
  }
  drawBevel(pane, "BRDR_TL", left - BEVEL, top - BEVEL);
  drawBevel(pane, "BRDR_TR", right, top - BEVEL);
  drawBevel(pane, "BRDR_BL", left - BEVEL, bottom);
  drawBevel(pane, "BRDR_BR", right, bottom);
  kept.keep();
}

function drawBevel(pane: Pane, name: string, x: number, y: number): void {
  drawPatch(pane, patchNamed(renamed(name)), x, y);
}
