// The actions by which monsters wait, wake and pursue.
import { playSound } from "../../audio/effects.ts";
import { DEGREES_45 } from "../../core/angles.ts";
import { dice } from "../../core/random.ts";
import { isPsx } from "../../data/disc.ts";
import { figures } from "../../rules/figures.ts";
import { Flag } from "../../rules/kind.ts";
import { Sound } from "../../rules/sounds.ts";
import { NO_STATE } from "../../rules/states.ts";
import { setState } from "../animation.ts";
import { terms } from "../level.ts";
import { wakesUp } from "../psx/senses.ts";
import { canSee } from "../sight.ts";
import { Heading, type Thing } from "../thing.ts";
import { cry } from "./deaths.ts";
import { canReach, decidesToFire, spotsPlayer } from "./senses.ts";
import { chooseHeading, pursue } from "./walking.ts";

export function look(monster: Thing): void {
  if (!isPsx()) monster.grudge = 0;
  if (!(isPsx() ? wakesUp(monster) : hearsNoise(monster) || spotsPlayer(monster, false))) return;
  cry(monster, monster.traits.sightSound);
  setState(monster, monster.traits.chase);
}

function hearsNoise(monster: Thing): boolean {
  const maker = monster.sector.noiseMaker;
  if (maker === null || !maker.is(Flag.Shootable)) return false;
  monster.target = maker;
  return !monster.is(Flag.Ambush) || canSee(monster, maker);
}

export function chase(monster: Thing): void {
  const target = monster.target;
  if (monster.reactionTime !== 0) monster.reactionTime = (monster.reactionTime - 1) | 0;
  if (monster.grudge !== 0) {
    monster.grudge = !isPsx() && (target === null || target.health <= 0) ? 0 : monster.grudge - 1;
  }
  turnTowardsHeading(monster);

  if (target === null || !target.is(Flag.Shootable)) {
    if (!spotsPlayer(monster, true)) setState(monster, monster.traits.idle);
    return;
  }
  if (monster.is(Flag.JustAttacked)) {
    monster.flags &= ~Flag.JustAttacked;
    if (!terms.isFast()) chooseHeading(monster, target);
    return;
  }
  if (startsAttack(monster, target)) return;
  const mayStray = terms.isNetGame() && !isPsx() && monster.grudge === 0;
  if (mayStray && !canSee(monster, target) && spotsPlayer(monster, true)) return;
  pursue(monster, target);
  if (monster.traits.activeSound !== Sound.None && dice.roll() < 3) playSound(monster.traits.activeSound, monster);
}

function turnTowardsHeading(monster: Thing): void {
  if (monster.heading === Heading.None) return;
  monster.angle &= -DEGREES_45;
  const beyond = (monster.angle - (monster.heading << 29)) | 0;
  if (beyond !== 0) monster.angle = (monster.angle + (beyond > 0 ? -DEGREES_45 : DEGREES_45)) | 0;
}

function startsAttack(monster: Thing, target: Thing): boolean {
  const traits = monster.traits;
  if (traits.melee !== NO_STATE && canReach(monster, target)) {
    playSound(traits.attackSound, monster);
    setState(monster, traits.melee);
    return true;
  }
  if (traits.missile === NO_STATE || (monster.steps !== 0 && !terms.isFast())) return false;
  if (!decidesToFire(monster, target)) return false;
  setState(monster, traits.missile);
  if (!(isPsx() && terms.isFast())) monster.flags |= Flag.JustAttacked;
  return true;
}

/** Turns to its target, if it has one, and returns it. */
export function faceTarget(monster: Thing): Thing | null {
  const target = monster.target;
  if (target === null) return null;
  monster.flags &= ~Flag.Ambush;
  monster.angle = (monster.angleTo(target) + (target.is(figures().shadow) ? dice.spread() << 21 : 0)) | 0;
  return target;
}

export function face(monster: Thing): void {
  faceTarget(monster);
}

export function hoofStep(monster: Thing): void {
  playSound(Sound.Hoof, monster);
  chase(monster);
}

export function metalStep(monster: Thing): void {
  playSound(Sound.Metal, monster);
  chase(monster);
}

export function spiderStep(monster: Thing): void {
  playSound(Sound.Bspwlk, monster);
  chase(monster);
}
