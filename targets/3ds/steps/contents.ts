// The files of a title's RomFS, and the step that hashes them. No step copies them but the two that write packages.
import { readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { writeAll } from "../../../pipeline/disk.ts";
import { BuildError } from "../../../pipeline/errors.ts";
import { blaming } from "../../../pipeline/layout.ts";
import type { Job } from "../../../pipeline/step.ts";
import { pageHashes } from "../formats/ivfc.ts";
import { byPath, type RomfsFile, type RomfsStyle, writeRomfs } from "../formats/romfs.ts";
import { fileSource, type Source, sourceOf } from "../formats/source.ts";
import { type HostFiles, hostFiles } from "../host_settings.ts";

export interface Contents {
  /** The edition, to be named in errors. */
  edition: string;
  /** Files on disk, by their paths in the RomFS. */
  files: Record<string, string>;
  /** A folder of the user's, whose files are added. */
  folder: string | null;
  /** For our engine. */
  host: HostFiles | null;
}

/** An SD card's file system, FAT32, holds no larger file. */
const MAX_SIZE: number = 2 ** 32 - 1;

export function filesOf({ files, folder, host }: Contents): RomfsFile[] {
  return [
    ...Object.entries(files).map(([path, from]) => ({ path, contents: fileSource(from) })),
    ...host ? hostFiles(host).map(([path, bytes]) => ({ path, contents: sourceOf(bytes) })) : [],
    ...folder ? filesUnder(folder) : [],
  ].sort(byPath);
}

/** Hidden files are left out. Names are composed, since macOS lists them otherwise and the console compares exactly. */
function filesUnder(folder: string): RomfsFile[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => !path.split(sep).some((name) => name.startsWith(".")) && statSync(join(folder, path)).isFile())
    .map((path) => ({ path: path.replaceAll(sep, "/").normalize(), contents: fileSource(join(folder, path)) }));
}

export function romfsOf(contents: Contents, style: RomfsStyle): Source {
  const blame = { file: contents.folder ?? contents.edition, fix: "Rename that file: the game's data has its place." };
  return withinLimit(blaming(blame, () => writeRomfs(filesOf(contents), style)), "RomFS", contents);
}

export function withinLimit(source: Source, name: string, { edition }: Contents): Source {
  if (source.size <= MAX_SIZE) return source;
  throw new BuildError({
    file: edition,
    cause: `its ${name} would have ${source.size} bytes, and a 3DS cannot read a file of 4 GiB (${
      MAX_SIZE + 1
    }) or more`,
    fix: "Leave some of the data out, or build the program alone with --no-data.",
  });
}

/** The source, made to report how far it has been read. */
export function watched(source: Source, job: Job): Source {
  return {
    size: source.size,
    copyTo(target: Uint8Array, at: number): void {
      job.progress(at, source.size);
      source.copyTo(target, at);
    },
  };
}

export function hashRomfs({ contents }: { contents: Contents }, job: Job): void {
  using file = Deno.createSync(job.output("level2.bin"));
  for (const hashes of pageHashes(watched(romfsOf(contents, "cia"), job))) writeAll(file, hashes);
}
