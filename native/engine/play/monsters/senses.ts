// What a monster notices, and whether it thinks that it can attack.
import { DEGREES_90 } from "../../core/angles.ts";
import { UNIT } from "../../core/fixed.ts";
import { dice } from "../../core/random.ts";
import { isPsx } from "../../data/disc.ts";
import { figures } from "../../rules/figures.ts";
import { Flag, Kind } from "../../rules/kind.ts";
import { NO_STATE } from "../../rules/states.ts";
import { isBoss } from "../missiles.ts";
import { players } from "../player.ts";
import { noticesTarget } from "../psx/senses.ts";
import { canSee } from "../sight.ts";
import type { Thing } from "../thing.ts";

/** Tries two players at most, going on from where it left off, and makes the one it sees its target. */
export function spotsPlayer(monster: Thing, allAround: boolean): boolean {
  if (isPsx()) return noticesTarget(monster, allAround);
  const last = (monster.lookAt - 1) & 3;
  let tried = -1;
  for (let tries = 0;; monster.lookAt = (monster.lookAt + 1) & 3) {
    const player = players[monster.lookAt];
    if (!player.present) continue;
    if (tries++ === 2 || monster.lookAt === last) return false;
    // A lone player comes round twice, and would be no easier to see.
    if (player.health <= 0 || monster.lookAt === tried) continue;
    tried = monster.lookAt;
    if ((allAround || !isBehind(monster, player.thing!)) && canSee(monster, player.thing!)) {
      monster.target = player.thing;
      return true;
    }
  }
}

export function isBehind(monster: Thing, other: Thing): boolean {
  const bearing = (monster.angleTo(other) - monster.angle) | 0;
  return (bearing > DEGREES_90 || bearing < -DEGREES_90) && monster.distanceTo(other) > figures().reach;
}

export function canReach(monster: Thing, target: Thing): boolean {
  const reach = isPsx() ? figures().reach : (figures().reach - 20 * UNIT + target.traits.radius) | 0;
  return monster.distanceTo(target) < reach && seesTarget(monster, target);
}

export function seesTarget(monster: Thing, target: Thing): boolean {
  return isPsx() ? monster.is(Flag.SeesTarget) : canSee(monster, target);
}

/** The nearer the target, the likelier. */
export function decidesToFire(monster: Thing, target: Thing): boolean {
  if (!seesTarget(monster, target)) return false;
  if (monster.is(Flag.JustHit)) {
    monster.flags &= ~Flag.JustHit;
    return true;
  }
  if (monster.reactionTime !== 0) return false;
  let reluctance = (monster.distanceTo(target) >> 16) - (monster.traits.melee === NO_STATE ? 192 : 64);
  const kind = monster.kind;
  if (isPsx()) return dice.roll() >= Math.min(kind === Kind.LostSoul ? reluctance >> 1 : reluctance, 200);
  if ((kind === Kind.ArchVile && reluctance > 896) || (kind === Kind.Revenant && reluctance < 196)) return false;
  if (kind === Kind.Revenant || kind === Kind.LostSoul || isBoss(monster)) reluctance >>= 1;
  return dice.roll() >= Math.min(reluctance, kind === Kind.Cyberdemon ? 160 : 200);
}
