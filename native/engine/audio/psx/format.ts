// The lumps that the build makes of a PlayStation disc's sound.
//
// The module is made of 32-bit words, and every place in it is counted in words. It opens with the CD track of each
// role, the number of sequences, and the place of each. The lumps that follow it are its samples, in order, as the
// disc has them. A CD track is in the same ADPCM at 44,100 Hz: a block of the left side, then one of the right.
import { CdRole } from "../../data/disc.ts";

export const MODULE_LUMP: string = "PSXSOUND";
export const CD_RATE: number = 44100;
/** By track number. */
export const CD_LUMPS: readonly string[] = Array.from({ length: 100 }, (_, track) => `CDTRK${track}`);

export const SEQUENCE_COUNT_AT: number = CdRole.LastFinale + 1;
/** The sequence of the first song. Those below it are effects. */
export const FIRST_SONG: number = 90;

/** The words of a sequence. Its tracks follow them. */
// deno-fmt-ignore
export enum SequenceWord { Milliseconds, FirstZone, ZoneCount, TrackCount, Count }

/** How a track starts. `Division` is in parts a beat, and `Tempo` in beats a minute. */
// deno-fmt-ignore
export enum TrackWord { FirstEvent, Patch, Bend, Volume, Pan, Priority, Reverb, Division, Tempo, Count }

/**
 * A zone is the sample that a patch plays for a range of notes. `Root` is the note at which that runs at 44,100 Hz,
 * in FINE_STEPS. `Shape` is both of the chip's envelope registers, the first in the low half.
 */
// deno-fmt-ignore
export enum ZoneWord { Patch, LowestNote, HighestNote, Sample, Volume, Pan, Root, BendDown, BendUp, Shape, Count }

/** To a semitone. */
export const FINE_STEPS: number = 128;

/** An event is a word: this in its low byte, and a signed operand above. */
export enum Cue {
  End,
  /** In parts. */
  Wait,
  /** To a place in the module. */
  Jump,
  /** The note, and its velocity a byte higher. */
  Press,
  Release,
  Patch,
  Bend,
  Volume,
  Pan,
  Tempo,
  /** For every track of the sequence. */
  TempoOfAll,
  EndOfAll,
}

export const MOST_SEQUENCE_TRACKS: number = 32;
