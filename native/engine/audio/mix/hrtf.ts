// Sound for headphones: each ear hears a sound through the response that a head gives it from that direction.
import type { Angle } from "../../core/angles.ts";
import { readI16 } from "../../core/bytes.ts";
import { clamp } from "../../core/fixed.ts";
import { type Bytes, fixedMul } from "../../core/intrinsics.ts";
import { cachedLump, findLump, NO_LUMP, wad } from "../../data/wad.ts";
import type { Sound } from "../../rules/sounds.ts";
import { WHOLE } from "../channels.ts";
import { addBlock, BLOCK, type Bus, toSample } from "./block.ts";
import { clips } from "./clips.ts";
import {
  HRTF_LUMP,
  HRTF_LUMP_SIZE,
  HRTF_RATE,
  HRTF_TAP_BITS,
  HRTF_TAPS,
  LONGEST_HRTF_DELAY,
  LOWEST_RING,
  RESPONSE_SIZE,
  RING_SIZES,
  RING_SPACING,
  RING_STARTS,
} from "./hrtf_lump.ts";
import { CENTRE_TAP, resamplerFor, TAPS } from "./resampler.ts";
import { muffle, MUFFLING_SHIFT } from "./shelf.ts";

export const NO_PLACE: number = -1;
/** A response and its delay reach back over this many blocks. */
export const TAIL_BLOCKS: number = 2;

/** A direction is rounded to this many parts of a turn, and blends are weighed in as many parts. */
const PARTS = 256;
/** No real head comes near this. It keeps a damaged lump from making the convolution overflow. */
const MOST_TAP_SUM = 0xfff0;

/** The blocks that the next one is made from. */
const history = new Int16Array((TAIL_BLOCKS + 1) * BLOCK);
const blend = new Int32Array(HRTF_TAPS + 1);
/** The blend, with silence around it for the resampler to read. */
const padded = new Int16Array(2 * BLOCK + 2 * TAPS);
const heard = new Int16Array(BLOCK);

export function hasHrtf(): boolean {
  const lump = findLump(HRTF_LUMP);
  return lump !== NO_LUMP && wad.size[lump] === HRTF_LUMP_SIZE;
}

/** All that a response depends on, rounded into one number, so that it is made again only when that changes. */
export function placeOf(bearing: Angle, elevation: Angle, muffling: number): number {
  return (muffling >> MUFFLING_SHIFT) << 16 | (elevation + (1 << 23)) >>> 24 << 8 | (bearing + (1 << 23)) >>> 24;
}

function blendIn(responses: Bytes, number: number, weight: number): void {
  for (let i = 0; i <= HRTF_TAPS; i++) blend[i] += readI16(responses, number * RESPONSE_SIZE + 2 * i) * weight;
}

function blendInRing(responses: Bytes, ring: number, bearing: number, weight: number): void {
  const between = bearing * RING_SIZES[ring];
  const share = weight * (between % PARTS) >> 8;
  blendIn(responses, RING_STARTS[ring] + (between >> 8), weight - share);
  blendIn(responses, RING_STARTS[ring] + ((between >> 8) + 1) % RING_SIZES[ring], share);
}

class Ear {
  /** Last first, so that they run the same way as the history. */
  private readonly taps: Int16Array = new Int16Array(HRTF_TAPS);
  private delay: number = 0;

  /** Blends the four nearest responses, then brings them to the mixer's rate. Angles are in PARTS. */
  aim(bearing: number, elevation: number, muffling: number, rate: number): void {
    const responses = cachedLump(findLump(HRTF_LUMP));
    const top = RING_SIZES.length - 1;
    const height = clamp(((elevation * 360 - LOWEST_RING * PARTS) / RING_SPACING) | 0, 0, top * PARTS);
    blend.fill(0);
    blendInRing(responses, height >> 8, bearing, PARTS - height % PARTS);
    blendInRing(responses, Math.min((height >> 8) + 1, top), bearing, height % PARTS);

    const resampler = resamplerFor(HRTF_RATE, rate);
    this.delay = (clamp(blend[0], 0, LONGEST_HRTF_DELAY * PARTS) * PARTS + (resampler.step >> 1)) / resampler.step | 0;
    // More taps in the same time would be louder, so each is scaled by its length.
    for (let i = 0; i < HRTF_TAPS; i++) padded[CENTRE_TAP + i] = toSample(fixedMul(blend[i + 1], resampler.step) >> 8);
    resampler.run(padded, 0, heard, 0);
    if (muffling > 0) muffle(heard, 0, heard, muffling, rate, 0);
    let allowance = MOST_TAP_SUM;
    for (let i = 0; i < HRTF_TAPS; i++) {
      const tap = clamp(heard[i], -allowance, allowance);
      this.taps[HRTF_TAPS - 1 - i] = tap;
      allowance -= Math.abs(tap);
    }
  }

  add(bus: Int32Array, from: number, to: number): void {
    convolveBlock(history, TAIL_BLOCKS * BLOCK - (HRTF_TAPS - 1) - this.delay, this.taps, heard);
    addBlock(bus, heard, 0, from, to);
  }
}

/** @replaceable */
function convolveBlock(source: Int16Array, at: number, taps: Int16Array, out: Int16Array): void {
  for (let i = 0; i < BLOCK; i++) {
    let sum = 1 << (HRTF_TAP_BITS - 1);
    for (let tap = 0; tap < HRTF_TAPS; tap++) sum += source[at + i + tap] * taps[tap];
    out[i] = toSample(sum >> HRTF_TAP_BITS);
  }
}

/** A pair of responses. It is only a cache: the sound before each block is read from the clip again. */
export class Ears {
  private readonly left: Ear = new Ear();
  private readonly right: Ear = new Ear();
  private place: number = NO_PLACE;

  forget(): void {
    this.place = NO_PLACE;
  }

  /** Adds a block of a sound, fading from one place and gain to another. */
  add(
    bus: Bus,
    sound: Sound,
    block: number,
    fromPlace: number,
    place: number,
    from: number,
    to: number,
    rate: number,
  ): void {
    for (let back = 0; back <= TAIL_BLOCKS; back++) {
      const start = (TAIL_BLOCKS - back) * BLOCK;
      if (block >= back && block - back < clips.blockCount(sound)) {
        const at = clips.find(sound, block - back);
        const samples = clips.samples;
        for (let i = 0; i < BLOCK; i++) history[start + i] = samples[at + i];
      } else history.fill(0, start, start + BLOCK);
    }
    if (fromPlace !== place) this.addFrom(bus, fromPlace, from, 0, rate);
    this.addFrom(bus, place, fromPlace === place ? from : 0, to, rate);
  }

  private addFrom(bus: Bus, place: number, from: number, to: number, rate: number): void {
    if (place !== this.place) {
      const elevation = place << 16 >> 24;
      const muffling = Math.min(place >> 16, WHOLE >> MUFFLING_SHIFT) << MUFFLING_SHIFT;
      this.left.aim(place & 255, elevation, muffling, rate);
      this.right.aim(-place & 255, elevation, muffling, rate);
      this.place = place;
    }
    this.left.add(bus.left, from, to);
    this.right.add(bus.right, from, to);
  }
}
