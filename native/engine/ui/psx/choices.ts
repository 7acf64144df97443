// What the rows of the PlayStation's main menu choose between.
import { clamp } from "../../core/fixed.ts";
import { disc } from "../../data/disc.ts";
import { hasMap } from "../../data/game.ts";
import { warpTo } from "../../game/flow.ts";
import { Deathmatch, Skill, terms } from "../../play/level.ts";
import { hasRoomForTwo, startAt } from "../menu/commands.ts";
import { closeMenu, menu, refuse } from "../menu/state.ts";

// deno-fmt-ignore
enum Mode { Single, Cooperative, Deathmatch }

const MODE_NAMES: readonly string[] = ["Single Player", "Cooperative", "Deathmatch"];
const SKILL_NAMES: readonly string[] = ["I am a Wimp", "Not Too Rough", "Hurt Me Plenty", "Ultra Violence"];
const LEVEL_NAMES: readonly string[] = Array.from({ length: 256 }, (_, map) => `Level ${map}`);

function mode(): Mode {
  return menu.playerCount === 1 ? Mode.Single : menu.deathmatch === Deathmatch.Off ? Mode.Cooperative : Mode.Deathmatch;
}

export function modeName(): string {
  return MODE_NAMES[mode()];
}

export function turnMode(step: number): void {
  const chosen = clamp(mode() + step, Mode.Single, hasRoomForTwo() ? Mode.Deathmatch : Mode.Single);
  menu.playerCount = chosen === Mode.Single ? 1 : 2;
  menu.deathmatch = chosen === Mode.Deathmatch ? Deathmatch.Classic : Deathmatch.Off;
}

/** The place in the disc's list of the last episode on offer that starts by this map, or else of the first, or -1. */
export function episodeOf(map: number): number {
  let found = -1;
  for (let i = 0; i < disc.episodes.length; i++) {
    if (!disc.episodes[i].hidden && (found < 0 || disc.episodes[i].firstMap <= map)) found = i;
  }
  return found;
}

/** One player chooses an episode, and two choose any map that is not secret. */
function firstMap(): number {
  const episode = episodeOf(menu.map);
  return menu.playerCount > 1 || episode < 0 ? menu.map : disc.episodes[episode].firstMap;
}

export function placeName(): string {
  const episode = episodeOf(menu.map);
  return menu.playerCount > 1 || episode < 0 ? LEVEL_NAMES[menu.map] : disc.episodes[episode].name;
}

export function turnPlace(step: number): void {
  if (menu.playerCount > 1) {
    if (menu.map + step <= disc.regularMaps && hasMap(1, menu.map + step)) menu.map += step;
    return;
  }
  for (let i = episodeOf(menu.map) + step; i >= 0 && i < disc.episodes.length; i += step) {
    if (disc.episodes[i].hidden) continue;
    menu.map = Math.min(disc.episodes[i].firstMap, LEVEL_NAMES.length - 1);
    return;
  }
}

export function skillName(): string {
  return SKILL_NAMES[menu.skill];
}

export function turnSkill(step: number): void {
  menu.skill = clamp(menu.skill + step, Skill.Baby, Skill.Hard);
}

export function startAsChosen(): void {
  if (!hasMap(1, firstMap())) {
    refuse("This disc has no maps for that episode.");
    return;
  }
  startAt(menu.skill, 1, firstMap());
}

export function restartLevel(): void {
  warpTo(1, terms.map);
  closeMenu();
}
