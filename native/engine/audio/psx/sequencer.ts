// Plays sequences, which on the PlayStation are both the songs and the effects.
import { clamp } from "../../core/fixed.ts";
import type { Archive } from "../../save/archive.ts";
import { BLOCK } from "../mix/block.ts";
import { Stage } from "./envelope.ts";
import { Cue, MOST_SEQUENCE_TRACKS, SequenceWord, TrackWord } from "./format.ts";
import { MOST_WORDS, sequencePlace, word } from "./module.ts";
import { cutOff, loadSamples, notes, press, release, retune } from "./notes.ts";
import { LOUDEST, MUSIC, NOBODY, SequenceTrack } from "./track.ts";

/** For a track in a block. The rest wait, so a loop with no delay in it cannot hang the game. */
const MOST_EVENTS = 64;
const MOST_PARTS_A_MINUTE = 1 << 23;

export const tracks: readonly SequenceTrack[] = Array.from({ length: MOST_SEQUENCE_TRACKS }, () => new SequenceTrack());

export function resetSequencer(): void {
  for (const track of tracks) track.owner = NOBODY;
  for (const note of notes) note.voice.envelope.stage = Stage.Over;
}

/** Replaces what `owner` was playing. Tracks that find no room are left out. */
export function startSequence(owner: number, number: number): void {
  stopSequence(owner);
  const sequence = sequencePlace(number);
  loadSamples(sequence);
  const count = word(sequence + SequenceWord.TrackCount);
  let started = 0;
  for (const track of tracks) {
    if (started < count && track.owner === NOBODY) {
      track.start(owner, sequence, sequence + SequenceWord.Count + TrackWord.Count * started++);
    }
  }
}

function stopSequence(owner: number): void {
  for (let number = 0; number < tracks.length; number++) if (tracks[number].owner === owner) stopTrack(number);
}

function stopTrack(number: number): void {
  tracks[number].owner = NOBODY;
  cutOff(number);
}

/** Runs the events that are due, then lets a block's time pass. */
export function runSequences(rate: number, withMusic: boolean): void {
  for (let number = 0; number < tracks.length; number++) {
    const track = tracks[number];
    if (track.owner === NOBODY || (track.owner === MUSIC && !withMusic)) continue;
    for (let left = MOST_EVENTS; left > 0 && track.wait <= 0 && track.owner !== NOBODY; left--) runEvent(number, track);
    track.spare += Math.min(track.division * track.tempo, MOST_PARTS_A_MINUTE) * BLOCK;
    const parts = (track.spare / (60 * rate)) | 0;
    track.spare -= parts * 60 * rate;
    track.wait = Math.max(track.wait - parts, -MOST_WORDS);
  }
}

function runEvent(number: number, track: SequenceTrack): void {
  const event = word(track.next);
  const operand = event >> 8;
  track.next = Math.min(track.next + 1, MOST_WORDS);
  switch (event & 255) {
    case Cue.Wait:
      track.wait += Math.max(operand, 0);
      break;
    case Cue.Jump:
      track.next = Math.max(operand, 0);
      break;
    case Cue.Press:
      press(number, track, operand & 255, clamp(operand >> 8, 0, LOUDEST));
      break;
    case Cue.Release:
      release(number, operand);
      break;
    case Cue.Patch:
      track.patch = operand;
      break;
    case Cue.Bend:
      track.bend = operand << 16 >> 16;
      retune(number, track);
      break;
    case Cue.Volume:
      track.volume = clamp(operand, 0, LOUDEST);
      retune(number, track);
      break;
    case Cue.Pan:
      track.pan = clamp(operand, 0, LOUDEST);
      retune(number, track);
      break;
    case Cue.Tempo:
      track.tempo = operand & 0xffff;
      break;
    case Cue.TempoOfAll:
      for (const other of tracks) if (other.owner === track.owner) other.tempo = operand & 0xffff;
      break;
    case Cue.EndOfAll:
      stopSequence(track.owner);
      break;
    default:
      stopTrack(number);
  }
}

export function describeSequencer(archive: Archive): void {
  for (const track of tracks) track.describe(archive);
  for (const note of notes) note.describe(archive);
}
