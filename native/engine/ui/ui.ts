// Everything that the player sees besides the 3D view: who gets each press, and what goes into each frame.
import { playSound } from "../audio/effects.ts";
import { WIRELESS } from "../core/target.ts";
import { HANDHELD } from "../core/target.ts";
import { isPsx } from "../data/disc.ts";
import { finale } from "../game/finale.ts";
import { isUserGame } from "../game/flow.ts";
import { Phase, session } from "../game/session.ts";
import { handleHolds, handleTouch, resetHandheld } from "../handheld/hooks.ts";
import { drawTopScreen } from "../handheld/top_screen.ts";
import type { Control } from "../input/controls.ts";
import { claimed, pressDevice, presses } from "../input/input.ts";
import { players } from "../play/player.ts";
import { wholeScreen } from "../render/screen.ts";
import { Sound } from "../rules/sounds.ts";
import type { Archive } from "../save/archive.ts";
import { steerAutomap } from "./automap/steering.ts";
import { describeCast, killCastMember, resetCast, tickCast } from "./cast.ts";
import { describeCheats, padCharacterOf, resetCheats, typeCheat } from "./cheats.ts";
import { drawFinale, isCastShowing, tickFinaleScreen } from "./finale_screen.ts";
import { loadFonts } from "./font.ts";
import { openMenu, runHotKey } from "./hot_keys.ts";
import { characterOf, isAtDesk, isMouseMotion } from "./keyboard.ts";
import { drawLevel, drawPauseSign, resetLevelScreen } from "./level_screen.ts";
import { describeMelt, drawMelt, isMelting, resetMelt, startMelt, tickMelt } from "./melt.ts";
import { storing, tickStoring } from "./menu/commands.ts";
import { drawMenu } from "./menu/drawing.ts";
import { finishLoading, pressInMenu } from "./menu/navigation.ts";
import { currentPage } from "./menu/pages.ts";
import { menu } from "./menu/state.ts";
import { loadNumerals } from "./numerals.ts";
import { drawPage } from "./pictures.ts";
import { describePasswordPage } from "./psx/password_page.ts";
import { drawPsxUi, notePsxPress, resetPsxUi, tickPsxUi } from "./psx/ui.ts";
import { describeSeats, isSplit, noticeNewLevel, resetSeats, type Seat, seatOf, seats } from "./seat.ts";
import { describeTallyScreen, drawTally, resetTallyScreen, tickTallyScreen } from "./tally_screen.ts";
import { tickWireless } from "./wireless.ts";

class UiSettings {
  /** Whether one scene melts into the next. */
  wipes: boolean = true;
}

export const uiSettings: UiSettings = new UiSettings();

export function resetUi(): void {
  uiSettings.wipes = true;
  session.leavingScene = leaveScene;
  storing.tics = 0;
  loadFonts();
  loadNumerals();
  if (isPsx()) resetPsxUi();
  menu.reset();
  resetSeats();
  resetCheats();
  resetMelt();
  resetLevelScreen();
  resetTallyScreen();
  resetCast();
  if (HANDHELD) resetHandheld();
}

/** Before each tic. Presses that are used here are kept from the game. */
export function handlePresses(): void {
  finishLoading();
  if (HANDHELD) handleTouch();
  for (let i = 0; i < presses.length; i++) {
    if (presses[i] >= 0 && takesPress(presses[i], seatOf(pressDevice[i]))) presses[i] = -1;
  }
  for (let device = 0; device < claimed.length; device++) {
    claimed[device] = 0;
    const seat = seatOf(device);
    if (session.phase === Phase.Level && seat.automap.open && !menu.isOpen()) steerAutomap(seat, device);
  }
  if (HANDHELD) handleHolds();
}

function takesPress(control: Control, seat: Seat): boolean {
  if (isMouseMotion(control)) return false;
  if (menu.isOpen()) {
    if (isPsx()) notePsxPress();
    pressInMenu(control);
    return true;
  }
  const character = isPsx() && session.paused && !isAtDesk(control) ? padCharacterOf(control) : characterOf(control);
  if (session.phase === Phase.Level && character !== "" && typeCheat(seat, character)) return true;
  if (runHotKey(control, seat)) return true;
  if (!isUserGame()) {
    openMenu();
    if (!isPsx()) playSound(Sound.Swtchn, null);
    return true;
  }
  if (isCastShowing()) killCastMember();
  return false;
}

/** After each tic, and in place of one while the game waits for a melt. */
export function tickUi(): void {
  menu.clock = (menu.clock + 1) & 255;
  tickStoring();
  if (WIRELESS) tickWireless();
  if (isPsx()) tickPsxUi();
  noticeNewLevel();
  if (!isCastShowing()) resetCast();
  if (isMelting()) tickMelt();
  else if (session.phase === Phase.Level) tickLevel();
  else if (isPsx()) {
    // The cast keeps the world's pace.
    if (isCastShowing() && (finale.tics & 1) === 0) tickCast();
  } else if (session.phase === Phase.Tally) tickTallyScreen();
  else if (isCastShowing()) tickCast();
  else if (session.phase === Phase.Finale) tickFinaleScreen();
}

function tickLevel(): void {
  for (const seat of seats) {
    if (seat.index > 0 && !isSplit()) break;
    seat.tick();
    if (seat.automap.following) seat.automap.centreOn(seat.player().thing!);
  }
  for (const player of players) {
    player.message = "";
    player.wantedKey = 0;
  }
}

export function isWiping(): boolean {
  return isMelting();
}

export function drawUi(): void {
  if (HANDHELD) drawTopScreen(true);
  else if (isPsx()) drawPsxUi();
  else compose(true);
}

function compose(tinted: boolean): void {
  wholeScreen.palette = 0;
  if (menu.isOpen() && currentPage().backdrop !== "") drawPage(currentPage().backdrop);
  else {
    drawScene(tinted);
    drawMelt();
  }
  if (menu.isOpen()) drawMenu(wholeScreen);
}

export function drawScene(tinted: boolean): void {
  if (session.phase === Phase.Level) {
    drawLevel(tinted);
    return;
  }
  if (session.phase === Phase.Tally) drawTally();
  else if (session.phase === Phase.Finale) drawFinale();
  else drawPage(session.titlePage);
  drawPauseSign(0);
}

function drawUntinted(): void {
  if (HANDHELD) drawTopScreen(false);
  else compose(false);
}

function leaveScene(): void {
  if (uiSettings.wipes && !isPsx()) startMelt(drawUntinted);
}

export function describeUi(archive: Archive): void {
  storing.tics = archive.int(storing.tics);
  menu.describe(archive);
  describeSeats(archive);
  describeCheats(archive);
  describeTallyScreen(archive);
  describeCast(archive);
  describeMelt(archive);
  if (isPsx()) describePasswordPage(archive);
}
