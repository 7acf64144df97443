// An FM synthesiser with the registers of Yamaha's OPL3, at the chip's own rate, so that feedback and aliasing colour
// the sound as they did. The chip steps every operator each sample. This one renders a voice at a time, holds gains
// still while they hardly move, and passes over what cannot be heard.
//
// Left out, because GENMIDI cannot ask for them: four-operator voices, rhythm mode, deep tremolo and vibrato, timers.
// It acts as if OPL3 mode and note select were set.
import type { Archive } from "../../save/archive.ts";
import { GAIN_BITS, Operator, PEAK, PHASE_BITS } from "./operator.ts";

export const CHIP_RATE: number = 49716;
/** Samples are made this many at a time, and registers are written in between. */
export const CHIP_BLOCK: number = 128;
export const BANK_VOICES: number = 9;
export const CHIP_VOICES: number = 2 * BANK_VOICES;

/** The first of each run of registers that describes the voices. */
export enum VoiceRegister {
  FrequencyLow = 0xa0,
  /** KEY_ON, three bits of octave and the top two of the frequency number. */
  FrequencyHigh = 0xb0,
  /** Speakers, three bits of feedback, and ADDITIVE. */
  Connection = 0xc0,
}
export const KEY_ON: number = 0x20;
/** Both operators are heard, where otherwise the first modulates the second. */
export const ADDITIVE: number = 1;
export enum Speakers {
  Left = 0x10,
  Right = 0x20,
  Both = 0x30,
}
/** A carrier's slot is this far after its modulator's. */
export const CARRIER: number = 3;

const TREMOLO_BLOCKS = 105;
const VIBRATO_BLOCKS = 64;
/** In halves of the vibrato's depth. */
const VIBRATO_SHAPE = Int8Array.of(0, 1, 2, 1, 0, -1, -2, -1);

/** An operator's output moves another's phase by as many places in the wave. */
const GAIN_TO_PHASE = PHASE_BITS - GAIN_BITS;
/** A voice with less gain than this would stay within 4 of 32,768, and is not rendered. */
const FAINTEST = 16;

function sampleAt(wave: Int16Array, phase: number, modulation: number, depth: number): number {
  return wave[(phase + Math.imul(modulation, depth)) >>> PHASE_BITS];
}

export class ChipVoice {
  readonly modulator: Operator = new Operator();
  readonly carrier: Operator = new Operator();
  /** Where it lies in each run of voice registers, and its modulator in each run of operator registers. */
  readonly channel: number;
  readonly slot: number;
  /** The modulator's last two samples, before its gain. Their sum is fed back. */
  private even: number = 0;
  private odd: number = 0;

  /** Its registers have changed since it last acted on them. */
  stale: boolean = true;

  // The rest follows from the registers.
  connection: number = 0;
  private frequency: number = 0;
  private octave: number = 0;
  private modulatorStep: number = 0;
  private carrierStep: number = 0;

  constructor(index: number) {
    const bank = index < BANK_VOICES ? 0 : 0x100;
    const place = index % BANK_VOICES;
    this.channel = bank + place;
    this.slot = bank + ((place / 3) | 0) * 8 + place % 3;
  }

  configure(registers: Uint8Array): void {
    this.read(registers);
    this.modulator.settle();
    this.carrier.settle();
    this.stale = false;
  }

  private read(registers: Uint8Array): void {
    const high = registers[VoiceRegister.FrequencyHigh + this.channel];
    this.frequency = (high & 3) << 8 | registers[VoiceRegister.FrequencyLow + this.channel];
    this.octave = high >> 2 & 7;
    this.connection = registers[VoiceRegister.Connection + this.channel];
    this.modulator.configure(registers, this.slot, this.frequency, this.octave);
    this.carrier.configure(registers, this.slot + CARRIER, this.frequency, this.octave);
  }

  silence(): void {
    this.modulator.silence();
    this.carrier.silence();
    this.even = 0;
    this.odd = 0;
    this.stale = true;
  }

  /** Adds a block to `out`. */
  render(out: Int32Array, tremolo: number, vibratoHalves: number): void {
    const modulator = this.modulator;
    const carrier = this.carrier;
    const depth = (this.frequency >> 8) * Math.abs(vibratoHalves) >> 1;
    const vibrato = vibratoHalves < 0 ? -depth : depth;
    this.modulatorStep = modulator.step(this.frequency, this.octave, vibrato);
    this.carrierStep = carrier.step(this.frequency, this.octave, vibrato);

    for (let at = 0; at < CHIP_BLOCK;) {
      const count = Math.min(CHIP_BLOCK - at, Math.min(modulator.steadyFor(), carrier.steadyFor()));
      const modulatorGain = modulator.gain(tremolo, count);
      const carrierGain = carrier.gain(tremolo, count);
      if ((this.connection & ADDITIVE) === 0) {
        if (carrierGain >= FAINTEST) this.modulate(out, at, at + count, modulatorGain, carrierGain);
      } else if (modulatorGain + carrierGain >= FAINTEST) this.add(out, at, at + count, modulatorGain, carrierGain);
      modulator.advance(count, this.modulatorStep);
      carrier.advance(count, this.carrierStep);
      at += count;
    }
  }

  /** What turns the sum of two of the modulator's samples into a phase. */
  private feedback(modulatorGain: number): number {
    const strength = this.connection >> 1 & 7;
    return strength === 0 ? 0 : modulatorGain << (GAIN_TO_PHASE - 9 + strength);
  }

  /** Most of the music's time is spent here. Spans are even, and taking two samples a turn saves a sixth. */
  private modulate(out: Int32Array, start: number, end: number, modulatorGain: number, carrierGain: number): void {
    const modulatorWave = this.modulator.wave;
    const carrierWave = this.carrier.wave;
    const modulatorStep = this.modulatorStep;
    const carrierStep = this.carrierStep;
    const feedback = this.feedback(modulatorGain);
    const depth = modulatorGain << GAIN_TO_PHASE;
    let modulatorPhase = this.modulator.phase;
    let carrierPhase = this.carrier.phase;
    let even = this.even;
    let odd = this.odd;
    for (let at = start; at < end; at += 2) {
      even = sampleAt(modulatorWave, modulatorPhase, even + odd, feedback);
      out[at] = (out[at] + sampleAt(carrierWave, carrierPhase, even, depth) * carrierGain) | 0;
      modulatorPhase = (modulatorPhase + modulatorStep) | 0;
      carrierPhase = (carrierPhase + carrierStep) | 0;
      odd = sampleAt(modulatorWave, modulatorPhase, even + odd, feedback);
      out[at + 1] = (out[at + 1] + sampleAt(carrierWave, carrierPhase, odd, depth) * carrierGain) | 0;
      modulatorPhase = (modulatorPhase + modulatorStep) | 0;
      carrierPhase = (carrierPhase + carrierStep) | 0;
    }
    this.even = even;
    this.odd = odd;
  }

  private add(out: Int32Array, start: number, end: number, modulatorGain: number, carrierGain: number): void {
    const modulatorWave = this.modulator.wave;
    const carrierWave = this.carrier.wave;
    const modulatorStep = this.modulatorStep;
    const carrierStep = this.carrierStep;
    const feedback = this.feedback(modulatorGain);
    let modulatorPhase = this.modulator.phase;
    let carrierPhase = this.carrier.phase;
    let earlier = this.even;
    let latest = this.odd;
    for (let at = start; at < end; at++) {
      const sum = earlier + latest;
      earlier = latest;
      latest = sampleAt(modulatorWave, modulatorPhase, sum, feedback);
      out[at] = (out[at] + latest * modulatorGain + carrierWave[carrierPhase >>> PHASE_BITS] * carrierGain) | 0;
      modulatorPhase = (modulatorPhase + modulatorStep) | 0;
      carrierPhase = (carrierPhase + carrierStep) | 0;
    }
    this.even = earlier;
    this.odd = latest;
  }

  describe(archive: Archive, registers: Uint8Array): void {
    this.modulator.describe(archive);
    this.carrier.describe(archive);
    this.even = archive.range(this.even, -PEAK, PEAK);
    this.odd = archive.range(this.odd, -PEAK, PEAK);
    this.stale = archive.flag(this.stale);
    if (archive.reading) this.read(registers);
  }
}

/** The voice that each register belongs to, or -1. */
const OWNERS = new Int8Array(512).fill(-1);
for (let index = 0; index < CHIP_VOICES; index++) {
  const { channel, slot } = new ChipVoice(index);
  for (const run of [0xa0, 0xb0, 0xc0]) OWNERS[run + channel] = index;
  for (const run of [0x20, 0x40, 0x60, 0x80, 0xe0]) OWNERS[run + slot] = OWNERS[run + slot + CARRIER] = index;
}

export class Chip {
  readonly voices: ChipVoice[] = [];
  readonly registers: Uint8Array = new Uint8Array(512);
  /** The latest block, with GAIN_BITS fractional bits: the voices sent to both speakers, and to one alone. */
  readonly centre: Int32Array = new Int32Array(CHIP_BLOCK);
  readonly left: Int32Array = new Int32Array(CHIP_BLOCK);
  readonly right: Int32Array = new Int32Array(CHIP_BLOCK);
  /** Blocks made, up to the time in which tremolo and vibrato come round together. */
  private clock: number = 0;

  constructor() {
    for (let index = 0; index < CHIP_VOICES; index++) this.voices.push(new ChipVoice(index));
  }

  reset(): void {
    this.registers.fill(0);
    this.clock = 0;
    for (const voice of this.voices) voice.silence();
  }

  write(register: number, value: number): void {
    const changed = this.registers[register] ^ value;
    if (changed === 0 || OWNERS[register] < 0) return;
    this.registers[register] = value;
    const voice = this.voices[OWNERS[register]];
    voice.stale = true;
    if ((register & 0xf0) !== VoiceRegister.FrequencyHigh || (changed & KEY_ON) === 0) return;
    if ((value & KEY_ON) !== 0) {
      voice.modulator.press();
      voice.carrier.press();
    } else {
      voice.modulator.release();
      voice.carrier.release();
    }
  }

  /** How far below full level a voice is, in steps of 3/16 dB. */
  quietness(index: number): number {
    const voice = this.voices[index];
    if (voice.stale) voice.configure(this.registers);
    return voice.carrier.quietness();
  }

  render(): void {
    const rise = this.clock % TREMOLO_BLOCKS * 2;
    const tremolo = Math.min(rise, 2 * TREMOLO_BLOCKS - rise) >> 4;
    const vibrato = VIBRATO_SHAPE[this.clock >> 3 & 7];
    this.clock = (this.clock + 1) % (TREMOLO_BLOCKS * VIBRATO_BLOCKS);
    this.centre.fill(0);
    this.left.fill(0);
    this.right.fill(0);
    for (const voice of this.voices) {
      if (voice.carrier.isOff() && voice.modulator.isOff()) continue;
      if (voice.stale) voice.configure(this.registers);
      const speakers = voice.connection & Speakers.Both;
      const out = speakers === Speakers.Left ? this.left : speakers === Speakers.Right ? this.right : this.centre;
      voice.render(out, tremolo, vibrato);
    }
  }

  describe(archive: Archive): void {
    archive.bytes(this.registers);
    this.clock = archive.index(this.clock, TREMOLO_BLOCKS * VIBRATO_BLOCKS);
    for (const voice of this.voices) voice.describe(archive, this.registers);
  }
}
