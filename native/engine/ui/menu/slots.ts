// Saving, naming a save and loading.
import { rest, startsIgnoringCase, trim } from "../../core/text.ts";
import { disc, isPsx } from "../../data/disc.ts";
import { episodeCount, isSequel, mapName } from "../../data/game.ts";
import { isUserGame } from "../../game/flow.ts";
import { Phase, session } from "../../game/session.ts";
import { terms } from "../../play/level.ts";
import { levelTitle, text } from "../../rules/texts.ts";
import { loadGame, SAVE_SLOTS, saveGame, saveTitle } from "../../save/saves.ts";
import { smallFont } from "../font.ts";
import { noticeNewLevel, tellEveryone } from "../seat.ts";
import { ask, closeMenu, goBack, menu, NO_SLOT, openPage, Page, refuse } from "./state.ts";

/** In the page's pixels, leaving room in a slot's frame for the caret. */
const WIDEST_NAME = 182;
const LONGEST_NAME = 23;

function fits(name: string): boolean {
  return name.length <= LONGEST_NAME && smallFont.width(name) <= WIDEST_NAME;
}

function nameAfterMap(episode: number, map: number): string {
  let name = levelTitle(episode, map);
  while (!fits(name)) name = name.slice(0, name.length - 1);
  return name === "" ? mapName(episode, map) : trim(name);
}

/** A name that the player typed is kept when its slot is saved over. One that was taken from a map is not. */
function isPlayersOwn(name: string): boolean {
  for (let episode = 1; episode <= episodeCount(); episode++) {
    for (let map = 1; map <= (isPsx() ? disc.maps.length : isSequel() ? 33 : 9); map++) {
      if (name === nameAfterMap(episode, map)) return false;
    }
  }
  // Nor is a note in brackets that the save is unreadable.
  return name !== "" && !startsIgnoringCase(name, "(");
}

function readTitles(): void {
  for (let slot = 0; slot < SAVE_SLOTS; slot++) menu.titles[slot] = saveTitle(slot);
}

/** Puts a slot's title where a prompt has `%s`. */
function withTitle(prompt: string, slot: number): string {
  for (let at = 0; at < prompt.length; at++) {
    if (startsIgnoringCase(rest(prompt, at), "%s")) {
      return prompt.slice(0, at) + menu.titles[slot] + rest(prompt, at + 2);
    }
  }
  return prompt;
}

function canSave(): boolean {
  if (!isUserGame()) refuse(text("SAVEDEAD"));
  else if (session.phase !== Phase.Level) refuse("A game can be saved only during a level.");
  else return true;
  return false;
}

export function showSaveSlots(): void {
  if (!canSave()) return;
  readTitles();
  openPage(Page.Save);
}

export function showLoadSlots(): void {
  readTitles();
  openPage(Page.Load);
}

function proposeName(slot: number): void {
  menu.slot = slot;
  menu.suggested = !isPlayersOwn(menu.titles[slot]);
  menu.name = menu.suggested ? nameAfterMap(terms.episode, terms.map) : menu.titles[slot];
}

/** For someone with a keyboard. */
export function startNaming(slot: number): void {
  proposeName(slot);
  menu.naming = true;
}

export function typeInName(character: string): void {
  const name = menu.suggested ? character : menu.name + character;
  if (fits(name)) menu.name = name;
  menu.suggested = false;
}

export function eraseFromName(): void {
  menu.name = menu.name.slice(0, Math.max(menu.name.length - 1, 0));
  menu.suggested = false;
}

/** For someone without a keyboard. It asks before it replaces a save. */
export function saveUnnamed(slot: number): void {
  proposeName(slot);
  if (menu.titles[slot] === "") save();
  else ask(Page.AskSave, withTitle(text("QSPROMPT"), slot));
}

export function save(): void {
  const name = trim(menu.name);
  finish(saveGame(menu.slot, name === "" ? nameAfterMap(terms.episode, terms.map) : name), text("GGSAVED"));
}

/** Even a slot without a title is tried, so that a damaged save is refused with its reason. */
export function loadSlot(slot: number): void {
  menu.slot = slot;
  load();
}

export function load(): void {
  finish(loadGame(menu.slot), "");
}

function finish(refusal: string, message: string): void {
  menu.naming = false;
  if (refusal !== "") {
    if (menu.isOpen() && menu.page() >= Page.AskSave) goBack();
    refuse(refusal);
    return;
  }
  menu.quickSlot = menu.slot;
  menu.cursors[Page.Save] = menu.slot;
  menu.cursors[Page.Load] = menu.slot;
  closeMenu();
  noticeNewLevel();
  tellEveryone(message);
}

export function quickSave(): void {
  if (menu.quickSlot === NO_SLOT) showSaveSlots();
  else if (canSave()) {
    readTitles();
    saveUnnamed(menu.quickSlot);
  }
}

export function quickLoad(): void {
  if (menu.quickSlot === NO_SLOT) {
    showLoadSlots();
    return;
  }
  readTitles();
  menu.slot = menu.quickSlot;
  ask(Page.AskLoad, withTitle(text("QLPROMPT"), menu.slot));
}
