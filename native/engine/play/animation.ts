// Takes things and weapons from state to state, running each state's action.
import { fail } from "../core/intrinsics.ts";
import { isPsx } from "../data/disc.ts";
import { NO_STATE, type State, states } from "../rules/states.ts";
import { THING_ACTIONS, WEAPON_ACTIONS } from "./actions.ts";
import type { Player, WeaponSprite } from "./player.ts";
import { remove } from "./pool.ts";
import { Deferred, type Thing } from "./thing.ts";

/** Only a patch can make states that lead to each other with no time passing. */
const MOST_AT_ONCE = 1000;
const DEEPEST = 50;
/** Each state still being entered counts towards the limit, and an action that enters another counts more. */
let effort = 0;

export function resetAnimation(): void {
  effort = 0;
}

function spend(amount: number, state: State): void {
  effort += amount;
  if (effort > MOST_AT_ONCE) fail(`Frame ${state} is in a loop that takes no time.\nCorrect the DeHackEd patch.`);
}

export function setState(thing: Thing, first: State): void {
  const before = effort;
  spend((MOST_AT_ONCE / DEEPEST) | 0, first);
  for (let state = first;; state = states.next[state]) {
    thing.state = state;
    if (state === NO_STATE) {
      remove(thing);
      break;
    }
    thing.tics = states.tics[state];
    const action = THING_ACTIONS[states.action[state]];
    if (action !== null) action(thing);
    if (thing.tics !== 0 || isPsx()) break;
    spend(1, state);
  }
  if (isPsx()) thing.deferred = Deferred.Nothing;
  effort = before;
}

export function setWeaponState(player: Player, sprite: WeaponSprite, first: State): void {
  const before = effort;
  spend((MOST_AT_ONCE / DEEPEST) | 0, first);
  for (let state = first;; state = states.next[sprite.state]) {
    sprite.state = state;
    if (state === NO_STATE) break;
    sprite.tics = states.tics[state];
    if (states.weaponX[state] !== 0) {
      sprite.x = states.weaponX[state] << 16;
      sprite.y = states.weaponY[state] << 16;
    }
    const action = WEAPON_ACTIONS[states.action[state]];
    if (action !== null) action(player, sprite);
    if (sprite.state === NO_STATE || sprite.tics !== 0) break;
    spend(1, state);
  }
  effort = before;
}
