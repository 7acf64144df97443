// What the player is shown of a wireless link.
import { isPsx } from "../data/disc.ts";
import { closeLink, Health, isSearching, link, linkHealth, startSearch } from "../net/link.ts";
import type { Skill } from "../play/level.ts";
import { fillRect } from "../render/draw.ts";
import { colourIn } from "../render/palette.ts";
import type { Pane } from "../render/screen.ts";
import { ask, closeMenu, menu, Page, refuse } from "./menu/state.ts";

/** By Health. */
const COLOURS = Int32Array.of(0, 0xffffff, 0x00c000, 0xffff00, 0xff0000);
const SIDE = 6;

let shownColour = -1;
let shownIndex = 0;

export function searchForPlayer(skill: Skill, episode: number, map: number): void {
  startSearch(skill, episode, map, menu.deathmatch);
  if (isSearching()) ask(Page.Searching, "Looking for another player.\nThey start a game for two as well.");
  shownColour = -1;
}

/** The search lasts as long as its page is open. */
export function tickWireless(): void {
  const isShown = menu.isOpen() && menu.page() === Page.Searching;
  if (isShown && !isSearching()) closeMenu();
  else if (!isShown && isSearching()) closeLink();
  if (link.notice === "") return;
  refuse(link.notice);
  link.notice = "";
}

/** A square in the pane's top right corner. */
export function drawLinkHealth(pane: Pane): void {
  const health = linkHealth();
  if (health === Health.Off) return;
  const colour = health === Health.Searching && (menu.clock & 8) !== 0 ? 0 : COLOURS[health];
  if (colour !== shownColour) shownIndex = isPsx() ? colour : nearestIndex(colour);
  shownColour = colour;
  fillRect(pane, pane.columns - SIDE - 2, 2, SIDE, SIDE, shownIndex);
}

function nearestIndex(colour: number): number {
  let best = 0;
  let least = 0x7fffffff;
  for (let index = 0; index < 256; index++) {
    let distance = 0;
    for (let shift = 0; shift < 24; shift += 8) {
      distance += Math.abs((colourIn(0, index) >> shift & 255) - (colour >> shift & 255));
    }
    if (distance < least) best = index;
    least = Math.min(least, distance);
  }
  return best;
}
