// Encodes sound as the PlayStation's ADPCM, which the engine has to decode anyway.
import {
  ADPCM_BYTES,
  ADPCM_SAMPLES,
  NEWER_WEIGHTS,
  OLDER_WEIGHTS,
  WIDEST_SHIFT,
} from "../../native/engine/audio/psx/adpcm.ts";

const FILTERS = 5;

/** Encodes one of the interleaved channels of a stream, a piece at a time. */
export class AdpcmEncoder {
  /** The last two samples as the decoder will have them. */
  #older: number = 0;
  #newer: number = 0;
  #begun: boolean = false;

  constructor(private readonly channel: number, private readonly channels: number) {}

  /** `pcm` holds whole blocks. The channels' blocks take turns in `out`. */
  encode(pcm: Int16Array, out: Uint8Array): void {
    const stride = this.channels;
    for (let block = 0; block * ADPCM_SAMPLES < pcm.length; block += stride) {
      const from = block * ADPCM_SAMPLES + this.channel;
      // The first block stands alone, so that anything may be played before it.
      const filter = this.#begun ? bestFilter(pcm, from, stride, this.#older, this.#newer) : 0;
      this.#encodeBlock(pcm, from, filter, out, (block + this.channel) * ADPCM_BYTES);
      this.#begun = true;
    }
  }

  #encodeBlock(pcm: Int16Array, from: number, filter: number, out: Uint8Array, at: number): void {
    const stride = this.channels;
    const newerWeight = NEWER_WEIGHTS[filter];
    const olderWeight = OLDER_WEIGHTS[filter];
    const end = from + ADPCM_SAMPLES * stride;
    let older = this.#older;
    let newer = this.#newer;
    // Only the highest bit of the largest residue matters. A step is an eighth of the next power of two above it.
    let bits = 0;
    for (let i = from; i < end; i += stride) {
      const residue = pcm[i] - ((newer * newerWeight + older * olderWeight) >> 6);
      bits |= residue ^ residue >> 31;
      older = newer;
      newer = pcm[i];
    }
    const shift = Math.min(Math.max(29 - Math.clz32(bits), 0), WIDEST_SHIFT);
    const half = 1 << shift >> 1;
    out[at] = filter << 4 | WIDEST_SHIFT - shift;
    out[at + 1] = 0;

    older = this.#older;
    newer = this.#newer;
    for (let i = from, n = 0, pair = 0; i < end; i += stride, n++) {
      const predicted = (newer * newerWeight + older * olderWeight + 32) >> 6;
      let value = (pcm[i] - predicted + half) >> shift;
      if ((value + 8) >>> 4 !== 0) value = value < 0 ? -8 : 7;
      older = newer;
      newer = predicted + (value << shift);
      if ((newer + 0x8000) >>> 16 !== 0) newer = newer < 0 ? -0x8000 : 0x7fff;
      pair = pair >> 4 | (value & 15) << 4;
      out[at + 2 + (n >> 1)] = pair;
    }
    this.#older = older;
    this.#newer = newer;
  }
}

/** The filter that leaves the least energy. One pass for the block's correlations serves all five. */
function bestFilter(pcm: Int16Array, from: number, stride: number, older: number, newer: number): number {
  const firstOlder = older;
  const firstNewer = newer;
  let energy = 0;
  let lag1 = 0;
  let lag2 = 0;
  for (let i = from, end = from + ADPCM_SAMPLES * stride; i < end; i += stride) {
    const sample = pcm[i];
    energy += sample * sample;
    lag1 += sample * newer;
    lag2 += sample * older;
    older = newer;
    newer = sample;
  }
  // The same sums over the samples one and two earlier differ only at the ends.
  const newerEnergy = energy + firstNewer * firstNewer - newer * newer;
  const olderEnergy = newerEnergy + firstOlder * firstOlder - older * older;
  const earlierLag1 = lag1 + firstOlder * firstNewer - older * newer;
  let best = 0;
  for (let filter = 1, least = 0; filter < FILTERS; filter++) {
    const a = NEWER_WEIGHTS[filter] / 64;
    const b = OLDER_WEIGHTS[filter] / 64;
    const change = a * (a * newerEnergy - 2 * lag1) + b * (b * olderEnergy - 2 * lag2 + 2 * a * earlierLag1);
    if (change < least) {
      least = change;
      best = filter;
    }
  }
  return best;
}
