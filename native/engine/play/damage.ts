// Being hurt, and dying.
import { playSound } from "../audio/effects.ts";
import { DEGREES_180 } from "../core/angles.ts";
import { clamp, safeDivide, UNIT } from "../core/fixed.ts";
import { dice } from "../core/random.ts";
import { isPsx } from "../data/disc.ts";
import { Weapon } from "../rules/arsenal.ts";
import { figures } from "../rules/figures.ts";
import { Flag, Kind } from "../rules/kind.ts";
import { SectorSpecial } from "../rules/sector_specials.ts";
import { Sound } from "../rules/sounds.ts";
import { NO_STATE } from "../rules/states.ts";
import { setState } from "./animation.ts";
import { Deathmatch, Exit, level, Skill, terms } from "./level.ts";
import { Cheat, type Player, players, Power, Vitality } from "./player.ts";
import { ON_FLOOR, spawn } from "./pool.ts";
import { LONGEST_STEP } from "./psx/motion.ts";
import type { Thing } from "./thing.ts";
import { putWeaponAway } from "./weapons/handling.ts";

/** Steps for which a monster stays after whoever hurt it. */
const GRUDGE = 100;
/** Damage from which not even a god is safe. */
const TELEFRAG = 1000;

/** `weapon` is what touched the victim, and `culprit` who is to blame. Floors and crushers have neither. */
export function hurt(victim: Thing, weapon: Thing | null, culprit: Thing | null, amount: number): void {
  if (!victim.is(Flag.Shootable) || victim.health <= 0 || isSpared(victim, culprit, amount)) return;
  if (victim.is(Flag.Charging)) victim.halt();
  const player = victim.player;
  let damage = player !== null && terms.skill === Skill.Baby ? amount >> 1 : amount;
  if (weapon !== null && (isPsx() || !victim.is(Flag.NoClip)) && !holdsChainsaw(culprit)) {
    knockBack(victim, weapon, damage);
  }

  if (player !== null) {
    if (victim.sector.special === SectorSpecial.HurtsUntilExit) damage = Math.min(damage, victim.health - 1);
    const isProtected = (player.cheats & Cheat.God) !== 0 || player.powers[Power.Invulnerability] !== 0;
    if (isProtected && (isPsx() ? victim === player.thing : damage < TELEFRAG)) return;
    damage = getThroughArmor(player, damage);
    player.health = Math.max((player.health - damage) | 0, 0);
    player.attacker = culprit;
    if (isPsx()) {
      player.painFlash += 1 + (damage >> 1);
      playSound(Sound.Plpain, victim);
    } else player.painFlash = clamp((player.painFlash + damage) | 0, 0, 100);
  }

  victim.health = (victim.health - damage) | 0;
  if (victim.health <= 0) kill(victim, culprit);
  else react(victim, culprit);
}

function isSpared(victim: Thing, culprit: Thing | null, amount: number): boolean {
  if (terms.friendlyFire || terms.deathmatch !== Deathmatch.Off || amount >= TELEFRAG) return false;
  return victim.player !== null && culprit !== null && culprit.kind === Kind.Player && culprit.player !== victim.player;
}

/** A chainsaw must not push its victim out of reach. */
function holdsChainsaw(culprit: Thing | null): boolean {
  return culprit !== null && culprit.player !== null && culprit.player.weapon === Weapon.Chainsaw;
}

function knockBack(victim: Thing, weapon: Thing, damage: number): void {
  const angle = weapon.angleTo(victim);
  const speed = safeDivide(Math.imul(damage, figures().knockBack), victim.traits.mass);
  const topples = damage < 40 && damage > victim.health && ((victim.z - weapon.z) | 0) > 64 * UNIT &&
    (dice.roll() & 1) !== 0;
  const push = topples ? speed << 2 : speed;
  victim.push(topples ? angle ^ DEGREES_180 : angle, isPsx() ? push & -UNIT : push);
  if (!isPsx() || victim.player === null) return;
  victim.momentumX = clamp(victim.momentumX, -LONGEST_STEP, LONGEST_STEP);
  victim.momentumY = clamp(victim.momentumY, -LONGEST_STEP, LONGEST_STEP);
}

function getThroughArmor(player: Player, damage: number): number {
  if (player.armorClass === 0) return damage;
  let absorbed = (damage / (player.armorClass === 1 ? 3 : 2)) | 0;
  if (player.armor <= absorbed) {
    absorbed = player.armor;
    player.armorClass = 0;
  }
  player.armor = (player.armor - absorbed) | 0;
  return (damage - absorbed) | 0;
}

function react(victim: Thing, culprit: Thing | null): void {
  const traits = victim.traits;
  if (dice.roll() < traits.painChance && !victim.is(Flag.Charging)) {
    victim.flags |= Flag.JustHit;
    setState(victim, traits.pain);
  }
  victim.reactionTime = 0;
  if (culprit === null || (culprit === victim && !isPsx()) || culprit.kind === Kind.ArchVile) return;
  if (victim.grudge !== 0 && victim.kind !== Kind.ArchVile) return;
  victim.target = culprit;
  victim.grudge = GRUDGE;
  if (victim.state === traits.idle && traits.chase !== NO_STATE) setState(victim, traits.chase);
}

function kill(victim: Thing, culprit: Thing | null): void {
  victim.flags &= ~(Flag.Shootable | Flag.Floats | Flag.Charging);
  if (victim.kind !== Kind.LostSoul) victim.flags &= ~Flag.NoGravity;
  victim.flags |= Flag.Corpse | Flag.DropsOff;
  victim.height >>= 2;
  keepScore(victim, culprit);
  if (victim.player !== null) {
    victim.flags &= ~Flag.Solid;
    victim.player.vitality = Vitality.Dead;
    putWeaponAway(victim.player);
  }
  const traits = victim.traits;
  const isPsxPlayer = isPsx() && victim.player !== null;
  const bursts = victim.health < (isPsxPlayer ? -50 : -traits.health | 0) && traits.gib !== NO_STATE;
  if (isPsxPlayer) playSound(bursts ? Sound.Slop : Sound.Pldeth, victim);
  setState(victim, bursts ? traits.gib : traits.death);
  victim.hurry(figures().hurry);

  if (victim.kind === Kind.Zombie || victim.kind === Kind.Guard) drop(victim, Kind.Clip);
  else if (victim.kind === Kind.Sergeant) drop(victim, Kind.Shotgun);
  else if (victim.kind === Kind.Chaingunner) drop(victim, Kind.Chaingun);
}

function keepScore(victim: Thing, culprit: Thing | null): void {
  const killer = culprit === null ? null : culprit.player;
  if (victim.is(Flag.CountsAsKill)) {
    if (killer !== null) killer.kills++;
    else if (!terms.isNetGame()) players[0].kills++;
    else if (isPsx() && victim.target !== null && victim.target.player !== null) victim.target.player.kills++;
  }
  if (victim.player === null) return;
  if (killer !== null) killer.frags[victim.player.index]++;
  else if (culprit === null || isPsx()) victim.player.frags[victim.player.index]++;
  const hasLimit = terms.fragLimit > 0 && terms.deathmatch !== Deathmatch.Off;
  if (hasLimit && killer !== null && killer.score() >= terms.fragLimit) level.exit = Exit.Normal;
}

function drop(victim: Thing, kind: Kind): void {
  const item = spawn(kind, victim.x, victim.y, ON_FLOOR);
  item.flags |= Flag.Dropped;
}
