// The synthesiser as a program of its own, for a target that can only play recordings.
import type { Bytes } from "../../core/intrinsics.ts";
import { BLOCK } from "../mix/block.ts";
import { resamplerFor } from "../mix/resampler.ts";
import { CHIP_RATE } from "./chip.ts";
import { Synthesiser } from "./synthesiser.ts";

const synthesiser = new Synthesiser();

/** False if the song cannot be played. */
export function openSong(song: Bytes, instruments: Bytes, stereo: boolean): boolean {
  return synthesiser.open(song, instruments, stereo) === "";
}

/** Fills `samples` with interleaved stereo, and returns how many frames that made: 0 once the song has ended. */
export function record(samples: Int16Array, rate: number): number {
  let at = 0;
  while (at + 2 * BLOCK <= samples.length && !synthesiser.score.hasEnded()) {
    synthesiser.render(resamplerFor(CHIP_RATE, rate), false);
    const left = synthesiser.left();
    const right = synthesiser.right();
    for (let i = 0; i < BLOCK; i++) {
      samples[at++] = left[i];
      samples[at++] = right[i];
    }
  }
  return at >> 1;
}
