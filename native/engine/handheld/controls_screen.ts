// The Controls screen: what each control does on the top screen, and each action's controls on the touch screen.
import { bindings } from "../input/bindings.ts";
import type { Control } from "../input/controls.ts";
import { does } from "../input/input.ts";
import { options } from "../settings/options.ts";
import { largeFont, smallFont } from "../ui/font.ts";
import { currentPage, type Row, Widget } from "../ui/menu/pages.ts";
import { menu, Page } from "../ui/menu/state.ts";
import { ACTION_LABELS, isForHeldMap } from "./action_labels.ts";
import { drawFrame, drawGlyph, GLYPH_HEIGHT, glyphWidth } from "./glyphs.ts";
import { bandRows, drawBand } from "./notice.ts";
import { SCREEN_HEIGHT, topPane, TOUCH_WIDTH, touchPane } from "./panes.ts";
import { isRebinding } from "./rebinding.ts";
import { HANDHELD_CONTROLS } from "./scheme_names.ts";

const INSET = 8;
const GAP = 3;
/** From a glyph's top to that of the words beside it. */
const TEXT_DROP = 3;
const LAYOUT_TOP = 28;
const LAYOUT_PITCH = 15;
/** The buttons take the left column, and the directions the right. */
const BUTTON_COUNT = 10;
const HINT = "Press a button to add or remove it. START cancels.";

export function isControlsPage(): boolean {
  return menu.page() === Page.Controls || menu.page() === Page.MoreControls;
}

export function drawControlsRow(row: Row, top: number, height: number, selected: boolean): void {
  const glyphTop = top + ((height - GLYPH_HEIGHT) >> 1);
  if (selected) drawFrame(GAP, top, TOUCH_WIDTH - 2 * GAP, height);
  smallFont.draw(touchPane, row.words.label, INSET, glyphTop + TEXT_DROP);
  if (row.widget === Widget.Switch) drawAtRight(row.settings[options[row.value]].label, glyphTop);
  if (row.widget !== Widget.Binding) return;
  if (selected && isRebinding()) {
    if ((menu.clock & 8) === 0) drawAtRight("Press...", glyphTop);
    return;
  }
  const leftmost = touchPane.screenX(INSET + smallFont.width(row.words.label)) + GAP;
  let x = TOUCH_WIDTH - INSET;
  for (let i = HANDHELD_CONTROLS.length - 1; i >= 0; i--) {
    const control = HANDHELD_CONTROLS[i];
    if (!does(control, row.value)) continue;
    x -= glyphWidth(control) + GAP;
    if (x >= leftmost) drawGlyph(control, x, glyphTop);
  }
}

function drawAtRight(words: string, glyphTop: number): void {
  smallFont.draw(touchPane, words, touchPane.columns - INSET - GAP - smallFont.width(words), glyphTop + TEXT_DROP);
}

/** Its use in play, or failing that on the map. */
function labelOf(control: Control): string {
  let label = "-";
  for (const action of bindings[control]) {
    if (ACTION_LABELS[action] === "") continue;
    label = ACTION_LABELS[action];
    if (!isForHeldMap(action)) break;
  }
  return label;
}

export function drawLayout(): void {
  largeFont.drawCentred(topPane, currentPage().headings[0].words.label, INSET);
  for (let i = 0; i < HANDHELD_CONTROLS.length; i++) {
    const control = HANDHELD_CONTROLS[i];
    const x = i < BUTTON_COUNT ? INSET : (topPane.columns >> 1) + 2 * INSET;
    const y = LAYOUT_TOP + (i < BUTTON_COUNT ? i : i - BUTTON_COUNT) * LAYOUT_PITCH;
    drawGlyph(control, topPane.screenX(x) - glyphWidth(control), y);
    smallFont.draw(topPane, labelOf(control), x + 2 * GAP, y + TEXT_DROP);
  }
  if (isRebinding()) drawBand(HINT, SCREEN_HEIGHT - bandRows(HINT));
}
