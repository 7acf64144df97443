// The folder that a rip lies in, on disk or inside a zip, and how a name in a sheet is matched to a file there.
import { statSync } from "node:fs";
import { posix, resolve } from "node:path";
import { BuildError } from "../../pipeline/errors.ts";
import { type ByteSource, fileSource, type Resources, spooled } from "../byte_source.ts";
import type { ZipEntry } from "../zip/read.ts";
import { extensionOf, formatOf, isHidden, UNSUPPORTED } from "./formats.ts";

/** Names are relative to the folder, with forward slashes. */
export interface Folder {
  has(name: string): boolean;
  /** The files directly in it, sorted. */
  list(): string[];
  /** How messages name a file. */
  pathOf(name: string): string;
  /** The file on disk that holds it: itself, or the zip. */
  holderOf(name: string): string;
  open(name: string): ByteSource;
  /** A path that another program can read. */
  extract(name: string): Promise<string>;
}

export function diskFolder(path: string, resources: Resources): Folder {
  const pathOf = (name: string): string => resolve(path, name);
  function has(name: string): boolean {
    try {
      return statSync(pathOf(name)).isFile();
    } catch {
      return false; // A name from a sheet may be one that this system cannot even look up.
    }
  }
  let names: string[] | undefined;
  return {
    has,
    list: () =>
      names ??= [...Deno.readDirSync(path)]
        .filter(({ name, isFile }) => !isHidden(name) && (isFile || has(name))).map(({ name }) => name).sort(),
    pathOf,
    holderOf: pathOf,
    open: (name) => fileSource(pathOf(name), resources),
    extract: (name) => Promise.resolve(pathOf(name)),
  };
}

/** The folder `inside` of the zip at `path`. */
export function zipFolder(path: string, entries: ZipEntry[], inside: string, resources: Resources): Folder {
  const byName = new Map(entries.map((entry) => [posix.normalize(entry.name), entry]));
  const entryOf = (name: string): ZipEntry | undefined => byName.get(posix.join(inside, name));
  return {
    has: (name) => entryOf(name) !== undefined,
    list: () =>
      [...byName.keys()].filter((name) => posix.dirname(name) === posix.normalize(inside))
        .map((name) => posix.basename(name)).filter((name) => !isHidden(name)).sort(),
    pathOf: (name) => `${path}/${posix.join(inside, name)}`,
    holderOf: () => path,
    open: (name) => spooled(entryOf(name)!.size, entryOf(name)!.unpack(), resources),
    async extract(name): Promise<string> {
      const copy = `${resources.temporaryPath()}.${extensionOf(name)}`;
      await Deno.writeFile(copy, ReadableStream.from(entryOf(name)!.unpack()));
      return copy;
    },
  };
}

/** Sheets come in unknown encodings and from systems that ignore case, so neither may decide a match. */
export function comparable(text: string): string {
  return text.normalize("NFC").replace(/[^ -~]/g, "").toLowerCase();
}

export function stemOf(name: string): string {
  return name.replace(/\.\w+$/, "");
}

/** The file that `sheet` means by `written`. Audio may have been recoded since the sheet was made. */
export function findFile(folder: Folder, sheet: string, written: string, isAudio: boolean): string {
  const asWritten = written.replaceAll("\\", "/");
  if (folder.has(asWritten)) return asWritten;

  const wanted = comparable(posix.basename(asWritten).replace(/^[a-z]:/i, ""));
  const guesses: ((name: string) => boolean)[] = [
    (name) => name === wanted,
    (name) => isAudio && formatOf(name) === "sound" && stemOf(name) === stemOf(wanted),
    (name) => name === `${wanted}.ecm` || name === `${stemOf(wanted)}.ecm`,
  ];
  const matches = guesses.map((guess) => folder.list().filter((name) => guess(comparable(name))))
    .find((names) => names.length > 0) ?? [];
  if (matches.length === 1) return supported(folder, matches[0]);

  const file = folder.pathOf(sheet);
  if (matches.length > 1) {
    throw new BuildError({
      file,
      cause: `"${written}" could be any of ${quoted(matches)}`,
      fix: "Write the exact name in the sheet, or move the other files away.",
    });
  }
  const alike = folder.list().filter((name) => extensionOf(name) === extensionOf(wanted));
  throw new BuildError({
    file,
    cause: `it needs "${written}", which is not beside it`,
    fix: "Copy that file there or, if it was renamed, give it its name back." +
      (alike.length > 0 ? ` The folder has ${quoted(alike)}.` : ""),
  });
}

/** Returns `name`, unless the file is in a form that has to be unpacked or converted first. */
export function supported(folder: Folder, name: string): string {
  if (formatOf(name) !== "unsupported") return name;
  const [what, fix] = UNSUPPORTED[extensionOf(name)];
  throw new BuildError({ file: folder.pathOf(name), cause: `it is ${what}, which cannot be read as it is`, fix });
}

export function quoted(names: string[]): string {
  const shown = names.slice(0, 8).map((name) => `"${name}"`).join(", ");
  return names.length > 8 ? `${shown} and ${names.length - 8} more` : shown;
}
