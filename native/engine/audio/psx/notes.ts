// Shares the chip's 24 voices among the notes of all tracks.
import { clamp } from "../../core/fixed.ts";
import type { Archive } from "../../save/archive.ts";
import { Stage } from "./envelope.ts";
import { FINE_STEPS, MOST_SEQUENCE_TRACKS, SequenceWord, ZoneWord } from "./format.ts";
import { MOST_WORDS, sampleBytes, word, wordUpTo } from "./module.ts";
import { CENTRE, LOUDEST, MUSIC, NOBODY, type SequenceTrack } from "./track.ts";
import { ChipVoice, pitchOf } from "./voice.ts";

const VOICE_COUNT = 24;
const MOST_ZONES = 1024;
const OLDEST = (1 << 20) - 1;

export class Note {
  readonly voice: ChipVoice = new ChipVoice();
  /** The track's number, or NOBODY once that has ended. */
  track: number = NOBODY;
  isMusic: boolean = false;
  wet: boolean = false;
  key: number = 0;
  /** In blocks. */
  private age: number = 0;
  private zone: number = 0;
  private velocity: number = 0;
  private priority: number = 0;

  start(number: number, track: SequenceTrack, zone: number, key: number, velocity: number): void {
    this.track = number;
    this.isMusic = track.owner === MUSIC;
    this.wet = track.wet;
    this.key = key;
    this.age = 0;
    this.zone = zone;
    this.velocity = velocity;
    this.priority = track.priority;
    this.voice.start(sampleOf(zone), word(zone + ZoneWord.Shape));
    this.follow(track);
  }

  /** Takes on the track's bend, volume and pan. */
  follow(track: SequenceTrack): void {
    const zone = this.zone;
    const range = wordUpTo(zone + (track.bend < 0 ? ZoneWord.BendDown : ZoneWord.BendUp), 255);
    // A bend of 8192 is the whole range.
    const bend = (Math.abs(track.bend) * range + 32) >> 6;
    const root = word(zone + ZoneWord.Root) << 15 >> 15;
    this.voice.pitch = pitchOf(this.key * FINE_STEPS + (track.bend < 0 ? -bend : bend) - root);
    const volume = this.velocity * wordUpTo(zone + ZoneWord.Volume, LOUDEST) * track.volume * LOUDEST >> 21;
    const pan = clamp(track.pan + wordUpTo(zone + ZoneWord.Pan, LOUDEST) - CENTRE, 0, LOUDEST);
    this.voice.leftVolume = 2 * volume * (LOUDEST + 1 - pan);
    this.voice.rightVolume = 2 * volume * (pan + 1);
  }

  grow(): void {
    if (this.age < OLDEST) this.age++;
  }

  /** The note that is worth least gives up its voice: by priority, then one that is released, then the oldest. */
  worth(): number {
    if (!this.voice.isSounding()) return -1;
    return this.priority << 21 | (this.voice.envelope.stage === Stage.Release ? 0 : 1 << 20) | OLDEST - this.age;
  }

  describe(archive: Archive): void {
    this.voice.describe(archive);
    if (!this.voice.isSounding()) return;
    this.track = archive.range(this.track, NOBODY, MOST_SEQUENCE_TRACKS - 1);
    this.isMusic = archive.flag(this.isMusic);
    this.wet = archive.flag(this.wet);
    this.key = archive.index(this.key, 256);
    this.age = archive.range(this.age, 0, OLDEST);
    this.zone = archive.range(this.zone, 0, 2 * MOST_WORDS);
    this.velocity = archive.range(this.velocity, 0, LOUDEST);
    this.priority = archive.index(this.priority, 256);
  }
}

export const notes: readonly Note[] = Array.from({ length: VOICE_COUNT }, () => new Note());

function sampleOf(zone: number): number {
  return wordUpTo(zone + ZoneWord.Sample, 0xffff);
}

function firstZone(sequence: number): number {
  return wordUpTo(sequence + SequenceWord.FirstZone, MOST_WORDS);
}

function zonesEnd(sequence: number): number {
  return firstZone(sequence) + wordUpTo(sequence + SequenceWord.ZoneCount, MOST_ZONES) * ZoneWord.Count;
}

/** Reads a sequence's samples now, so that none is read in the middle of it. */
export function loadSamples(sequence: number): void {
  const end = zonesEnd(sequence);
  for (let zone = firstZone(sequence); zone < end; zone += ZoneWord.Count) sampleBytes(sampleOf(zone));
}

/** Starts a voice for every zone of the track's patch that holds the key. */
export function press(number: number, track: SequenceTrack, key: number, velocity: number): void {
  const end = zonesEnd(track.sequence);
  for (let zone = firstZone(track.sequence); zone < end; zone += ZoneWord.Count) {
    if (word(zone + ZoneWord.Patch) !== track.patch) continue;
    if (key < word(zone + ZoneWord.LowestNote) || key > word(zone + ZoneWord.HighestNote)) continue;
    let least = notes[0];
    for (const note of notes) if (note.worth() < least.worth()) least = note;
    if (least.worth() >> 21 <= track.priority) least.start(number, track, zone, key, velocity);
  }
}

export function release(number: number, key: number): void {
  for (const note of notes) {
    const envelope = note.voice.envelope;
    if (note.track === number && note.key === key && envelope.stage < Stage.Release) envelope.release(false);
  }
}

export function retune(number: number, track: SequenceTrack): void {
  for (const note of notes) if (note.track === number && note.voice.isSounding()) note.follow(track);
}

export function cutOff(number: number): void {
  for (const note of notes) {
    if (note.track !== number) continue;
    note.voice.envelope.release(true);
    note.track = NOBODY;
  }
}
