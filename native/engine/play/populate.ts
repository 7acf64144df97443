// Fills a level with the things that its map lists for these terms.
import { angleFromDegrees } from "../core/angles.ts";
import { dice } from "../core/random.ts";
import { isPsx } from "../data/disc.ts";
import { isSequel } from "../data/game.ts";
import { SpotFlag, spots } from "../data/spots.ts";
import { BLEND_SHIFT, Flag, Kind } from "../rules/kind.ts";
import { KIND_COUNT, traitsOf } from "../rules/traits.ts";
import { Deathmatch, level, Skill, terms } from "./level.ts";
import { ON_CEILING, ON_FLOOR, spawn } from "./pool.ts";
import { giveBlend } from "./psx/bosses.ts";
import { isStart, noteStart } from "./starts.ts";
import type { Thing } from "./thing.ts";

export const NO_KIND: number = -1;
const SEQUEL_MONSTERS = Uint8Array.of(64, 65, 66, 67, 68, 69, 71, 84, 88, 89);

export function kindNumbered(number: number): number {
  for (let kind = 0; kind < KIND_COUNT; kind++) if (traitsOf[kind].number === number) return kind;
  return NO_KIND;
}

export function spawnAtSpot(kind: Kind, spot: number): Thing {
  const hangs = (traitsOf[kind].flags & Flag.Hangs) !== 0;
  const thing = spawn(kind, spots.x(spot), spots.y(spot), hangs ? ON_CEILING : ON_FLOOR);
  thing.spot = spot;
  thing.angle = angleFromDegrees(spots.degrees(spot));
  thing.settle();
  if (spots.has(spot, SpotFlag.Ambush)) thing.flags |= Flag.Ambush;
  if (isPsx()) giveBlend(thing, spots.blend(spot) << BLEND_SHIFT);
  return thing;
}

export function populate(): void {
  for (let spot = 0; spot < spots.count; spot++) {
    const number = spots.number(spot);
    // The original means to skip a monster that its game lacks, but gives up on the rest of the list.
    if (!isSequel() && isSequelMonster(number)) return;
    if (isPsx() && (isStart(number) || spots.has(spot, SpotFlag.Hatchling))) continue;
    if (isStart(number)) noteStart(spot);
    else if (number > 0 && isInUse(spot)) spawnListed(kindNumbered(number), spot);
  }
  // The PlayStation's players come last.
  for (let spot = 0; isPsx() && spot < spots.count; spot++) if (isStart(spots.number(spot))) noteStart(spot);
}

function isSequelMonster(number: number): boolean {
  for (const monster of SEQUEL_MONSTERS) if (monster === number) return true;
  return false;
}

export function isInUse(spot: number): boolean {
  const isShared = isPsx() ? terms.deathmatch !== Deathmatch.Off : terms.isNetGame();
  if (spots.has(spot, SpotFlag.NetGameOnly) && !isShared) return false;
  return spots.has(
    spot,
    terms.skill <= Skill.Easy ? SpotFlag.Easy : terms.skill === Skill.Medium ? SpotFlag.Medium : SpotFlag.Hard,
  );
}

function spawnListed(kind: number, spot: number): void {
  if (kind === NO_KIND) return;
  const flags = traitsOf[kind].flags;
  if (terms.deathmatch !== Deathmatch.Off && (flags & Flag.NotInDeathmatch) !== 0) return;
  const isPeaceful = terms.noMonsters || (isPsx() && terms.deathmatch !== Deathmatch.Off);
  if (isPeaceful && (kind === Kind.LostSoul || (flags & Flag.CountsAsKill) !== 0)) return;
  const thing = spawnAtSpot(kind, spot);
  if (thing.tics > 0) thing.tics = dice.upTo(thing.tics);
  if (thing.is(Flag.CountsAsKill)) level.killTotal++;
  if (thing.is(Flag.CountsAsItem)) level.itemTotal++;
}
