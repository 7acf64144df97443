// Lays a disc's sound module out as the engine reads it.
import {
  Cue,
  FINE_STEPS,
  SEQUENCE_COUNT_AT,
  SequenceWord,
  TrackWord,
  ZoneWord,
} from "../../native/engine/audio/psx/format.ts";
import { MOST_WORDS } from "../../native/engine/audio/psx/module.ts";
import { LayoutError } from "../../pipeline/layout.ts";
import type { Module, Track } from "./sound_module.ts";

/** How long an effect that loops holds its channel. */
const ENDLESS_MILLISECONDS = 60_000;

/** `isLoaded` says whether the game has a sample in memory while a sequence plays. Any other stays silent. */
export function packModule(
  { patches, sequences }: Module,
  roleTracks: number[],
  isLoaded: (sequence: number, sample: number) => boolean,
): Uint8Array {
  const words = [...roleTracks, sequences.length, ...sequences.map(() => 0)];
  for (const [sequence, tracks] of sequences.entries()) {
    const start = words[SEQUENCE_COUNT_AT + 1 + sequence] = words.length;
    const firstZone = words.length = start + SequenceWord.Count + tracks.length * TrackWord.Count;
    for (const patch of new Set(tracks.flatMap(patchesOf))) {
      for (const voice of patches[patch] ?? []) {
        if (!isLoaded(sequence, voice.sample)) continue;
        const { lowest, highest, sample, volume, pan, root, fine, bendDown, bendUp, shape } = voice;
        // In the order of ZoneWord. The fraction raises the pitch, so it lowers the root.
        words.push(patch, lowest, highest, sample, volume, pan, root * FINE_STEPS - fine, bendDown, bendUp, shape);
      }
      if (words.length > MOST_WORDS) throw new LayoutError(`its patches pass the limit of ${MOST_WORDS} words`);
    }
    const zoneCount = (words.length - firstZone) / ZoneWord.Count;
    words[start + SequenceWord.Milliseconds] = zoneCount === 0 ? 0 : Math.max(0, ...tracks.map(millisecondsOf));
    words[start + SequenceWord.FirstZone] = firstZone;
    words[start + SequenceWord.ZoneCount] = zoneCount;
    words[start + SequenceWord.TrackCount] = tracks.length;
    for (const [index, { events, patch, bend, volume, pan, priority, reverb, division, tempo }] of tracks.entries()) {
      const first = words.length;
      // In the order of TrackWord.
      [first, patch, bend, volume, pan, priority, reverb, division, tempo].forEach((value, i) => {
        words[start + SequenceWord.Count + index * TrackWord.Count + i] = value;
      });
      for (const { cue, operand } of events) words.push(cue | (cue === Cue.Jump ? first + operand : operand) << 8);
    }
    if (words.length > MOST_WORDS) throw new LayoutError(`its sequences pass the limit of ${MOST_WORDS} words`);
  }
  return new Uint8Array(Int32Array.from(words).buffer);
}

function patchesOf({ patch, events }: Track): number[] {
  return [patch, ...events.filter(({ cue }) => cue === Cue.Patch).map(({ operand }) => operand)];
}

function millisecondsOf({ events, division, tempo }: Track): number {
  let total = 0;
  for (const { cue, operand } of events) {
    if (cue === Cue.Tempo || cue === Cue.TempoOfAll) tempo = operand;
    if (cue === Cue.Wait) total += 60_000 * operand / (division * tempo);
    if (cue === Cue.Jump) total = Infinity;
  }
  return Math.min(Math.ceil(total), ENDLESS_MILLISECONDS);
}
