// Fast monsters: demons move twice as often, and three kinds of fireball fly faster.
import { UNIT } from "../core/fixed.ts";
import { Kind } from "./kind.ts";
import { stateNamed, states } from "./states.ts";
import { applyTraits, traitsOf } from "./traits.ts";

const FIRST_QUICKENED = stateNamed("demon.chase");
const usualTics = new Int32Array(stateNamed("demon.death") - FIRST_QUICKENED);

/** For when all patches have been applied. */
export function noteUsualPace(): void {
  for (let i = 0; i < usualTics.length; i++) usualTics[i] = states.tics[FIRST_QUICKENED + i];
}

export function setPace(fast: boolean): void {
  for (let i = 0; i < usualTics.length; i++) states.tics[FIRST_QUICKENED + i] = fast ? usualTics[i] >> 1 : usualTics[i];
  applyTraits();
  if (!fast) return;
  traitsOf[Kind.ImpShot].speed = 20 * UNIT;
  traitsOf[Kind.CacodemonShot].speed = 20 * UNIT;
  traitsOf[Kind.BaronShot].speed = 20 * UNIT;
}
