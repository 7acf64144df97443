// Attacks that arrive at once: bullets, punches and bites.
import { type Angle, cosine, sine } from "../core/angles.ts";
import { type Fixed, fixedDiv, UNIT } from "../core/fixed.ts";
import { fixedMul } from "../core/intrinsics.ts";
import { dice } from "../core/random.ts";
import type { Line } from "../data/geometry.ts";
import { Flag, Kind } from "../rules/kind.ts";
import { stateNamed } from "../rules/states.ts";
import { setState } from "./animation.ts";
import { hurt } from "./damage.ts";
import { level } from "./level.ts";
import { backOf, frontOf, hasBack, isOpen, isTwoSided } from "./opening.ts";
import { spawn } from "./pool.ts";
import { castRay, crossings, ray } from "./ray.ts";
import { shootLine } from "./specials/triggers.ts";
import type { Thing } from "./thing.ts";
import { Window } from "./window.ts";

export const MELEE_RANGE: Fixed = 64 * UNIT;
export const AIMING_RANGE: Fixed = 1024 * UNIT;
export const BULLET_RANGE: Fixed = 2048 * UNIT;
/** The top of the original's screen. */
const STEEPEST_AIM = UNIT * 100 / 160;
const AIM_ASSIST = 1 << 26;

const SMALL_PUFF = stateNamed("puff.idle+2");
const MEDIUM_BLOOD = stateNamed("blood.idle+1");
const SMALL_BLOOD = stateNamed("blood.idle+2");

/** What the latest aim found. */
class Aim {
  victim: Thing | null = null;
  angle: Angle = 0;
  /** 0 if there is no victim. */
  slope: Fixed = 0;
}

export const aim: Aim = new Aim();
const clear = new Window();

export function castFrom(thing: Thing, angle: Angle, range: Fixed, withThings: boolean): number {
  const toX = (thing.x + Math.imul(range >> 16, cosine(angle))) | 0;
  const toY = (thing.y + Math.imul(range >> 16, sine(angle))) | 0;
  return castRay(thing.x, thing.y, toX, toY, withThings);
}

function startAttack(shooter: Thing, angle: Angle, range: Fixed, lowest: Fixed, highest: Fixed): number {
  level.punched = range === MELEE_RANGE;
  clear.open((shooter.z + (shooter.height >> 1) + 8 * UNIT) | 0, lowest, highest);
  return castFrom(shooter, angle, range, true);
}

/** Looks up and down along one direction for something to hit, and returns the slope to it. */
export function takeAim(shooter: Thing, angle: Angle, range: Fixed): Fixed {
  aim.victim = null;
  aim.angle = angle;
  aim.slope = 0;
  const count = startAttack(shooter, angle, range, -STEEPEST_AIM, STEEPEST_AIM);
  for (let i = 0; i < count; i++) {
    const crossing = crossings[i];
    const distance = fixedMul(range, crossing.fraction);
    const thing = crossing.thing;
    if (thing === null) {
      if (!isTwoSided(crossing.line) || !isOpen(crossing.line)) break;
      clear.narrow(crossing.line, distance);
      if (clear.isShut()) break;
    } else if (thing !== shooter && isInWindow(thing, distance)) {
      const top = Math.min(clear.slopeTo((thing.z + thing.height) | 0, distance), clear.top);
      const bottom = Math.max(clear.slopeTo(thing.z, distance), clear.bottom);
      aim.victim = thing;
      aim.slope = ((top + bottom) / 2) | 0;
      break;
    }
  }
  return aim.slope;
}

function isInWindow(thing: Thing, distance: Fixed): boolean {
  return clear.slopeTo((thing.z + thing.height) | 0, distance) >= clear.bottom &&
    clear.slopeTo(thing.z, distance) <= clear.top;
}

/** A player's aim, which also tries a little to each side. */
export function takeAssistedAim(shooter: Thing): Fixed {
  takeAim(shooter, shooter.angle, AIMING_RANGE);
  if (aim.victim === null) takeAim(shooter, (shooter.angle + AIM_ASSIST) | 0, AIMING_RANGE);
  if (aim.victim === null) takeAim(shooter, (shooter.angle - AIM_ASSIST) | 0, AIMING_RANGE);
  if (aim.victim === null) aim.angle = shooter.angle;
  return aim.slope;
}

export function shoot(shooter: Thing, angle: Angle, range: Fixed, slope: Fixed, damage: number): void {
  const count = startAttack(shooter, angle, range, slope, slope);
  for (let i = 0; i < count; i++) {
    const crossing = crossings[i];
    const distance = fixedMul(range, crossing.fraction);
    const thing = crossing.thing;
    if (thing === null) {
      shootLine(crossing.line, shooter);
      if (isTwoSided(crossing.line)) {
        clear.narrow(crossing.line, distance);
        if (clear.bottom === slope && clear.top === slope) continue;
      }
      findImpact(crossing.fraction, 4 * UNIT, range, slope);
      if (!isLostInSky(crossing.line)) spawnPuff(impactX, impactY, impactZ);
      return;
    }
    if (thing === shooter || !isInWindow(thing, distance)) continue;
    findImpact(crossing.fraction, 10 * UNIT, range, slope);
    if (thing.is(Flag.NoBlood)) spawnPuff(impactX, impactY, impactZ);
    else spawnBlood(impactX, impactY, impactZ, damage);
    hurt(thing, shooter, shooter, damage);
    return;
  }
}

let impactX: Fixed = 0;
let impactY: Fixed = 0;
let impactZ: Fixed = 0;

function findImpact(fraction: Fixed, standOff: Fixed, range: Fixed, slope: Fixed): void {
  const along = fraction - fixedDiv(standOff, range);
  impactX = (ray.x + fixedMul(ray.dx, along)) | 0;
  impactY = (ray.y + fixedMul(ray.dy, along)) | 0;
  impactZ = (clear.eye + fixedMul(slope, fixedMul(along, range))) | 0;
}

function isLostInSky(line: Line): boolean {
  if (frontOf(line).ceilingFlat !== level.skyFlat) return false;
  return impactZ > frontOf(line).ceiling || (hasBack(line) && backOf(line).ceilingFlat === level.skyFlat);
}

/** A puff, blood or smoke, which rises for a moment. */
export function spawnWisp(kind: Kind, x: Fixed, y: Fixed, z: Fixed, rise: Fixed): Thing {
  const wisp = spawn(kind, x, y, z);
  wisp.momentumZ = rise;
  wisp.hurry(3);
  return wisp;
}

export function spawnPuff(x: Fixed, y: Fixed, z: Fixed): void {
  const puff = spawnWisp(Kind.Puff, x, y, (z + (dice.spread() << 10)) | 0, UNIT);
  if (level.punched) setState(puff, SMALL_PUFF);
}

function spawnBlood(x: Fixed, y: Fixed, z: Fixed, damage: number): void {
  const blood = spawnWisp(Kind.Blood, x, y, (z + (dice.spread() << 10)) | 0, 2 * UNIT);
  if (damage <= 12) setState(blood, damage < 9 ? SMALL_BLOOD : MEDIUM_BLOOD);
}
