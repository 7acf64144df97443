// What the last of a kind opens by dying, and what the Master Edition's cubes hatch.
import { dice } from "../../core/random.ts";
import { NO_LINE } from "../../data/geometry.ts";
import { SpotFlag, spots } from "../../data/spots.ts";
import { Amendment } from "../../rules/amendments.ts";
import { Blend, Flag, Kind } from "../../rules/kind.ts";
import { DoorStyle, FloorStyle } from "../../rules/line_specials.ts";
import { traitsOf } from "../../rules/traits.ts";
import { level, terms } from "../level.ts";
import { HATCHLINGS } from "../monsters/brain.ts";
import { wasLastOfKind } from "../monsters/deaths.ts";
import { spawn } from "../pool.ts";
import { isInUse, kindNumbered, NO_KIND } from "../populate.ts";
import { startDoors } from "../specials/doors.ts";
import { startFloors } from "../specials/floors.ts";
import type { Thing } from "../thing.ts";

const FIRST_TAG = 666;
/** From the first tag on. */
// deno-fmt-ignore
const BOSSES = Uint8Array.of(
  Kind.Mancubus, Kind.Arachnotron, Kind.Mastermind, Kind.Knight, Kind.Cyberdemon, Kind.Baron, Kind.Keen,
);
const HATCHED_BLENDS = Int32Array.of(Blend.Half, Blend.Add, Blend.AddQuarter, Blend.Subtract);

/** It goes by the sectors' tags in any map, and works once. */
export function openForBoss(boss: Thing): void {
  let place = 0;
  while (place < BOSSES.length && BOSSES[place] !== boss.kind) place++;
  if (place === BOSSES.length || (level.bossesBeaten & 1 << place) !== 0 || !wasLastOfKind(boss)) return;
  level.bossesBeaten |= 1 << place;
  const tag = FIRST_TAG + place;
  if (boss.kind === Kind.Cyberdemon || boss.kind === Kind.Keen) startDoors(tag, DoorStyle.Open, false);
  else startFloors(tag, boss.kind === Kind.Arachnotron ? FloorStyle.Up24 : FloorStyle.DownToLowest, NO_LINE);
}

/** For a thing that has just come to life. A nightmare has twice the health. */
export function giveBlend(thing: Thing, blend: number): void {
  thing.flags |= blend;
  if (blend === Blend.Subtract) thing.health *= 2;
}

/** For a monster that the map did not start with. */
export function welcome(monster: Thing, blend: number): void {
  giveBlend(monster, blend);
  if (terms.has(Amendment.CountsNewMonsters)) level.killTotal++;
}

const roster: Kind[] = [];

/** A map may list what hatches, and then a quarter of them are blended. */
export function hatchAt(place: Thing): Thing {
  roster.length = 0;
  for (let spot = 0; spot < spots.count; spot++) {
    const kind = spots.has(spot, SpotFlag.Hatchling) && isInUse(spot) ? kindNumbered(spots.number(spot)) : NO_KIND;
    if (kind !== NO_KIND && (traitsOf[kind].flags & (Flag.CountsAsKill | Flag.Shootable)) !== 0) roster.push(kind);
  }
  const roll = dice.roll();
  const usual = HATCHLINGS[roll] === Kind.Spectre ? Kind.Demon : HATCHLINGS[roll];
  const monster = spawn(roster.length > 0 ? roster[roll % roster.length] : usual, place.x, place.y, place.z);
  welcome(monster, roster.length > 0 && roll >= 192 ? HATCHED_BLENDS[roll & 3] : 0);
  return monster;
}
