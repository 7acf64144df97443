// Fast monsters: demons move twice as often, and three kinds of fireball fly faster.
import { UNIT } from "../core/fixed.ts";
import { isPsx } from "../data/disc.ts";
import { Kind } from "./kind.ts";
import { stateNamed, states } from "./states.ts";
import { applyTraits, traitsOf } from "./traits.ts";

const FIRST_QUICKENED = stateNamed("demon.chase");
const DEMON_BITING = stateNamed("demon.melee");
const DEMON_IN_PAIN = stateNamed("demon.pain");
const usualTics = new Int32Array(stateNamed("demon.death") - FIRST_QUICKENED);

/** For when all patches have been applied. */
export function noteUsualPace(): void {
  for (let i = 0; i < usualTics.length; i++) usualTics[i] = states.tics[FIRST_QUICKENED + i];
}

export function setPace(fast: boolean): void {
  for (let i = 0; i < usualTics.length; i++) {
    // The PlayStation's demons bite sooner, but take longer steps rather than more.
    const state = FIRST_QUICKENED + i;
    const halved = fast && (!isPsx() || (state >= DEMON_BITING && state < DEMON_IN_PAIN));
    states.tics[state] = halved ? usualTics[i] >> 1 : usualTics[i];
  }
  applyTraits();
  if (!fast) return;
  if (isPsx()) traitsOf[Kind.Demon].speed = 15;
  const speed = isPsx() ? 40 * UNIT : 20 * UNIT;
  traitsOf[Kind.ImpShot].speed = speed;
  traitsOf[Kind.CacodemonShot].speed = speed;
  traitsOf[Kind.BaronShot].speed = speed;
}
