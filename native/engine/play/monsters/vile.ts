// The arch-vile, who raises the dead and sets the living on fire. Every export is an action.
import { playSound } from "../../audio/effects.ts";
import { cosine, sine } from "../../core/angles.ts";
import { type Fixed, safeDivide, UNIT } from "../../core/fixed.ts";
import { fixedMul } from "../../core/intrinsics.ts";
import { isPsx } from "../../data/disc.ts";
import { Flag, Kind } from "../../rules/kind.ts";
import { Sound } from "../../rules/sounds.ts";
import { NO_STATE, stateNamed } from "../../rules/states.ts";
import { traitsOf } from "../../rules/traits.ts";
import { setState } from "../animation.ts";
import { fits } from "../collision.ts";
import { hurt } from "../damage.ts";
import { firstColumn, firstRow, firstThingIn, lastColumn, lastRow, OVERHANG, relocate } from "../grid.ts";
import { blast } from "../missiles.ts";
import { spawn } from "../pool.ts";
import { welcome } from "../psx/bosses.ts";
import { sectorAt } from "../sides.ts";
import { canSee } from "../sight.ts";
import { Heading, type Thing } from "../thing.ts";
import { chase, faceTarget } from "./chasing.ts";
import { nextStepX, nextStepY } from "./walking.ts";

const HEALING = stateNamed("archVile.heal");
const FIRE_DISTANCE = 24 * UNIT;

export function vileChase(vile: Thing): void {
  const corpse = vile.heading === Heading.None ? null : findCorpse(nextStepX(vile), nextStepY(vile));
  if (corpse === null) {
    chase(vile);
    return;
  }
  const target = vile.target;
  vile.target = corpse;
  faceTarget(vile);
  vile.target = target;
  setState(vile, HEALING);
  playSound(Sound.Slop, corpse);
  setState(corpse, corpse.traits.raise);
  // A crushed corpse has no size to get back, and returns as a ghost.
  corpse.height <<= 2;
  const blend = corpse.flags & Flag.Blend;
  corpse.flags = corpse.traits.flags;
  corpse.health = corpse.traits.health;
  if (isPsx()) welcome(corpse, blend);
  corpse.target = null;
}

function findCorpse(x: Fixed, y: Fixed): Thing | null {
  const reach = 2 * OVERHANG;
  for (let column = firstColumn(x, reach); column <= lastColumn(x, reach); column++) {
    for (let row = firstRow(y, reach); row <= lastRow(y, reach); row++) {
      for (let thing = firstThingIn(column, row); thing !== null; thing = thing.nextInBlock) {
        if (canRaise(thing, x, y)) return thing;
      }
    }
  }
  return null;
}

function canRaise(thing: Thing, x: Fixed, y: Fixed): boolean {
  if (!thing.is(Flag.Corpse) || thing.tics !== -1 || thing.traits.raise === NO_STATE) return false;
  if (isPsx() && thing.radius === 0) return false;
  const reach = (thing.traits.radius + traitsOf[Kind.ArchVile].radius) | 0;
  if ((Math.abs(thing.x - x) | 0) > reach || (Math.abs(thing.y - y) | 0) > reach) return false;
  thing.momentumX = 0;
  thing.momentumY = 0;
  return fits(thing, thing.x, thing.y);
}

export function vileStart(vile: Thing): void {
  playSound(Sound.Vilatk, vile);
}

export function vileTarget(vile: Thing): void {
  const target = faceTarget(vile);
  if (target === null) return;
  // The original gives x for y. The fire takes its floor from there, and stays there if the target is out of sight.
  const fire = spawn(Kind.VileFire, target.x, target.x, target.z);
  vile.tracer = fire;
  fire.target = vile;
  fire.tracer = target;
  fireFollow(fire);
  fire.settle();
}

/** Keeps in front of the victim while the arch-vile can see them. */
export function fireFollow(fire: Thing): void {
  const victim = fire.tracer;
  if (victim === null || fire.target === null || !canSee(fire.target, victim)) return;
  const x = (victim.x + fixedMul(FIRE_DISTANCE, cosine(victim.angle))) | 0;
  const y = (victim.y + fixedMul(FIRE_DISTANCE, sine(victim.angle))) | 0;
  relocate(fire, x, y, sectorAt(x, y));
  fire.z = victim.z;
}

export function fireStart(fire: Thing): void {
  playSound(Sound.Flamst, fire);
  fireFollow(fire);
}

export function fireCrackle(fire: Thing): void {
  playSound(Sound.Flame, fire);
  fireFollow(fire);
}

export function vileAttack(vile: Thing): void {
  const target = faceTarget(vile);
  if (target === null || !canSee(vile, target)) return;
  playSound(Sound.Barexp, vile);
  hurt(target, vile, vile, 20);
  target.momentumZ = safeDivide(1000 * UNIT, target.traits.mass);
  const fire = vile.tracer;
  if (fire === null) return;
  fire.x = (target.x - fixedMul(FIRE_DISTANCE, cosine(vile.angle))) | 0;
  fire.y = (target.y - fixedMul(FIRE_DISTANCE, sine(vile.angle))) | 0;
  blast(fire, vile, 70);
}
