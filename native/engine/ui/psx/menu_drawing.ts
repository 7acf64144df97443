// Draws the menus as the PlayStation did. A page's own coordinates are the PC's, so its rows are laid out here.
import { clamp } from "../../core/fixed.ts";
import { disc, DiscGame } from "../../data/disc.ts";
import { drawPatch } from "../../render/draw.ts";
import type { Pane } from "../../render/screen.ts";
import { text } from "../../rules/texts.ts";
import { type Option, OPTION_SPECS, options } from "../../settings/options.ts";
import { largeFont, smallFont } from "../font.ts";
import { drawPrompt } from "../menu/drawing.ts";
import { currentPage, cursorRow, type Row, Widget } from "../menu/pages.ts";
import { menu, Page } from "../menu/state.ts";
import { drawArt, drawBackground, drawLoadingPlaque } from "./art.ts";
import { Piece, pieces } from "./atlas.ts";
import { episodeOf } from "./choices.ts";
import { drawPasswordPage } from "./password_page.ts";

export const LINE_HEIGHT: number = 18;
const FIRST_ROW = 46;
const SKULL_INSET = 24;
/** From the start of a row to the end of a switch's setting. */
const ROW_WIDTH = 216;
const KNOB_TRAVEL = 100;
/** The Master Edition makes room for its own name below an episode's logo. */
const LOGO_LIFT = 14;
const NAME_DROP = 66;

export function psxRowHeight(row: Row): number {
  return row.widget === Widget.Slider || (row.widget === Widget.Choice && row.words.label !== "")
    ? 2 * LINE_HEIGHT
    : LINE_HEIGHT;
}

export function drawPsxRow(pane: Pane, row: Row, x: number, y: number): void {
  if (row.widget === Widget.Slot) {
    drawSlot(pane, row, x, y);
    return;
  }
  largeFont.draw(pane, row.words.label, x, y);
  if (row.widget === Widget.Choice) {
    if (row.words.label === "") largeFont.draw(pane, row.chosen(), x, y);
    else largeFont.draw(pane, row.chosen(), x + 16, y + LINE_HEIGHT);
  } else if (row.widget === Widget.Slider) {
    const spec = OPTION_SPECS[row.value];
    const travel = (((options[row.value] - spec.lowest) * KNOB_TRAVEL) / (spec.highest - spec.lowest)) | 0;
    drawPatch(pane, pieces[Piece.Slider], x + 13, y + LINE_HEIGHT + 1);
    drawPatch(pane, pieces[Piece.Knob], x + 14 + travel, y + LINE_HEIGHT + 1);
  } else if (row.widget === Widget.Switch) {
    const setting = row.settings[Math.min(options[row.value], row.settings.length - 1)].label;
    const isRoomy = largeFont.width(row.words.label) + largeFont.width(setting) < ROW_WIDTH - 4;
    const font = isRoomy ? largeFont : smallFont;
    font.draw(pane, setting, x + ROW_WIDTH - font.width(setting), isRoomy ? y : y + 6);
  }
}

function drawSlot(pane: Pane, row: Row, x: number, y: number): void {
  const isNaming = menu.naming && row.value === menu.slot;
  const title = isNaming ? menu.name : menu.titles[row.value] === "" ? text("EMPTYSTRING") : menu.titles[row.value];
  largeFont.draw(pane, row.words.label, x, y);
  smallFont.draw(pane, title, x + 18, y + 5);
  if (isNaming) smallFont.draw(pane, "_", x + 18 + smallFont.width(title), y + 5);
}

/** The background and whatever stands above the rows. */
export function drawPsxMenuBack(pane: Pane): void {
  if (menu.page() !== Page.PsxMain) {
    drawBackground(pane, disc.optionsTile, true);
    const headings = currentPage().headings;
    if (headings.length > 0) largeFont.drawCentred(pane, headings[0].words.label, 20);
    return;
  }
  drawBackground(pane, disc.menuBack);
  const episode = episodeOf(menu.map);
  const logo = episode < 0 ? disc.titleLogo : disc.episodes[episode].logo;
  const hasName = disc.game === DiscGame.MasterEdition && disc.titleLogo.lump !== logo.lump;
  drawArt(pane, logo, logo.x, hasName ? logo.y - LOGO_LIFT : logo.y);
  if (hasName) drawArt(pane, disc.titleLogo, disc.titleLogo.x, disc.titleLogo.y + NAME_DROP);
}

export function drawPsxMenu(pane: Pane): void {
  const page = currentPage();
  drawPsxMenuBack(pane);
  if (menu.loading) drawLoadingPlaque(pane);
  else if (menu.page() === Page.Password) drawPasswordPage(pane);
  else if (page.asks) drawRows(pane, psxRowsX(), drawPrompt(pane, page.rows.length));
  else drawRows(pane, psxRowsX(), menu.page() === Page.PsxMain ? page.y : FIRST_ROW);
}

export function psxRowsX(): number {
  if (currentPage().asks) return 112;
  return menu.page() === Page.PsxMain || menu.page() === Page.PsxOptions ? currentPage().x : SKULL_INSET + 8;
}

export function drawPsxCursor(pane: Pane, x: number, y: number): void {
  drawPatch(pane, pieces[Piece.Skull + (menu.clock >> 3 & 1)], x - SKULL_INSET, y - 2);
}

export function psxGaugeSetting(option: Option, x: number): number {
  const spec = OPTION_SPECS[option];
  return spec.lowest + ((((x - 17) * (spec.highest - spec.lowest) + (KNOB_TRAVEL >> 1)) / KNOB_TRAVEL) | 0);
}

/** Rows that are too many for the pane scroll with the cursor. */
function drawRows(pane: Pane, x: number, top: number): void {
  const rows = currentPage().rows;
  let height = 0;
  let cursor = 0;
  for (const row of rows) {
    if (row === rows[cursorRow()]) cursor = height;
    if (row.isShown(row.value)) height += psxRowHeight(row);
  }
  const room = pane.rows - top;
  const excess = Math.max(height - room, 0);
  const scroll = clamp(cursor - (room >> 1), 0, excess + LINE_HEIGHT - 1);
  let y = top - (excess <= 4 ? 0 : scroll - scroll % LINE_HEIGHT);
  drawPsxCursor(pane, x, y + cursor);
  for (const row of rows) {
    if (!row.isShown(row.value)) continue;
    if (y >= top) drawPsxRow(pane, row, x, y);
    y += psxRowHeight(row);
  }
}
