// Sums effects, music and reverb. It has no clock: it makes a block when the host has taken the last one. It reads
// the channels and the song and nothing of the level.
import { clamp } from "../../core/fixed.ts";
import { fail } from "../../core/intrinsics.ts";
import type { Archive } from "../../save/archive.ts";
import { isOn, Option } from "../../settings/options.ts";
import { CHANNEL_COUNT, channels } from "../channels.ts";
import { hearing } from "../hearing.ts";
import { describeBand, playBand, resetBand } from "../psx/band.ts";
import { hasModule } from "../psx/module.ts";
import { BLOCK, Bus, describeSamples, HIGHEST_RATE, LOWEST_RATE } from "./block.ts";
import { clips } from "./clips.ts";
import { jukebox } from "./jukebox.ts";
import { fitBlock } from "./limiter.ts";
import { forgetResamplers } from "./resampler.ts";
import { reverb } from "./reverb.ts";
import { Voice } from "./voice.ts";

const voices: readonly Voice[] = Array.from({ length: CHANNEL_COUNT }, () => new Voice());
const bus = new Bus();
/** The latest block, interleaved, and how many of its frames the host has had. */
const output = new Int16Array(2 * BLOCK);
let taken = BLOCK;
/** 0 until the host first asks for sound. All else is set up then, so a target with no mixer carries none of it. */
let mixingRate = 0;

export function resetMixer(): void {
  mixingRate = 0;
}

/** A change of rate ends the PC's effects, but all else goes on. */
function prepare(rate: number): void {
  forgetResamplers();
  if (!hasModule()) {
    if (mixingRate === 0) jukebox.reset();
    for (const voice of voices) voice.reset(mixingRate === 0);
    clips.reset(rate);
    reverb.reset(rate);
  } else if (mixingRate === 0) resetBand();
  taken = BLOCK;
  mixingRate = rate;
}

export function mix(samples: Int16Array, frames: number, rate: number): void {
  if (rate < LOWEST_RATE || rate > HIGHEST_RATE) {
    fail(`Sound cannot be made at ${rate} Hz. Choose a rate from ${LOWEST_RATE} to ${HIGHEST_RATE}.`);
  }
  if (rate !== mixingRate) prepare(rate);
  const end = 2 * Math.min(frames, samples.length >> 1);
  for (let at = 0; at < end;) {
    if (taken === BLOCK && end - at >= 2 * BLOCK) {
      mixBlock(samples, at);
      at += 2 * BLOCK;
      continue;
    }
    if (taken === BLOCK) {
      mixBlock(output, 0);
      taken = 0;
    }
    const first = 2 * taken;
    const count = Math.min(end - at, 2 * BLOCK - first);
    for (let i = 0; i < count; i++) samples[at + i] = output[first + i];
    at += count;
    taken += count >> 1;
  }
}

function mixBlock(out: Int16Array, at: number): void {
  const left = bus.left;
  const right = bus.right;
  left.fill(0);
  right.fill(0);
  if (hasModule()) playBand(bus, mixingRate);
  else {
    jukebox.play(bus, mixingRate);
    for (let index = 0; index < CHANNEL_COUNT; index++) voices[index].play(channels[index], bus, mixingRate);
    reverb.play(bus, hearing.room);
  }
  fitBlock(left, isOn(Option.Limiter));
  fitBlock(right, isOn(Option.Limiter));
  for (let i = 0; i < BLOCK; i++) {
    out[at + 2 * i] = left[i];
    out[at + 2 * i + 1] = right[i];
  }
}

export function describeMixer(archive: Archive): void {
  const stored = archive.int(mixingRate);
  if (stored === 0) {
    mixingRate = 0;
    return;
  }
  if (stored !== mixingRate) prepare(clamp(stored, LOWEST_RATE, HIGHEST_RATE));
  taken = archive.range(taken, 0, BLOCK);
  describeSamples(archive, output, 2 * taken, 2 * BLOCK);
  if (hasModule()) {
    describeBand(archive);
    return;
  }
  for (const voice of voices) voice.describe(archive);
  jukebox.describe(archive);
  reverb.describe(archive);
}
