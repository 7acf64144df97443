// One of a voice's two oscillators, with its envelope. Attenuation is counted in the chip's steps of 3/16 dB.
import { clamp } from "../../core/fixed.ts";
import type { Archive } from "../../save/archive.ts";

/** The first of each run of registers that describes the operators. */
export enum OperatorRegister {
  /** Tremolo, vibrato, sustain and key scaling of rates in the top four bits, then the frequency multiple. */
  Character = 0x20,
  /** Key scaling of level in the top two bits, then attenuation in fours of steps. */
  Level = 0x40,
  AttackDecay = 0x60,
  SustainRelease = 0x80,
  Waveform = 0xe0,
}

// deno-fmt-ignore
enum Stage { Attack, Decay, Sustain, Release, Off }

/** The fractional bits of a gain. */
export const GAIN_BITS: number = 14;
/** A phase is a whole turn in 32 bits, of which all but these pick a place in the wave. */
export const PHASE_BITS: number = 22;
export const PEAK: number = 4084;
const WAVE_LENGTH = 1024;
const SILENT = 511;
/** From here on, which is 72 dB down, an operator's output is less than one unit. */
const INAUDIBLE = 384;
/** An envelope's speed is steps per sample with this many fractional bits. */
const SPEED_BITS = 15;
const TOP_SPEED = 4 << SPEED_BITS;

const sine = (turns: number): number => Math.sin(2 * Math.PI * turns);
const SHAPES: ((turns: number) => number)[] = [
  sine,
  (t) => Math.max(sine(t), 0),
  (t) => Math.abs(sine(t)),
  (t) => t % 0.5 < 0.25 ? Math.abs(sine(t)) : 0,
  (t) => t < 0.5 ? sine(2 * t) : 0,
  (t) => t < 0.5 ? Math.abs(sine(2 * t)) : 0,
  (t) => t < 0.5 ? 1 : -1,
  (t) => t < 0.5 ? 2 ** (-32 * t) : -(2 ** (32 * t - 32)),
];
const WAVES: readonly Int16Array[] = SHAPES.map((shape) =>
  Int16Array.from({ length: WAVE_LENGTH }, (_, at) => Math.round(PEAK * shape((at + 0.5) / WAVE_LENGTH)))
);
const GAINS = Int16Array.from({ length: INAUDIBLE }, (_, steps) => Math.round(2 ** (GAIN_BITS - steps / 32)));
const DOUBLED_MULTIPLES = Uint8Array.of(1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 20, 24, 24, 30, 30);
/** 6 dB an octave, in the top octave, by the top four bits of the frequency number. */
const KEY_SCALE = Uint8Array.from({ length: 16 }, (_, top) => top === 0 ? 0 : 4 * Math.ceil(24 + 8 * Math.log2(top)));
/** None, 3, 1.5 and 6 dB an octave. */
const KEY_SCALE_SHIFTS = Uint8Array.of(8, 1, 2, 0);

/** Each rate is twice as fast as the one before, and key scaling adds quarters of a rate. */
function speedOf(rate: number, quarters: number): number {
  const scaled = rate * 4 + quarters;
  return rate === 0 ? 0 : Math.min((4 + (scaled & 3)) << (scaled >> 2), TOP_SPEED);
}

export class Operator {
  phase: number = 0;
  private stage: Stage = Stage.Off;
  private envelope: number = SILENT;
  /** The part of a step that the envelope has yet to take. */
  private progress: number = 0;

  // The rest follows from the registers.
  wave: Int16Array = WAVES[0];
  private character: number = 0;
  private attenuation: number = 0;
  private sustainLevel: number = 0;
  /** By Stage. */
  private readonly speeds: Int32Array = new Int32Array(Stage.Off + 1);

  /** Reads its registers, which lie at `slot` in each run. */
  configure(registers: Uint8Array, slot: number, frequency: number, octave: number): void {
    this.character = registers[OperatorRegister.Character + slot];
    this.wave = WAVES[registers[OperatorRegister.Waveform + slot] & 7];

    const level = registers[OperatorRegister.Level + slot];
    const keyScale = Math.max(KEY_SCALE[frequency >> 6] - 32 * (7 - octave), 0);
    this.attenuation = (level & 63) * 4 + (keyScale >> KEY_SCALE_SHIFTS[level >> 6]);

    const attackDecay = registers[OperatorRegister.AttackDecay + slot];
    const sustainRelease = registers[OperatorRegister.SustainRelease + slot];
    const quarters = (octave * 2 + (frequency >> 8 & 1)) >> ((this.character & 0x10) !== 0 ? 0 : 2);
    this.speeds[Stage.Attack] = speedOf(attackDecay >> 4, quarters);
    this.speeds[Stage.Decay] = speedOf(attackDecay & 15, quarters);
    this.speeds[Stage.Release] = speedOf(sustainRelease & 15, quarters);
    this.speeds[Stage.Sustain] = (this.character & 0x20) !== 0 ? 0 : this.speeds[Stage.Release];
    this.sustainLevel = sustainRelease >= 0xf0 ? 31 * 16 : sustainRelease & 0xf0;
  }

  /** Takes whatever steps of the envelope new registers make immediate. */
  settle(): void {
    if (this.stage === Stage.Attack && this.speeds[Stage.Attack] === TOP_SPEED) this.envelope = 0;
    this.moveOn();
  }

  silence(): void {
    this.stage = Stage.Off;
    this.envelope = SILENT;
    this.progress = 0;
    this.phase = 0;
  }

  /** The attack starts from wherever the last note had faded to. */
  press(): void {
    this.stage = Stage.Attack;
    this.phase = 0;
  }

  release(): void {
    if (this.stage !== Stage.Off) this.stage = Stage.Release;
  }

  isOff(): boolean {
    return this.stage === Stage.Off;
  }

  /** How far below full level it is, or is about to be. */
  quietness(): number {
    return this.attenuation + (this.stage === Stage.Attack ? 0 : this.envelope);
  }

  /** What the phase gains with each sample. `vibrato` is a change to the frequency number. */
  step(frequency: number, octave: number, vibrato: number): number {
    const bent = (this.character & 0x40) !== 0 ? frequency + vibrato : frequency;
    return (bent << octave >> 1) * DOUBLED_MULTIPLES[this.character & 15] >> 1 << (PHASE_BITS - 9);
  }

  /** For how many samples one gain will do: until the envelope has moved by about 1 dB. A multiple of 4. */
  steadyFor(): number {
    const speedBits = 32 - Math.clz32(this.speeds[this.stage]);
    return Math.max((this.stage === Stage.Attack ? 1 << 16 : 1 << 18) >> speedBits, 4);
  }

  /** The gain in the middle of the next `count` samples. */
  gain(tremolo: number, count: number): number {
    let steps = this.attenuation + this.envelope;
    if (this.stage !== Stage.Attack) steps += this.speeds[this.stage] * count >> (SPEED_BITS + 1);
    if ((this.character & 0x80) !== 0) steps += tremolo;
    return steps < INAUDIBLE ? GAINS[steps] : 0;
  }

  advance(count: number, step: number): void {
    this.phase = (this.phase + Math.imul(count, step)) | 0;
    this.progress += this.speeds[this.stage] * count;
    let steps = this.progress >> SPEED_BITS;
    if (steps === 0) return;
    this.progress &= (1 << SPEED_BITS) - 1;
    if (this.stage === Stage.Attack) {
      for (; steps > 0 && this.envelope > 0; steps--) this.envelope -= (this.envelope >> 3) + 1;
    } else if (this.stage === Stage.Decay) {
      this.envelope = clamp(this.sustainLevel, this.envelope, this.envelope + steps);
    } else this.envelope += steps;
    this.moveOn();
  }

  private moveOn(): void {
    if (this.stage === Stage.Attack && this.envelope === 0) this.stage = Stage.Decay;
    if (this.stage === Stage.Decay && this.envelope >= this.sustainLevel) this.stage = Stage.Sustain;
    if (this.stage !== Stage.Attack && this.envelope >= SILENT) this.silence();
  }

  describe(archive: Archive): void {
    this.phase = archive.int(this.phase);
    const packed = archive.int(this.progress << 12 | this.envelope << 3 | this.stage);
    this.progress = packed >> 12 & (1 << SPEED_BITS) - 1;
    this.envelope = packed >> 3 & SILENT;
    this.stage = Math.min(packed & 7, Stage.Off);
  }
}
