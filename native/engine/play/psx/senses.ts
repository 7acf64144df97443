// How monsters choose and notice a target. They go by what they saw when sight was last worked out.
import { dice } from "../../core/random.ts";
import { Flag } from "../../rules/kind.ts";
import { isBehind } from "../monsters/senses.ts";
import { players } from "../player.ts";
import type { Thing } from "../thing.ts";

/** One that sees nobody alive picks a player, whom it may then see on a later look. */
export function noticesTarget(monster: Thing, allAround: boolean): boolean {
  const target = monster.target;
  if (target !== null && target.health > 0 && monster.is(Flag.SeesTarget)) {
    return allAround || monster.sector.noiseMaker === target || !isBehind(monster, target);
  }
  let chosen = 0;
  if (players[1].present) {
    chosen = dice.roll() & 1;
    if (players[chosen].health <= 0) chosen ^= 1;
  }
  monster.target = players[chosen].thing;
  return false;
}

export function wakesUp(monster: Thing): boolean {
  if (noticesTarget(monster, false)) return true;
  monster.grudge = 0;
  const maker = monster.sector.noiseMaker;
  if (maker === null || !maker.is(Flag.Shootable) || monster.is(Flag.Ambush)) return false;
  monster.target = maker;
  return true;
}
