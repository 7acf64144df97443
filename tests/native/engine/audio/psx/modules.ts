// Sound modules and banks as a disc has them, and the WAD that the build makes of such a disc.
import { Buffer } from "node:buffer";
import { openFileSystem } from "../../../../../assets/disc/iso9660.ts";
import { openRip } from "../../../../../assets/disc/rip.ts";
import { AdpcmEncoder } from "../../../../../assets/psx/sound_encoder.ts";
import * as disc from "../../../../../assets/psx/sound_module.ts";
import { writeSoundWad } from "../../../../../assets/psx/sound_wad.ts";
import { masterDisc, writeRip } from "../../../../support/disc.ts";
import { quantity } from "../lumps.ts";

/** The level of `sine`, and an envelope that is at once full, holds, and ends in 46 ms. */
export const PEAK = 16000;
export const ORGAN = 0x1fca_00ff;
export const PARTS_A_SECOND = 240;

/** Blocks of a sine of 28 samples, with the flags of each. */
export function sine(flags: number[], peak = (_block: number) => PEAK) {
  const pcm = Int16Array.from({ length: 28 * flags.length }, (_, i) => peak(i / 28 | 0) * Math.sin(Math.PI * i / 14));
  const bytes = new Uint8Array(16 * flags.length);
  flags.forEach((flag, block) => {
    new AdpcmEncoder(0, 1).encode(pcm.subarray(28 * block, 28 * block + 28), bytes.subarray(16 * block));
    bytes[16 * block + 1] = flag;
  });
  return bytes;
}

export const ENDLESS = sine([4, 0, 3]);
export const after = (seconds: number) => quantity(Math.round(seconds * PARTS_A_SECOND));
export const note = (key: number, seconds: number) => [0, 17, key, 127, ...after(seconds), 18, key];
export const END = [...after(9), 34];

const VOICE = { volume: 127, pan: 64, root: 72, fine: 0, lowest: 0, highest: 127, bendDown: 12, bendUp: 2 };
const TRACK = { priority: 100, kind: 0, reverb: 1, patch: 0, bend: 0, volume: 127, pan: 64, division: 120, tempo: 120 };

export interface Parts {
  samples?: Uint8Array[];
  patches?: Record<string, number>[][];
  sequences: Record<number, { stream: number[]; labels?: number[]; patch?: number; priority?: number }[]>;
}

export function moduleOf({ samples = [ENDLESS], patches = [[{}]], sequences }: Parts) {
  const voices = patches.flat();
  const counts = { sequences: 120, patches: patches.length, voices: voices.length, samples: samples.length, drums: 0 };
  const sizes = { patchSize: 4, voiceSize: 16, sampleSize: 12, drumSize: 512, extraSize: 0 };
  let first = 0;
  return Buffer.concat([
    disc.ModuleHeader.write({ kind: "SPSX", version: 1, groups: 1, ...counts, ...sizes }),
    ...patches.map(({ length }) => disc.Patch.write({ count: length, first: (first += length) - length })),
    ...voices.map((voice) => disc.PatchVoice.write({ ...VOICE, sample: 0, shape: ORGAN, ...voice })),
    ...samples.map(({ length }) => disc.Sample.write({ size: length })),
    ...Array.from({ length: 120 }, (_, number) => sequences[number] ?? []).flatMap((tracks) => [
      disc.SequenceHeader.write({ tracks: tracks.length }),
      ...tracks.flatMap(({ stream, labels = [], ...rest }) => [
        disc.TrackHeader.write({ ...TRACK, ...rest, labels: labels.length, size: stream.length }),
        new Uint8Array(Uint32Array.from(labels).buffer),
        Uint8Array.from(stream),
      ]),
    ]),
  ]);
}

export function bankOf(samples: Uint8Array[], numbers = [...samples.keys()]) {
  const header = new Uint16Array(disc.BANK_HEADER_SIZE / 2);
  header.set([numbers.length, ...numbers]);
  return Buffer.concat([new Uint8Array(header.buffer), ...numbers.map((number) => samples[number])]);
}

export async function soundOfRip(path: string, warnings: string[] = []) {
  await using rip = await openRip(path);
  const output = Deno.makeTempFileSync();
  try {
    const task = { warn: (line: string) => warnings.push(line), progress() {}, signal: new AbortController().signal };
    await writeSoundWad(rip, (await openFileSystem(rip))!, output, task);
    return Deno.readFileSync(output);
  } finally {
    Deno.removeSync(output);
  }
}

export async function soundOfDisc(
  parts: Parts,
  { audio = [] as Uint8Array[], files = {} as Record<string, Uint8Array | undefined>, warnings = [] as string[] } = {},
) {
  const folder = Deno.makeTempDirSync();
  const all = {
    "MUSIC/DOOMSND.WMD": moduleOf(parts),
    "MUSIC/DOOMSFX.LCD": bankOf(parts.samples ?? [ENDLESS]),
    ...files,
  };
  try {
    return await soundOfRip(await writeRip(folder, masterDisc("doom", { files: all, audio })), warnings);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

/**
 * Song 1 holds `held` notes at a time, each bent as it sounds, and lets as many ring out. Effects are three quarters of
 * a second at 11,025 Hz, as the retail ones are.
 */
export function busyParts(held: number): Parts {
  const bends = [...Array(8).keys()].flatMap((i) => [...after(0.125), 9, 0, 4 * i]);
  const phrase = (key: number) => [0, 17, key, 60, ...bends, 0, 18, key, 0, 32, 0, 0];
  const effect = [{ stream: [...note(48, 0.8), 0, 34], patch: 1 }];
  return {
    samples: [ENDLESS, sine([...Array(299).fill(0), 1], () => 6000)],
    patches: [[{ shape: 0x5fce_a8ff }], [{ sample: 1 }]],
    sequences: {
      ...Object.fromEntries(Array.from({ length: 89 }, (_, i) => [i + 1, effect])),
      90: Array.from({ length: held }, (_, i) => ({ stream: phrase(44 + 4 * i), labels: [1], priority: 128 })),
    },
  };
}
