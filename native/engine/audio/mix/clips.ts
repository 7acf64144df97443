// Sound lumps at the mixer's rate. A block is resampled when it is first wanted and then kept in a cache of fixed
// size, so no sound costs more than its share of a frame, and none can use up the memory.
import { UNIT } from "../../core/fixed.ts";
import { fixedMul } from "../../core/intrinsics.ts";
import { cachedLump } from "../../data/wad.ts";
import { type Sound, SOUND_COUNT } from "../../rules/sounds.ts";
import { FIRST_SAMPLE, soundLump } from "../sound_lumps.ts";
import { BLOCK, BLOCK_BITS, LOWEST_RATE } from "./block.ts";
import { CENTRE_TAP, resamplerFor, TAPS } from "./resampler.ts";

/** 2 MiB, which is 24 seconds at 44,100 Hz. */
const CACHED_BLOCKS = 8192;
const NONE = -1;

class Clips {
  /** The cache. Samples are at half of full scale, which leaves room for the peaks that resampling brings out. */
  samples: Int16Array = new Int16Array(0);
  private rate: number = 0;
  /** The blocks of all sounds are numbered in one run, and a block's number decides its place in the cache. */
  private readonly firstBlock: Int32Array = new Int32Array(SOUND_COUNT);
  private readonly blockCounts: Int32Array = new Int32Array(SOUND_COUNT);
  private nextBlock: number = 0;
  private held: Int32Array = new Int32Array(0);
  private readonly window: Int16Array = new Int16Array(Math.ceil(BLOCK * 0xffff / LOWEST_RATE) + TAPS + 1);

  reset(rate: number): void {
    if (this.held.length === 0) {
      this.samples = new Int16Array(CACHED_BLOCKS * BLOCK);
      this.held = new Int32Array(CACHED_BLOCKS);
    }
    this.rate = rate;
    this.held.fill(NONE);
    this.firstBlock.fill(NONE);
    this.nextBlock = 0;
  }

  blockCount(sound: Sound): number {
    if (this.firstBlock[sound] === NONE) {
      const lump = soundLump(sound);
      const length = lump.length === 0 ? 0 : resamplerFor(lump.rate, this.rate).lengthOf(lump.length + TAPS);
      this.blockCounts[sound] = (length + BLOCK - 1) >> BLOCK_BITS;
      this.firstBlock[sound] = this.nextBlock;
      this.nextBlock += this.blockCounts[sound];
    }
    return this.blockCounts[sound];
  }

  /** Where in `samples` a block lies, until the next is asked for. It must be below the sound's `blockCount`. */
  find(sound: Sound, block: number): number {
    const number = this.firstBlock[sound] + block;
    const place = number & CACHED_BLOCKS - 1;
    if (this.held[place] !== number) {
      this.resample(sound, block, place * BLOCK);
      this.held[place] = number;
    }
    return place * BLOCK;
  }

  private resample(sound: Sound, block: number, at: number): void {
    const lump = soundLump(sound);
    const bytes = cachedLump(lump.lump);
    const resampler = resamplerFor(lump.rate, this.rate);
    const first = fixedMul(block * BLOCK, resampler.step) - CENTRE_TAP;
    const fraction = Math.imul(block * BLOCK, resampler.step) & UNIT - 1;
    for (let i = resampler.needs(fraction) - 1; i >= 0; i--) {
      const inside = first + i >= 0 && first + i < lump.length;
      this.window[i] = inside ? (bytes[FIRST_SAMPLE + first + i] - 128) << 7 : 0;
    }
    resampler.run(this.window, fraction, this.samples, at);
  }
}

export const clips: Clips = new Clips();
