// A song and its instruments in, blocks at the mixer's rate out. It knows nothing of the game or of WADs.
import { NO_BYTES } from "../../core/bytes.ts";
import { type Fixed, UNIT } from "../../core/fixed.ts";
import type { Bytes } from "../../core/intrinsics.ts";
import type { Archive } from "../../save/archive.ts";
import { BLOCK, describeSamples, LOWEST_RATE, toSample } from "../mix/block.ts";
import { type Resampler, TAPS } from "../mix/resampler.ts";
import { CHIP_BLOCK, CHIP_RATE } from "./chip.ts";
import { Driver } from "./driver.ts";
import { isGenmidi } from "./genmidi.ts";
import { GAIN_BITS } from "./operator.ts";
import { Score } from "./score.ts";

const MOST_WAITING = CHIP_BLOCK + TAPS;
const BACKLOG_SIZE = MOST_WAITING + Math.ceil(BLOCK * CHIP_RATE / LOWEST_RATE);
/** Half of the chip's waves lie above zero. As on a sound card, what is under about 8 Hz is taken out. */
const OFFSET_BITS = 10;

/** The way from the chip to one speaker. */
class Lane {
  readonly block: Int16Array = new Int16Array(BLOCK);
  /** The chip's samples that are still to be resampled. */
  readonly backlog: Int16Array = new Int16Array(BACKLOG_SIZE);
  offset: number = 0;

  append(centre: Int32Array, side: Int32Array, at: number): void {
    const backlog = this.backlog;
    let offset = this.offset;
    for (let i = 0; i < CHIP_BLOCK; i++) {
      const value = ((centre[i] + side[i]) >> GAIN_BITS) - (offset >> OFFSET_BITS);
      offset += value;
      backlog[at + i] = toSample(value);
    }
    this.offset = offset;
  }

  describe(archive: Archive, waiting: number): void {
    this.offset = archive.range(this.offset, -1 << 28, 1 << 28);
    describeSamples(archive, this.backlog, 0, waiting);
  }
}

export class Synthesiser {
  readonly driver: Driver = new Driver();
  readonly score: Score = new Score();
  stereo: boolean = false;
  private readonly leftLane: Lane = new Lane();
  private readonly rightLane: Lane = new Lane();
  /** How many samples the backlogs hold, and where among the first two the next block starts. */
  private waiting: number = 0;
  private position: Fixed = 0;
  private playable: boolean = false;

  /** Returns "", or what is wrong with the song, which then plays as silence. */
  open(song: Bytes, instruments: Bytes, stereo: boolean): string {
    const hasInstruments = isGenmidi(instruments);
    this.playable = this.score.open(hasInstruments ? song : NO_BYTES);
    this.driver.reset(instruments, stereo);
    this.stereo = stereo;
    this.leftLane.offset = 0;
    this.rightLane.offset = 0;
    this.waiting = 0;
    this.position = 0;
    if (!hasInstruments) return "needs the GENMIDI lump, which is missing or damaged";
    return this.playable ? "" : "is not a MUS or MIDI song";
  }

  isPlayable(): boolean {
    return this.playable;
  }

  left(): Int16Array {
    return this.leftLane.block;
  }

  right(): Int16Array {
    return this.stereo ? this.rightLane.block : this.leftLane.block;
  }

  /** Makes the next block of `left` and `right`. The resampler is from CHIP_RATE. */
  render(resampler: Resampler, looping: boolean): void {
    const chip = this.driver.chip;
    for (; this.waiting < resampler.needs(this.position); this.waiting += CHIP_BLOCK) {
      this.score.playBlock(this.driver, looping);
      chip.render();
      this.leftLane.append(chip.centre, chip.left, this.waiting);
      if (this.stereo) this.rightLane.append(chip.centre, chip.right, this.waiting);
    }
    const next = this.position + BLOCK * resampler.step;
    this.drain(this.leftLane, resampler, next >> 16);
    if (this.stereo) this.drain(this.rightLane, resampler, next >> 16);
    this.waiting -= next >> 16;
    this.position = next & UNIT - 1;
  }

  private drain(lane: Lane, resampler: Resampler, used: number): void {
    resampler.run(lane.backlog, this.position, lane.block, 0);
    lane.backlog.copyWithin(0, used, this.waiting);
  }

  /** The same song must be open. */
  describe(archive: Archive): void {
    if (!this.playable) return;
    this.score.describe(archive);
    this.driver.describe(archive);
    this.position = archive.index(this.position, UNIT);
    this.waiting = archive.range(this.waiting, 0, MOST_WAITING);
    this.leftLane.describe(archive, this.waiting);
    if (this.stereo) this.rightLane.describe(archive, this.waiting);
  }
}
