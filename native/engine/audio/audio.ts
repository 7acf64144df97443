// What the engine's main loop calls.
import { GAME_WAVE } from "../core/target.ts";
import type { Player } from "../play/player.ts";
import type { Archive } from "../save/archive.ts";
import { CHANNEL_COUNT, channels } from "./channels.ts";
import { resetEffects, tickEffects } from "./effects.ts";
import { hearing, surveySpace } from "./hearing.ts";
import { describeMixer, mix, resetMixer } from "./mix/mixer.ts";
import { song } from "./music.ts";
import { cues } from "./psx/cues.ts";
import { hasModule, loadModule } from "./psx/module.ts";
import { forgetSoundLumps } from "./sound_lumps.ts";

/** The most that `describeAudio` writes, which is while the reverb rings at the highest rate. */
export const MOST_AUDIO_WORDS: number = 38000;

export function resetAudio(): void {
  forgetSoundLumps();
  loadModule();
  cues.reset();
  resetEffects();
  hearing.reset();
  song.reset();
  resetMixer();
}

/** On a split screen, each sound is heard from where the nearer player stands. */
export function setListeners(first: Player, second: Player | null): void {
  hearing.first = first;
  hearing.second = second;
}

export function tickAudio(): void {
  tickEffects();
  // A Game Wave plays its sounds as they are.
  if (!GAME_WAVE && !hasModule()) surveySpace();
}

/** Writes the next `frames` of interleaved stereo. */
export function mixAudio(samples: Int16Array, frames: number, rate: number): void {
  mix(samples, frames, rate);
}

/** For snapshots. A save holds no sound. */
export function describeAudio(archive: Archive): void {
  const count = hasModule() ? channels.length : CHANNEL_COUNT;
  for (let index = 0; index < count; index++) channels[index].describe(archive);
  if (hasModule()) cues.describe(archive);
  hearing.describe(archive);
  song.describe(archive);
  describeMixer(archive);
}
