// The count of kills, items and secrets between levels. Demos run through it, so its timing is the original's.
import { playSound } from "../audio/effects.ts";
import { playMusic } from "../audio/music.ts";
import { clamp } from "../core/fixed.ts";
import { isSequel } from "../data/game.ts";
import { Button } from "../play/command.ts";
import { Deathmatch, level, terms, TICS_PER_SECOND } from "../play/level.ts";
import { MOST_PLAYERS, players } from "../play/player.ts";
import { parTime } from "../rules/pars.ts";
import { Sound } from "../rules/sounds.ts";
import type { Archive } from "../save/archive.ts";

export enum Stage {
  Counting,
  /** An episode's map, with the way on. */
  Map,
  Leaving,
}

// deno-fmt-ignore
enum Row { Kills, Items, Secrets, Time, Frags, FragTable, Done }

const MAP_TICS = 4 * TICS_PER_SECOND;
const LEAVING_TICS = 10;
const MOST_FRAGS = 99;

/** The figures are as far as they have been counted. Alone, a player's are -1 until their turn comes. */
class Tally {
  stage: Stage = Stage.Counting;
  tics: number = 0;
  episode: number = 1;
  lastMap: number = 1;
  /** It outlives the tally: a secret exit that leads nowhere goes to the last level that was next. */
  nextMap: number = 1;
  /** By player, in per cent. */
  readonly kills: Int32Array = new Int32Array(MOST_PLAYERS);
  readonly items: Int32Array = new Int32Array(MOST_PLAYERS);
  readonly secrets: Int32Array = new Int32Array(MOST_PLAYERS);
  /** By player, in co-op. */
  readonly frags: Int32Array = new Int32Array(MOST_PLAYERS);
  showsFrags: boolean = false;
  /** At killer * MOST_PLAYERS + victim, in deathmatch. */
  readonly fragTable: Int32Array = new Int32Array(MOST_PLAYERS * MOST_PLAYERS);
  readonly fragTotals: Int32Array = new Int32Array(MOST_PLAYERS);
  /** In seconds. */
  time: number = -1;
  par: number = -1;
  showPointer: boolean = false;
  row: Row = Row.Kills;
  /** Tics of pause before a row, or left in a later stage. */
  wait: number = 0;
  /** What time and par are both counted by. */
  clock: number = -1;

  describe(archive: Archive): void {
    this.stage = archive.index(this.stage, Stage.Leaving + 1);
    this.tics = archive.index(this.tics, 0x40000000);
    this.episode = archive.range(this.episode, 1, 9);
    this.lastMap = archive.range(this.lastMap, 1, 99);
    archive.ints(this.kills);
    archive.ints(this.items);
    archive.ints(this.secrets);
    archive.ints(this.frags);
    this.showsFrags = archive.flag(this.showsFrags);
    archive.ints(this.fragTable);
    archive.ints(this.fragTotals);
    this.time = archive.int(this.time);
    this.par = archive.int(this.par);
    this.showPointer = archive.flag(this.showPointer);
    this.row = archive.index(this.row, Row.Done + 1);
    this.wait = archive.int(this.wait);
    this.clock = archive.int(this.clock);
  }
}

export const tally: Tally = new Tally();

export function clearTally(unseen: number): void {
  tally.stage = Stage.Counting;
  tally.tics = 0;
  tally.episode = terms.episode;
  tally.lastMap = terms.map;
  tally.kills.fill(unseen);
  tally.items.fill(unseen);
  tally.secrets.fill(unseen);
  tally.frags.fill(0);
}

export function startTally(): void {
  clearTally(terms.isNetGame() ? 0 : -1);
  tally.fragTable.fill(0);
  tally.fragTotals.fill(0);
  tally.time = -1;
  tally.par = -1;
  tally.clock = -1;
  tally.showPointer = false;
  tally.row = terms.deathmatch === Deathmatch.Off ? Row.Kills : Row.FragTable;
  tally.wait = TICS_PER_SECOND;
  let frags = 0;
  for (const player of players) if (player.present) frags += player.score();
  tally.showsFrags = frags !== 0;
  playMusic(isSequel() ? "D_DM2INT" : "D_INTER", true);
}

/** True when it is over. */
export function runTally(): boolean {
  tally.tics++;
  const hurried = isHurried();
  if (tally.stage === Stage.Counting) count(hurried);
  else if (tally.stage === Stage.Leaving) return --tally.wait <= 0;
  else if (--tally.wait <= 0 || hurried) enterStage(Stage.Leaving);
  else tally.showPointer = (tally.wait & 31) < 20;
  return false;
}

/** Whether anyone has newly pressed fire or use. */
export function isHurried(): boolean {
  let hurried = false;
  for (const player of players) {
    if (!player.present) continue;
    const fire = player.command.presses(Button.Fire);
    const use = player.command.presses(Button.Use);
    if ((fire && !player.fireHeld) || (use && !player.useHeld)) hurried = true;
    player.fireHeld = fire;
    player.useHeld = use;
  }
  return hurried;
}

function enterStage(stage: Stage): void {
  tally.stage = stage;
  tally.wait = stage === Stage.Map ? MAP_TICS : LEAVING_TICS;
  if (stage === Stage.Leaving) tally.showPointer = true;
}

function count(hurried: boolean): void {
  if (tally.row === Row.Done) {
    if (tally.wait > 0 && !hurried) tally.wait--;
    else if (hurried && tally.wait > 0) skipAhead();
    else if (hurried) {
      playSound(terms.deathmatch === Deathmatch.Off ? Sound.Sgcock : Sound.Slop, null);
      enterStage(isSequel() ? Stage.Leaving : Stage.Map);
    }
  } else if (hurried) skipAhead();
  else if (tally.wait > 0) tally.wait--;
  else {
    if ((tally.tics & 3) === 0) playSound(Sound.Pistol, null);
    if (advanceRow(false)) return;
    playSound(tally.row === Row.Frags ? Sound.Pldeth : Sound.Barexp, null);
    tally.row = rowAfter(tally.row);
    tally.wait = TICS_PER_SECOND;
  }
}

function skipAhead(): void {
  for (; tally.row !== Row.Done; tally.row = rowAfter(tally.row)) advanceRow(true);
  tally.wait = 0;
  playSound(Sound.Barexp, null);
}

function rowAfter(row: Row): Row {
  if (row < Row.Secrets) return row + 1;
  if (row > Row.Secrets) return Row.Done;
  return !terms.isNetGame() ? Row.Time : tally.showsFrags ? Row.Frags : Row.Done;
}

/** False once the row is complete. */
function advanceRow(atOnce: boolean): boolean {
  if (tally.row === Row.Time) return advanceClock(atOnce);
  let going = false;
  for (const player of players) {
    if (!player.present) continue;
    const i = player.index;
    if (tally.row === Row.Kills && climb(tally.kills, i, share(player.kills, level.killTotal), 2, atOnce)) going = true;
    if (tally.row === Row.Items && climb(tally.items, i, share(player.items, level.itemTotal), 2, atOnce)) going = true;
    if (tally.row === Row.Secrets && climb(tally.secrets, i, share(player.secrets, level.secretTotal), 2, atOnce)) {
      going = true;
    }
    if (tally.row === Row.Frags && climb(tally.frags, i, player.score(), 1, atOnce)) going = true;
    if (tally.row !== Row.FragTable) continue;
    tally.fragTotals[i] = clamp(player.score(), -MOST_FRAGS, MOST_FRAGS);
    for (let victim = 0; victim < MOST_PLAYERS; victim++) {
      const frags = Math.min(player.frags[victim], MOST_FRAGS);
      // This table takes one more tic than the others to notice that it is complete.
      if (tally.fragTable[i * MOST_PLAYERS + victim] !== frags) going = true;
      climb(tally.fragTable, i * MOST_PLAYERS + victim, frags, 1, atOnce);
    }
  }
  return going;
}

export function share(count: number, total: number): number {
  return (Math.imul(count, 100) / Math.max(total, 1)) | 0;
}

function climb(figures: Int32Array, at: number, goal: number, step: number, atOnce: boolean): boolean {
  figures[at] = atOnce ? goal : Math.min(figures[at] + step, goal);
  return figures[at] < goal;
}

/** The count lasts as long as the original's par makes it, so that a patched par cannot put a demo out of step. */
function advanceClock(atOnce: boolean): boolean {
  const time = (level.time / TICS_PER_SECOND) | 0;
  const par = parTime(terms.episode, terms.map, true);
  tally.clock += 3;
  const going = !atOnce && tally.clock < Math.max(time, parTime(terms.episode, terms.map, false));
  tally.time = going ? Math.min(tally.clock, time) : time;
  tally.par = going ? Math.min(tally.clock, par) : par;
  return going;
}
