// How a player's body looks to others. Running and firing put it into fixed states.
import { type State, stateNamed } from "../rules/states.ts";
import { setState } from "./animation.ts";
import type { Player } from "./player.ts";

const STANDING = stateNamed("player.idle");
const RUNNING = stateNamed("player.chase");
const RUNNING_STATES = 4;
export const AIMING: State = stateNamed("player.missile");
export const FIRING: State = stateNamed("player.flash");

export function strikePose(player: Player, pose: State): void {
  setState(player.thing!, pose);
}

export function startRunning(player: Player): void {
  if (player.thing!.state === STANDING) strikePose(player, RUNNING);
}

export function stopRunning(player: Player): void {
  const body = player.thing;
  if (body !== null && body.state >= RUNNING && body.state < RUNNING + RUNNING_STATES) strikePose(player, STANDING);
}

export function stopFiring(player: Player): void {
  if (player.thing!.state === AIMING || player.thing!.state === FIRING) strikePose(player, STANDING);
}
