// What a press does while a menu is open.
import { playSound } from "../../audio/effects.ts";
import { startsIgnoringCase } from "../../core/text.ts";
import { isPsx } from "../../data/disc.ts";
import { Action, Control } from "../../input/controls.ts";
import { does } from "../../input/input.ts";
import { Sound } from "../../rules/sounds.ts";
import { options } from "../../settings/options.ts";
import { characterOf, isAtDesk } from "../keyboard.ts";
import { pressInPassword } from "../psx/password_page.ts";
import { changeOption } from "./commands.ts";
import { currentPage, cursorRow, type Row, Widget } from "./pages.ts";
import { eraseFromName, save, startNaming, typeInName } from "./slots.ts";
import { closeMenu, goBack, menu, Page } from "./state.ts";

export function pressInMenu(control: Control): void {
  const row = currentPage().rows[cursorRow()];
  if (menu.loading) return;
  if (menu.naming) pressInName(control);
  else if (isPsx() && menu.page() === Page.Password) pressInPassword(control);
  else if (does(control, Action.MenuUp)) moveCursor(-1, "");
  else if (does(control, Action.MenuDown)) moveCursor(1, "");
  else if (does(control, Action.MenuLeft)) adjust(row, -1);
  else if (does(control, Action.MenuRight)) adjust(row, 1);
  else if (does(control, Action.Confirm)) choose(row, control);
  else if (does(control, Action.Back)) leavePage();
  else if (does(control, Action.Menu)) {
    closeMenu();
    playSound(Sound.Swtchx, null);
  } else if (characterOf(control) !== "") {
    // Y and N answer a question at once.
    if (moveCursor(1, characterOf(control)) && currentPage().asks) choose(currentPage().rows[cursorRow()], control);
  }
}

export function leavePage(): void {
  goBack();
  playSound(menu.isOpen() ? Sound.Swtchn : Sound.Swtchx, null);
}

/** To the nearest row in that direction whose label starts with `initial`, if there is one. */
function moveCursor(step: number, initial: string): boolean {
  const rows = currentPage().rows;
  for (let distance = 1; distance <= rows.length; distance++) {
    const place = (cursorRow() + rows.length + step * distance) % rows.length;
    const row = rows[place];
    if (!row.isShown(row.value) || !startsIgnoringCase(row.words.label, initial)) continue;
    menu.cursors[menu.page()] = place;
    playSound(Sound.Pstop, null);
    return true;
  }
  return false;
}

export function adjust(row: Row, step: number): void {
  if (row.widget === Widget.Slider) changeOption(row.value, options[row.value] + step);
  else if (row.widget === Widget.Switch) {
    // Its settings go round, so one step back is all the others forward.
    for (let turns = step > 0 ? 1 : row.settings.length - 1; turns > 0; turns--) row.choose(row.value);
  } else if (row.widget === Widget.Choice) row.turn(step);
  else return;
  playSound(row.widget === Widget.Choice ? Sound.Swtchx : Sound.Stnmov, null);
}

export function choose(row: Row, control: Control): void {
  if (row.widget === Widget.Slider) {
    adjust(row, 1);
    return;
  }
  if (menu.page() === Page.Save && isAtDesk(control)) startNaming(row.value);
  else if (isPsx() && row.loads) menu.loading = true;
  else row.choose(row.value);
  // A refusal has a sound of its own.
  if (!menu.isOpen() || menu.page() !== Page.Notice) playSound(Sound.Pistol, null);
}

/** In the tic after a choice that loads. */
export function finishLoading(): void {
  if (!menu.loading) return;
  menu.loading = false;
  const row = currentPage().rows[cursorRow()];
  row.choose(row.value);
}

/** Letters come first, since some also steer menus. */
function pressInName(control: Control): void {
  if (characterOf(control) !== "") typeInName(characterOf(control));
  else if (control === Control.Backspace) eraseFromName();
  else if (does(control, Action.Confirm)) save();
  else if (does(control, Action.Back) || does(control, Action.Menu)) menu.naming = false;
}
