// Keeps a song's time. Events are read from the lump as they fall due, so a song of any size starts at once.
import { type Bytes, fixedMul } from "../../core/intrinsics.ts";
import type { Archive } from "../../save/archive.ts";
import { CHIP_BLOCK, CHIP_RATE } from "./chip.ts";
import type { Driver } from "./driver.ts";
import { isMidi, openMidi, playMidiEvent } from "./midi.ts";
import { isMus, openMus, playMusEvent } from "./mus.ts";
import { LONGEST_WAIT, Track } from "./track.ts";

/** Any more are left out. */
export const MOST_TRACKS: number = 128;
/** Any more wait for the next block, so that no song can stall a frame. */
export const MOST_EVENTS_PER_BLOCK: number = 64;

const SECOND = 1000000;
const USUAL_TEMPO = 500000;
/** In microseconds, as 16.16. */
const BLOCK_TIME = Math.round(CHIP_BLOCK / CHIP_RATE * SECOND * 65536);
const MOST_CREDIT = 1 << 30;

export class Score {
  /** The velocity of each part's last note, which MUS repeats unless it gives another. */
  readonly velocities: Uint8Array = new Uint8Array(16);
  /** An event has been found to run past the end of its track. */
  cutShort: boolean = false;
  private readonly tracks: Track[] = [];
  private trackCount: number = 0;
  private isMidi: boolean = false;
  private ticksPerBeat: number = 0;
  /** A beat is a second, whatever tempo the song asks for. */
  private fixedTempo: boolean = false;
  /** Microseconds in a beat. */
  private tempo: number = USUAL_TEMPO;
  /** Time that has passed but is not yet counted in ticks, in microseconds times `ticksPerBeat`. */
  private credit: number = 0;
  /** Ticks since the tracks' waits were last shortened, and the shortest of those waits. */
  private elapsed: number = 0;
  private soonest: number = 0;
  private ended: boolean = true;

  /** False if it is neither MUS nor MIDI. It then plays as silence. */
  open(song: Bytes): boolean {
    this.trackCount = 0;
    this.credit = 0;
    this.cutShort = false;
    this.isMidi = isMidi(song);
    if (this.isMidi) openMidi(this, song);
    else if (isMus(song)) openMus(this, song);
    this.rewind();
    return this.trackCount > 0;
  }

  addTrack(song: Bytes, start: number, end: number): void {
    if (this.trackCount === MOST_TRACKS) return;
    if (this.trackCount === this.tracks.length) this.tracks.push(new Track());
    this.tracks[this.trackCount++].open(song, start, end);
  }

  setTicksPerBeat(ticks: number): void {
    this.ticksPerBeat = ticks;
    this.fixedTempo = false;
  }

  setTicksPerSecond(ticks: number): void {
    this.ticksPerBeat = ticks;
    this.fixedTempo = true;
  }

  setTempo(microseconds: number): void {
    this.tempo = this.fixedTempo ? SECOND : Math.max(microseconds, 1);
  }

  hasEnded(): boolean {
    return this.ended;
  }

  rewind(): void {
    for (let i = 0; i < this.trackCount; i++) {
      this.tracks[i].rewind();
      if (this.isMidi) this.tracks[i].wait = this.tracks[i].quantity();
    }
    this.velocities.fill(127);
    this.setTempo(USUAL_TEMPO);
    this.elapsed = 0;
    this.soonest = 0;
    this.ended = this.trackCount === 0;
  }

  /** Plays the events that are due at the start of the chip's next block. */
  playBlock(driver: Driver, looping: boolean): void {
    if (this.ended && looping && this.trackCount > 0) {
      driver.rewind();
      this.rewind();
    }
    if (this.ended) return;
    let allowance = MOST_EVENTS_PER_BLOCK;
    while (allowance > 0 && !this.ended) {
      const ticks = Math.min(this.soonest - this.elapsed, (this.credit / this.tempo) | 0);
      this.credit -= ticks * this.tempo;
      this.elapsed += ticks;
      if (this.elapsed < this.soonest) break;
      allowance = this.playDue(driver, allowance);
    }
    this.credit = Math.min(this.credit + fixedMul(this.ticksPerBeat, BLOCK_TIME), MOST_CREDIT);
  }

  /** Returns what is left of the allowance. */
  private playDue(driver: Driver, allowance: number): number {
    this.soonest = LONGEST_WAIT;
    this.ended = true;
    for (let i = 0; i < this.trackCount; i++) {
      const track = this.tracks[i];
      track.wait = Math.max(track.wait - this.elapsed, 0);
      for (; track.wait === 0 && allowance > 0 && !track.hasEnded(); allowance--) {
        if (this.isMidi) playMidiEvent(this, track, driver);
        else playMusEvent(this, track, driver);
      }
      if (track.overran) this.cutShort = true;
      if (track.hasEnded()) continue;
      this.soonest = Math.min(this.soonest, track.wait);
      this.ended = false;
    }
    this.elapsed = 0;
    return allowance;
  }

  /** The same song must be open. */
  describe(archive: Archive): void {
    this.tempo = archive.range(this.tempo, 1, 1 << 24);
    this.credit = archive.range(this.credit, 0, MOST_CREDIT);
    this.soonest = archive.range(this.soonest, 0, LONGEST_WAIT);
    this.elapsed = archive.range(this.elapsed, 0, this.soonest);
    this.ended = archive.flag(this.ended);
    archive.bytes(this.velocities);
    for (let i = 0; i < this.trackCount; i++) this.tracks[i].describe(archive);
  }
}
