// Masters small PlayStation-shaped discs, and saves them in the forms that rips come in.
import { Buffer } from "node:buffer";
import { dirname, join } from "node:path";
import { formatCue } from "../../assets/disc/cue.ts";
import type { Game } from "../../assets/disc/games.ts";
import { DirectoryRecord, IS_FOLDER, ROOT_RECORD_AT } from "../../assets/disc/iso9660.ts";
import { sectorHeader } from "../../assets/disc/sectors.ts";
import { MODES, type Sheet, type TrackMode, wholeFile } from "../../assets/disc/sheet.ts";
import { run } from "../../pipeline/process.ts";

export const PREGAP = 150;
const FIRST_FOLDER_SECTOR = 18;
const XA_BYTES = 14;

export interface MasteredDisc {
  /** The 2048 data bytes of each sector of track 1. */
  data: Uint8Array;
  /** Tracks 2 and up, each a whole number of sectors, without their pregaps. */
  audio: Uint8Array[];
}

type Files = Record<string, Uint8Array | string | undefined>;

/** A WAD with no lumps. Pass a real one as "PSXDOOM/ABIN/PSXDOOM.WAD" where its contents matter. */
const EMPTY_WAD = "IWAD\0\0\0\0\x0c\0\0\0";
const MUSIC = ["DOOMMAIN", "DMSELECT", "CREDITS", "COMPLETE", "DOOMRAVE"];

const SHAPES: Record<Game, { boot: string; files: Files; music: string[] }> = {
  doom: {
    boot: "SLUS_000.77",
    files: { "PSXDOOM/MAPDIR0/MAP01.WAD": EMPTY_WAD },
    music: [...MUSIC, "DOOM1FIN", "FINALE1"],
  },
  final_doom: { boot: "SLUS_003.31", files: { "PSXDOOM/MAPDIR0/MAP01.ROM": EMPTY_WAD }, music: [...MUSIC, "FINALE2"] },
  master_edition: {
    boot: "SLUS_666.02",
    files: {
      "PSXDOOM/MAPDIR0/MAP01.ROM": EMPTY_WAD,
      "PSXDOOM/ABIN/PSXGMINF.TXT": "GameInfo { NumMaps = 1 NumRegularMaps = 1 }\n",
      "PSXDOOM/ABIN/PSXMPINF.TXT": 'Map 1 "Fixture" { Music = 1 }\n',
      "PSXDOOM/ABIN/PSXTXINF.TXT": "",
    },
    music: [...MUSIC, "DOOM1FIN", "FINALE1"],
  },
};

/** A sine of `period` frames, with peaks of 8000 on the left and 4000 on the right. */
export function tone(sectors: number, period = 100): Uint8Array {
  const samples = new Int16Array(sectors * 588 * 2);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.sin(2 * Math.PI * (i >> 1) / period) * (8000 >> (i & 1));
  return new Uint8Array(samples.buffer);
}

/**
 * A disc that is recognised as `game`. `files` adds or replaces files by path; `undefined` removes one.
 * By default there is one audio track, of six seconds: enough for the banner's cut.
 */
export function masterDisc(
  game: Game,
  { files = {}, audio = [tone(450)] }: { files?: Files; audio?: Uint8Array[] } = {},
) {
  const { boot, music, files: own } = SHAPES[game];
  const all = {
    [boot]: "not a program\n",
    "SYSTEM.CNF": `BOOT = cdrom:\\${boot};1\r\n`,
    "PSXDOOM/ABIN/PSXDOOM.WAD": EMPTY_WAD,
    ...own,
    ...files,
  };
  return masterFiles(all, audio, music.slice(0, audio.length).map((name) => `PSXDOOM/CDAUDIO/${name}.RAW`));
}

/** A disc of any files. `audioNames` are entries that point into the audio tracks, in order. */
export function masterFiles(files: Files, audio: Uint8Array[] = [], audioNames: string[] = []): MasteredDisc {
  const contents = new Map(
    Object.entries(files).filter(([, body]) => body !== undefined)
      .map(([path, body]) => [path, typeof body === "string" ? new TextEncoder().encode(body) : body!]),
  );
  const children = new Map<string, Set<string>>([[".", new Set()]]);
  for (let path of [...contents.keys(), ...audioNames]) {
    for (; path !== "."; path = dirname(path)) children.getOrInsert(dirname(path), new Set()).add(path);
  }

  const places = new Map<string, { lba: number; size: number }>();
  function record(path: string, name = path.split("/").at(-1) + (children.has(path) ? "" : ";1")) {
    const bytes = new Uint8Array((DirectoryRecord.size + name.length + 1 & ~1) + XA_BYTES);
    const { lba, size } = places.get(path) ?? { lba: 0, size: 0 };
    const flags = children.has(path) ? IS_FOLDER : 0;
    bytes.set(DirectoryRecord.write({ length: bytes.length, lba, size, flags, nameLength: name.length }));
    bytes.set(new TextEncoder().encode(name), DirectoryRecord.size);
    new DataView(bytes.buffer).setUint32(DirectoryRecord.offsets.lbaAgain, lba);
    new DataView(bytes.buffer).setUint32(DirectoryRecord.offsets.sizeAgainAndDate, size);
    return bytes;
  }
  function listing(folder: string) {
    const records = [record(folder, "\0"), record(dirname(folder), "\x01")];
    records.push(...[...children.get(folder)!].sort().map((path) => record(path)));
    const sectors: Uint8Array[][] = [[]];
    for (const next of records) {
      if (Buffer.concat([...sectors.at(-1)!, next]).length > 2048) sectors.push([]);
      sectors.at(-1)!.push(next);
    }
    return Buffer.concat(sectors.map((sector) => Buffer.concat(sector, 2048)));
  }

  let end = FIRST_FOLDER_SECTOR;
  function place(path: string, size: number) {
    places.set(path, { lba: end, size });
    end += Math.ceil(size / 2048);
  }
  for (const folder of children.keys()) place(folder, listing(folder).length);
  for (const [path, bytes] of contents) place(path, bytes.length);
  const data = new Uint8Array(end * 2048);
  for (const [i, name] of audioNames.entries()) {
    end += PREGAP;
    place(name, audio[i].length / 2352 * 2048);
  }

  for (const folder of children.keys()) data.set(listing(folder), places.get(folder)!.lba * 2048);
  for (const [path, bytes] of contents) data.set(bytes, places.get(path)!.lba * 2048);
  data.set(new TextEncoder().encode("\x01CD001\x01\0PLAYSTATION"), 16 * 2048);
  data.set(Uint8Array.of(0, 8, 8, 0), 16 * 2048 + 128); // The sector size, in both byte orders.
  data.set(record(".", "\0").subarray(0, 34).with(0, 34), 16 * 2048 + ROOT_RECORD_AT);
  data.set([255, ...new TextEncoder().encode("CD001\x01")], 17 * 2048);
  return { data, audio };
}

/** Track 1 as a rip in `mode` stores it. The check bytes are left zero. */
export function dataTrack({ data }: MasteredDisc, mode: TrackMode = "MODE2/2352"): Uint8Array {
  const { sectorBytes, dataAt } = MODES[mode];
  const track = new Uint8Array(data.length / 2048 * sectorBytes);
  for (let lba = 0; lba < data.length / 2048; lba++) {
    if (sectorBytes === 2352) track.set(sectorHeader(lba, mode === "MODE1/2352" ? 1 : 2), lba * sectorBytes);
    track.set(data.subarray(lba * 2048, (lba + 1) * 2048), lba * sectorBytes + dataAt);
  }
  return track;
}

export interface RipForm {
  /** The stem of every file. */
  name?: string;
  mode?: TrackMode;
  singleBin?: boolean;
  /** An extension such as "flac": ffmpeg encodes each audio track. */
  audioFormat?: string;
  /** Leave only this, in place of the sheet and its files. */
  container?: "zip" | "chd";
}

/** Saves a rip in `folder`, which is created. Returns the path to open it by. */
export async function writeRip(folder: string, disc: MasteredDisc, form: RipForm = {}): Promise<string> {
  const { name = "Disc", mode = "MODE2/2352", singleBin, audioFormat, container } = form;
  await Deno.mkdir(folder, { recursive: true });
  const tracks = [
    dataTrack(disc, mode),
    ...disc.audio.map((pcm) => Buffer.concat([new Uint8Array(PREGAP * 2352), pcm])),
  ];
  const sheet: Sheet = [];
  let start = 0;
  for (const [i, bytes] of tracks.entries()) {
    const encoded = i > 0 && audioFormat;
    const fileName = singleBin ? `${name}.bin` : `${name} (Track ${i + 1}).${encoded || "bin"}`;
    const track = { number: i + 1, mode: i > 0 ? "AUDIO" as const : mode, unstoredPregap: 0, postgap: 0 };
    const file = { ...wholeFile(fileName, track, i > 0 ? PREGAP : 0), type: encoded ? "WAVE" : "BINARY" };
    if (singleBin && i > 0) {
      sheet[0].marks.push(...file.marks.map((mark) => ({ ...mark, sector: mark.sector + start })));
    } else sheet.push(file);
    start += bytes.length / MODES[track.mode].sectorBytes;

    const pcm = ["-v", "error", "-y", "-f", "s16le", "-ar", "44100", "-ac", "2", "-i", "-"];
    if (encoded) await run("ffmpeg", [...pcm, join(folder, fileName)], { stdin: bytes });
    else await Deno.writeFile(join(folder, fileName), bytes, { append: singleBin && i > 0 });
  }
  await Deno.writeTextFile(join(folder, `${name}.cue`), formatCue(sheet));
  if (!container) return join(folder, `${name}.cue`);

  const loose = [`${name}.cue`, ...sheet.map((file) => file.name)];
  if (container === "zip") await run("zip", ["-q", `${name}.zip`, ...loose], { cwd: folder });
  else await run("chdman", ["createcd", "-c", "cdzl", "-i", loose[0], "-o", `${name}.chd`], { cwd: folder });
  for (const file of loose) await Deno.remove(join(folder, file));
  return join(folder, `${name}.${container}`);
}
