// Lost souls, and the pain elemental that spits them. Every export is an action.
import { playSound } from "../../audio/effects.ts";
import { type Angle, cosine, DEGREES_90, sine } from "../../core/angles.ts";
import { UNIT } from "../../core/fixed.ts";
import { fixedMul } from "../../core/intrinsics.ts";
import { disc, isPsx } from "../../data/disc.ts";
import { Amendment } from "../../rules/amendments.ts";
import { figures } from "../../rules/figures.ts";
import { Flag, Kind } from "../../rules/kind.ts";
import { traitsOf } from "../../rules/traits.ts";
import { tryMove } from "../collision.ts";
import { hurt } from "../damage.ts";
import { terms } from "../level.ts";
import { climbRate } from "../missiles.ts";
import { spawn } from "../pool.ts";
import { welcome } from "../psx/bosses.ts";
import { canSee } from "../sight.ts";
import { type Thing, things } from "../thing.ts";
import { faceTarget } from "./chasing.ts";
import { fall } from "./deaths.ts";

const MOST_SOULS = 21;
/** PlayStation Doom has no limit. */
const MOST_FINAL_DOOM_SOULS = 17;

export function soulCharge(soul: Thing): void {
  const target = faceTarget(soul);
  if (target === null) return;
  soul.flags |= Flag.Charging;
  playSound(soul.traits.attackSound, soul);
  const speed = figures().chargeSpeed;
  soul.launch(soul.angle, speed);
  soul.momentumZ = climbRate((target.z + (target.height >> 1) - soul.z) | 0, soul.distanceTo(target), speed);
}

function hasRoomForSoul(): boolean {
  if (isPsx() && !disc.finalRules) return true;
  const most = isPsx() ? MOST_FINAL_DOOM_SOULS : MOST_SOULS;
  let souls = 0;
  for (const thing of things) {
    if (thing.kind === Kind.LostSoul && thing.isActive() && ++souls === most) return false;
  }
  return true;
}

function spit(parent: Thing, angle: Angle): void {
  if (!hasRoomForSoul()) return;
  const radii = (parent.traits.radius + traitsOf[Kind.LostSoul].radius) | 0;
  const distance = 4 * UNIT + (isPsx() ? radii : (Math.imul(radii, 3) / 2) | 0);
  const x = (parent.x + fixedMul(distance, cosine(angle))) | 0;
  const y = (parent.y + fixedMul(distance, sine(angle))) | 0;
  const soul = spawn(Kind.LostSoul, x, y, (parent.z + 8 * UNIT) | 0);
  if (isPsx()) {
    welcome(soul, parent.flags & Flag.Blend);
    soul.target = parent.target;
  }
  if (tryMove(soul, x, y) && (!terms.has(Amendment.SoulsStayInside) || canSee(parent, soul))) {
    soul.target = parent.target;
    soulCharge(soul);
  } else hurt(soul, parent, parent, 10000);
}

export function elementalAttack(monster: Thing): void {
  if (faceTarget(monster) !== null) spit(monster, monster.angle);
}

export function elementalDeath(monster: Thing): void {
  fall(monster);
  for (let quarter = 1; quarter <= 3; quarter++) spit(monster, (monster.angle + Math.imul(quarter, DEGREES_90)) | 0);
}
