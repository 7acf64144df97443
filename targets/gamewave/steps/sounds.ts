// Each sound effect at each volume, resampled by the engine's own mixer.
import { withWads } from "../../../assets/wad/open.ts";
import { BLOCK } from "../../../native/engine/audio/mix/block.ts";
import { clips } from "../../../native/engine/audio/mix/clips.ts";
import { forgetSoundLumps, soundLump } from "../../../native/engine/audio/sound_lumps.ts";
import { identifyGame } from "../../../native/engine/data/game.ts";
import { lumpName } from "../../../native/engine/data/wad.ts";
import { loadRules } from "../../../native/engine/patch/dehacked.ts";
import { Sound, SOUND_COUNT } from "../../../native/engine/rules/sounds.ts";
import {
  FULL_VOLUME,
  LONGEST_SOUND_SECONDS,
  SOUND_RATE,
  soundName,
  volumeOfLevel,
} from "../../../native/hosts/gamewave/disc.ts";
import type { Job } from "../../../pipeline/step.ts";
import { writeZwf } from "../formats/zwf.ts";
import { saveFiles } from "./folders.ts";

/** As loud as each ear hears it from straight ahead, at full volume. */
function resampled(sound: Sound, count: number): Int16Array {
  const samples = new Int16Array(count);
  for (let block = 0; block < clips.blockCount(sound) && block * BLOCK < count; block++) {
    const at = clips.find(sound, block);
    samples.set(clips.samples.subarray(at, at + Math.min(BLOCK, count - block * BLOCK)), block * BLOCK);
  }
  return samples;
}

function* soundFiles(levels: number, job: Job): Generator<[string, Uint8Array]> {
  const done = new Set<number>();
  for (let sound = Sound.None + 1; sound < SOUND_COUNT; sound++) {
    const { lump, length, rate } = soundLump(sound);
    if (length === 0 || done.has(lump)) continue;
    done.add(lump);
    const seconds = Math.min(length / rate, LONGEST_SOUND_SECONDS);
    if (seconds < length / rate) {
      job.warn(`${lumpName(lump)} is cut to ${seconds} seconds, to fit a Game Wave's memory.`);
    }
    const samples = resampled(sound, Math.ceil(seconds * SOUND_RATE));
    const scaled = new Int16Array(samples.length);
    for (let level = 1; level <= levels; level++) {
      const gain = volumeOfLevel(level, levels) / FULL_VOLUME;
      for (let at = 0; at < samples.length; at++) scaled[at] = Math.round(samples[at] * gain);
      yield [soundName(lump, level), writeZwf(scaled)];
    }
  }
}

export function makeSounds({ pack, volumeLevels }: { pack: string; volumeLevels: number }, job: Job): void {
  withWads([pack], () => {
    // A patch may rename sounds.
    identifyGame();
    loadRules();
    forgetSoundLumps();
    clips.reset(SOUND_RATE);
    saveFiles(soundFiles(volumeLevels, job), job.output("sounds"));
  });
}
