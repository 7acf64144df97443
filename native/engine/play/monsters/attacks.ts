// The monsters' guns, claws and fireballs. Every export is an action.
import { playSound } from "../../audio/effects.ts";
import { type Angle, DEGREES_180, DEGREES_90 } from "../../core/angles.ts";
import { UNIT } from "../../core/fixed.ts";
import { unsignedLess } from "../../core/intrinsics.ts";
import { dice } from "../../core/random.ts";
import { isPsx } from "../../data/disc.ts";
import { figures } from "../../rules/figures.ts";
import { Kind } from "../../rules/kind.ts";
import { Sound } from "../../rules/sounds.ts";
import { setState } from "../animation.ts";
import { hurt } from "../damage.ts";
import { ANY_SLOPE, BULLET_RANGE, shoot, spawnPuff, spawnWisp, takeAim } from "../hitscan.ts";
import { level } from "../level.ts";
import { climbRate, fireMissileAt, isBoss } from "../missiles.ts";
import { canSee } from "../sight.ts";
import type { Thing } from "../thing.ts";
import { faceTarget } from "./chasing.ts";
import { canReach, seesTarget } from "./senses.ts";

const MANCUBUS_SPREAD = DEGREES_90 >> 3;
const HOMING_TURN = 0xc000000;
const SHOULDER_HEIGHT = 16 * UNIT;

/** One that does not aim leaves each bullet to find its own slope. */
function fireBullets(monster: Thing, sound: Sound, count: number, faces: number, aims: boolean): void {
  if (faceTarget(monster) === null) return;
  playSound(sound, monster);
  const angle = monster.angle;
  const slope = aims ? takeAim(monster, angle, BULLET_RANGE) : ANY_SLOPE;
  for (let i = 0; i < count; i++) {
    shoot(monster, (angle + (dice.spread() << 20)) | 0, BULLET_RANGE, slope, dice.upTo(faces) * 3);
  }
}

export function zombieAttack(monster: Thing): void {
  fireBullets(monster, Sound.Pistol, 1, isPsx() ? 8 : 5, !isPsx());
}

export function sergeantAttack(monster: Thing): void {
  fireBullets(monster, isPsx() && isBoss(monster) ? Sound.Pistol : Sound.Shotgn, 3, 5, !isPsx());
}

export function chaingunnerAttack(monster: Thing): void {
  fireBullets(monster, isPsx() ? Sound.Pistol : Sound.Shotgn, 1, 5, true);
}

/** `persistence` is its chance, in 256, of firing on without looking. */
function keepFiring(monster: Thing, persistence: number, sees: (monster: Thing, target: Thing) => boolean): void {
  const target = faceTarget(monster);
  if (dice.roll() < persistence) return;
  if (target === null || target.health <= 0 || !sees(monster, target)) setState(monster, monster.traits.chase);
}

export function chaingunnerRefire(monster: Thing): void {
  keepFiring(monster, 40, canSee);
}

export function spiderRefire(monster: Thing): void {
  keepFiring(monster, 10, seesTarget);
}

/** Whether its target was there to be struck. */
function strikes(monster: Thing, sound: Sound, faces: number, strength: number): boolean {
  const target = monster.target;
  if (target === null || !canReach(monster, target)) return false;
  playSound(sound, monster);
  hurt(target, monster, monster, dice.upTo(faces) * strength);
  return true;
}

function hurl(monster: Thing, kind: Kind): void {
  if (monster.target !== null) fireMissileAt(kind, monster, monster.target);
}

export function impAttack(monster: Thing): void {
  faceTarget(monster);
  if (!strikes(monster, Sound.Claw, 8, 3)) hurl(monster, Kind.ImpShot);
}

export function demonAttack(monster: Thing): void {
  const target = faceTarget(monster);
  if (!isPsx()) strikes(monster, Sound.None, 10, 4);
  else if (target !== null) shoot(monster, monster.angle, figures().reach, 0, dice.upTo(8) * 4);
}

export function cacodemonAttack(monster: Thing): void {
  faceTarget(monster);
  if (!strikes(monster, Sound.None, isPsx() ? 8 : 6, isPsx() ? 8 : 10)) hurl(monster, Kind.CacodemonShot);
}

export function baronAttack(monster: Thing): void {
  if (!strikes(monster, Sound.Claw, 8, isPsx() ? 11 : 10)) hurl(monster, Kind.BaronShot);
}

export function arachnotronAttack(monster: Thing): void {
  faceTarget(monster);
  hurl(monster, Kind.ArachnotronShot);
}

export function cyberdemonAttack(monster: Thing): void {
  faceTarget(monster);
  hurl(monster, Kind.Rocket);
}

export function mancubusRaise(monster: Thing): void {
  faceTarget(monster);
  playSound(Sound.Manatk, monster);
}

function fireWide(monster: Thing, target: Thing, by: Angle): void {
  const missile = fireMissileAt(Kind.MancubusShot, monster, target);
  missile.launch((missile.angle + by) | 0, missile.traits.speed);
}

/** One shot straight, and one to the side. */
function firePair(monster: Thing, turn: Angle, wideBy: Angle): void {
  const target = faceTarget(monster);
  if (target === null) return;
  monster.angle = (monster.angle + turn) | 0;
  fireMissileAt(Kind.MancubusShot, monster, target);
  fireWide(monster, target, wideBy);
}

export function mancubusLeft(monster: Thing): void {
  firePair(monster, MANCUBUS_SPREAD, MANCUBUS_SPREAD);
}

export function mancubusRight(monster: Thing): void {
  firePair(monster, -MANCUBUS_SPREAD, -2 * MANCUBUS_SPREAD);
}

export function mancubusBoth(monster: Thing): void {
  const target = faceTarget(monster);
  if (target === null) return;
  fireWide(monster, target, -(MANCUBUS_SPREAD >> 1));
  fireWide(monster, target, MANCUBUS_SPREAD >> 1);
}

export function revenantSwing(monster: Thing): void {
  if (faceTarget(monster) !== null) playSound(Sound.Skeswg, monster);
}

export function revenantPunch(monster: Thing): void {
  faceTarget(monster);
  strikes(monster, Sound.Skepch, 10, 6);
}

export function revenantFire(monster: Thing): void {
  const target = faceTarget(monster);
  if (target === null) return;
  monster.z = (monster.z + SHOULDER_HEIGHT) | 0;
  const missile = fireMissileAt(Kind.RevenantMissile, monster, target);
  monster.z = (monster.z - SHOULDER_HEIGHT) | 0;
  missile.x = (missile.x + missile.momentumX) | 0;
  missile.y = (missile.y + missile.momentumY) | 0;
  missile.tracer = target;
}

/** It runs every second tic, so the tic that a missile was fired on decides whether it ever steers. */
export function home(missile: Thing): void {
  if (((isPsx() ? level.time : level.gameTic) & 3) !== 0) return;
  spawnPuff(missile.x, missile.y, missile.z);
  spawnWisp(Kind.Smoke, (missile.x - missile.momentumX) | 0, (missile.y - missile.momentumY) | 0, missile.z, UNIT);
  const quarry = missile.tracer;
  if (quarry === null || quarry.health <= 0) return;

  const turn = (missile.angleTo(quarry) - missile.angle) | 0;
  const limited = unsignedLess(DEGREES_180, turn)
    ? Math.max(turn, -HOMING_TURN)
    : unsignedLess(turn, HOMING_TURN)
    ? turn
    : HOMING_TURN;
  missile.launch((missile.angle + limited) | 0, missile.traits.speed);
  const climb = climbRate((quarry.z + 40 * UNIT - missile.z) | 0, missile.distanceTo(quarry), missile.traits.speed);
  missile.momentumZ = (missile.momentumZ + (climb < missile.momentumZ ? -(UNIT >> 3) : UNIT >> 3)) | 0;
}
