// The PlayStation's ADPCM: 28 samples in 16 bytes, each predicted from the two before it.
import type { Bytes } from "../../core/intrinsics.ts";
import type { Archive } from "../../save/archive.ts";
import { describeSamples, toSample } from "../mix/block.ts";

export const ADPCM_BYTES: number = 16;
export const ADPCM_SAMPLES: number = 28;

/** A block's second byte. */
export enum BlockFlag {
  Last = 1,
  /** With `Last`: go back to the loop's start. */
  Repeat = 2,
  LoopStart = 4,
}

/** By filter, in 64ths: the weights of the last sample and of the one before. The chip has five filters. */
export const NEWER_WEIGHTS: Int8Array = Int8Array.of(0, 60, 115, 98, 122, 0, 0, 0);
export const OLDER_WEIGHTS: Int8Array = Int8Array.of(0, 0, -52, -55, -60, 0, 0, 0);
/** A block's 4-bit values are shifted left by this, less the low half of its first byte. */
export const WIDEST_SHIFT: number = 12;

/** Decoded samples that wait to be resampled. Blocks are added at the end, and used samples dropped from the start. */
export class SampleQueue {
  readonly samples: Int16Array;
  length: number;

  /** A resampler reads `taps` samples for one, and moves at most `mostUsed` along before it drops them. */
  constructor(private readonly taps: number, mostUsed: number) {
    this.samples = new Int16Array(mostUsed + taps + ADPCM_SAMPLES);
    this.length = taps;
  }

  clear(): void {
    this.samples.fill(0, 0, this.taps);
    this.length = this.taps;
  }

  /** Whether another block is needed before `count` samples can be used. */
  lacks(count: number): boolean {
    return this.length < count + this.taps;
  }

  addBlock(bytes: Bytes, at: number): void {
    const samples = this.samples;
    const stored = bytes[at] & 15;
    // The chip takes a shift that is out of range for 9.
    const shift = 28 - WIDEST_SHIFT + (stored > WIDEST_SHIFT ? 9 : stored);
    const newerWeight = NEWER_WEIGHTS[bytes[at] >> 4 & 7];
    const olderWeight = OLDER_WEIGHTS[bytes[at] >> 4 & 7];
    let to = this.length;
    let first = samples[to - 2];
    let second = samples[to - 1];
    for (let from = at + 2; from < at + ADPCM_BYTES; from++) {
      const pair = bytes[from];
      first = toSample((pair << 28 >> shift) + ((second * newerWeight + first * olderWeight + 32) >> 6));
      second = toSample((pair >> 4 << 28 >> shift) + ((first * newerWeight + second * olderWeight + 32) >> 6));
      samples[to++] = first;
      samples[to++] = second;
    }
    this.length = to;
  }

  addSilence(): void {
    this.samples.fill(0, this.length, this.length + ADPCM_SAMPLES);
    this.length += ADPCM_SAMPLES;
  }

  drop(count: number): void {
    this.samples.copyWithin(0, count, this.length);
    this.length -= count;
  }

  describe(archive: Archive): void {
    this.length = archive.range(this.length, this.taps, this.taps + ADPCM_SAMPLES);
    describeSamples(archive, this.samples, 0, this.length);
  }
}
