// Occlusion and the reverb's damping are both first-order shelves at 5 kHz. Each parts a sound with a low-pass filter,
// whose state moves by `share` of the way to a sample both before and after the output is taken.
import { type Fixed, UNIT } from "../../core/fixed.ts";
import { fixedMul, fixedQuotient } from "../../core/intrinsics.ts";
import { BLOCK, HIGHEST_RATE, toSample } from "./block.ts";

const CORNER = 5000;
const RATE_BITS = 7;
const DEEPEST_DECIBELS = 20;
/** Muffling has 15 bits, and the filter follows all but this many. */
export const MUFFLING_SHIFT: number = 9;

const TANGENTS = Uint16Array.from(
  { length: (HIGHEST_RATE >> RATE_BITS) + 1 },
  (_, index) => UNIT * Math.tan(Math.PI * CORNER / ((index + 0.5) * 2 ** RATE_BITS)),
);
/** By muffling. The treble loses twice as many decibels. */
const CORNER_GAINS = Int32Array.from(
  { length: (1 << 15 - MUFFLING_SHIFT) + 1 },
  (_, step) => UNIT * 10 ** (-DEEPEST_DECIBELS / 40 * step / (1 << 15 - MUFFLING_SHIFT)),
);

/** For a low-pass filter at `scale` times the corner. */
export function lowPassShare(rate: number, scale: Fixed): Fixed {
  const tangent = fixedMul(TANGENTS[rate >> RATE_BITS], scale);
  return fixedQuotient(tangent, UNIT + tangent);
}

/** Dulls a block. `state` is a sample times 256, and the next one is returned. */
export function muffle(
  source: Int16Array,
  at: number,
  out: Int16Array,
  muffling: number,
  rate: number,
  state: number,
): number {
  const cornerGain = CORNER_GAINS[muffling >> MUFFLING_SHIFT];
  const trebleGain = fixedMul(cornerGain, cornerGain);
  const share = lowPassShare(rate, cornerGain);
  for (let i = 0; i < BLOCK; i++) {
    const sample = source[at + i] << 8;
    const move = fixedMul(sample - state, share);
    const low = state + move;
    state = low + move;
    out[i] = toSample((low + fixedMul(sample - low, trebleGain) + 128) >> 8);
  }
  return state;
}
