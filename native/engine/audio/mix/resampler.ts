// Band-limited resampling by a windowed sinc of 16 taps.
import { type Fixed, UNIT } from "../../core/fixed.ts";
import { fixedMul, fixedQuotient } from "../../core/intrinsics.ts";
import { BLOCK, toSample } from "./block.ts";

export const TAPS: number = 16;
/** An output at position 0 stands for this sample of the source. */
export const CENTRE_TAP: number = 7;
const HALF = TAPS / 2;
export const PHASE_BITS: number = 8;
const PHASES = 1 << PHASE_BITS;
export const TAP_BITS: number = 14;

/** Both are tabled by distance from the centre, in PHASES to a sample. */
const SINC = Int16Array.from({ length: HALF * PHASES + 1 }, (_, distance) => {
  const x = Math.PI * distance / PHASES;
  return Math.round(2 ** TAP_BITS * (x === 0 ? 1 : Math.sin(x) / x));
});
const WINDOW = Int16Array.from(SINC, (_, distance) => {
  const x = Math.PI * distance / (SINC.length - 1);
  return Math.round(2 ** TAP_BITS * (0.47 + 0.495 * Math.cos(x) + 0.035 * Math.cos(2 * x)));
});

export class Resampler {
  /** Source samples to an output sample. */
  readonly step: Fixed;
  private readonly taps: Int16Array = new Int16Array(PHASES * TAPS);

  constructor(readonly sourceRate: number, readonly rate: number) {
    this.step = fixedQuotient(sourceRate, rate);
    // On the way down, the band ends a little early so that less folds back into it.
    const band = rate >= sourceRate ? UNIT : fixedQuotient(rate * 15 >> 4, sourceRate);
    for (let phase = 0; phase < PHASES; phase++) this.makeTaps(phase, band);
  }

  private makeTaps(phase: number, band: Fixed): void {
    let sum = 0;
    for (let tap = 0; tap < TAPS; tap++) {
      const distance = Math.abs((tap - CENTRE_TAP) * PHASES - phase);
      const weight = SINC[(distance * band + (UNIT >> 1)) >> 16] * WINDOW[distance] >> TAP_BITS;
      this.taps[phase * TAPS + tap] = weight;
      sum += weight;
    }
    const scale = fixedQuotient(1 << TAP_BITS, sum);
    for (let at = phase * TAPS; at < (phase + 1) * TAPS; at++) {
      this.taps[at] = (this.taps[at] * scale + (UNIT >> 1)) >> 16;
    }
  }

  /** How much of the source a block reads when it starts at `position`. */
  needs(position: Fixed): number {
    return ((position + (BLOCK - 1) * this.step) >> 16) + TAPS;
  }

  /** How many output samples are made of this many source samples. */
  lengthOf(count: number): number {
    return fixedMul(count, fixedQuotient(UNIT, this.step));
  }

  run(source: Int16Array, position: Fixed, out: Int16Array, at: number): void {
    resampleBlock(source, position, this.step, this.taps, out, at);
  }
}

/** @replaceable */
function resampleBlock(
  source: Int16Array,
  position: Fixed,
  step: Fixed,
  taps: Int16Array,
  out: Int16Array,
  at: number,
): void {
  for (let i = 0; i < BLOCK; i++, position += step) {
    const first = position >> 16;
    const row = (position >> (16 - PHASE_BITS) & PHASES - 1) * TAPS;
    // Two sums halve the turns of the loop where there are no vector instructions, and cost little where there are.
    let early = 1 << (TAP_BITS - 1);
    let late = 0;
    for (let tap = 0; tap < HALF; tap++) {
      early += source[first + tap] * taps[row + tap];
      late += source[first + tap + HALF] * taps[row + tap + HALF];
    }
    out[at + i] = toSample((early + late) >> TAP_BITS);
  }
}

const made: Resampler[] = [];

/** Sounds come at only a few rates, so they share their resamplers. */
export function resamplerFor(sourceRate: number, rate: number): Resampler {
  for (const resampler of made) if (resampler.sourceRate === sourceRate && resampler.rate === rate) return resampler;
  made.push(new Resampler(sourceRate, rate));
  return made[made.length - 1];
}

export function forgetResamplers(): void {
  made.length = 0;
}
