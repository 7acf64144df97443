// What the rows of menus and the hot keys do.
import { WIRELESS } from "../../core/target.ts";
import { isPsx } from "../../data/disc.ts";
import { content, Game, hasMap, isSequel } from "../../data/game.ts";
import { endGame, isUserGame, startGame } from "../../game/flow.ts";
import { session } from "../../game/session.ts";
import { Deathmatch, Skill } from "../../play/level.ts";
import { text } from "../../rules/texts.ts";
import { storeOptions } from "../../settings/files.ts";
import { isOn, Option, OPTION_SPECS, options, setOption } from "../../settings/options.ts";
import { searchForPlayer } from "../wireless.ts";
import { ask, closeMenu, goBack, menu, openPage, Page, refuse } from "./state.ts";

/** Options are stored once they have stood this long, so that a slide is one write. */
const SETTLING_TICS = 20;

class Storing {
  /** Until the options are stored, or 0 if they have been. */
  tics: number = 0;
}

export const storing: Storing = new Storing();

export function changeOption(option: Option, value: number): void {
  const old = options[option];
  setOption(option, value);
  if (options[option] !== old) storing.tics = SETTLING_TICS;
}

/** To its next value, and from the last to the first. */
export function cycleOption(option: Option): void {
  const spec = OPTION_SPECS[option];
  changeOption(option, options[option] < spec.highest ? options[option] + 1 : spec.lowest);
}

export function tickStoring(): void {
  if (storing.tics <= 0) return;
  storing.tics = menu.isOpen() ? storing.tics - 1 : 0;
  if (storing.tics === 0) storeOptions();
}

export function hasRoomForTwo(): boolean {
  return WIRELESS || isOn(Option.SplitScreen);
}

function chooseGame(playerCount: number, deathmatch: Deathmatch): void {
  menu.playerCount = playerCount;
  menu.deathmatch = deathmatch;
  menu.episode = 1;
  openPage(isSequel() ? Page.Skills : Page.Episodes);
}

export function chooseOnePlayer(): void {
  chooseGame(1, Deathmatch.Off);
}

export function chooseTwoPlayers(deathmatch: Deathmatch): void {
  chooseGame(2, deathmatch);
}

export function chooseEpisode(episode: number): void {
  menu.episode = episode;
  if (content.game === Game.Shareware && episode > 1) refuse(text("SWSTRING"));
  else if (!hasMap(episode, 1)) refuse("This game has no maps for that episode.");
  else openPage(Page.Skills);
}

export function chooseSkill(skill: Skill): void {
  if (skill === Skill.Nightmare) ask(Page.AskNightmare, text("NIGHTMARE"));
  else start(skill);
}

export function start(skill: Skill): void {
  startAt(skill, menu.episode, 1);
}

/** Where there is a radio, the second player has a machine of their own. */
export function startAt(skill: Skill, episode: number, map: number): void {
  if (WIRELESS && menu.playerCount === 2) searchForPlayer(skill, episode, map);
  else {
    startGame(skill, episode, map, menu.playerCount, menu.deathmatch);
    closeMenu();
  }
}

export function showHelp(): void {
  if (isPsx()) return;
  if (isSequel()) openPage(Page.SequelHelp);
  else openPage(content.game === Game.Ultimate ? Page.Help : Page.Ordering);
}

/** Replaces the page that is showing. */
export function turnTo(page: Page): void {
  goBack();
  openPage(page);
}

export function askToEnd(): void {
  if (isUserGame()) ask(Page.AskEnd, text("ENDGAME"));
  else refuse("No game is being played.");
}

export function leaveOptions(): void {
  if (isUserGame()) askToEnd();
  else goBack();
}

export function end(): void {
  endGame();
  closeMenu();
}

export function askToQuit(): void {
  ask(Page.AskQuit, text("QUITMSG"));
}

export function quit(): void {
  closeMenu();
  tickStoring();
  session.quit = true;
}
