// How fast a PlayStation's player walks and turns. Speeds are in a command's steps.
import { terms } from "../../play/level.ts";
import { Amendment } from "../../rules/amendments.ts";

/** By the frames for which the button has been held. Each is 2^15 of an Angle for every vblank. */
const TURN_RATES = Int16Array.of(300, 300, 500, 500, 600, 700, 800, 900, 900, 1000);
const FAST_TURN_RATES = Int16Array.of(800, 800, 900, 1000, 1000, 1200, 1200, 1300, 1300, 1400);
export const PSX_LONGEST_TURN: number = TURN_RATES.length - 1;

export function psxSideSpeed(running: boolean): number {
  return running ? 88 : 56;
}

export function psxForwardSpeed(running: boolean): number {
  return psxSideSpeed(running) + (terms.has(Amendment.FinalMovement) ? 0 : 8);
}

/** It is fast for a runner who is standing or strafing. */
export function psxTurnRate(frames: number, isFast: boolean): number {
  return isFast ? FAST_TURN_RATES[frames] : TURN_RATES[frames];
}
