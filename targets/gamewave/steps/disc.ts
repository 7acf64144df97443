// The disc as a folder, and then as an image.
import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import {
  DATA_FOLDER,
  FONT_FOLDER,
  HOST_FILE,
  moviePath,
  SOUND_FOLDER,
  wadName,
} from "../../../native/hosts/gamewave/disc.ts";
import { BuildError } from "../../../pipeline/errors.ts";
import type { Job } from "../../../pipeline/step.ts";
import { DIZ_PATH, ENGINE_PATH, PROGRAM_PATH, writeDiz } from "../formats/diz.ts";
import { type HostSettings, writeHostFile } from "../formats/host_file.ts";
import { saveImage } from "../formats/image/image.ts";
import { FILE_SIZE_LIMIT } from "../formats/image/udf.ts";
import { type Files, listFiles, moved, saveFiles } from "./folders.ts";

const LONGEST_SAVE_NAME = 16;
/** The console's whole memory. */
const LARGEST_ENGINE = 16 << 20;
/** It opens the archive of fonts and stills inside an engine file. */
const ARCHIVE_SIGNATURE = Buffer.from("1234567887654321", "hex");

export interface Contents {
  title: string;
  /** Paths on this machine. */
  program: string;
  wads: string[];
  fonts: Files;
  host: HostSettings;
  /** What `host.load` finds, by name. */
  launchFiles: Files;
}

/** All that a disc needs in order to start. */
export function bootFiles({ title, program, wads, fonts, host, launchFiles }: Contents): Files {
  const data = wads.map((path, file) => [wadName(file), path] as const);
  return [
    [DIZ_PATH, writeDiz(title)],
    [PROGRAM_PATH, program],
    ...moved([...data, [HOST_FILE, writeHostFile(host)], ...launchFiles], DATA_FOLDER),
    ...moved(fonts, FONT_FOLDER),
  ];
}

/** Editions must not share a name in the EEPROM, however alike their ids begin. */
export function saveNameOf(id: string): string {
  if (id.length <= LONGEST_SAVE_NAME) return id;
  const hash = `~${crc32(id).toString(36)}`;
  return id.slice(0, LONGEST_SAVE_NAME - hash.length) + hash;
}

export function checkEngine({ engine }: { engine: string }): void {
  if (
    Deno.statSync(engine).size <= LARGEST_ENGINE && Buffer.from(Deno.readFileSync(engine)).includes(ARCHIVE_SIGNATURE)
  ) {
    return;
  }
  throw new BuildError({
    file: engine,
    cause: "it is not a Game Wave's engine, which has an archive of fonts inside it",
    fix: "Give --engine the file data/app_sdram_3.cat.bin from a Game Wave disc of yours.",
  });
}

interface Parts {
  id: string;
  title: string;
  program: string;
  pack: string;
  fonts: string;
  sounds: string;
  movies: { lump: number; movie: string }[];
  host: Omit<HostSettings, "saveName">;
  launch: string | null;
  engine: string | null;
}

export function makeDisc(
  { id, title, program, pack, fonts, sounds, movies, host, launch, engine }: Parts,
  job: Job,
): void {
  const { size } = Deno.statSync(pack);
  if (size > FILE_SIZE_LIMIT) {
    const cause = `its game data takes ${size} bytes, and a file on the disc may have ${FILE_SIZE_LIMIT}`;
    throw new BuildError({ file: id, cause, fix: "Use fewer add-ons." });
  }
  saveFiles([
    ...bootFiles({
      title,
      program,
      wads: [pack],
      fonts: listFiles(fonts),
      host: { ...host, saveName: saveNameOf(id) },
      launchFiles: launch === null ? [] : [["launch.ini", Buffer.from(launch)]],
    }),
    ...moved(listFiles(sounds), SOUND_FOLDER),
    ...movies.map(({ lump, movie }) => [moviePath(lump), movie] as const),
    ...engine === null ? [] : [[ENGINE_PATH, engine] as const],
  ], job.output("disc"));
}

export function makeImage({ id, disc }: { id: string; disc: string }, job: Job): void {
  saveImage(listFiles(disc), id, job.output("disc.iso"));
}
