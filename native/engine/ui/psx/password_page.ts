// Entering a password, from a grid of its symbols or from a keyboard.
import { playSound } from "../../audio/effects.ts";
import { clamp } from "../../core/fixed.ts";
import { WIRELESS } from "../../core/target.ts";
import { upperCode } from "../../core/text.ts";
import { isUserGame } from "../../game/flow.ts";
import { password, PASSWORD_LENGTH, startByPassword, SYMBOLS } from "../../game/psx/password.ts";
import { session } from "../../game/session.ts";
import { Action, type Control } from "../../input/controls.ts";
import { does } from "../../input/input.ts";
import type { Pane } from "../../render/screen.ts";
import { Sound } from "../../rules/sounds.ts";
import type { Archive } from "../../save/archive.ts";
import { largeFont, smallFont } from "../font.ts";
import { characterOf } from "../keyboard.ts";
import { closeMenu, goBack, menu } from "../menu/state.ts";

const ACROSS = 8;
const CELL = 20;
const GRID_LEFT = 48;
const GRID_TOP = 60;
const REFUSAL_TICS = 32;

/** The symbol that the cursor is on. */
let cursor: number = 0;
let refusalTics: number = 0;

export function resetPasswordPage(): void {
  cursor = 0;
  refusalTics = 0;
  password.symbols.fill(0);
  password.length = 0;
}

export function describePasswordPage(archive: Archive): void {
  cursor = archive.index(cursor, SYMBOLS.length);
  refusalTics = archive.range(refusalTics, 0, REFUSAL_TICS);
  password.describe(archive);
}

export function tickPasswordPage(): void {
  if (refusalTics > 0 && (--refusalTics & 15) === 8) playSound(Sound.Itemup, null);
}

export function pressInPassword(control: Control): void {
  if (characterOf(control) !== "") type(characterOf(control).charCodeAt(0));
  else if (does(control, Action.MenuUp)) move(-ACROSS);
  else if (does(control, Action.MenuDown)) move(ACROSS);
  else if (does(control, Action.MenuLeft)) move(-1);
  else if (does(control, Action.MenuRight)) move(1);
  else if (does(control, Action.Confirm)) enter(cursor);
  else if (does(control, Action.Back) && password.length > 0) {
    password.length--;
    playSound(Sound.Swtchx, null);
  } else if (does(control, Action.Back) || does(control, Action.Menu)) {
    goBack();
    playSound(Sound.Pistol, null);
  }
}

/** At a point of the page. The first tap on a symbol selects it, and one below the grid takes the last back. */
export function tapPassword(x: number, y: number): void {
  // A symbol is narrower than its cell, and stands in its corner.
  const across = x - GRID_LEFT + (CELL >> 2);
  const symbol = (((y - GRID_TOP) / CELL) | 0) * ACROSS + ((across / CELL) | 0);
  if (across < 0 || across >= ACROSS * CELL || y < GRID_TOP) return;
  if (symbol >= SYMBOLS.length) password.length = Math.max(password.length - 1, 0);
  else if (symbol === cursor) enter(symbol);
  else move(symbol - cursor);
}

function move(step: number): void {
  if (cursor + step !== clamp(cursor + step, 0, SYMBOLS.length - 1)) return;
  cursor += step;
  playSound(Sound.Pstop, null);
}

/** Typing over a whole password starts another. */
function type(code: number): void {
  for (let symbol = 0; symbol < SYMBOLS.length; symbol++) {
    if (upperCode(SYMBOLS.charCodeAt(symbol)) !== code) continue;
    if (password.length === PASSWORD_LENGTH) password.length = 0;
    enter(symbol);
  }
}

/** Once there are ten, each press tries them. */
function enter(symbol: number): void {
  playSound(Sound.Swtchx, null);
  if (password.length < PASSWORD_LENGTH) password.symbols[password.length++] = symbol;
  if (password.isValid()) menu.loading = true;
  else if (password.length === PASSWORD_LENGTH) refusalTics = REFUSAL_TICS;
}

export function usePassword(): void {
  if (password.isValid()) startByPassword(isUserGame() || WIRELESS ? session.localPlayers : menu.playerCount);
  closeMenu();
}

export function drawPasswordPage(pane: Pane): void {
  for (let symbol = 0; symbol < SYMBOLS.length; symbol++) {
    const x = GRID_LEFT + symbol % ACROSS * CELL;
    const y = GRID_TOP + ((symbol / ACROSS) | 0) * CELL;
    if (symbol === cursor) smallFont.draw(pane, "_", x + 1, y + 11);
    if (symbol !== cursor || (menu.clock & 4) === 0) largeFont.drawPart(pane, SYMBOLS, symbol, symbol + 1, x, y);
  }
  if ((refusalTics & 8) !== 0) {
    largeFont.drawCentred(pane, "Invalid Password", 160);
    return;
  }
  for (let i = 0; i < PASSWORD_LENGTH; i++) {
    const symbol = password.symbols[i];
    if (i < password.length) largeFont.drawPart(pane, SYMBOLS, symbol, symbol + 1, 58 + 14 * i, 160);
    else largeFont.draw(pane, ".", 58 + 14 * i, 160);
  }
}
