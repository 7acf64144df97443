// A level as its players see it: the view or the automap, their numbers and their messages.
import { HANDHELD } from "../core/target.ts";
import { disc, isPsx } from "../data/disc.ts";
import { session } from "../game/session.ts";
import { drawTopLevel } from "../handheld/top_screen.ts";
import { terms } from "../play/level.ts";
import { drawPatch, fillRect } from "../render/draw.ts";
import { drawView, viewTop } from "../render/renderer.ts";
import { halves, PAGE_WIDTH, type Pane, wholeScreen } from "../render/screen.ts";
import { levelTitle } from "../rules/texts.ts";
import { Option, options } from "../settings/options.ts";
import { drawAutomap } from "./automap/drawing.ts";
import { smallFont } from "./font.ts";
import { BLACK, picture, spanOf } from "./pictures.ts";
import { drawPausePlaque } from "./psx/art.ts";
import { drawCaption } from "./psx/caption.ts";
import { drawReadout, READOUT_ROWS } from "./readout.ts";
import { isSplit, type Seat, seats } from "./seat.ts";
import { drawStatusBar, statusRows } from "./status_bar.ts";
import { paletteOf } from "./tint.ts";

/** The screen size that has no status bar. */
const FULL_SIZE = 11;
/** Of the original's sign. It places any other as if it were the same. */
const PAUSE_WIDTH = 68;

let titledMap: number = -1;
let title: string = "";

export function resetLevelScreen(): void {
  titledMap = -1;
}

/** Making a title may allocate, so it is done once for each map. */
export function currentTitle(): string {
  const map = terms.episode * 100 + terms.map;
  if (map !== titledMap) title = (isPsx() ? `Level ${terms.map}:` : "") + levelTitle(terms.episode, terms.map);
  titledMap = map;
  return title;
}

/** The page's rows that each player's automap has. */
export function automapRows(): number {
  return isSplit() ? wholeScreen.rows >> 1 : wholeScreen.rows - statusRows();
}

export function drawLevel(tinted: boolean): void {
  if (HANDHELD) {
    drawTopLevel(tinted);
    return;
  }
  if (!isSplit()) {
    const seat = seats[0];
    const size = options[Option.ScreenSize];
    drawSight(seat, wholeScreen, size, tinted, automapRows());
    if (size < FULL_SIZE || seat.automap.open) {
      drawStatusBar(wholeScreen, seat.player(), seat.face.portrait, automapRows());
    }
    drawPauseSign(seat.automap.open ? 0 : viewTop(wholeScreen, size));
    return;
  }
  for (const seat of seats) {
    const half = halves[seat.index];
    drawSight(seat, half, FULL_SIZE, tinted, half.rows - READOUT_ROWS);
    drawReadout(half, seat.player());
  }
  fillRect(wholeScreen, -wholeScreen.margin, (wholeScreen.rows >> 1) - 1, spanOf(wholeScreen), 1, BLACK);
  drawPauseSign((wholeScreen.rows >> 1) - 12);
}

/** `clearRows` is how far down the pane is free of numbers. */
function drawSight(seat: Seat, pane: Pane, size: number, tinted: boolean, clearRows: number): void {
  const player = seat.player();
  if (isPsx()) {
    pane.palette = disc.status.palette;
    if (seat.automap.open) drawAutomap(pane, automapRows(), seat.automap, player);
    else drawView(player, pane, size);
    drawCaption(pane, seat.messageTics > 0 ? seat.message : seat.automap.open ? currentTitle() : "", clearRows);
    return;
  }
  pane.palette = tinted ? paletteOf(player) : 0;
  if (seat.automap.open) {
    drawAutomap(pane, automapRows(), seat.automap, player);
    smallFont.draw(pane, currentTitle(), -pane.margin, clearRows - 1 - smallFont.height());
  } else drawView(player, pane, size);
  if (seat.messageTics > 0) smallFont.draw(pane, seat.message, -pane.margin, 0);
}

export function drawPauseSign(top: number): void {
  if (!session.paused) return;
  if (isPsx()) drawPausePlaque();
  else drawPatch(wholeScreen, picture("M_PAUSE"), (PAGE_WIDTH - PAUSE_WIDTH) >> 1, top + 4);
}
