// Attacks that arrive at once: bullets, punches and bites.
import { type Angle, cosine, sine } from "../core/angles.ts";
import { clamp, type Fixed, fixedDiv, HIGHEST, UNIT } from "../core/fixed.ts";
import { fixedMul } from "../core/intrinsics.ts";
import { dice } from "../core/random.ts";
import { isPsx } from "../data/disc.ts";
import { type Line, NO_LINE } from "../data/geometry.ts";
import { Amendment } from "../rules/amendments.ts";
import { figures } from "../rules/figures.ts";
import { Flag, Kind } from "../rules/kind.ts";
import { stateNamed } from "../rules/states.ts";
import { setState } from "./animation.ts";
import { hurt } from "./damage.ts";
import { level, terms } from "./level.ts";
import { backOf, frontOf, hasBack, isOpen, isTwoSided } from "./opening.ts";
import { spawn } from "./pool.ts";
import { traceShot } from "./psx/hitscan.ts";
import { castRay, crossings, ray } from "./ray.ts";
import { shootLine } from "./specials/triggers.ts";
import type { Thing } from "./thing.ts";
import { Window } from "./window.ts";

export const AIMING_RANGE: Fixed = 1024 * UNIT;
export const BULLET_RANGE: Fixed = 2048 * UNIT;
/** The top of the original's screen. */
const STEEPEST_AIM = UNIT * 100 / 160;
/** In place of a slope on the PlayStation, where a shot can find its own. */
export const ANY_SLOPE: Fixed = HIGHEST;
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
export const clear: Window = new Window();

/** Where the latest shot ended. */
class Impact {
  x: Fixed = 0;
  y: Fixed = 0;
  z: Fixed = 0;
}

export const impact: Impact = new Impact();

export function castFrom(thing: Thing, angle: Angle, range: Fixed, withThings: boolean): number {
  const toX = (thing.x + Math.imul(range >> 16, cosine(angle))) | 0;
  const toY = (thing.y + Math.imul(range >> 16, sine(angle))) | 0;
  return castRay(thing.x, thing.y, toX, toY, withThings);
}

function startAttack(shooter: Thing, range: Fixed, lowest: Fixed, highest: Fixed): void {
  level.punched = range === figures().reach;
  clear.open((shooter.z + (shooter.height >> 1) + 8 * UNIT) | 0, lowest, highest);
}

/** Looks up and down along one direction for something to hit, and returns the slope to it. */
export function takeAim(shooter: Thing, angle: Angle, range: Fixed): Fixed {
  aim.victim = null;
  aim.angle = angle;
  aim.slope = 0;
  startAttack(shooter, range, -STEEPEST_AIM, STEEPEST_AIM);
  if (isPsx()) {
    traceShot(shooter, angle, range);
    return aim.slope;
  }
  const count = castFrom(shooter, angle, range, true);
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

/** The slope for a shot that, on the PlayStation, needs no aiming first. */
export function usualSlope(shooter: Thing, angle: Angle, range: Fixed): Fixed {
  return isPsx() ? ANY_SLOPE : takeAim(shooter, angle, range);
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
  if (isPsx()) return shootOnPsx(shooter, angle, range, slope, damage);
  startAttack(shooter, range, slope, slope);
  const count = castFrom(shooter, angle, range, true);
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
      markWall(crossing.line);
      return;
    }
    if (thing === shooter || !isInWindow(thing, distance)) continue;
    findImpact(crossing.fraction, 10 * UNIT, range, slope);
    wound(thing, shooter, damage);
    return;
  }
}

function shootOnPsx(shooter: Thing, angle: Angle, range: Fixed, slope: Fixed, damage: number): void {
  if (slope === ANY_SLOPE) startAttack(shooter, range, -STEEPEST_AIM, STEEPEST_AIM);
  else startAttack(shooter, range, slope - 1, slope + 1);
  const line = traceShot(shooter, angle, range);
  if (aim.victim !== null) wound(aim.victim, shooter, damage);
  else if (line !== NO_LINE) {
    shootLine(line, shooter);
    markWall(line);
  }
}

function wound(victim: Thing, shooter: Thing, damage: number): void {
  if (victim.is(Flag.NoBlood)) spawnPuff(impact.x, impact.y, impact.z);
  else spawnBlood(impact.x, impact.y, impact.z, damage);
  hurt(victim, shooter, shooter, damage);
}

function markWall(line: Line): void {
  if (!isLostInSky(line)) spawnPuff(impact.x, impact.y, impact.z);
}

function findImpact(fraction: Fixed, standOff: Fixed, range: Fixed, slope: Fixed): void {
  const along = fraction - fixedDiv(standOff, range);
  impact.x = (ray.x + fixedMul(ray.dx, along)) | 0;
  impact.y = (ray.y + fixedMul(ray.dy, along)) | 0;
  impact.z = (clear.eye + fixedMul(slope, fixedMul(along, range))) | 0;
}

function isLostInSky(line: Line): boolean {
  if (frontOf(line).ceilingFlat !== level.skyFlat) return false;
  if (impact.z > frontOf(line).ceiling) return true;
  if (!hasBack(line) || backOf(line).ceilingFlat !== level.skyFlat) return false;
  return !terms.has(Amendment.OutdoorPuffs) || impact.z > backOf(line).ceiling;
}

/** A puff, blood or smoke, which rises for a moment. */
export function spawnWisp(kind: Kind, x: Fixed, y: Fixed, z: Fixed, rise: Fixed): Thing {
  const wisp = spawn(kind, x, y, z);
  wisp.momentumZ = rise;
  wisp.hurry(kind === Kind.Smoke ? 3 : figures().hurry);
  return wisp;
}

export function spawnPuff(x: Fixed, y: Fixed, z: Fixed): void {
  const puff = spawnWisp(Kind.Puff, x, y, (z + (dice.spread() << 10)) | 0, UNIT);
  if (isPsx()) puff.z = clamp(puff.z, puff.floorZ, puff.ceilingZ);
  if (level.punched) setState(puff, SMALL_PUFF);
}

function spawnBlood(x: Fixed, y: Fixed, z: Fixed, damage: number): void {
  const blood = spawnWisp(Kind.Blood, x, y, (z + (dice.spread() << 10)) | 0, 2 * UNIT);
  if (damage <= 12) setState(blood, damage < 9 ? SMALL_BLOOD : MEDIUM_BLOOD);
}
