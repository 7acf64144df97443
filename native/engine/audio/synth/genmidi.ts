// The GENMIDI lump: the chip's settings for General MIDI's 128 instruments and 47 drums.
import type { Bytes } from "../../core/intrinsics.ts";
import { hasTag } from "./track.ts";

export const FIRST_DRUM_KEY: number = 35;
export const LAST_DRUM_KEY: number = 81;
export const MELODIC_COUNT: number = 128;
export const INSTRUMENT_COUNT: number = MELODIC_COUNT + LAST_DRUM_KEY - FIRST_DRUM_KEY + 1;

const TAG = "#OPL_II#";
const INSTRUMENT_SIZE = 36;
const LAYER_SIZE = 16;

/** Offsets in an instrument. */
// deno-fmt-ignore
export enum InstrumentField { Flags = 0, Detune = 2, FixedNote = 3, Layers = 4 }
// deno-fmt-ignore
export enum InstrumentFlag { FixedPitch = 1, TwoLayers = 4 }
/** Offsets in a layer, which is what one of the chip's voices plays. */
// deno-fmt-ignore
export enum LayerField { Modulator = 0, Connection = 6, Carrier = 7, NoteOffset = 14 }
/** Offsets in an operator. */
// deno-fmt-ignore
export enum OperatorField { Character, AttackDecay, SustainRelease, Waveform, KeyScale, Level }

/** The instruments' names follow, but nothing needs them. */
export function isGenmidi(bytes: Bytes): boolean {
  return hasTag(bytes, 0, TAG) && bytes.length >= instrumentAt(INSTRUMENT_COUNT);
}

export function instrumentAt(instrument: number): number {
  return TAG.length + instrument * INSTRUMENT_SIZE;
}

export function layerAt(instrument: number, layer: number): number {
  return instrumentAt(instrument) + InstrumentField.Layers + layer * LAYER_SIZE;
}
