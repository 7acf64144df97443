// The mixer works in blocks of one size, whatever the host asks for, so its output cannot depend on how that is cut up.
import { clamp } from "../../core/fixed.ts";
import type { Archive } from "../../save/archive.ts";

export const BLOCK_BITS: number = 7;
export const BLOCK: number = 1 << BLOCK_BITS;
/** A gain of one. */
export const FULL_GAIN: number = 1 << 15;
export const LOWEST_RATE: number = 22050;
export const HIGHEST_RATE: number = 96000;

/** A block of stereo, with room for many sources at full scale. */
export class Bus {
  readonly left: Int32Array = new Int32Array(BLOCK);
  readonly right: Int32Array = new Int32Array(BLOCK);
}

/** A gain that has been through here plainly fits 16 bits, and C compilers then multiply eight samples at once. */
const narrowGain = new Int16Array(1);

/**
 * Adds a block of `source` to `bus`, with a gain that moves in a straight line. Gains are under twice FULL_GAIN.
 * @replaceable
 */
export function addBlock(bus: Int32Array, source: Int16Array, at: number, from: number, to: number): void {
  if (from !== to) {
    const slope = to - from;
    for (let i = 0; i < BLOCK; i++) bus[i] += source[at + i] * (from + (slope * i >> BLOCK_BITS)) >> 15;
  } else if (to !== 0) {
    narrowGain[0] = to >> 1;
    const half = narrowGain[0];
    for (let i = 0; i < BLOCK; i++) bus[i] += source[at + i] * half >> 14;
  }
}

export function toSample(value: number): number {
  return clamp(value, -0x8000, 0x7fff);
}

export function describeGain(archive: Archive, gain: number): number {
  return archive.index(gain, 2 * FULL_GAIN);
}

/** Two to a word. */
export function describeSamples(archive: Archive, samples: Int16Array, start: number, end: number): void {
  for (let i = start; i < end; i += 2) {
    const word = archive.int(samples[i] & 0xffff | (i + 1 < end ? samples[i + 1] << 16 : 0));
    samples[i] = word;
    if (i + 1 < end) samples[i + 1] = word >> 16;
  }
}
