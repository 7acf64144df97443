// Launching missiles, and what happens when they arrive.
import { playSound, stopSound } from "../audio/effects.ts";
import { type Fixed, safeDivide, UNIT } from "../core/fixed.ts";
import { fixedMul } from "../core/intrinsics.ts";
import { dice } from "../core/random.ts";
import { isPsx } from "../data/disc.ts";
import { Amendment } from "../rules/amendments.ts";
import { figures } from "../rules/figures.ts";
import { Flag, Kind } from "../rules/kind.ts";
import { setState } from "./animation.ts";
import { fits, HIGHEST_STEP, measureProbe, probe, tryMove } from "./collision.ts";
import { hurt } from "./damage.ts";
import { firstColumn, firstRow, firstThingIn, lastColumn, lastRow } from "./grid.ts";
import { aim, takeAssistedAim } from "./hitscan.ts";
import { terms } from "./level.ts";
import { spawn } from "./pool.ts";
import { meetAfterProbe } from "./psx/contact.ts";
import { canSee } from "./sight.ts";
import type { Thing } from "./thing.ts";

const MUZZLE_HEIGHT = 32 * UNIT;

function load(kind: Kind, shooter: Thing): Thing {
  const missile = spawn(kind, shooter.x, shooter.y, (shooter.z + MUZZLE_HEIGHT) | 0);
  playSound(missile.traits.sightSound, missile);
  missile.target = shooter;
  return missile;
}

/** Starts it half a tic along, so that one that hits at once still pushes in a direction. */
function release(missile: Thing): void {
  if (!isPsx()) missile.hurry(3);
  const stopsShort = terms.has(Amendment.MissilesStopShort) && !hasRoomAhead(missile);
  const shift = stopsShort ? 4 : 1;
  missile.x = (missile.x + (missile.momentumX >> shift)) | 0;
  missile.y = (missile.y + (missile.momentumY >> shift)) | 0;
  missile.z = (missile.z + (missile.momentumZ >> shift)) | 0;
  missile.settle();
  if (stopsShort || !tryMove(missile, missile.x, missile.y)) detonate(missile);
}

function hasRoomAhead(missile: Thing): boolean {
  const isFree = fits(missile, (missile.x + (missile.momentumX >> 1)) | 0, (missile.y + (missile.momentumY >> 1)) | 0);
  measureProbe();
  return meetAfterProbe(missile, isFree) && probe.floor + missile.height <= probe.ceiling &&
    missile.z + HIGHEST_STEP >= probe.floor;
}

/** The speed of climb that gains a height while covering a distance. */
export function climbRate(rise: Fixed, distance: Fixed, speed: Fixed): Fixed {
  return (rise / Math.max(safeDivide(distance, speed), 1)) | 0;
}

export function fireMissileAt(kind: Kind, shooter: Thing, victim: Thing): Thing {
  const missile = load(kind, shooter);
  const error = victim.is(figures().shadow) ? dice.spread() << 20 : 0;
  missile.launch((shooter.angleTo(victim) + error) | 0, missile.traits.speed);
  missile.momentumZ = climbRate((victim.z - shooter.z) | 0, shooter.distanceTo(victim), missile.traits.speed);
  release(missile);
  return missile;
}

export function fireMissileAhead(kind: Kind, shooter: Thing): void {
  const slope = takeAssistedAim(shooter);
  const missile = load(kind, shooter);
  missile.launch(aim.angle, missile.traits.speed);
  missile.momentumZ = fixedMul(missile.traits.speed, slope);
  release(missile);
}

export function detonate(missile: Thing): void {
  missile.halt();
  setState(missile, missile.traits.death);
  missile.hurry(figures().hurry);
  missile.flags &= ~Flag.Missile;
  if (isPsx()) stopSound(missile);
  playSound(missile.traits.deathSound, missile);
}

/** Hurts what can see the centre, by a point less for each unit away. */
export function blast(centre: Thing, culprit: Thing | null, power: number): void {
  const reach = power << 16;
  const left = firstColumn(centre.x, reach);
  const right = lastColumn(centre.x, reach);
  const top = lastRow(centre.y, reach);
  for (let row = firstRow(centre.y, reach); row <= top; row++) {
    for (let column = left; column <= right; column++) {
      for (let thing = firstThingIn(column, row); thing !== null; thing = thing.nextInBlock) {
        if (!thing.is(Flag.Shootable) || isBoss(thing)) continue;
        const apart = Math.max(Math.abs(thing.x - centre.x) | 0, Math.abs(thing.y - centre.y) | 0);
        const distance = Math.max((apart - thing.radius) >> 16, 0);
        if (distance < power && canSee(thing, centre)) hurt(thing, centre, culprit, power - distance);
      }
    }
  }
}

/** These two feel no blasts, and are heard everywhere. */
export function isBoss(thing: Thing): boolean {
  return thing.kind === Kind.Cyberdemon || thing.kind === Kind.Mastermind;
}
