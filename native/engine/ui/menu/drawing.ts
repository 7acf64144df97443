// Draws the open menu in any pane.
import { isPsx } from "../../data/disc.ts";
import { isSequel } from "../../data/game.ts";
import { drawPatch, fillRect } from "../../render/draw.ts";
import { NO_PATCH } from "../../render/patch.ts";
import { PAGE_WIDTH, type Pane } from "../../render/screen.ts";
import { text } from "../../rules/texts.ts";
import { type Option, OPTION_SPECS, options } from "../../settings/options.ts";
import { largeFont, lineAfter, smallFont } from "../font.ts";
import { BLACK, picture, spanOf, wordsPicture } from "../pictures.ts";
import { drawPsxCursor, drawPsxRow, psxGaugeSetting } from "../psx/menu_drawing.ts";
import { currentPage, cursorRow, type Row, Widget, type Words } from "./pages.ts";
import { menu, Page } from "./state.ts";

export const LINE_HEIGHT: number = 16;
const CELL = 8;
const SLOT_CELLS = 24;
const PROMPT_LINE_HEIGHT = 9;
const PROMPT_PADDING = 8;

export function drawMenu(pane: Pane): void {
  const page = currentPage();
  for (const heading of page.headings) {
    const patch = wordsPicture(heading.words.picture);
    if (patch === NO_PATCH) largeFont.drawCentred(pane, heading.words.label, heading.y);
    else drawPatch(pane, patch, heading.x, heading.y);
  }
  let y = page.asks ? drawPrompt(pane, page.rows.length) : page.y;
  // Having a row fewer, the sequels' main menu starts lower.
  if (menu.page() === Page.Main && isSequel()) y += LINE_HEIGHT >> 1;
  let cursorY = y;
  for (const row of page.rows) {
    if (!row.isShown(row.value)) continue;
    if (row === page.rows[cursorRow()]) cursorY = y;
    drawRow(pane, row, page.x, y);
    y += row.widget === Widget.Slider ? 2 * LINE_HEIGHT : LINE_HEIGHT;
  }
  drawCursor(pane, page.x, cursorY);
}

/** Beside the row that starts at a point. */
export function drawCursor(pane: Pane, x: number, y: number): void {
  if (isPsx()) drawPsxCursor(pane, x, y);
  else drawPatch(pane, picture((menu.clock & 8) === 0 ? "M_SKULL1" : "M_SKULL2"), x - 32, y - 5);
}

function drawWords(pane: Pane, words: Words, x: number, y: number): void {
  const patch = wordsPicture(words.picture);
  const fits = x - patch.left + patch.width <= PAGE_WIDTH;
  if (patch !== NO_PATCH && (fits || x < PAGE_WIDTH >> 1)) drawPatch(pane, patch, x, y);
  else largeFont.draw(pane, words.label, x, y);
}

export function drawRow(pane: Pane, row: Row, x: number, y: number): void {
  if (isPsx()) {
    drawPsxRow(pane, row, x, y);
    return;
  }
  if (row.widget === Widget.Slot) drawSlot(pane, row.value, x, y);
  else drawWords(pane, row.words, x, y);
  if (row.widget === Widget.Slider) drawGauge(pane, row.value, x, y + LINE_HEIGHT);
  if (row.widget === Widget.Switch) {
    drawWords(pane, row.settings[Math.min(options[row.value], row.settings.length - 1)], x + row.settingX, y);
  }
}

/** A row of cells from x onwards, with a cap before and after. */
function drawTrough(
  pane: Pane,
  left: string,
  middle: string,
  right: string,
  cells: number,
  x: number,
  y: number,
): void {
  drawPatch(pane, picture(left), x - CELL, y);
  const patch = picture(middle);
  for (let cell = 0; cell < cells; cell++) drawPatch(pane, patch, x + cell * CELL, y);
  drawPatch(pane, picture(right), x + cells * CELL, y);
}

function drawGauge(pane: Pane, option: Option, x: number, y: number): void {
  const spec = OPTION_SPECS[option];
  drawTrough(pane, "M_THERML", "M_THERMM", "M_THERMR", spec.highest - spec.lowest + 1, x + CELL, y);
  drawPatch(pane, picture("M_THERMO"), x + (options[option] - spec.lowest + 1) * CELL, y);
}

/** The setting whose knob stands this far right of its row's start. It may be out of range. */
export function gaugeSetting(option: Option, x: number): number {
  return isPsx() ? psxGaugeSetting(option, x) : OPTION_SPECS[option].lowest + ((x / CELL) | 0) - 1;
}

function drawSlot(pane: Pane, slot: number, x: number, y: number): void {
  drawTrough(pane, "M_LSLEFT", "M_LSCNTR", "M_LSRGHT", SLOT_CELLS, x, y + 7);
  if (menu.naming && slot === menu.slot) {
    smallFont.draw(pane, menu.name, x, y);
    smallFont.draw(pane, "_", x + smallFont.width(menu.name), y);
  } else smallFont.draw(pane, menu.titles[slot] === "" ? text("EMPTYSTRING") : menu.titles[slot], x, y);
}

/** On a black band in the middle of the screen, with room below for the answers. Returns where they start. */
export function drawPrompt(pane: Pane, answers: number): number {
  const prompt = menu.prompt;
  const room = pane.columns - PROMPT_PADDING;
  let height = 3 * PROMPT_PADDING + answers * LINE_HEIGHT;
  for (let at = 0; at < prompt.length; at = lineAfter(prompt, smallFont.lineEnd(prompt, at, room))) {
    height += PROMPT_LINE_HEIGHT;
  }
  // Of a prompt that is too long, it is the start that is lost and never the answers.
  const top = Math.min((pane.rows - height) >> 1, pane.rows - height);
  fillRect(pane, -pane.margin, top, spanOf(pane), height, BLACK);
  let y = top + PROMPT_PADDING;
  for (let at = 0; at < prompt.length; y += PROMPT_LINE_HEIGHT) {
    const end = smallFont.lineEnd(prompt, at, room);
    smallFont.drawPart(pane, prompt, at, end, (pane.columns - smallFont.partWidth(prompt, at, end)) >> 1, y);
    at = lineAfter(prompt, end);
  }
  return y + PROMPT_PADDING;
}
