// Which menu is showing, and the way back from it.
import { playSound } from "../../audio/effects.ts";
import { LAST_MAP } from "../../data/disc.ts";
import { session } from "../../game/session.ts";
import { Deathmatch, Skill } from "../../play/level.ts";
import { Sound } from "../../rules/sounds.ts";
import type { Archive } from "../../save/archive.ts";
import { SAVE_SLOTS } from "../../save/saves.ts";

// deno-fmt-ignore
export enum Page {
  Main, TwoPlayers, Episodes, Skills, Options, MoreOptions, Volumes, SoundOptions, Load, Save,
  Screens, Controls, MoreControls,
  PsxMain, PsxOptions, Password, Ordering, Help, SequelHelp,
  Notice, Searching, AskNightmare, AskEnd, AskQuit, AskSave, AskLoad, Count,
}

export const NO_SLOT: number = -1;

const DEEPEST = 8;
const MOST_ROWS = 16;

class Menu {
  /** The pages that are open, the innermost last. */
  readonly trail: Page[] = [];
  /** By Page: the row that the cursor was last on. */
  readonly cursors: Int32Array = new Int32Array(Page.Count);
  /** Counts up to 255 and round again, for whatever blinks. */
  clock: number = 0;
  /** What a notice or a question says. */
  prompt: string = "";

  /** What has been chosen so far for a new game. */
  playerCount: number = 1;
  deathmatch: Deathmatch = Deathmatch.Off;
  episode: number = 1;
  /** The PlayStation's menu chooses these on one page. */
  map: number = 1;
  skill: Skill = Skill.Medium;
  /** What has been chosen waits a tic, so that the PlayStation's plaque shows while it loads. */
  loading: boolean = false;

  readonly titles: string[] = Array.from({ length: SAVE_SLOTS }, () => "");
  /** The slot that is being named or asked about, and the one that was last saved to or loaded. */
  slot: number = 0;
  quickSlot: number = NO_SLOT;
  naming: boolean = false;
  name: string = "";
  /** The name is only a suggestion, which typing replaces. */
  suggested: boolean = false;

  isOpen(): boolean {
    return this.trail.length > 0;
  }

  page(): Page {
    return this.trail[this.trail.length - 1];
  }

  reset(): void {
    closeMenu();
    this.cursors.fill(0);
    this.cursors[Page.Skills] = Skill.Medium;
    this.clock = 0;
    this.prompt = "";
    this.playerCount = 1;
    this.deathmatch = Deathmatch.Off;
    this.episode = 1;
    this.map = 1;
    this.skill = Skill.Medium;
    for (let slot = 0; slot < SAVE_SLOTS; slot++) this.titles[slot] = "";
    this.slot = 0;
    this.quickSlot = NO_SLOT;
    this.name = "";
    this.suggested = false;
  }

  describe(archive: Archive): void {
    const depth = archive.range(this.trail.length, 0, DEEPEST);
    while (this.trail.length < depth) this.trail.push(Page.Main);
    this.trail.length = depth;
    for (let i = 0; i < depth; i++) this.trail[i] = archive.index(this.trail[i], Page.Count);
    for (let page = 0; page < Page.Count; page++) this.cursors[page] = archive.index(this.cursors[page], MOST_ROWS);
    this.clock = archive.index(this.clock, 256);
    this.prompt = archive.text(this.prompt);
    this.playerCount = archive.range(this.playerCount, 1, 2);
    this.deathmatch = archive.index(this.deathmatch, Deathmatch.Respawning + 1);
    this.episode = archive.range(this.episode, 1, 4);
    this.map = archive.range(this.map, 1, LAST_MAP);
    this.skill = archive.index(this.skill, Skill.Nightmare);
    this.loading = archive.flag(this.loading) && depth > 0;
    for (let slot = 0; slot < SAVE_SLOTS; slot++) this.titles[slot] = archive.text(this.titles[slot]);
    this.slot = archive.index(this.slot, SAVE_SLOTS);
    this.quickSlot = archive.range(this.quickSlot, NO_SLOT, SAVE_SLOTS - 1);
    this.naming = archive.flag(this.naming);
    this.name = archive.text(this.name);
    this.suggested = archive.flag(this.suggested);
  }
}

export const menu: Menu = new Menu();

export function openPage(page: Page): void {
  menu.trail.push(page);
  session.menuOpen = true;
}

export function closeMenu(): void {
  menu.trail.length = 0;
  menu.naming = false;
  menu.loading = false;
  session.menuOpen = false;
}

/** To the page before, or out of the menu. */
export function goBack(): void {
  if (menu.trail.length > 1) menu.trail.pop()!;
  else closeMenu();
}

/** Opens a page that asks a question, with the cursor on its first answer. */
export function ask(page: Page, prompt: string): void {
  menu.prompt = prompt;
  menu.cursors[page] = 0;
  openPage(page);
}

/** Says why something cannot be done. */
export function refuse(reason: string): void {
  playSound(Sound.Oof, null);
  ask(Page.Notice, reason);
}
