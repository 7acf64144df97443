import { type Angle, angleOf, cosine, sine } from "../core/angles.ts";
import { type Fixed, roughLength } from "../core/fixed.ts";
import { fixedMul } from "../core/intrinsics.ts";
import { dice } from "../core/random.ts";
import { isPsx } from "../data/disc.ts";
import { blockmap, subsectors } from "../data/geometry.ts";
import { NO_SPOT, spots } from "../data/spots.ts";
import { type Flag, Kind } from "../rules/kind.ts";
import { NO_STATE, type State, STATE_COUNT } from "../rules/states.ts";
import { KIND_COUNT, type Traits, traitsOf } from "../rules/traits.ts";
import type { Archive } from "../save/archive.ts";
import { MOST_PLAYERS, type Player, players } from "./player.ts";
import { type Sector, sectors } from "./sector.ts";

export enum Life {
  /** An empty slot. */
  Free,
  Active,
  /** Out of the game, but keeping its last values for whatever still points at it. */
  Removed,
}

/** The eight ways that a monster walks, anticlockwise. */
// deno-fmt-ignore
export enum Heading { East, NorthEast, North, NorthWest, West, SouthWest, South, SouthEast, None }

/** What a PlayStation thing does once all have moved. Entering a state cancels it. */
// deno-fmt-ignore
export enum Deferred { Nothing, Action, Vanish, Detonate, EndCharge }

export const NO_BLOCK: number = -1;
/** What one thing takes in a save. */
export const SAVED_WORDS: number = 30;

/** Anything that has a place in the level: a player, monster, missile, pickup, decoration or marker. */
export class Thing {
  life: Life = Life.Free;
  /** Its turn among all things and effects, which act from oldest to newest. */
  serial: number = 0;
  x: Fixed = 0;
  y: Fixed = 0;
  z: Fixed = 0;
  momentumX: Fixed = 0;
  momentumY: Fixed = 0;
  momentumZ: Fixed = 0;
  /** The highest floor and lowest ceiling that it overlaps. */
  floorZ: Fixed = 0;
  ceilingZ: Fixed = 0;
  flags: number = 0;
  /** Tics left in its state, or -1. */
  tics: number = 0;
  state: State = NO_STATE;
  angle: Angle = 0;
  radius: Fixed = 0;
  height: Fixed = 0;
  kind: Kind = Kind.Player;
  traits: Traits = traitsOf[Kind.Player];
  health: number = 0;
  /** Whom a monster is after, or who fired a missile. */
  target: Thing | null = null;
  /** What a missile homes on, or an arch-vile's fire. */
  tracer: Thing | null = null;
  player: Player | null = null;
  heading: Heading = Heading.East;
  /** Steps until a monster picks a new heading. A corpse counts tics here until it respawns. */
  steps: number = 0;
  /** A monster holds its fire, and a player stands still, until this runs out. */
  reactionTime: number = 0;
  /** Steps for which a monster will not be drawn to another target. */
  grudge: number = 0;
  /** The player whom it looks for first. */
  lookAt: number = 0;
  /** The map's entry that it came from, or NO_SPOT. */
  spot: number = NO_SPOT;
  /** The PlayStation's: the subsector that it is listed in, and within a tick what it will do, and to whom. */
  subsector: number = 0;
  deferred: Deferred = Deferred.Nothing;
  struck: Thing | null = null;
  block: number = NO_BLOCK;
  /** When it took its place. Lists in sectors and blocks run from the latest, so this alone restores their order. */
  placedAt: number = 0;
  nextInSector: Thing | null = null;
  previousInSector: Thing | null = null;
  nextInBlock: Thing | null = null;
  previousInBlock: Thing | null = null;
  /** Where it was before the latest tic, for drawing between tics. */
  lastX: Fixed = 0;
  lastY: Fixed = 0;
  lastZ: Fixed = 0;
  lastAngle: Angle = 0;

  constructor(readonly slot: number, public sector: Sector) {}

  /** Whether it has any of these flags. */
  is(flags: Flag): boolean {
    return (this.flags & flags) !== 0;
  }

  isActive(): boolean {
    return this.life === Life.Active;
  }

  angleTo(other: Thing): Angle {
    return angleOf((other.x - this.x) | 0, (other.y - this.y) | 0);
  }

  distanceTo(other: Thing): Fixed {
    return roughLength((other.x - this.x) | 0, (other.y - this.y) | 0);
  }

  push(angle: Angle, speed: Fixed): void {
    this.momentumX = (this.momentumX + fixedMul(speed, cosine(angle))) | 0;
    this.momentumY = (this.momentumY + fixedMul(speed, sine(angle))) | 0;
  }

  /** Turns it, and sends it that way. */
  launch(angle: Angle, speed: Fixed): void {
    this.angle = angle;
    this.momentumX = fixedMul(speed, cosine(angle));
    this.momentumY = fixedMul(speed, sine(angle));
  }

  halt(): void {
    this.momentumX = 0;
    this.momentumY = 0;
    this.momentumZ = 0;
  }

  /** Cuts its state short by up to `mask` tics, so that a crowd does not move in step. */
  hurry(mask: number): void {
    this.tics = Math.max(this.tics - (dice.roll() & mask), 1);
  }

  /** Makes the next frames show it where it is, rather than on its way there. */
  settle(): void {
    this.lastX = this.x;
    this.lastY = this.y;
    this.lastZ = this.z;
    this.lastAngle = this.angle;
  }

  describe(archive: Archive): void {
    this.life = archive.index(this.life, Life.Removed + 1);
    if (this.life === Life.Free) {
      archive.skip(SAVED_WORDS - 1);
      return;
    }
    this.tics = archive.range(this.tics, -0x1000000, 0x1000000);
    this.state = archive.index(this.state, STATE_COUNT);
    this.x = archive.int(this.x);
    this.y = archive.int(this.y);
    this.z = archive.int(this.z);
    this.angle = archive.int(this.angle);
    this.floorZ = archive.int(this.floorZ);
    this.ceilingZ = archive.int(this.ceilingZ);
    this.sector = sectors[archive.index(this.sector.index, sectors.length)];
    this.block = archive.range(this.block, NO_BLOCK, blockmap.starts.length - 1);
    this.placedAt = archive.int(this.placedAt);
    this.flags = archive.int(this.flags);
    this.height = archive.int(this.height);
    this.health = archive.int(this.health);
    this.target = describeThingReference(archive, this.target);
    this.heading = archive.index(this.heading, Heading.None + 1);
    this.steps = archive.int(this.steps);
    this.reactionTime = archive.int(this.reactionTime);
    this.grudge = archive.int(this.grudge);
    if (isPsx()) this.subsector = archive.index(this.subsector, subsectors.sector.length);
    else this.lookAt = archive.index(this.lookAt, MOST_PLAYERS);
    this.momentumX = archive.int(this.momentumX);
    this.momentumY = archive.int(this.momentumY);
    this.momentumZ = archive.int(this.momentumZ);
    this.serial = archive.int(this.serial);
    this.kind = archive.index(this.kind, KIND_COUNT);
    this.traits = traitsOf[this.kind];
    this.radius = archive.int(this.radius);
    this.tracer = describeThingReference(archive, this.tracer);
    const player = archive.range(this.player === null ? -1 : this.player.index, -1, MOST_PLAYERS - 1);
    this.player = player < 0 ? null : players[player];
    this.spot = archive.range(this.spot, NO_SPOT, spots.count - 1);
    if (archive.whole) {
      this.lastX = archive.int(this.lastX);
      this.lastY = archive.int(this.lastY);
      this.lastZ = archive.int(this.lastZ);
      this.lastAngle = archive.int(this.lastAngle);
    } else if (archive.reading) this.settle();
  }
}

/** Every slot of the pool. */
export const thingSlots: Thing[] = [];
/** The things in the level, oldest first. Those removed in the current tic are still here. */
export const things: Thing[] = [];

export function describeThingReference(archive: Archive, thing: Thing | null): Thing | null {
  const number = archive.range(thing === null ? 0 : thing.slot + 1, 0, thingSlots.length);
  return number === 0 ? null : thingSlots[number - 1];
}

export function describeThingList(archive: Archive, list: Thing[]): void {
  const count = archive.count(list.length);
  if (list.length > count) list.length = count;
  while (list.length < count) list.push(thingSlots[0]);
  for (let i = 0; i < count; i++) list[i] = thingSlots[archive.index(list[i].slot, thingSlots.length)];
}
