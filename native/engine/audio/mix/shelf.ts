// Occlusion and the reverb's damping both divide a sound at 5 kHz, with a low-pass filter of one pole.
import { fixedMul } from "../../core/intrinsics.ts";
import type { Fixed } from "../../core/fixed.ts";
import { HIGHEST_RATE, toSample } from "./block.ts";

const CORNER = 5000;
const RATE_BITS = 9;
/** Muffling in full leaves this much of the treble: 20 dB less. */
const DEEPEST_CUT = Math.round(0.9 * 65536);

/** These are 3 dB down at the corner exactly. */
const COEFFICIENTS = Int32Array.from({ length: (HIGHEST_RATE >> RATE_BITS) + 1 }, (_, index) => {
  const k = 1 - Math.cos(2 * Math.PI * CORNER / ((index + 0.5) * 2 ** RATE_BITS));
  return 65536 * (Math.sqrt(k * k + 2 * k) - k);
});

/** The share of the way to each sample that the filter moves. */
export function shelfCoefficient(rate: number): Fixed {
  return COEFFICIENTS[rate >> RATE_BITS];
}

/** Dulls `count` samples. `low` is the filter's state, as a sample times 256, and the next one is returned. */
export function muffle(
  source: Int16Array,
  at: number,
  out: Int16Array,
  count: number,
  muffling: number,
  rate: number,
  low: number,
): number {
  const coefficient = shelfCoefficient(rate);
  const cut = fixedMul(muffling * 2, DEEPEST_CUT);
  for (let i = 0; i < count; i++) {
    const sample = source[at + i] << 8;
    low += fixedMul(sample - low, coefficient);
    out[i] = toSample((sample - fixedMul(sample - low, cut) + 128) >> 8);
  }
  return low;
}
