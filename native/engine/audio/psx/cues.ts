// Which music and reverb are wanted on the PlayStation. A mixer follows this; a target without one can watch it itself.
import { clamp } from "../../core/fixed.ts";
import { type CdRole, discMap } from "../../data/disc.ts";
import { findLump, type Lump, NO_LUMP } from "../../data/wad.ts";
import type { Archive } from "../../save/archive.ts";
import { CD_LUMPS, FIRST_SONG } from "./format.ts";
import { NO_SEQUENCE, wordUpTo } from "./module.ts";
import { REVERB_MODES } from "./reverb_modes.ts";

export const NO_TRACK: number = 0;

class Cues {
  /** A sequence plays, or the CD does, never both. */
  sequence: number = NO_SEQUENCE;
  track: number = NO_TRACK;
  /** Follows `track`, over and over. */
  loopedTrack: number = NO_TRACK;
  /** Changes whenever the music is to start from its beginning. */
  serial: number = 0;
  reverbMode: number = 0;
  reverbDepth: number = 0;

  reset(): void {
    this.play(NO_SEQUENCE, NO_TRACK, NO_TRACK);
    this.serial = 0;
    setReverb(0, 0);
  }

  play(sequence: number, track: number, loopedTrack: number): void {
    this.sequence = sequence;
    this.track = track;
    this.loopedTrack = loopedTrack;
    this.serial = (this.serial + 1) | 0;
  }

  describe(archive: Archive): void {
    this.sequence = archive.int(this.sequence);
    this.track = archive.int(this.track);
    this.loopedTrack = archive.int(this.loopedTrack);
    this.serial = archive.int(this.serial);
    setReverb(archive.int(this.reverbMode), archive.int(this.reverbDepth));
  }
}

export const cues: Cues = new Cues();

/** Songs count from 1. Music that the disc lacks is silence. */
export function playPsxMusic(song: number): void {
  cues.play(song > 0 ? FIRST_SONG - 1 + Math.min(song, 0xffff) : NO_SEQUENCE, NO_TRACK, NO_TRACK);
}

/** Tracks have their numbers on the disc. */
export function playCdTrack(track: number, loopedAfter: number = NO_TRACK): void {
  cues.play(NO_SEQUENCE, track, loopedAfter);
}

export function loopCdTrack(track: number): void {
  playCdTrack(track, track);
}

export function stopPsxMusic(): void {
  cues.play(NO_SEQUENCE, NO_TRACK, NO_TRACK);
}

/** `mode` is one of the chip's ten, and 0 is none. `depth` is the answer's gain, out of 0x8000. */
export function setReverb(mode: number, depth: number): void {
  cues.reverbMode = mode >= 0 && mode < REVERB_MODES.length ? mode : 0;
  cues.reverbDepth = clamp(depth, -0x7fff, 0x7fff);
}

export function playMapMusic(number: number): void {
  const map = discMap(number);
  if (map.cdMusic) loopCdTrack(map.music);
  else playPsxMusic(map.music);
  setReverb(map.reverbMode, map.reverbDepth);
}

export function cdTrackOf(role: CdRole): number {
  return wordUpTo(role, CD_LUMPS.length - 1);
}

export function cdLump(track: number): Lump {
  return track > NO_TRACK && track < CD_LUMPS.length ? findLump(CD_LUMPS[track]) : NO_LUMP;
}
