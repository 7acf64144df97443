// Where the PlayStation's interface parts from the PC's: what fills a frame, and how its menu comes and goes.
import { playSound } from "../../audio/effects.ts";
import { disc } from "../../data/disc.ts";
import { isUserGame } from "../../game/flow.ts";
import { attraction, isShowing, Scene, showLogos, showMenuScene } from "../../game/psx/title.ts";
import { Phase, session } from "../../game/session.ts";
import { tally } from "../../game/tally.ts";
import { wholeScreen } from "../../render/screen.ts";
import { Sound } from "../../rules/sounds.ts";
import { drawLevel } from "../level_screen.ts";
import { closeMenu, menu, openPage, Page } from "../menu/state.ts";
import { drawLoadingPlaque, drawPausePlaque, forgetArt } from "./art.ts";
import { loadAtlas } from "./atlas.ts";
import { episodeOf } from "./choices.ts";
import { drawPsxFinale } from "./finale_screen.ts";
import { drawPsxMenu } from "./menu_drawing.ts";
import { resetPasswordPage, tickPasswordPage } from "./password_page.ts";
import { drawPsxTally, notePassword } from "./tally_screen.ts";
import { drawAttraction } from "./title_screen.ts";

export function resetPsxUi(): void {
  loadAtlas();
  forgetArt();
  resetPasswordPage();
}

/** In a game it is the options. A press passes over a logo, and leads from anything else to the main menu. */
export function openPsxMenu(): void {
  if (isUserGame()) openPage(Page.PsxOptions);
  else if (isShowing(Scene.Logo)) showLogos(attraction.page + 1);
  else {
    showMenuScene();
    playSound(Sound.Barexp, null);
    openPage(Page.PsxMain);
  }
}

/** A menu that is in use does not give way to the title. */
export function notePsxPress(): void {
  if (isShowing(Scene.Menu)) attraction.tics = 0;
}

export function tickPsxUi(): void {
  tickPasswordPage();
  if (!isShowing(Scene.Menu)) {
    if (menu.isOpen() && menu.trail[0] === Page.PsxMain) closeMenu();
  } else if (!menu.isOpen()) openPage(Page.PsxMain);
  else if (menu.page() !== Page.PsxMain) attraction.tics = 0;

  if (session.phase === Phase.Tally && tally.tics <= 1) notePassword();
  // The menu then offers the episode that comes next.
  if (session.phase === Phase.Finale && tally.nextMap <= disc.regularMaps && episodeOf(tally.nextMap) >= 0) {
    menu.map = Math.max(tally.nextMap, 1);
  }
}

export function drawPsxUi(): void {
  wholeScreen.palette = disc.status.palette;
  if (menu.isOpen()) drawPsxMenu(wholeScreen);
  else drawPsxScene();
}

export function drawPsxScene(): void {
  wholeScreen.palette = disc.status.palette;
  if (session.phase === Phase.Level) drawLevel(false);
  else if (session.phase === Phase.Title) drawAttraction();
  else {
    if (session.phase === Phase.Tally) drawPsxTally();
    else drawPsxFinale();
    if (session.movingOn) drawLoadingPlaque(wholeScreen);
    else if (session.paused) drawPausePlaque();
  }
}
