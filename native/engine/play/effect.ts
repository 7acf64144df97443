import type { Fixed } from "../core/fixed.ts";
import { type Lump, lumpCount, NO_LUMP } from "../data/wad.ts";
import type { Archive } from "../save/archive.ts";
import { level } from "./level.ts";
import { type Sector, sectors } from "./sector.ts";

// deno-fmt-ignore
export enum Behaviour { Finished, Door, Lift, Floor, Ceiling, Flicker, Blink, Strobe, Glow }

export const DOWN: number = -1;
export const WAITING: number = 0;
export const UP: number = 1;

/** Something that changes a sector over time: it moves a floor or ceiling, or varies the light. */
export class Effect {
  behaviour: Behaviour = Behaviour.Finished;
  /** Its turn among all things and effects. */
  serial: number = 0;
  /** Tics until it next does something. */
  countdown: number = 0;
  /** Which of its behaviour's styles it has. */
  style: number = 0;
  direction: number = WAITING;
  speed: Fixed = 0;
  /** The heights or light levels that it goes between. */
  low: number = 0;
  high: number = 0;
  /** Halted by a line, until another starts it again. */
  stopped: boolean = false;
  /** What a floor turns into on arriving, unless the flat is NO_LUMP. */
  newFlat: Lump = NO_LUMP;
  newSpecial: number = 0;

  constructor(public sector: Sector) {}

  /** Whether the countdown ends in this tic. */
  isDue(): boolean {
    this.countdown = (this.countdown - 1) | 0;
    return this.countdown === 0;
  }

  finish(): void {
    this.behaviour = Behaviour.Finished;
    this.sector.mover = null;
  }

  describe(archive: Archive): void {
    this.countdown = archive.int(this.countdown);
    this.direction = archive.range(this.direction, DOWN, UP);
    this.behaviour = archive.index(this.behaviour, Behaviour.Glow + 1);
    this.sector = sectors[archive.index(this.sector.index, sectors.length)];
    if (archive.flag(this.sector.mover === this)) this.sector.mover = this;
    this.serial = archive.int(this.serial);
    this.style = archive.int(this.style);
    this.speed = archive.int(this.speed);
    this.low = archive.int(this.low);
    this.high = archive.int(this.high);
    this.stopped = archive.flag(this.stopped);
    this.newFlat = archive.range(this.newFlat, NO_LUMP, lumpCount() - 1);
    this.newSpecial = archive.int(this.newSpecial);
  }
}

/** Oldest first. */
export const effects: Effect[] = [];
const spare: Effect[] = [];
/** Made in advance, so that ordinary play allocates nothing. */
const SPARE_EFFECTS = 64;

export function emptyEffects(): void {
  effects.length = 0;
  spare.length = 0;
}

export function stockEffects(): void {
  while (spare.length < SPARE_EFFECTS) spare.push(new Effect(sectors[0]));
}

function append(): Effect {
  const effect = spare.length > 0 ? spare.pop()! : new Effect(sectors[0]);
  effects.push(effect);
  return effect;
}

export function startEffect(behaviour: Behaviour, sector: Sector, low: number, high: number): Effect {
  const effect = append();
  effect.behaviour = behaviour;
  effect.sector = sector;
  effect.serial = level.nextSerial();
  effect.low = low;
  effect.high = high;
  effect.countdown = 0;
  effect.style = 0;
  effect.direction = WAITING;
  effect.speed = 0;
  effect.stopped = false;
  effect.newFlat = NO_LUMP;
  effect.newSpecial = 0;
  return effect;
}

/** An effect that has the sector's floor and ceiling to itself. */
export function startMover(
  behaviour: Behaviour,
  sector: Sector,
  style: number,
  direction: number,
  speed: Fixed,
): Effect {
  const mover = startEffect(behaviour, sector, sector.floor, sector.ceiling);
  mover.style = style;
  mover.direction = direction;
  mover.speed = speed;
  sector.mover = mover;
  return mover;
}

export function setStopped(behaviour: Behaviour, tag: number, stopped: boolean): void {
  for (const effect of effects) {
    if (effect.behaviour === behaviour && effect.sector.tag === tag) effect.stopped = stopped;
  }
}

export function tidyEffects(): void {
  let kept = 0;
  for (const effect of effects) {
    if (effect.behaviour === Behaviour.Finished) spare.push(effect);
    else effects[kept++] = effect;
  }
  effects.length = kept;
}

export function describeEffects(archive: Archive): void {
  const count = archive.count(effects.length);
  if (archive.reading) { for (const sector of sectors) sector.mover = null; }
  while (effects.length > count) spare.push(effects.pop()!);
  while (effects.length < count) append();
  for (const effect of effects) effect.describe(archive);
}
