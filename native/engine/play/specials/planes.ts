// Moves a floor or ceiling one step, and deals with what is in the way.
import { playSectorSound, playSound } from "../../audio/effects.ts";
import type { Fixed } from "../../core/fixed.ts";
import { dice } from "../../core/random.ts";
import { isPsx } from "../../data/disc.ts";
import { Amendment } from "../../rules/amendments.ts";
import { Flag, Kind } from "../../rules/kind.ts";
import { Sound } from "../../rules/sounds.ts";
import { stateNamed } from "../../rules/states.ts";
import { setState } from "../animation.ts";
import { fits, measureProbe, passesLines, probe, startProbe } from "../collision.ts";
import { hurt } from "../damage.ts";
import { DOWN, type Effect, UP } from "../effect.ts";
import { firstColumn, firstRow, firstThingIn, lastColumn, lastRow, OVERHANG } from "../grid.ts";
import { level, terms } from "../level.ts";
import { remove, spawn } from "../pool.ts";
import type { Sector } from "../sector.ts";
import type { Thing } from "../thing.ts";

const GIBS = stateNamed("gibs.idle");

// deno-fmt-ignore
export enum Plane { Floor, Ceiling }

// deno-fmt-ignore
export enum Progress { Moved, Blocked, Arrived }

/** What a mover does to a living thing in its way. */
export enum Force {
  Waits,
  /** Stairs. The original leaves this unset, and what is usually there has this effect. */
  HurtsAndWaits,
  Crushes,
}

/** Towards the mover's low or high end, by its direction. */
export function movePlane(mover: Effect, plane: Plane, force: Force): Progress {
  const sector = mover.sector;
  if (sector.movedAt !== level.endOfTic()) {
    sector.movedAt = level.endOfTic();
    sector.lastFloor = sector.floor;
    sector.lastCeiling = sector.ceiling;
  }
  const from = plane === Plane.Floor ? sector.floor : sector.ceiling;
  const goal = mover.direction === UP ? mover.high : mover.low;
  const to = (from + Math.imul(mover.direction, mover.speed)) | 0;
  if (mover.direction === UP ? to > goal : to < goal) {
    if (setHeight(sector, plane, goal, force)) return Progress.Arrived;
    setHeight(sector, plane, from, force);
    return isPsx() && plane === Plane.Floor && mover.direction === UP ? Progress.Blocked : Progress.Arrived;
  }
  if (setHeight(sector, plane, to, force) || (plane === Plane.Ceiling && mover.direction === UP)) return Progress.Moved;
  if (force !== Force.Crushes || (plane === Plane.Floor && mover.direction === DOWN)) {
    setHeight(sector, plane, from, force);
  }
  return Progress.Blocked;
}

export function rumble(mover: Effect, mask: number = 7): void {
  if ((level.time & mask) === 0) playSectorSound(Sound.Stnmov, mover.sector);
}

/** Whether everything nearby still fits. */
function setHeight(sector: Sector, plane: Plane, height: Fixed, force: Force): boolean {
  if (plane === Plane.Floor) sector.floor = height;
  else sector.ceiling = height;
  let allFit = true;
  const right = lastColumn(sector.right << 16, OVERHANG);
  const bottom = firstRow(sector.bottom << 16, OVERHANG);
  const top = lastRow(sector.top << 16, OVERHANG);
  for (let column = firstColumn(sector.left << 16, OVERHANG); column <= right; column++) {
    for (let row = bottom; row <= top; row++) {
      for (let thing = firstThingIn(column, row); thing !== null; thing = thing.nextInBlock) {
        if (!refit(thing) && resists(thing, force)) allFit = false;
      }
    }
  }
  return allFit;
}

/** Carries a thing with its floor, or presses it down. False if there is not the room. */
function refit(thing: Thing): boolean {
  const standing = thing.z === thing.floorZ;
  if (terms.has(Amendment.SteadyFooting)) {
    startProbe(thing, thing.x, thing.y);
    measureProbe();
    passesLines(thing.x, thing.y, thing.radius);
  } else fits(thing, thing.x, thing.y);
  measureProbe();
  thing.floorZ = probe.floor;
  thing.ceilingZ = probe.ceiling;
  if (standing) thing.z = thing.floorZ;
  else if (((thing.z + thing.height) | 0) > thing.ceilingZ) thing.z = (thing.ceilingZ - thing.height) | 0;
  return ((thing.ceilingZ - thing.floorZ) | 0) >= thing.height;
}

function resists(thing: Thing, force: Force): boolean {
  if (thing.health <= 0) {
    setState(thing, GIBS);
    if (isPsx()) playSound(Sound.Slop, thing);
    if (!isPsx() || terms.has(Amendment.SoftGibs)) thing.flags &= ~Flag.Solid;
    thing.height = 0;
    thing.radius = 0;
    return false;
  }
  if (thing.is(Flag.Dropped)) {
    remove(thing);
    return false;
  }
  if (!thing.is(Flag.Shootable)) return false;
  if (force !== Force.Waits && (level.time & 3) === 0) {
    hurt(thing, null, null, 10);
    const blood = spawn(Kind.Blood, thing.x, thing.y, (thing.z + ((thing.height / 2) | 0)) | 0);
    blood.momentumX = dice.spread() << 12;
    blood.momentumY = dice.spread() << 12;
  }
  return true;
}
