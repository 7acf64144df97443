// All that the PlayStation adds to the mixer's bus: effects and songs on the chip's voices, their reverb, and the CD.
import { sine } from "../../core/angles.ts";
import { type Fixed, UNIT } from "../../core/fixed.ts";
import { fixedQuotient } from "../../core/intrinsics.ts";
import type { Archive } from "../../save/archive.ts";
import { Option, options } from "../../settings/options.ts";
import { type Channel, channels, PSX_CHANNEL_COUNT } from "../channels.ts";
import { BLOCK, Bus, FULL_GAIN } from "../mix/block.ts";
import { song } from "../music.ts";
import { cdPlayer } from "./cd_player.ts";
import { cues } from "./cues.ts";
import { CD_RATE } from "./format.ts";
import { EFFECT_SEQUENCES } from "./module.ts";
import { notes } from "./notes.ts";
import { chipReverb } from "./reverb.ts";
import { describeSequencer, resetSequencer, runSequences, startSequence, tracks } from "./sequencer.ts";
import { CENTRE, LOUDEST, MUSIC } from "./track.ts";

/** The usual setting of 8 gives the PlayStation's highest. */
const GAIN_STEP = FULL_GAIN >> 3;
/** How far a sound from the side is panned. */
const SWING = 48;

/** By owner: the serial of each channel, and of the music, when it was last followed. */
const serials = new Int32Array(MUSIC + 1);
/** The voices that also feed the reverb. */
const wet = new Bus();
/** The part of one of the chip's cycles that the last block left over. */
let spareCycle: Fixed = 0;

export function resetBand(): void {
  serials.fill(0);
  spareCycle = 0;
  resetSequencer();
  chipReverb.reset();
  cdPlayer.reset();
}

export function playBand(bus: Bus, rate: number): void {
  const effectGain = options[Option.SoundVolume] * GAIN_STEP;
  const musicGain = song.paused ? 0 : options[Option.MusicVolume] * GAIN_STEP;
  if (serials[MUSIC] !== cues.serial) {
    serials[MUSIC] = cues.serial;
    startSequence(MUSIC, cues.sequence);
  }
  for (let index = 0; index < PSX_CHANNEL_COUNT; index++) {
    if (serials[index] !== channels[index].serial) startEffect(index, channels[index]);
  }
  runSequences(rate, musicGain > 0);

  const pace = fixedQuotient(CD_RATE, rate);
  const cycles = spareCycle + BLOCK * pace;
  spareCycle = cycles & UNIT - 1;
  wet.left.fill(0);
  wet.right.fill(0);
  let fed = false;
  for (const note of notes) {
    if (!note.voice.isSounding()) continue;
    const heard = note.voice.play(note.wet ? wet : bus, pace, cycles >> 16, note.isMusic ? musicGain : effectGain);
    if (heard && note.wet) fed = true;
    note.grow();
  }
  if (fed) {
    for (let i = 0; i < BLOCK; i++) {
      bus.left[i] += wet.left[i];
      bus.right[i] += wet.right[i];
    }
  }
  chipReverb.play(bus, wet, fed, rate, cues.reverbMode, cues.reverbDepth);
  cdPlayer.play(bus, rate, musicGain);
}

/** An effect keeps the volume and pan that it starts with. */
function startEffect(index: number, channel: Channel): void {
  serials[index] = channel.serial;
  startSequence(index, EFFECT_SEQUENCES[channel.sound]);
  for (const track of tracks) {
    if (track.owner !== index) continue;
    track.volume = channel.loudness * LOUDEST >> 15;
    track.pan = CENTRE - (sine(channel.bearing) * SWING >> 16);
    track.wet = !channel.dry;
  }
}

export function describeBand(archive: Archive): void {
  archive.ints(serials);
  spareCycle = archive.index(spareCycle, UNIT);
  describeSequencer(archive);
  chipReverb.describe(archive);
  cdPlayer.describe(archive);
}
