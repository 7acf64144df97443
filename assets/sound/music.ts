// A WAD's songs and sound effects as samples, by the engine's own code.
import { mixAudio, resetAudio } from "../../native/engine/audio/audio.ts";
import { playMusic } from "../../native/engine/audio/music.ts";
import { FIRST_SAMPLE, SoundLump } from "../../native/engine/audio/sound_lumps.ts";
import { Synthesiser } from "../../native/engine/audio/synth/synthesiser.ts";
import { NO_BYTES } from "../../native/engine/core/bytes.ts";
import { findLump, type Lump, NO_LUMP, readLump } from "../../native/engine/data/wad.ts";
import { Option, resetOptions, setOption } from "../../native/engine/settings/options.ts";
import { BuildError } from "../../pipeline/errors.ts";
import { withWads } from "../wad/open.ts";

/** Interleaved 16-bit little-endian samples. */
export interface Pcm {
  pcm: Uint8Array;
  rate: number;
  channels: number;
}

const RATE = 44100;

function withLump<T>(wadPath: string, name: string, work: (lump: Lump) => T): T {
  return withWads([wadPath], () => {
    const lump = findLump(name.toUpperCase());
    if (lump === NO_LUMP) throw refusal(wadPath, `it has no lump ${name}`);
    return work(lump);
  });
}

function refusal(file: string, cause: string): BuildError {
  return new BuildError({ file, cause, fix: "Name another lump for the edition's jingle, or give it a sound file." });
}

/** The start of a song as the game plays it, at full volume. One that ends sooner rings out into silence. */
export function renderMusic(wadPath: string, lumpName: string, seconds: number): Pcm {
  return withLump(wadPath, lumpName, (lump) => {
    const instruments = findLump("GENMIDI");
    const fault = new Synthesiser().open(
      readLump(lump),
      instruments === NO_LUMP ? NO_BYTES : readLump(instruments),
      false,
    );
    if (fault !== "") throw refusal(wadPath, `${lumpName} ${fault}`);
    resetOptions();
    setOption(Option.MusicVolume, 15);
    resetAudio();
    playMusic(lumpName.toUpperCase(), false);
    const samples = new Int16Array(2 * Math.ceil(seconds * RATE));
    mixAudio(samples, samples.length / 2, RATE);
    return { pcm: new Uint8Array(samples.buffer), rate: RATE, channels: 2 };
  });
}

/** The start of a sound effect, at its own rate. */
export function renderEffect(wadPath: string, lumpName: string, seconds: number): Pcm {
  return withLump(wadPath, lumpName, (lump) => {
    const sound = new SoundLump();
    sound.read(lump);
    if (sound.length === 0) throw refusal(wadPath, `${lumpName} is empty, or is not a sound in Doom's format`);
    const length = Math.min(sound.length, Math.ceil(seconds * sound.rate));
    const samples = Int16Array.from(
      readLump(lump).subarray(FIRST_SAMPLE, FIRST_SAMPLE + length),
      (byte) => (byte - 128) << 8,
    );
    return { pcm: new Uint8Array(samples.buffer), rate: sound.rate, channels: 1 };
  });
}
