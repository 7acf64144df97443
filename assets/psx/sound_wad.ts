// Converts all of a disc's sound into one WAD: its module, the samples of its banks, and its CD tracks.
import { basename } from "node:path/posix";
import { ADPCM_BYTES, ADPCM_SAMPLES } from "../../native/engine/audio/psx/adpcm.ts";
import { CD_LUMPS, FIRST_SONG, MODULE_LUMP } from "../../native/engine/audio/psx/format.ts";
import { writeAll } from "../../pipeline/disk.ts";
import { blaming } from "../../pipeline/layout.ts";
import type { Job } from "../../pipeline/step.ts";
import { type ByteSource } from "../byte_source.ts";
import { gameFiles } from "../disc/actions.ts";
import type { FileSystem } from "../disc/iso9660.ts";
import type { RipInput } from "../disc/plan.ts";
import { type Disc, openRip } from "../disc/rip.ts";
import { type NewLump, wadPieces } from "../wad/write.ts";
import { AdpcmEncoder } from "./sound_encoder.ts";
import { type Module, readBank, readModule } from "./sound_module.ts";
import { packModule } from "./sound_pack.ts";

type Task = Pick<Job, "warn" | "progress" | "signal">;

/** The Master Edition's Beta 3 has both, and plays the first. */
const MODULE_NAMES = ["DOOMSNDF.WMD", "DOOMSND.WMD"];
const COMMON_BANK = "DOOMSFX.LCD";
const NO_MODULE: Module = { patches: [], sampleSizes: [], sequences: [] };
/** By CdRole: the files whose addresses lie in its track. */
// deno-fmt-ignore
const ROLE_FILES = [
  ["DOOMMAIN"], ["DMSELECT"], ["CREDITS"], ["COMPLETE"], ["DOOMRAVE"], ["DOOM1FIN", "FINALE2"], ["FINALE1"],
];
const FIRST_AUDIO_TRACK = 2;
/** A block of each side, before and after. */
const PAIR_PCM_BYTES = 4 * ADPCM_SAMPLES;
const PAIR_BYTES = 2 * ADPCM_BYTES;
const PAIRS_AT_ONCE = 4096;

export async function convertSound({ rip }: { rip: RipInput }, job: Job): Promise<void> {
  await using disc = await openRip(rip.files[0], job);
  await writeSoundWad(disc, await gameFiles(disc, rip.game), job.output("sound.wad"), job);
  await disc.verify();
}

export async function writeSoundWad(disc: Disc, files: FileSystem, path: string, task: Task): Promise<void> {
  const tracks = disc.tracks.filter(({ mode }) => mode === "AUDIO");
  if (tracks.length === 0) task.warn("The rip has no audio tracks, so the game will have no CD music.");
  // The tracks are too large to hold. They are listed last, and written after the rest.
  const listed = tracks.map(({ number, body }): NewLump => ({
    name: CD_LUMPS[number],
    size: Math.ceil(body.size / PAIR_PCM_BYTES) * PAIR_BYTES,
    read: () => new Uint8Array(),
  }));
  const lumps = [...await sequencerLumps(disc, files, task), ...listed];
  using file = Deno.openSync(path, { write: true, create: true, truncate: true });
  for (const piece of wadPieces("IWAD", lumps)) writeAll(file, piece);
  for (const [done, { body }] of tracks.entries()) {
    task.progress(done, tracks.length);
    for await (const piece of encodeTrack(body)) {
      task.signal.throwIfAborted();
      writeAll(file, piece);
    }
  }
}

/** Each piece is on loan until the next is asked for. */
export async function* encodeTrack(pcm: ByteSource): AsyncGenerator<Uint8Array> {
  const sides = [new AdpcmEncoder(0, 2), new AdpcmEncoder(1, 2)];
  const input = new Uint8Array(PAIRS_AT_ONCE * PAIR_PCM_BYTES);
  const output = new Uint8Array(PAIRS_AT_ONCE * PAIR_BYTES);
  for (let offset = 0; offset < pcm.size; offset += input.length) {
    const size = Math.min(input.length, pcm.size - offset);
    const pairs = Math.ceil(size / PAIR_PCM_BYTES);
    await pcm.read(offset, input.fill(0, size).subarray(0, size));
    for (const side of sides) side.encode(new Int16Array(input.buffer, 0, pairs * PAIR_PCM_BYTES / 2), output);
    yield output.subarray(0, pairs * PAIR_BYTES);
  }
}

async function sequencerLumps(disc: Disc, files: FileSystem, task: Task): Promise<NewLump[]> {
  const checking = <T>(name: string, work: () => T): T =>
    blaming({ file: `${disc.path}: ${name}`, fix: "The rip is damaged, or of a changed game. Rip it again." }, work);
  const source = (await Promise.all(MODULE_NAMES.map((name) => files.find(name)))).find(Boolean)?.path;
  if (!source) task.warn(`The disc has no ${MODULE_NAMES.at(-1)}, so the game will have no effects or level music.`);
  const bytes = source && await files.read(`/${source}`);
  const module = bytes ? checking(source, () => readModule(bytes)) : NO_MODULE;

  const samples = new Map<number, Uint8Array>();
  const banks = new Map<string, Set<number>>();
  for (const { path } of source ? await files.list() : []) {
    if (!path.endsWith(".LCD")) continue;
    const stored = await files.read(`/${path}`);
    const bank = checking(path, () => readBank(stored, module.sampleSizes));
    for (const [number, adpcm] of bank) if (!samples.has(number)) samples.set(number, adpcm.slice());
    banks.set(basename(path), new Set([...banks.get(basename(path)) ?? [], ...bank.keys()]));
  }
  if (source && !banks.has(COMMON_BANK)) task.warn(`The disc has no ${COMMON_BANK}, so most effects will be silent.`);
  for (const [number, tracks] of module.sequences.entries()) {
    const unplayed = tracks.find((track) => track.unplayed)?.unplayed;
    if (unplayed) task.warn(`Sound sequence ${number} uses ${unplayed}, which is not played. Its track ends there.`);
  }

  // A song has only its own bank and the common one. Effects may be from any map's.
  const isLoaded = (sequence: number, sample: number): boolean => {
    const own = banks.get(`MUSLEV${sequence - FIRST_SONG + 1}.LCD`);
    return own ? own.has(sample) || (banks.get(COMMON_BANK)?.has(sample) ?? false) : samples.has(sample);
  };
  const roles = await roleTracks(disc, files);
  const lump = (name: string, bytes: Uint8Array): NewLump => ({ name, size: bytes.length, read: () => bytes });
  return [
    lump(MODULE_LUMP, checking(source ?? "", () => packModule(module, roles, isLoaded))),
    ...module.sampleSizes.map((_, number) => lump(`SMP${number}`, samples.get(number) ?? new Uint8Array())),
  ];
}

/** A disc that does not say has them in the usual order. */
function roleTracks(disc: Disc, files: FileSystem): Promise<number[]> {
  return Promise.all(ROLE_FILES.map(async (names, role) => {
    const file = (await Promise.all(names.map((name) => files.find(`${name}.RAW`)))).find(Boolean);
    const track = file && disc.tracks.find(({ lba, sectors }) => file.lba < lba + sectors);
    return track?.mode === "AUDIO" ? track.number : FIRST_AUDIO_TRACK + role;
  }));
}
