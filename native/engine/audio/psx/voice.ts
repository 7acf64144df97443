// One voice of the sound chip: a sample at a pitch, through an envelope.
import { clamp, type Fixed, UNIT } from "../../core/fixed.ts";
import { type Bytes, fixedMul } from "../../core/intrinsics.ts";
import type { Archive } from "../../save/archive.ts";
import { BLOCK, BLOCK_BITS, type Bus, describeGain, FULL_GAIN, LOWEST_RATE } from "../mix/block.ts";
import { ADPCM_BYTES, ADPCM_SAMPLES, BlockFlag, SampleQueue } from "./adpcm.ts";
import { Envelope, Stage } from "./envelope.ts";
import { CD_RATE } from "./format.ts";
import { sampleBytes } from "./module.ts";

/** The chip's pitch register holds this for 44,100 Hz. */
const PITCH_BITS = 12;
const HIGHEST_PITCH = 4 << PITCH_BITS;
/** The driver rounds pitch down to sixteenths of a semitone. */
const OCTAVE = 12 * 16;
const PITCHES = Uint16Array.from({ length: OCTAVE }, (_, step) => 2 ** (PITCH_BITS + step / OCTAVE));

const TAPS = 4;
const PHASES = 256;
/** The chip interpolates with a soft curve of four taps: a sinc of about half the band, in a Blackman window. */
const CURVE = Int16Array.from({ length: PHASES * TAPS }, (_, index) => {
  const weight = (tap: number): number => {
    const x = Math.PI * (tap - 1 - (Math.floor(index / TAPS) + 0.5) / PHASES);
    return Math.sin(0.512 * x) / x * (0.42 + 0.5 * Math.cos(x / 2) + 0.08 * Math.cos(x));
  };
  return Math.round(0x7f80 * weight(index % TAPS) / (weight(0) + weight(1) + weight(2) + weight(3)));
});

/** A note starts as loud as its attack gets in this many cycles, so that the ramp over a block does not blunt it. */
const ONSET_CYCLES = 16;

/** The pitch register for a note that is `fine` FINE_STEPS above its sample's root. */
export function pitchOf(fine: number): number {
  const lowestOctave = -PITCH_BITS - 1;
  const steps = clamp(fine >> 3, lowestOctave * OCTAVE, 2 * OCTAVE);
  const raised = steps - lowestOctave * OCTAVE;
  return Math.min(PITCHES[raised % OCTAVE] << ((raised / OCTAVE) | 0) >> -lowestOctave, HIGHEST_PITCH);
}

/**
 * Adds a block of `source` to both sides. Gains are times BLOCK, and change by their slope at each sample.
 * @replaceable
 */
function addInterpolated(
  left: Int32Array,
  right: Int32Array,
  source: Int16Array,
  curve: Int16Array,
  position: Fixed,
  step: Fixed,
  leftGain: number,
  leftSlope: number,
  rightGain: number,
  rightSlope: number,
): void {
  for (let i = 0; i < BLOCK; i++, position += step, leftGain += leftSlope, rightGain += rightSlope) {
    const at = position >> 16;
    const row = (position >> 8 & PHASES - 1) * TAPS;
    const sample = (source[at] * curve[row] + source[at + 1] * curve[row + 1] + source[at + 2] * curve[row + 2] +
      source[at + 3] * curve[row + 3]) >> 15;
    left[i] += sample * (leftGain >> BLOCK_BITS) >> 15;
    right[i] += sample * (rightGain >> BLOCK_BITS) >> 15;
  }
}

export class ChipVoice {
  readonly envelope: Envelope = new Envelope();
  pitch: number = 0;
  /** Up to FULL_GAIN. */
  leftVolume: number = 0;
  rightVolume: number = 0;
  private sample: number = 0;
  /** Of the next block and of the loop's start, in bytes. */
  private next: number = 0;
  private loop: number = 0;
  /** Samples of silence that have been queued since the last block. */
  private pastEnd: number = 0;
  private fraction: Fixed = 0;
  /** At the end of the last block, if there has been one. */
  private leftGain: number = 0;
  private rightGain: number = 0;
  private begun: boolean = false;
  private readonly queue: SampleQueue = new SampleQueue(TAPS, 4 * BLOCK * CD_RATE / LOWEST_RATE + 1);

  isSounding(): boolean {
    return this.envelope.stage !== Stage.Over;
  }

  start(sample: number, shape: number): void {
    this.envelope.start(shape);
    this.envelope.advance(ONSET_CYCLES);
    this.sample = sample;
    this.next = 0;
    this.loop = 0;
    this.pastEnd = 0;
    this.fraction = 0;
    this.begun = false;
    this.queue.clear();
  }

  /**
   * Adds a block, which lasts `cycles` of the chip's, at `pace` cycles to a sample. `master` is under twice
   * FULL_GAIN. While it is 0 the voice waits, and false is returned.
   */
  play(bus: Bus, pace: Fixed, cycles: number, master: number): boolean {
    if (!this.begun) this.aim(master);
    this.begun = true;
    const left = this.leftGain;
    const right = this.rightGain;
    if (master + left + right === 0) return false;
    this.envelope.advance(cycles);
    this.aim(master);

    const step = fixedMul(this.pitch << 16 - PITCH_BITS, pace);
    const end = this.fraction + BLOCK * step;
    this.decode(sampleBytes(this.sample), end >> 16);
    addInterpolated(
      bus.left,
      bus.right,
      this.queue.samples,
      CURVE,
      this.fraction,
      step,
      left << BLOCK_BITS,
      this.leftGain - left,
      right << BLOCK_BITS,
      this.rightGain - right,
    );
    this.queue.drop(end >> 16);
    this.fraction = end & UNIT - 1;
    if (this.pastEnd >= this.queue.length) this.envelope.stage = Stage.Over;
    return true;
  }

  private aim(master: number): void {
    const gain = master * this.envelope.level >> 15;
    this.leftGain = gain * this.leftVolume >> 15;
    this.rightGain = gain * this.rightVolume >> 15;
  }

  /** Some samples have no last block, and end with their bytes. */
  private decode(bytes: Bytes, count: number): void {
    while (this.queue.lacks(count)) {
      const at = this.next;
      if (at > bytes.length - ADPCM_BYTES) {
        this.queue.addSilence();
        this.pastEnd += ADPCM_SAMPLES;
        continue;
      }
      this.queue.addBlock(bytes, at);
      const flags = bytes[at + 1];
      if ((flags & BlockFlag.LoopStart) !== 0) this.loop = at;
      if ((flags & BlockFlag.Last) === 0) this.next += ADPCM_BYTES;
      else this.next = (flags & BlockFlag.Repeat) !== 0 ? this.loop : bytes.length;
    }
  }

  describe(archive: Archive): void {
    this.envelope.describe(archive);
    if (!this.isSounding()) return;
    this.pitch = archive.range(this.pitch, 0, HIGHEST_PITCH);
    this.leftVolume = archive.range(this.leftVolume, 0, FULL_GAIN);
    this.rightVolume = archive.range(this.rightVolume, 0, FULL_GAIN);
    this.sample = archive.index(this.sample, 1 << 16);
    this.next = archive.index(this.next, 1 << 30);
    this.loop = archive.index(this.loop, 1 << 30);
    this.pastEnd = archive.index(this.pastEnd, 1 << 16);
    this.fraction = archive.index(this.fraction, UNIT);
    this.leftGain = describeGain(archive, this.leftGain);
    this.rightGain = describeGain(archive, this.rightGain);
    this.begun = archive.flag(this.begun);
    this.queue.describe(archive);
  }
}
