// A player's numbers in half a screen, which has no room for the status bar. They stand over the view.
import { Deathmatch, terms } from "../play/level.ts";
import type { Player } from "../play/player.ts";
import { drawPatch } from "../render/draw.ts";
import type { Pane } from "../render/screen.ts";
import { Ammo, ammoOf } from "../rules/arsenal.ts";
import { smallFont } from "./font.ts";
import { tallNumerals } from "./numerals.ts";
import { KEY_COLOURS, keyPicture } from "./status_bar.ts";

const INSET = 3;
const COLUMN_WIDTH = 52;
/** By Ammo. */
const AMMO_LABELS: readonly string[] = ["Bullets", "Shells", "Cells", "Rockets"];

/** The rows at the bottom of the pane that the numbers and their labels take. */
export const READOUT_ROWS: number = 26;

function drawFigure(pane: Pane, label: string, value: number, right: number): void {
  const top = pane.rows - READOUT_ROWS;
  smallFont.draw(pane, label, right - smallFont.width(label), top);
  tallNumerals.draw(pane, value, right, top + 8, 1, 3);
}

export function drawReadout(pane: Pane, player: Player): void {
  const left = -pane.margin;
  const right = pane.columns + pane.margin - INSET;
  drawFigure(pane, "Health", player.health, left + COLUMN_WIDTH);
  if (player.armor > 0) drawFigure(pane, "Armor", player.armor, left + 2 * COLUMN_WIDTH - INSET);
  const loaded = ammoOf(player.weapon);
  if (loaded < Ammo.None) drawFigure(pane, AMMO_LABELS[loaded], player.ammo[loaded], right);

  const beside = right - COLUMN_WIDTH - 3 * INSET;
  if (terms.deathmatch !== Deathmatch.Off) {
    drawFigure(pane, "Frags", player.score(), beside);
    return;
  }
  for (let colour = 0; colour < KEY_COLOURS; colour++) {
    const key = keyPicture(player, colour);
    drawPatch(pane, key, beside + INSET + 1 - key.width, pane.rows - READOUT_ROWS + 1 + colour * 8);
  }
}
