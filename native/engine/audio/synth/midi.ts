// Standard MIDI files, which add-ons and Freedoom keep in their music lumps.
import type { Bytes } from "../../core/intrinsics.ts";
import type { Driver } from "./driver.ts";
import type { Score } from "./score.ts";
import { hasTag, type Track } from "./track.ts";

// deno-fmt-ignore
enum Status {
  NoteOff = 0x80, NoteOn = 0x90, Control = 0xb0, Program = 0xc0, Pressure = 0xd0, Bend = 0xe0,
  SystemExclusive = 0xf0, Escape = 0xf7, Meta = 0xff,
}
const END_OF_TRACK = 0x2f;
const SET_TEMPO = 0x51;

const HEADER_SIZE = 14;
const CHUNK_HEADER_SIZE = 8;
/** Windows saves a MIDI file as .rmi by putting this many bytes before it. */
const RIFF_HEADER_SIZE = 20;

function headerAt(song: Bytes): number {
  return hasTag(song, 8, "RMID") ? RIFF_HEADER_SIZE : 0;
}

export function isMidi(song: Bytes): boolean {
  return song.length >= headerAt(song) + HEADER_SIZE && hasTag(song, headerAt(song), "MThd");
}

export function openMidi(score: Score, song: Bytes): void {
  let at = headerAt(song);
  const high = song[at + 12];
  const low = song[at + 13];
  // With the top bit set, time is counted in parts of a film's frames.
  if (high >= 128) score.setTicksPerSecond((256 - high) * low);
  else score.setTicksPerBeat(high << 8 | low);

  while (at <= song.length - CHUNK_HEADER_SIZE) {
    const start = at + CHUNK_HEADER_SIZE;
    const size = song[at + 4] << 24 | song[at + 5] << 16 | song[at + 6] << 8 | song[at + 7];
    const end = size < 0 || size > song.length - start ? song.length : start + size;
    if (hasTag(song, at, "MTrk")) score.addTrack(song, start, end);
    at = end;
  }
}

/** Plays the track's next event, and reads how long to wait after it. */
export function playMidiEvent(score: Score, track: Track, driver: Driver): void {
  const head = track.byte();
  if (head < Status.SystemExclusive) playChannelEvent(track, driver, head);
  else if (head === Status.Meta) playMetaEvent(score, track);
  else if (head === Status.SystemExclusive || head === Status.Escape) track.skip(track.quantity());
  if (!track.hasEnded()) track.wait = track.quantity();
}

function playChannelEvent(track: Track, driver: Driver, head: number): void {
  if (head >= 128) track.status = head;
  const kind = track.status & 0xf0;
  const part = track.status & 15;
  const first = (head >= 128 ? track.byte() : head) & 127;
  const second = kind === Status.Program || kind === Status.Pressure ? 0 : track.byte() & 127;
  if (track.overran) return;
  if (kind === Status.NoteOff) driver.noteOff(part, first);
  else if (kind === Status.NoteOn) driver.noteOn(part, first, second);
  else if (kind === Status.Control) driver.control(part, first, second);
  else if (kind === Status.Program) driver.setProgram(part, first);
  else if (kind === Status.Bend) driver.bend(part, second);
}

function playMetaEvent(score: Score, track: Track): void {
  const kind = track.byte();
  const size = track.quantity();
  if (kind === END_OF_TRACK) track.finish();
  else if (kind === SET_TEMPO && size === 3) score.setTempo(track.byte() << 16 | track.byte() << 8 | track.byte());
  else track.skip(size);
}
