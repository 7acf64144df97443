// The terms that the simulation runs under, and what it knows of the level as a whole.
import { clamp } from "../core/fixed.ts";
import { disc, isPsx, LAST_MAP } from "../data/disc.ts";
import { type Line, lines, NO_LINE } from "../data/geometry.ts";
import { type Lump, NO_LUMP } from "../data/wad.ts";
import { Amendment } from "../rules/amendments.ts";
import type { Archive } from "../save/archive.ts";

export const TICS_PER_SECOND: number = 35;

// deno-fmt-ignore
export enum Skill { Baby, Easy, Medium, Hard, Nightmare }

export enum Deathmatch {
  Off,
  /** Weapons stay where they lie. */
  Classic,
  /** Everything is picked up, and returns. */
  Respawning,
}

/** What is chosen when a game starts. */
export class Terms {
  skill: Skill = Skill.Medium;
  episode: number = 1;
  map: number = 1;
  /** A bit for each player who takes part. */
  playerMask: number = 1;
  deathmatch: Deathmatch = Deathmatch.Off;
  respawnMonsters: boolean = false;
  fastMonsters: boolean = false;
  noMonsters: boolean = false;
  /** Whether co-op players can hurt each other. */
  friendlyFire: boolean = true;
  /** Ends a deathmatch level, unless it is 0. */
  fragLimit: number = 0;
  /** The per cent of their ammunition that co-op players keep when they die. */
  ammoCarryOver: number = 0;
  /** On the PlayStation, a bit for each Amendment in force. */
  amendments: number = 0;

  /** The rest are as in the original. */
  choose(skill: Skill, episode: number, map: number, playerCount: number, deathmatch: Deathmatch): void {
    this.skill = skill;
    this.episode = episode;
    this.map = map;
    this.playerMask = (1 << playerCount) - 1;
    this.deathmatch = isPsx() && deathmatch !== Deathmatch.Off ? Deathmatch.Respawning : deathmatch;
    this.amendments = isPsx() && disc.finalRules ? Amendment.FinalMovement : 0;
    this.respawnMonsters = false;
    this.fastMonsters = false;
    this.noMonsters = false;
    this.friendlyFire = true;
    this.fragLimit = 0;
    this.ammoCarryOver = 0;
  }

  /** Net game rules apply as soon as there is a second player. */
  isNetGame(): boolean {
    return (this.playerMask & 2) !== 0;
  }

  has(amendment: Amendment): boolean {
    return isPsx() && (this.amendments & amendment) !== 0;
  }

  isFast(): boolean {
    return this.fastMonsters || this.skill === Skill.Nightmare;
  }

  describe(archive: Archive): void {
    this.skill = archive.index(this.skill, Skill.Nightmare + 1);
    this.episode = archive.range(this.episode, 1, 9);
    this.map = archive.range(this.map, 1, LAST_MAP);
    this.playerMask = archive.range(this.playerMask, 1, 15);
    this.deathmatch = archive.index(this.deathmatch, Deathmatch.Respawning + 1);
    this.respawnMonsters = archive.flag(this.respawnMonsters);
    this.fastMonsters = archive.flag(this.fastMonsters);
    this.noMonsters = archive.flag(this.noMonsters);
    this.friendlyFire = archive.flag(this.friendlyFire);
    this.fragLimit = archive.int(this.fragLimit);
    this.ammoCarryOver = archive.range(this.ammoCarryOver, 0, 100);
    if (isPsx()) this.amendments = archive.int(this.amendments);
  }
}

export const terms: Terms = new Terms();

export enum Exit {
  None,
  Normal,
  Secret,
}

class Level {
  /** The marker of the map whose geometry is loaded. */
  lump: Lump = NO_LUMP;
  /** The flat that stands for the sky. */
  skyFlat: Lump = NO_LUMP;
  /** Tics played in this level. */
  time: number = 0;
  /** Tics since the game began, pauses and intermissions included. */
  gameTic: number = 0;
  killTotal: number = 0;
  itemTotal: number = 0;
  secretTotal: number = 0;
  /** How the level was left. The game acts on it before the next tic. */
  exit: Exit = Exit.None;
  /** The counters behind `Thing.serial` and `Thing.placedAt`. */
  serials: number = 0;
  placements: number = 0;
  /** Whether the last attack was a punch. Puffs look at this, even those of a revenant's missile. */
  punched: boolean = false;

  /** From here on, the PlayStation's. Whether it has had a frame, and how long its frames have taken. */
  begun: boolean = false;
  vblanks: number = 0;
  /** Whether the world took a tick in the latest frame. */
  ticked: boolean = false;
  /** Ticks until an exit that was set off works, and where it leads. */
  exitIn: number = 0;
  nextMap: number = 1;
  /** A bit for each kind whose last has died. */
  bossesBeaten: number = 0;
  /** The special that the latest slide crossed. A slide that comes to nothing leaves it, and it goes off again. */
  crossedLine: Line = NO_LINE;

  start(): void {
    this.time = 0;
    this.exit = Exit.None;
    this.killTotal = 0;
    this.itemTotal = 0;
    this.secretTotal = 0;
    this.serials = 0;
    this.placements = 0;
    this.begun = false;
    this.vblanks = 0;
    this.exitIn = 0;
    this.nextMap = Math.min(terms.map + 1, LAST_MAP + 1);
    this.bossesBeaten = 0;
    this.crossedLine = NO_LINE;
  }

  /** What `time` is at the end of this tic. The PlayStation counts a tick as it starts. */
  endOfTic(): number {
    return isPsx() ? this.time : this.time + 1;
  }

  /** The PlayStation waits for a switch to be heard. */
  leaveFor(map: number): void {
    this.nextMap = clamp(map, 1, LAST_MAP + 1);
    if (this.exitIn === 0) this.exitIn = 4;
  }

  leave(): void {
    if (isPsx()) this.leaveFor(terms.map + 1);
    else this.exit = Exit.Normal;
  }

  nextSerial(): number {
    this.serials = (this.serials + 1) | 0;
    return this.serials;
  }

  describe(archive: Archive): void {
    this.time = archive.int(this.time);
    this.killTotal = archive.int(this.killTotal);
    this.itemTotal = archive.int(this.itemTotal);
    this.secretTotal = archive.int(this.secretTotal);
    this.exit = archive.index(this.exit, Exit.Secret + 1);
    this.serials = archive.int(this.serials);
    this.placements = archive.int(this.placements);
    if (!isPsx()) return;
    this.begun = archive.flag(this.begun);
    this.vblanks = archive.int(this.vblanks);
    this.exitIn = archive.index(this.exitIn, 5);
    this.nextMap = archive.range(this.nextMap, 1, LAST_MAP + 1);
    this.bossesBeaten = archive.int(this.bossesBeaten);
    this.crossedLine = archive.range(this.crossedLine, NO_LINE, lines.count - 1);
  }
}

export const level: Level = new Level();
