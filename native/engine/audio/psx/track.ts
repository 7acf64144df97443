// One track of a sequence that is playing.
import { PSX_CHANNEL_COUNT } from "../channels.ts";
import type { Archive } from "../../save/archive.ts";
import { TrackWord } from "./format.ts";
import { MOST_WORDS, word, wordUpTo } from "./module.ts";

/** A track plays for a channel, or for this. */
export const MUSIC: number = PSX_CHANNEL_COUNT;
export const NOBODY: number = -1;
/** Volumes, pans and velocities go up to this. */
export const LOUDEST: number = 127;
export const CENTRE: number = 64;

export class SequenceTrack {
  owner: number = NOBODY;
  /** Places in the module: of its sequence, and of its next event. */
  sequence: number = 0;
  next: number = 0;
  /** Parts until that event, and the time that is not yet a whole part. */
  wait: number = 0;
  spare: number = 0;
  patch: number = 0;
  bend: number = 0;
  volume: number = 0;
  pan: number = 0;
  priority: number = 0;
  wet: boolean = false;
  division: number = 0;
  tempo: number = 0;

  start(owner: number, sequence: number, header: number): void {
    this.owner = owner;
    this.sequence = sequence;
    this.next = wordUpTo(header + TrackWord.FirstEvent, MOST_WORDS);
    this.wait = 0;
    this.spare = 0;
    this.patch = word(header + TrackWord.Patch);
    this.bend = word(header + TrackWord.Bend) << 16 >> 16;
    this.volume = wordUpTo(header + TrackWord.Volume, LOUDEST);
    this.pan = wordUpTo(header + TrackWord.Pan, LOUDEST);
    this.priority = wordUpTo(header + TrackWord.Priority, 255);
    this.wet = word(header + TrackWord.Reverb) !== 0;
    this.division = wordUpTo(header + TrackWord.Division, 0x7fff);
    this.tempo = wordUpTo(header + TrackWord.Tempo, 0xffff);
  }

  describe(archive: Archive): void {
    this.owner = archive.range(this.owner, NOBODY, MUSIC);
    if (this.owner === NOBODY) return;
    this.sequence = archive.range(this.sequence, 0, MOST_WORDS);
    this.next = archive.range(this.next, 0, MOST_WORDS);
    this.wait = archive.range(this.wait, -MOST_WORDS, MOST_WORDS);
    this.spare = archive.index(this.spare, 1 << 23);
    this.patch = archive.int(this.patch);
    this.bend = archive.range(this.bend, -0x8000, 0x7fff);
    this.volume = archive.range(this.volume, 0, LOUDEST);
    this.pan = archive.range(this.pan, 0, LOUDEST);
    this.priority = archive.index(this.priority, 256);
    this.wet = archive.flag(this.wet);
    this.division = archive.range(this.division, 0, 0x7fff);
    this.tempo = archive.range(this.tempo, 0, 0xffff);
  }
}
