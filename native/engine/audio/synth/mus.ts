// MUS, the format of id's own songs: one track at 140 ticks a second.
import { readU16 } from "../../core/bytes.ts";
import type { Bytes } from "../../core/intrinsics.ts";
import { Controller, type Driver, DRUM_PART } from "./driver.ts";
import type { Score } from "./score.ts";
import { hasTag, type Track } from "./track.ts";

// deno-fmt-ignore
enum Event { NoteOff, NoteOn, Bend, Switch, Control, EndOfBar, End }

const HEADER_SIZE = 16;
const DRUM_CHANNEL = 15;
/** MIDI's number for each of MUS's controllers. The first is the instrument, and 0 marks those that have no effect. */
// deno-fmt-ignore
const CONTROLLERS = Uint8Array.of(
  0, 0, 0, Controller.Volume, Controller.Pan, Controller.Expression, 0, 0, 0, 0,
  Controller.SoundOff, Controller.NotesOff, 0, 0, Controller.Reset,
);

export function isMus(song: Bytes): boolean {
  return song.length >= HEADER_SIZE && hasTag(song, 0, "MUS\x1a");
}

export function openMus(score: Score, song: Bytes): void {
  score.setTicksPerSecond(140);
  // The header's length has only 16 bits, so the lump's own is the one to trust.
  score.addTrack(song, Math.min(readU16(song, 6), song.length), song.length);
}

/** Plays the track's next event, and reads how long to wait after it. */
export function playMusEvent(score: Score, track: Track, driver: Driver): void {
  const head = track.byte();
  const event = head >> 4 & 7;
  const channel = head & 15;
  const part = channel === DRUM_CHANNEL ? DRUM_PART : channel === DRUM_PART ? DRUM_CHANNEL : channel;
  if (event >= Event.End) {
    track.finish();
    return;
  }
  const first = event === Event.EndOfBar ? 0 : track.byte();
  const hasSecond = event === Event.Control || (event === Event.NoteOn && first >= 128);
  const second = hasSecond ? Math.min(track.byte(), 127) : 0;
  if (track.overran) return;

  if (event === Event.NoteOff) driver.noteOff(part, first & 127);
  else if (event === Event.NoteOn) {
    if (hasSecond) score.velocities[part] = second;
    driver.noteOn(part, first & 127, score.velocities[part] & 127);
  } else if (event === Event.Bend) driver.bend(part, first >> 1);
  else if (event === Event.Control && first === 0) driver.setProgram(part, second);
  else if (first < CONTROLLERS.length && (event === Event.Control || first >= 10)) {
    driver.control(part, CONTROLLERS[first], second);
  }
  if (head >= 128) track.wait = track.quantity();
}
