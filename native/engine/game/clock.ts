// Turns the host's time into tics, exactly: there is no rounding to add up.
import { clamp, type Fixed, UNIT } from "../core/fixed.ts";
import { fixedQuotient } from "../core/intrinsics.ts";
import { vblanksPerTick } from "../data/disc.ts";
import { TICS_PER_SECOND } from "../play/level.ts";
import type { Archive } from "../save/archive.ts";
import { demo } from "./demo.ts";

const FINEST_RATE = 1000000;
const LONGEST_STEP_SECONDS = 10;

/** How far the game is ahead of the host, in `rate`ths of a tic. A tic runs as soon as its time begins. */
let lead = 0;
let rate = 1;

export function resetClock(): void {
  lead = 0;
  rate = 1;
}

/** How long a tic lasts on the PlayStation, where it is one frame. Demos were recorded at the world's pace. */
export function frameVblanks(): number {
  return demo.playing ? vblanksPerTick() : 2;
}

/** How many tics begin in the next amount / perSecond seconds. */
export function ticsDue(amount: number, perSecond: number): number {
  const newRate = clamp(perSecond, 1, FINEST_RATE);
  if (newRate !== rate) lead = 0;
  rate = newRate;
  const behind = clamp(amount, 0, rate * LONGEST_STEP_SECONDS) * TICS_PER_SECOND - lead;
  const tics = ((behind + rate - 1) / rate) | 0;
  lead = tics * rate - behind;
  return tics;
}

/** How much of the latest tic has passed. */
export function ticFraction(): Fixed {
  return UNIT - fixedQuotient(lead, rate);
}

export function describeClock(archive: Archive): void {
  rate = archive.range(rate, 1, FINEST_RATE);
  lead = archive.index(lead, rate);
}
