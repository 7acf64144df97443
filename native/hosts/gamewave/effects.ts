// The console can only start a sound: it cannot stop one, pan it or set its volume. So each is on the disc at several
// volumes, and the host keeps its own account of what is still sounding.
import { CHANNEL_COUNT, channels } from "../../engine/audio/channels.ts";
import { type SoundLump, soundLump } from "../../engine/audio/sound_lumps.ts";
import { Sound } from "../../engine/rules/sounds.ts";
import { Option, OPTION_SPECS, options } from "../../engine/settings/options.ts";
import { audio, FAILED, rm, time } from "./console.ts";
import { LONGEST_SOUND_SECONDS, SOUND_FOLDER, SOUND_RATE, soundName, volumeOfLevel } from "./disc.ts";
import { soundBudget } from "./memory.ts";

/** Any more would be queued, and heard late. */
const VOICES = 8;
const BYTES_PER_MS = Math.ceil(2 * SOUND_RATE / 1000);
/** The engine cuts off a sound that repeats, such as a gun's. Here it would take every voice. */
const MOST_OVERLAPS = 4;
const NO_VOICE = -1;

class Clip {
  /** When it last stopped sounding, or will. */
  end: number = 0;

  constructor(readonly lump: number, readonly level: number, readonly id: number, readonly ms: number) {}
}

let folder: number = 0;
let volumeLevels: number = 0;
const clips: Clip[] = [];
let loadedMs: number = 0;
const voiceEnds = new Int32Array(VOICES);
const voiceLumps = new Int32Array(VOICES);
const serials = new Int32Array(CHANNEL_COUNT);

/** A disc with no levels has no sounds. */
export function openEffects(levels: number): void {
  volumeLevels = levels;
  if (levels > 0) folder = rm.OpenResource(SOUND_FOLDER);
  voiceEnds.fill(time.GetRealTime());
}

/** Call it when the engine boots. */
export function forgetChannels(): void {
  serials.fill(0);
}

/** Call it after each tic. */
export function followChannels(): void {
  makeRoom(0, time.GetRealTime());
  for (let index = 0; index < CHANNEL_COUNT; index++) {
    const channel = channels[index];
    if (channel.serial === serials[index]) continue;
    serials[index] = channel.serial;
    const level = nearestLevel(
      (channel.loudness * options[Option.SoundVolume] / OPTION_SPECS[Option.SoundVolume].highest) | 0,
    );
    if (channel.sound !== Sound.None && level > 0) play(soundLump(channel.sound), level);
  }
}

function nearestLevel(volume: number): number {
  let level = 0;
  while (
    level < volumeLevels && 2 * volume > volumeOfLevel(level, volumeLevels) + volumeOfLevel(level + 1, volumeLevels)
  ) level++;
  return level;
}

function msUntil(end: number, now: number): number {
  return (end - now) | 0;
}

function play(sound: SoundLump, level: number): void {
  const now = time.GetRealTime();
  const samples = Math.min(sound.length, LONGEST_SOUND_SECONDS * sound.rate);
  // Rounded up, with room for a coarse clock.
  const ms = ((samples * 1000 / sound.rate) | 0) + 5;
  const voice = voiceFor(sound.lump, ms, now);
  const clip = voice === NO_VOICE ? null : clipOf(sound.lump, level, ms, now);
  if (clip === null) return;
  audio.Play(clip.id, 0);
  // Loading takes time.
  clip.end = (time.GetRealTime() + ms) | 0;
  voiceEnds[voice] = clip.end;
  voiceLumps[voice] = sound.lump;
}

/** While voices are scarce, the copies of one sound are spread evenly over its length. */
function voiceFor(lump: number, ms: number, now: number): number {
  let free = NO_VOICE;
  let busy = 0;
  let isTooSoon = false;
  for (let voice = 0; voice < VOICES; voice++) {
    const left = msUntil(voiceEnds[voice], now);
    if (left <= 0) free = voice;
    else busy++;
    if (voiceLumps[voice] === lump && (ms - left) * MOST_OVERLAPS < ms) isTooSoon = true;
  }
  return isTooSoon && busy >= MOST_OVERLAPS ? NO_VOICE : free;
}

function clipOf(lump: number, level: number, ms: number, now: number): Clip | null {
  for (const clip of clips) if (clip.lump === lump && clip.level === level) return clip;
  if (!makeRoom(ms, now)) return null;
  const id = audio.Load(folder, soundName(lump, level));
  if (id === FAILED) return null;
  clips.push(new Clip(lump, level, id, ms));
  loadedMs += ms;
  return clips[clips.length - 1];
}

function makeRoom(ms: number, now: number): boolean {
  if (ms * BYTES_PER_MS > soundBudget()) return false;
  while ((loadedMs + ms) * BYTES_PER_MS > soundBudget()) if (!unloadOldest(now)) return false;
  return true;
}

/** False if they are all sounding. */
function unloadOldest(now: number): boolean {
  let oldest = 0;
  for (let index = 1; index < clips.length; index++) {
    if (msUntil(clips[index].end, clips[oldest].end) < 0) oldest = index;
  }
  if (msUntil(clips[oldest].end, now) > 0) return false;
  audio.Unload(clips[oldest].id);
  loadedMs -= clips[oldest].ms;
  clips[oldest] = clips[clips.length - 1];
  clips.pop()!;
  return true;
}
