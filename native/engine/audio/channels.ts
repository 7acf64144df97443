// What is being heard, as the game sees it. A mixer follows these; a target without one can watch them itself.
import type { Angle } from "../core/angles.ts";
import type { Fixed } from "../core/fixed.ts";
import { WITH_PSX } from "../core/target.ts";
import { Sound, SOUND_COUNT } from "../rules/sounds.ts";
import type { Archive } from "../save/archive.ts";

export const CHANNEL_COUNT: number = 8;
/** The PlayStation has 24 voices, of which a song takes about eight. */
export const PSX_CHANNEL_COUNT: number = WITH_PSX ? 16 : CHANNEL_COUNT;
/** Loudness and muffling are fractions of this. */
export const WHOLE: number = 1 << 15;
export const NOT_YET_KNOWN: number = -1;

/** What makes a sound. Each makes one at a time. */
export enum Source {
  /** Menus and pickups, which have no place in the level. */
  Ear,
  Thing,
  Sector,
  /** A thing that has left the level. Its sound stays where it was. */
  Gone,
}

export class Channel {
  /** Sound.None if the channel is free. */
  sound: Sound = Sound.None;
  /** Changes whenever a sound starts here or is cut off, but not when one runs to its end. */
  serial: number = 0;
  ticsLeft: number = 0;
  source: Source = Source.Ear;
  /** The thing's slot or the sector's index. */
  sourceNumber: number = 0;
  x: Fixed = 0;
  y: Fixed = 0;
  z: Fixed = 0;

  // How it reaches the listener.
  loudness: number = 0;
  /** False if it is where the listener is, and so has no direction. */
  apart: boolean = false;
  /** Anticlockwise from straight ahead, and upwards from level. */
  bearing: Angle = 0;
  elevation: Angle = 0;
  /** How much of its treble is lost on the way, or NOT_YET_KNOWN. */
  muffling: number = 0;
  /** It comes from a PlayStation sector that has no reverb. */
  dry: boolean = false;

  isFrom(source: Source, number: number): boolean {
    return this.sound !== Sound.None && this.source === source && this.sourceNumber === number;
  }

  cut(): void {
    this.sound = Sound.None;
    this.serial = (this.serial + 1) | 0;
  }

  describe(archive: Archive): void {
    this.sound = archive.index(this.sound, SOUND_COUNT);
    this.serial = archive.int(this.serial);
    this.ticsLeft = archive.range(this.ticsLeft, 0, 1 << 20);
    this.source = archive.index(this.source, Source.Gone + 1);
    this.sourceNumber = archive.index(this.sourceNumber, 1 << 30);
    this.x = archive.int(this.x);
    this.y = archive.int(this.y);
    this.z = archive.int(this.z);
    this.loudness = archive.range(this.loudness, 0, WHOLE);
    this.apart = archive.flag(this.apart);
    this.bearing = archive.int(this.bearing);
    this.elevation = archive.int(this.elevation);
    this.muffling = archive.range(this.muffling, NOT_YET_KNOWN, WHOLE);
    this.dry = archive.flag(this.dry);
  }
}

export const channels: Channel[] = Array.from({ length: PSX_CHANNEL_COUNT }, () => new Channel());
