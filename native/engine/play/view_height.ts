// Where a player's eyes are: bobbing, dipping after a fall and sinking in death.
import { sine, STEP_SHIFT, STEPS } from "../core/angles.ts";
import { type Fixed, UNIT } from "../core/fixed.ts";
import { fixedMul } from "../core/intrinsics.ts";
import { figures } from "../rules/figures.ts";
import { level } from "./level.ts";
import { type Player, Vitality } from "./player.ts";

export const EYE_HEIGHT: Fixed = 41 * UNIT;
const DEAD_EYE_HEIGHT = 6 * UNIT;
export const LARGEST_BOB: Fixed = 16 * UNIT;
/** One stride takes twenty tics. */
const STRIDE_PER_TIC = ((STEPS / 20) | 0) << STEP_SHIFT;

export function updateViewHeight(player: Player): void {
  const body = player.thing!;
  const energy = (fixedMul(body.momentumX, body.momentumX) + fixedMul(body.momentumY, body.momentumY)) >> 2;
  player.bob = Math.min(energy, LARGEST_BOB);
  if (player.vitality === Vitality.Dead) {
    player.eyeHeight = Math.max((player.eyeHeight - UNIT) | 0, DEAD_EYE_HEIGHT);
    player.eyeSpeed = 0;
  }
  if (!player.onGround) {
    player.viewZ = (body.z + player.eyeHeight) | 0;
    return;
  }
  if (player.vitality === Vitality.Alive) springBack(player);
  const bob = fixedMul((player.bob / 2) | 0, sine(Math.imul(STRIDE_PER_TIC, level.time)));
  player.viewZ = Math.min((body.z + player.eyeHeight + bob) | 0, (body.ceilingZ - 4 * UNIT) | 0);
}

/** A speed of 0 means at rest, so a spring that is still moving never has it. */
export function springBack(player: Player): void {
  player.eyeHeight = (player.eyeHeight + player.eyeSpeed) | 0;
  if (player.eyeHeight > EYE_HEIGHT) {
    player.eyeHeight = EYE_HEIGHT;
    player.eyeSpeed = 0;
  } else if (player.eyeHeight < EYE_HEIGHT >> 1) {
    player.eyeHeight = EYE_HEIGHT >> 1;
    player.eyeSpeed = Math.max(player.eyeSpeed, 1);
  }
  if (player.eyeSpeed === 0) return;
  player.eyeSpeed = (player.eyeSpeed + figures().eyeSpring) | 0;
  if (player.eyeSpeed === 0) player.eyeSpeed = 1;
}
