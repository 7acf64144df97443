// The sound chip's reverb. It runs at the chip's 22,050 Hz whatever the mixer's rate, so its delays and colour are kept.
import { type Fixed, UNIT } from "../../core/fixed.ts";
import { fixedQuotient } from "../../core/intrinsics.ts";
import type { Archive } from "../../save/archive.ts";
import { BLOCK, type Bus, describeSamples, toSample } from "../mix/block.ts";
import { REVERB_MODES, type ReverbMode, type ReverbSide } from "./reverb_modes.ts";

const RATE = 22050;
const OFF = 0;
const FURTHEST_REACH = Math.max(...REVERB_MODES.map((mode) => mode.reach));
/** The chip's memory is a ring. This one is straight, so that no address needs wrapping, and is moved back when full. */
const MEMORY = 2 * FURTHEST_REACH + BLOCK;
/** Rounding keeps the network from ever emptying. What stays under this for the whole of its reach is taken for over. */
const FAINT = 32;

class Side {
  /** The last sample that was sent in, and the last two that came out. */
  sent: number = 0;
  older: number = 0;
  newer: number = 0;
  /** A block's worth at the reverb's rate: first what goes in, then what comes out. */
  readonly samples: Int32Array = new Int32Array(BLOCK);

  clear(): void {
    this.sent = 0;
    this.older = 0;
    this.newer = 0;
  }

  /** Takes a sample each time that `phase` passes a whole one, and returns how many. */
  take(wet: Int32Array, phase: Fixed, step: Fixed, pace: Fixed): number {
    const samples = this.samples;
    let sent = this.sent;
    let count = 0;
    for (let i = 0; i < BLOCK; i++) {
      const sample = toSample(wet[i]);
      phase += step;
      if (phase >= UNIT) {
        phase -= UNIT;
        const late = (phase >> 4) * (pace >> 4) >> 10;
        samples[count++] = sample + ((sent - sample) * late >> 14);
      }
      sent = sample;
    }
    this.sent = sent;
    return count;
  }

  /** Adds what came out to `bus`, at the mixer's rate. */
  give(bus: Int32Array, phase: Fixed, step: Fixed, depth: number): void {
    const samples = this.samples;
    let older = this.older;
    let newer = this.newer;
    let next = 0;
    for (let i = 0; i < BLOCK; i++) {
      phase += step;
      if (phase >= UNIT) {
        phase -= UNIT;
        older = newer;
        newer = samples[next++] * depth >> 15;
      }
      bus[i] += older + ((newer - older) * (phase >> 2) >> 14);
    }
    this.older = older;
    this.newer = newer;
  }

  describe(archive: Archive): void {
    this.sent = toSample(archive.int(this.sent));
    this.older = archive.range(this.older, -0x8000, 0x8000);
    this.newer = archive.range(this.newer, -0x8000, 0x8000);
  }
}

/** Writes one line from the input and the wall's echo, through a low-pass filter. */
function reflect(
  memory: Int16Array,
  to: number,
  from: number,
  input: Int32Array,
  count: number,
  mode: ReverbMode,
): void {
  const wall = mode.wall;
  const damping = mode.damping;
  let last = memory[to - 1];
  for (let i = 0; i < count; i++) {
    last += (toSample((memory[from + i] * wall >> 15) - input[i]) - last) * damping >> 15;
    memory[to + i] = last;
  }
}

function comb(
  memory: Int16Array,
  now: number,
  out: Int32Array,
  count: number,
  mode: ReverbMode,
  side: ReverbSide,
): void {
  const first = now + side.comb1;
  const second = now + side.comb2;
  const third = now + side.comb3;
  const fourth = now + side.comb4;
  for (let i = 0; i < count; i++) {
    out[i] = (memory[first + i] * mode.comb1 + memory[second + i] * mode.comb2 + memory[third + i] * mode.comb3 +
      memory[fourth + i] * mode.comb4) >> 13;
  }
}

function allPass(memory: Int16Array, to: number, from: number, samples: Int32Array, count: number, gain: number): void {
  for (let i = 0; i < count; i++) {
    const delayed = memory[from + i];
    const fed = toSample(samples[i] - (delayed * gain >> 15));
    memory[to + i] = fed;
    samples[i] = toSample((fed * gain >> 15) + delayed);
  }
}

class ChipReverb {
  private mode: number = OFF;
  private memory: Int16Array = new Int16Array(0);
  /** The present, as a place in the memory. The filters read one sample behind it. */
  private now: number = 1;
  /** How far the mixer is between two of the reverb's samples. */
  private phase: Fixed = 0;
  /** Samples until it falls silent and costs nothing, unless it is fed or heard before then. */
  private ringing: number = 0;
  private readonly left: Side = new Side();
  private readonly right: Side = new Side();

  reset(): void {
    if (this.memory.length === 0) this.memory = new Int16Array(MEMORY);
    this.ringing = 0;
  }

  /** Adds a block of the answer to `wet`, which is silent unless `fed`, to the bus. `depth` is its gain. */
  play(bus: Bus, wet: Bus, fed: boolean, rate: number, modeNumber: number, depth: number): void {
    if (this.ringing === 0 || modeNumber !== this.mode) {
      this.ringing = 0;
      if (!fed || modeNumber === OFF) return;
      this.wake(modeNumber);
    }
    const mode = REVERB_MODES[this.mode];
    const step = fixedQuotient(RATE, rate);
    const pace = fixedQuotient(rate, RATE);
    const count = this.left.take(wet.left, this.phase, step, pace);
    this.right.take(wet.right, this.phase, step, pace);
    this.circulate(mode, count);
    this.ringing = fed || !this.isFaint(count) ? mode.reach : Math.max(this.ringing - count, 0);
    this.left.give(bus.left, this.phase, step, depth);
    this.right.give(bus.right, this.phase, step, depth);
    this.phase = (this.phase + BLOCK * step) & UNIT - 1;
  }

  private wake(mode: number): void {
    this.mode = mode;
    this.memory.fill(0, 0, REVERB_MODES[mode].reach + 1);
    this.now = 1;
    this.phase = 0;
    this.left.clear();
    this.right.clear();
  }

  private circulate(mode: ReverbMode, count: number): void {
    if (this.now + mode.reach + count > MEMORY) {
      this.memory.copyWithin(0, this.now - 1, this.now + mode.reach);
      this.now = 1;
    }
    this.feed(this.left.samples, count, mode, mode.left);
    this.feed(this.right.samples, count, mode, mode.right);
    this.gather(this.left.samples, count, mode, mode.left);
    this.gather(this.right.samples, count, mode, mode.right);
    this.now += count;
  }

  private feed(input: Int32Array, count: number, mode: ReverbMode, side: ReverbSide): void {
    reflect(this.memory, this.now + side.sameIn, this.now + side.sameEcho, input, count, mode);
    reflect(this.memory, this.now + side.crossIn, this.now + side.crossEcho, input, count, mode);
  }

  private gather(out: Int32Array, count: number, mode: ReverbMode, side: ReverbSide): void {
    const memory = this.memory;
    const now = this.now;
    comb(memory, now, out, count, mode, side);
    allPass(memory, now + side.firstAllPassIn, now + side.firstAllPassOut, out, count, mode.firstAllPass);
    allPass(memory, now + side.secondAllPassIn, now + side.secondAllPassOut, out, count, mode.secondAllPass);
  }

  private isFaint(count: number): boolean {
    for (let i = 0; i < count; i++) {
      if (Math.abs(this.left.samples[i]) > FAINT || Math.abs(this.right.samples[i]) > FAINT) return false;
    }
    return true;
  }

  describe(archive: Archive): void {
    this.ringing = archive.range(this.ringing, 0, FURTHEST_REACH);
    if (this.ringing === 0) return;
    this.mode = archive.index(this.mode, REVERB_MODES.length);
    const reach = REVERB_MODES[this.mode].reach;
    this.now = archive.range(this.now, 1, MEMORY - reach);
    this.phase = archive.index(this.phase, UNIT);
    this.left.describe(archive);
    this.right.describe(archive);
    describeSamples(archive, this.memory, this.now - 1, this.now + reach);
  }
}

export const chipReverb: ChipReverb = new ChipReverb();
