// The room's answer: a few early reflections, then the tail of a feedback delay network of eight damped lines.
import { clamp, UNIT } from "../../core/fixed.ts";
import { fixedMul } from "../../core/intrinsics.ts";
import type { Archive } from "../../save/archive.ts";
import { Room } from "../space/room.ts";
import { addBlock, BLOCK, BLOCK_BITS, Bus, describeSamples, toSample } from "./block.ts";
import { LINE_DELAYS, MOMENTS, type Preset, PRESETS, REFLECTION_DELAYS } from "./reverb_presets.ts";
import { lowPassShare } from "./shelf.ts";

/** Samples of predelay, which is 85 ms at the highest rate. */
const PAST = 8192;
/** The lines hold this many fractional bits, so that rounding does not shorten a quiet tail. */
const FINE_BITS = 6;
/** The feed has three of them already. */
const FEED_SHIFT = FINE_BITS - 3;
const LOUDEST = 1 << 26;

/** It is longer than a block, so a whole block can be read before any of it is written. */
class DelayLine {
  samples: Int32Array = new Int32Array(0);
  at: number = 0;
  lowPass: number = 0;
  readonly block: Int32Array = new Int32Array(BLOCK);

  /** Takes out a block, damps it, and adds it to `sum`. */
  read(sum: Int32Array, share: number, bassGain: number, trebleGain: number): void {
    const samples = this.samples;
    const block = this.block;
    let at = this.at;
    let state = this.lowPass;
    for (let i = 0; i < BLOCK; i++) {
      const sample = samples[at];
      const move = fixedMul(sample - state, share);
      const low = state + move;
      state = low + move;
      block[i] = fixedMul(low, bassGain) + fixedMul(sample - low, trebleGain);
      sum[i] += block[i];
      if (++at === samples.length) at = 0;
    }
    this.lowPass = state;
  }

  /** Puts in the sum of two blocks, or its negative. */
  write(first: Int32Array, second: Int32Array, sign: number): void {
    const samples = this.samples;
    let at = this.at;
    for (let i = 0; i < BLOCK; i++) {
      samples[at] = clamp(sign * (first[i] + second[i]), -LOUDEST, LOUDEST);
      if (++at === samples.length) at = 0;
    }
    this.at = at;
  }

  clear(): void {
    this.samples.fill(0);
    this.at = 0;
    this.lowPass = 0;
  }

  describe(archive: Archive): void {
    this.at = archive.index(this.at, this.samples.length);
    this.lowPass = archive.range(this.lowPass, -LOUDEST, LOUDEST);
    for (let i = 0; i < this.samples.length; i++) this.samples[i] = archive.range(this.samples[i], -LOUDEST, LOUDEST);
  }
}

class Reverb {
  private rate: number = 0;
  private room: Room = Room.Dry;
  /** Blocks until the tail is too faint to be a sample. From then on it is exactly silent, and costs nothing. */
  private ringing: number = 0;
  private fed: boolean = false;
  private readonly input: Int32Array = new Int32Array(BLOCK);
  /** A ring. Its first block is repeated after its last, so that any block can be read in one piece. */
  private readonly past: Int16Array = new Int16Array(PAST + BLOCK);
  private now: number = 0;
  private readonly lines: DelayLine[] = Array.from(LINE_DELAYS, () => new DelayLine());
  private readonly tail: Bus = new Bus();

  reset(rate: number): void {
    this.rate = rate;
    this.ringing = 0;
  }

  /** Sends part of this block in, as `addBlock` would. */
  feed(source: Int16Array, at: number, from: number, to: number): void {
    if (!this.fed) this.input.fill(0);
    this.fed = true;
    addBlock(this.input, source, at, from, to);
  }

  /** Adds a block to the bus. */
  play(bus: Bus, room: Room): void {
    const fed = this.fed;
    this.fed = false;
    if (this.ringing === 0) {
      this.room = room;
      if (!fed || room === Room.Dry) return;
      this.wake();
    }
    const preset = PRESETS[room];
    // Twice the decay time is 120 dB.
    const life = (2 * this.samplesIn(preset.decayTime) + PAST) >> BLOCK_BITS;
    this.ringing = fed || room !== this.room ? life : this.ringing - 1;

    this.now = (this.now + BLOCK) & PAST - 1;
    for (let i = 0; i < BLOCK; i++) this.past[this.now + i] = fed ? toSample(this.input[i]) : 0;
    if (this.now === 0) this.past.copyWithin(PAST, 0, BLOCK);

    this.input.fill(0);
    if (room !== this.room) this.tap(bus, PRESETS[this.room], 1, 0);
    this.tap(bus, preset, room === this.room ? 1 : 0, 1);
    this.room = room;
    this.circulate(bus, preset);
  }

  private samplesIn(moments: number): number {
    return (moments * (this.rate >> 3) / (MOMENTS >> 3)) | 0;
  }

  private wake(): void {
    for (let i = 0; i < this.lines.length; i++) {
      const length = this.samplesIn(LINE_DELAYS[i]) | 1;
      if (this.lines[i].samples.length !== length) this.lines[i].samples = new Int32Array(length);
      this.lines[i].clear();
    }
    this.past.fill(0);
    this.now = 0;
  }

  /** Adds a preset's reflections to the bus and its feed to `input`. Each end of the block has them or not: 1 or 0. */
  private tap(bus: Bus, preset: Preset, from: number, to: number): void {
    for (let i = 0; i < REFLECTION_DELAYS.length; i++) {
      const at = this.ago(preset.reflectionsDelay + REFLECTION_DELAYS[i]);
      addBlock(
        (i & 1) === 0 ? bus.left : bus.right,
        this.past,
        at,
        from * preset.reflectionGain,
        to * preset.reflectionGain,
      );
    }
    addBlock(this.input, this.past, this.ago(preset.feedDelay), from * preset.feedGain, to * preset.feedGain);
  }

  private ago(moments: number): number {
    return (this.now - this.samplesIn(moments)) & PAST - 1;
  }

  private circulate(bus: Bus, preset: Preset): void {
    const left = this.tail.left;
    const right = this.tail.right;
    left.fill(0);
    right.fill(0);
    const share = lowPassShare(this.rate, UNIT);
    for (let i = 0; i < this.lines.length; i++) {
      this.lines[i].read((i & 1) === 0 ? left : right, share, preset.bassGains[i], preset.trebleGains[i]);
    }
    // Taking a quarter of the sum from each line is a Householder reflection, which mixes them and loses nothing.
    for (let i = 0; i < BLOCK; i++) {
      this.input[i] = (this.input[i] << FEED_SHIFT) - ((left[i] + right[i]) >> 2);
      bus.left[i] += (left[i] + (1 << FINE_BITS - 1)) >> FINE_BITS;
      bus.right[i] += (right[i] + (1 << FINE_BITS - 1)) >> FINE_BITS;
    }
    // Each then feeds another line, so that no echo merely repeats.
    for (let i = 0; i < this.lines.length; i++) {
      this.lines[(i + 3) & 7].write(this.lines[i].block, this.input, (i & 2) === 0 ? 1 : -1);
    }
  }

  describe(archive: Archive): void {
    const awake = this.ringing > 0;
    this.ringing = archive.index(this.ringing, 1 << 16);
    if (this.ringing === 0) return;
    if (!awake) this.wake();
    this.room = archive.index(this.room, Room.Count);
    this.now = archive.int(this.now) & PAST - BLOCK;
    describeSamples(archive, this.past, 0, PAST + BLOCK);
    for (const line of this.lines) line.describe(archive);
  }
}

export const reverb: Reverb = new Reverb();
