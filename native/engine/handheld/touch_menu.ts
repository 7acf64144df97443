// A menu on two screens: its heading on the top one, and its rows, spaced for a stylus, on the touch screen.
import { playSound } from "../audio/effects.ts";
import { fixedMul } from "../core/intrinsics.ts";
import { isPsx } from "../data/disc.ts";
import { isUserGame } from "../game/flow.ts";
import { Control } from "../input/controls.ts";
import { NO_PATCH, type Patch } from "../render/patch.ts";
import { Sound } from "../rules/sounds.ts";
import { options } from "../settings/options.ts";
import { largeFont, smallFont } from "../ui/font.ts";
import { openMenu } from "../ui/hot_keys.ts";
import { drawCursor, drawRow, gaugeSetting, LINE_HEIGHT } from "../ui/menu/drawing.ts";
import { adjust, choose, leavePage } from "../ui/menu/navigation.ts";
import { currentPage, cursorRow, type Heading, type Row, Widget } from "../ui/menu/pages.ts";
import { menu, Page } from "../ui/menu/state.ts";
import { drawByCorner, wordsPicture } from "../ui/pictures.ts";
import { drawLoadingPlaque } from "../ui/psx/art.ts";
import { LINE_HEIGHT as PSX_LINE_HEIGHT, psxRowHeight, psxRowsX } from "../ui/psx/menu_drawing.ts";
import { drawPasswordPage, tapPassword } from "../ui/psx/password_page.ts";
import { notePsxPress } from "../ui/psx/ui.ts";
import { drawTouchBackground } from "./background.ts";
import { drawControlsRow, drawLayout, isControlsPage } from "./controls_screen.ts";
import { drawGlyph, GLYPH_HEIGHT, glyphWidth } from "./glyphs.ts";
import { bandRows, drawBand } from "./notice.ts";
import { SCREEN_HEIGHT, topPane, TOUCH_WIDTH, touchPane } from "./panes.ts";
import { cancelRebinding, isRebinding } from "./rebinding.ts";
import { stylus } from "./stylus.ts";
import { isSceneHidden } from "./top_screen.ts";

/** Below the rows, the corner that goes back. */
const BACK_TOP = SCREEN_HEIGHT - 22;
const BACK_WIDTH = 80;
const ARROW_WIDTH = 56;
const INSET = 6;
const WIDEST_PITCH = 28;
const HEADING_GAP = 8;
const POSTER_X = 112;

/** The height of a row of one line, and where the first row starts. */
let pitch: number = 0;
let firstTop: number = 0;

/** What a gauge or a choice on a second line adds. */
function extraHeight(row: Row): number {
  if (isPsx()) return psxRowHeight(row) - PSX_LINE_HEIGHT;
  return row.widget === Widget.Slider ? LINE_HEIGHT : 0;
}

function layOut(): void {
  let count = 0;
  let extra = 0;
  for (const row of currentPage().rows) {
    if (!row.isShown(row.value)) continue;
    count++;
    extra += extraHeight(row);
  }
  pitch = Math.min(((BACK_TOP - extra) / count) | 0, WIDEST_PITCH);
  const height = count * pitch + extra;
  firstTop = Math.min((SCREEN_HEIGHT - height) >> 1, BACK_TOP - height);
}

function heightOf(row: Row): number {
  return row.isShown(row.value) ? pitch + extraHeight(row) : 0;
}

function rowsX(): number {
  return isPsx() ? psxRowsX() : currentPage().backdrop === "" ? currentPage().x : POSTER_X;
}

/** From a real column of the touch screen. */
function columnOf(x: number): number {
  return fixedMul(x, touchPane.columnStep);
}

function isPasswordPage(): boolean {
  return isPsx() && menu.page() === Page.Password;
}

/** The PlayStation's main menu has nothing behind it. */
function canGoBack(): boolean {
  return menu.page() !== Page.PsxMain;
}

export function drawTouchMenu(): void {
  drawTouchBackground();
  if (isPasswordPage()) drawPasswordPage(touchPane);
  else drawRows();
  if (!canGoBack()) return;
  drawGlyph(Control.B, INSET, BACK_TOP + 4);
  smallFont.draw(touchPane, "Back", columnOf(glyphWidth(Control.B) + 2 * INSET), BACK_TOP + 7);
}

function drawRows(): void {
  const rows = currentPage().rows;
  layOut();
  let top = firstTop;
  for (const row of rows) {
    if (heightOf(row) === 0) continue;
    if (isControlsPage()) drawControlsRow(row, top, pitch, row === rows[cursorRow()]);
    else drawUsualRow(row, top, row === rows[cursorRow()]);
    top += heightOf(row);
  }
}

function drawUsualRow(row: Row, top: number, selected: boolean): void {
  const y = top + ((pitch - LINE_HEIGHT) >> 1);
  if (currentPage().backdrop === "") drawRow(touchPane, row, rowsX(), y);
  else largeFont.draw(touchPane, "Continue", rowsX(), y);
  if (!selected) return;
  drawCursor(touchPane, rowsX(), y);
  if (row.widget !== Widget.Choice) return;
  const middle = top + ((heightOf(row) - GLYPH_HEIGHT) >> 1);
  drawGlyph(Control.Left, INSET, middle);
  drawGlyph(Control.Right, TOUCH_WIDTH - INSET - glyphWidth(Control.Right), middle);
}

/** Over whatever the top screen already shows. */
export function drawMenuHeading(): void {
  if (menu.loading) drawLoadingPlaque(topPane);
  else if (isControlsPage()) drawLayout();
  else if (currentPage().asks) drawBand(menu.prompt, (SCREEN_HEIGHT - bandRows(menu.prompt)) >> 1);
  else {
    let height = -HEADING_GAP;
    for (const heading of currentPage().headings) height += headingHeight(heading);
    let y = isSceneHidden() ? (SCREEN_HEIGHT - height) >> 1 : 2 * HEADING_GAP;
    for (const heading of currentPage().headings) {
      const patch = pictureOf(heading);
      if (patch === NO_PATCH) largeFont.drawCentred(topPane, heading.words.label, y);
      else drawByCorner(topPane, patch, (topPane.columns - patch.width) >> 1, y);
      y += headingHeight(heading);
    }
  }
}

function pictureOf(heading: Heading): Patch {
  return isPsx() ? NO_PATCH : wordsPicture(heading.words.picture);
}

function headingHeight(heading: Heading): number {
  return Math.max(pictureOf(heading).height, LINE_HEIGHT) + HEADING_GAP;
}

/** A tap selects a row, and one on the selected row acts. Where any button would open the menu, so does a tap. */
export function tapMenu(): void {
  if (!menu.isOpen()) {
    if (!isUserGame()) openMenu();
  } else if (isRebinding()) cancelRebinding();
  else if (menu.loading) return;
  else if (stylus.y >= BACK_TOP && stylus.x < BACK_WIDTH && canGoBack()) leavePage();
  else if (isPasswordPage()) tapPassword(columnOf(stylus.x), stylus.y);
  else tapRows();
  if (isPsx()) notePsxPress();
}

function tapRows(): void {
  const rows = currentPage().rows;
  layOut();
  let depth = stylus.y - firstTop;
  for (let place = 0; place < rows.length && depth >= 0; place++) {
    depth -= heightOf(rows[place]);
    if (depth >= 0) continue;
    if (place === cursorRow()) actOn(rows[place]);
    else {
      menu.cursors[menu.page()] = place;
      playSound(Sound.Pstop, null);
    }
  }
}

/** A gauge goes to where it is tapped, and a choice is turned by the arrows at the screen's sides. */
function actOn(row: Row): void {
  if (row.widget === Widget.Slider) {
    adjust(row, gaugeSetting(row.value, columnOf(stylus.x) - rowsX()) - options[row.value]);
  } else if (row.widget === Widget.Choice && stylus.x < ARROW_WIDTH) adjust(row, -1);
  else if (row.widget === Widget.Choice && stylus.x >= TOUCH_WIDTH - ARROW_WIDTH) adjust(row, 1);
  else choose(row, Control.A);
}
