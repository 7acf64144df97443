// Plays notes on the chip with a WAD's instruments, at the pitches and loudness that those were made for.
import { NO_BYTES, readI16 } from "../../core/bytes.ts";
import { clamp } from "../../core/fixed.ts";
import type { Bytes } from "../../core/intrinsics.ts";
import type { Archive } from "../../save/archive.ts";
import {
  ADDITIVE,
  BANK_VOICES,
  CARRIER,
  Chip,
  CHIP_RATE,
  CHIP_VOICES,
  type ChipVoice,
  KEY_ON,
  Speakers,
  VoiceRegister,
} from "./chip.ts";
import {
  FIRST_DRUM_KEY,
  INSTRUMENT_COUNT,
  instrumentAt,
  InstrumentField,
  InstrumentFlag,
  LAST_DRUM_KEY,
  layerAt,
  LayerField,
  MELODIC_COUNT,
  OperatorField,
} from "./genmidi.ts";
import { OperatorRegister } from "./operator.ts";

/** The MIDI controllers that have an effect. */
export enum Controller {
  DataEntry = 6,
  Volume = 7,
  Pan = 10,
  Expression = 11,
  OtherParameterLow = 98,
  OtherParameterHigh = 99,
  ParameterLow = 100,
  ParameterHigh = 101,
  SoundOff = 120,
  Reset = 121,
  NotesOff = 123,
}

export const DRUM_PART: number = 9;
export const NO_BEND: number = 64;
const PARTS = 16;

/** Where each of a part's settings lies among its bytes. */
// deno-fmt-ignore
enum Setting { Program, Volume, Expression, Pan, Bend, BendRange, ParameterLow, ParameterHigh, Count }
const USUAL_SETTINGS = Uint8Array.of(0, 100, 127, 64, NO_BEND, 2, 127, 127);

/** Pitches are counted in these parts of a semitone. */
const FINE = 32;
const OCTAVE = 12 * FINE;
const HIGHEST_NOTE = 95;
/** The note that a drum with no fixed pitch plays. */
const DRUM_NOTE = 60;
/** The frequency numbers of notes 0 to 11 in the chip's lowest octave. GENMIDI counts on note 57 being 440 Hz. */
const FREQUENCIES = Uint16Array.from(
  { length: OCTAVE },
  (_, fine) => Math.round(440 * 2 ** ((fine / FINE - 57) / 12) * 2 ** 20 / CHIP_RATE),
);
/** A volume or velocity on a scale of decibels from 0 to 127. The bottom is straightened so as to reach 0. */
const LOUDNESS = Uint8Array.from(
  { length: 128 },
  (_, v) => Math.round(v < 36 ? v * 1.57 : 127 + 55 * Math.log(v / 127)),
);

/** What one of the chip's voices was last given to play. */
class Note {
  held: boolean = false;
  part: number = 0;
  key: number = 0;
  velocity: number = 0;
  instrument: number = 0;
  layer: number = 0;

  constructor(readonly voice: ChipVoice) {}

  describe(archive: Archive): void {
    this.held = archive.flag(this.held);
    if (!this.held) return;
    this.part = archive.index(this.part, PARTS);
    this.key = archive.index(this.key, 128);
    this.velocity = archive.index(this.velocity, 128);
    this.instrument = archive.index(this.instrument, INSTRUMENT_COUNT);
    this.layer = archive.index(this.layer, 2);
  }
}

/** Parts are MIDI's channels, 0 to 15. Every other argument is 0 to 127. */
export class Driver {
  readonly chip: Chip = new Chip();
  private instruments: Bytes = NO_BYTES;
  /** Eighteen voices that can be panned, as on an OPL3. Otherwise nine in the middle, as on an OPL2. */
  private stereo: boolean = false;
  private readonly notes: Note[] = [];
  private readonly settings: Uint8Array = new Uint8Array(PARTS * Setting.Count);

  constructor() {
    for (const voice of this.chip.voices) this.notes.push(new Note(voice));
  }

  /** `instruments` must have passed `isGenmidi` before a note is played. */
  reset(instruments: Bytes, stereo: boolean): void {
    this.instruments = instruments;
    this.stereo = stereo;
    this.rewind();
    this.chip.reset();
  }

  /** Lets go of every note and forgets every setting. */
  rewind(): void {
    for (const note of this.notes) this.lift(note);
    for (let part = 0; part < PARTS; part++) this.settings.set(USUAL_SETTINGS, part * Setting.Count);
  }

  noteOn(part: number, key: number, velocity: number): void {
    if (velocity === 0) {
      this.noteOff(part, key);
      return;
    }
    if (part === DRUM_PART && (key < FIRST_DRUM_KEY || key > LAST_DRUM_KEY)) return;
    const instrument = part === DRUM_PART ? MELODIC_COUNT + key - FIRST_DRUM_KEY : this.setting(part, Setting.Program);
    const layers = this.has(instrument, InstrumentFlag.TwoLayers) ? 2 : 1;
    for (let layer = 0; layer < layers; layer++) {
      const note = this.leastMissed();
      // A second layer only thickens the sound, so it takes no voice from another note.
      if (note.held && layer > 0) return;
      this.lift(note);
      note.held = true;
      note.part = part;
      note.key = key;
      note.velocity = velocity;
      note.instrument = instrument;
      note.layer = layer;
      this.strike(note);
    }
  }

  noteOff(part: number, key: number): void {
    for (const note of this.notes) if (note.part === part && note.key === key) this.lift(note);
  }

  setProgram(part: number, program: number): void {
    this.set(part, Setting.Program, program);
  }

  bend(part: number, amount: number): void {
    this.set(part, Setting.Bend, amount);
    for (const note of this.notes) if (note.held && note.part === part) this.writePitch(note);
  }

  control(part: number, controller: number, value: number): void {
    switch (controller) {
      case Controller.Volume:
        this.setLevel(part, Setting.Volume, value);
        break;
      case Controller.Expression:
        this.setLevel(part, Setting.Expression, value);
        break;
      case Controller.Pan:
        this.setLevel(part, Setting.Pan, value);
        break;
      case Controller.ParameterLow:
        this.set(part, Setting.ParameterLow, value);
        break;
      case Controller.ParameterHigh:
        this.set(part, Setting.ParameterHigh, value);
        break;
      case Controller.OtherParameterLow:
      case Controller.OtherParameterHigh:
        this.set(part, Setting.ParameterHigh, 127);
        break;
      case Controller.DataEntry:
        // Parameter 0 is how many semitones a full bend spans.
        if (this.setting(part, Setting.ParameterLow) + this.setting(part, Setting.ParameterHigh) === 0) {
          this.set(part, Setting.BendRange, value);
        }
        break;
      case Controller.Reset:
        this.setLevel(part, Setting.Expression, 127);
        this.bend(part, NO_BEND);
        break;
      case Controller.SoundOff:
      case Controller.NotesOff:
        for (const note of this.notes) if (note.part === part) this.lift(note);
        break;
    }
  }

  private setting(part: number, setting: Setting): number {
    return this.settings[part * Setting.Count + setting] & 127;
  }

  private set(part: number, setting: Setting, value: number): void {
    this.settings[part * Setting.Count + setting] = value;
  }

  private setLevel(part: number, setting: Setting, value: number): void {
    this.set(part, setting, value);
    for (const note of this.notes) if (note.held && note.part === part) this.writeLevels(note);
  }

  private has(instrument: number, flag: InstrumentFlag): boolean {
    return (this.instruments[instrumentAt(instrument) + InstrumentField.Flags] & flag) !== 0;
  }

  /** The quietest voice that has been let go; failing that, the quietest second layer; failing that, the quietest. */
  private leastMissed(): Note {
    let best = 0;
    let bestScore = -1;
    for (let index = 0; index < (this.stereo ? CHIP_VOICES : BANK_VOICES); index++) {
      const note = this.notes[index];
      const score = (note.held ? note.layer : 2) * 1024 + this.chip.quietness(index);
      if (score > bestScore) {
        best = index;
        bestScore = score;
      }
    }
    return this.notes[best];
  }

  private lift(note: Note): void {
    if (!note.held) return;
    note.held = false;
    const register = VoiceRegister.FrequencyHigh + note.voice.channel;
    this.chip.write(register, this.chip.registers[register] & ~KEY_ON);
  }

  private strike(note: Note): void {
    const layer = layerAt(note.instrument, note.layer);
    this.writeOperator(note.voice.slot, layer + LayerField.Modulator);
    this.writeOperator(note.voice.slot + CARRIER, layer + LayerField.Carrier);
    this.writeLevels(note);
    this.writePitch(note);
  }

  private writeOperator(slot: number, at: number): void {
    this.chip.write(OperatorRegister.Character + slot, this.instruments[at + OperatorField.Character]);
    this.chip.write(OperatorRegister.AttackDecay + slot, this.instruments[at + OperatorField.AttackDecay]);
    this.chip.write(OperatorRegister.SustainRelease + slot, this.instruments[at + OperatorField.SustainRelease]);
    this.chip.write(OperatorRegister.Waveform + slot, this.instruments[at + OperatorField.Waveform]);
  }

  private writeLevels(note: Note): void {
    const layer = layerAt(note.instrument, note.layer);
    const connection = this.instruments[layer + LayerField.Connection] & 15;
    const volume = this.setting(note.part, Setting.Volume) * (this.setting(note.part, Setting.Expression) + 1) >> 7;
    const level = 63 - (LOUDNESS[note.velocity] * (LOUDNESS[volume] + 1) >> 8);
    // A modulator's level is the tone, and stays as it is unless the modulator is itself heard.
    const tone = this.instruments[layer + LayerField.Modulator + OperatorField.Level] & 63;
    const modulatorLevel = (connection & ADDITIVE) !== 0 ? Math.max(tone, level) : tone;
    this.writeLevel(note.voice.slot, layer + LayerField.Modulator, modulatorLevel);
    this.writeLevel(note.voice.slot + CARRIER, layer + LayerField.Carrier, level);

    const pan = this.stereo ? this.setting(note.part, Setting.Pan) : 64;
    const speakers = pan < 32 ? Speakers.Left : pan > 96 ? Speakers.Right : Speakers.Both;
    this.chip.write(VoiceRegister.Connection + note.voice.channel, speakers | connection);
  }

  private writeLevel(slot: number, at: number, level: number): void {
    this.chip.write(OperatorRegister.Level + slot, this.instruments[at + OperatorField.KeyScale] & 0xc0 | level);
  }

  private writePitch(note: Note): void {
    const instrument = instrumentAt(note.instrument);
    let semitone = this.instruments[instrument + InstrumentField.FixedNote];
    if (!this.has(note.instrument, InstrumentFlag.FixedPitch)) {
      const offset = readI16(this.instruments, layerAt(note.instrument, note.layer) + LayerField.NoteOffset);
      semitone = (note.part === DRUM_PART ? DRUM_NOTE : note.key) + offset;
    }
    // A note beyond the chip's range moves by octaves.
    if (semitone < 0) semitone = 11 + (semitone + 1) % 12;
    if (semitone > HIGHEST_NOTE) semitone = HIGHEST_NOTE - 11 + semitone % 12;

    const bend = (this.setting(note.part, Setting.Bend) - NO_BEND) * this.setting(note.part, Setting.BendRange) >> 1;
    const detune = note.layer === 0 ? 0 : (this.instruments[instrument + InstrumentField.Detune] >> 1) - 64;
    const pitch = clamp(semitone * FINE + bend + detune, 0, 9 * OCTAVE - 1);
    // The frequency number is kept as large as it can be, because the instruments' key scaling counts on that.
    const octaves = (pitch / OCTAVE) | 0;
    const basic = FREQUENCIES[pitch % OCTAVE];
    const octave = clamp(basic < 512 ? octaves - 1 : octaves, 0, 7);
    const frequency = Math.min(basic << (octaves - octave), 1023);
    this.chip.write(VoiceRegister.FrequencyLow + note.voice.channel, frequency & 255);
    this.chip.write(VoiceRegister.FrequencyHigh + note.voice.channel, KEY_ON | octave << 2 | frequency >> 8);
  }

  describe(archive: Archive): void {
    archive.bytes(this.settings);
    for (const note of this.notes) note.describe(archive);
    this.chip.describe(archive);
  }
}
