// The sound chip's envelope. The chip moves it a step at a time, at up to 44,100 steps a second. Here each run of equal
// steps is taken at once, which gives the same levels.
import type { Archive } from "../../save/archive.ts";

// deno-fmt-ignore
export enum Stage { Attack, Decay, Sustain, Release, Over }

export const FULL_LEVEL: number = 0x7fff;
/** Above this, an exponential rise is four times as slow. */
const BEND_LEVEL = 0x6000;
/** Smaller shifts make steps larger, and larger ones make them rarer. */
const NEUTRAL_SHIFT = 11;
const RELEASE_BITS = 0x3f << 16;
/** An exponential release that loses 60 dB in 80 ms, for sounds that are cut off. */
const QUICK_RELEASE = (0x20 | 8) << 16;

export class Envelope {
  stage: Stage = Stage.Over;
  level: number = 0;
  /** The chip's two registers, the first in the low half. */
  private shape: number = 0;
  /** Cycles that have passed, but not yet made a step. */
  private cycles: number = 0;

  start(shape: number): void {
    this.stage = Stage.Attack;
    this.level = 0;
    this.shape = shape;
    this.cycles = 0;
  }

  release(quickly: boolean): void {
    if (quickly) this.shape = this.shape & ~RELEASE_BITS | QUICK_RELEASE;
    if (this.stage < Stage.Release) this.stage = Stage.Release;
    this.cycles = 0;
  }

  advance(cycles: number): void {
    const shape = this.shape;
    this.cycles += cycles;
    if (this.stage === Stage.Attack) {
      if (!this.move(shape >> 10 & 31, 7 - (shape >> 8 & 3), (shape & 0x8000) !== 0, FULL_LEVEL)) return;
      this.stage = Stage.Decay;
    }
    if (this.stage === Stage.Decay) {
      if (!this.move(shape >> 4 & 15, -8, true, Math.min(((shape & 15) + 1) << 11, FULL_LEVEL))) return;
      this.stage = Stage.Sustain;
    }
    if (this.stage === Stage.Sustain) {
      const falls = (shape & 1 << 30) !== 0;
      const step = falls ? (shape >> 22 & 3) - 8 : 7 - (shape >> 22 & 3);
      if (!this.move(shape >> 24 & 31, step, shape < 0, falls ? 0 : FULL_LEVEL)) return;
      if (falls) this.stage = Stage.Over;
    } else if (this.move(shape >> 16 & 31, -8, (shape & 1 << 21) !== 0, 0)) this.stage = Stage.Over;
    else return;
    this.cycles = 0;
  }

  /** Spends cycles on steps, and says whether they reached the target. */
  private move(shift: number, step: number, exponential: boolean, target: number): boolean {
    const size = Math.abs(step) << Math.max(NEUTRAL_SHIFT - shift, 0);
    const rises = step > 0;
    while (rises ? this.level < target : this.level > target) {
      const slowed = exponential && rises && this.level > BEND_LEVEL;
      const rarity = Math.max(shift - NEUTRAL_SHIFT, 0) + (slowed ? 2 : 0);
      const affordable = this.cycles >> rarity;
      if (affordable === 0) return false;
      let change = size;
      // The level at which the steps stop being equal.
      let limit = target;
      if (exponential && !rises) {
        change = (size * this.level + FULL_LEVEL) >> 15;
        limit = Math.max((((change - 1) << 15) / size) | 0, target);
      } else if (exponential && !slowed) limit = BEND_LEVEL + 1;
      const steps = Math.min(affordable, ((Math.abs(limit - this.level) + change - 1) / change) | 0);
      this.level += rises ? steps * change : -(steps * change);
      this.cycles -= steps << rarity;
    }
    this.level = target;
    return true;
  }

  describe(archive: Archive): void {
    this.stage = archive.index(this.stage, Stage.Over + 1);
    if (this.stage === Stage.Over) return;
    this.level = archive.range(this.level, 0, FULL_LEVEL);
    this.shape = archive.int(this.shape);
    this.cycles = archive.index(this.cycles, 1 << 23);
  }
}
