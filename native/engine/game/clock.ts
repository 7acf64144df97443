// Turns the host's time into tics, exactly: there is no rounding to add up.
import { clamp, type Fixed, UNIT } from "../core/fixed.ts";
import { fixedQuotient } from "../core/intrinsics.ts";
import { isPsx, vblanksPerSecond, vblanksPerTick } from "../data/disc.ts";
import { level, TICS_PER_SECOND } from "../play/level.ts";
import type { Archive } from "../save/archive.ts";
import { launch } from "../settings/launch.ts";
import { demo } from "./demo.ts";

const FINEST_RATE = 1000000;
const LONGEST_STEP_SECONDS = 10;

/** How far the game is ahead of the host, in `rate`ths of a beat. A tic runs as soon as its time begins. */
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

/** A beat is a vblank on the PlayStation and otherwise a tic. A trace takes every game at the PC's pace. */
function countsVblanks(): boolean {
  return isPsx() && launch.traceEvery === 0;
}

/** In the units of `lead`. */
function ticLength(): number {
  return countsVblanks() ? rate * frameVblanks() : rate;
}

/** How many tics begin in the next amount / perSecond seconds. */
export function ticsDue(amount: number, perSecond: number): number {
  const newRate = clamp(perSecond, 1, FINEST_RATE);
  if (newRate !== rate) lead = 0;
  rate = newRate;
  const beats = countsVblanks() ? vblanksPerSecond() : TICS_PER_SECOND;
  const behind = clamp(amount, 0, rate * LONGEST_STEP_SECONDS) * beats - lead;
  const tics = Math.max(((behind + ticLength() - 1) / ticLength()) | 0, 0);
  lead = tics * ticLength() - behind;
  return tics;
}

/** How much of the latest tic has passed. */
export function ticFraction(): Fixed {
  return Math.max(UNIT - fixedQuotient(lead, ticLength()), 0);
}

/** The same for the world's latest tick, which on the PlayStation outlasts a frame. */
export function worldFraction(): Fixed {
  if (!isPsx()) return ticFraction();
  const vblanks = level.vblanks % vblanksPerTick() * UNIT + ticFraction() * frameVblanks();
  return Math.min((vblanks / vblanksPerTick()) | 0, UNIT);
}

export function describeClock(archive: Archive): void {
  rate = archive.range(rate, 1, FINEST_RATE);
  lead = archive.index(lead, isPsx() ? rate * vblanksPerTick() : rate);
}
