// From the file that a user names to the sheet that describes the rip, with every file of it found.
import { basename, dirname, posix, resolve } from "node:path";
import { BuildError } from "../../pipeline/errors.ts";
import { type ByteSource, readRange, type Resources } from "../byte_source.ts";
import { readZip } from "../zip/read.ts";
import { openChd } from "./chd.ts";
import { parseCloneCd } from "./clonecd.ts";
import { parseCue } from "./cue.ts";
import { comparable, diskFolder, findFile, type Folder, quoted, stemOf, supported, zipFolder } from "./folder.ts";
import { extensionOf, type Format, formatOf, isHidden, isSheet } from "./formats.ts";
import { detectMode } from "./sectors.ts";
import { type Sheet, type SheetFile, wholeFile } from "./sheet.ts";

const MAX_SHEET_BYTES = 1 << 20;
/** Which of several descriptions of one disc is believed. */
const PREFERRED: Format[] = ["cue", "ccd", "chd", "image", "unsupported"];

/** A file that is no rip at all, as opposed to a rip with something wrong with it. */
export class NotARip extends BuildError {
  constructor(file: string, cause: string) {
    super({ file, cause, fix: "Name a rip's .cue, .ccd, .iso or .chd file, or a .zip that holds one." });
  }
}

export interface Located {
  folder: Folder;
  /** The file that gave the track list: a sheet, a CHD or a lone image. */
  name: string;
  /** Its file names are those that the folder really has. */
  sheet: Sheet;
  /** The sheet's files, where they are not simply the folder's. */
  sources?: ByteSource[];
}

export async function locate(path: string, resources: Resources, signal?: AbortSignal): Promise<Located> {
  const { folder, name } = formatOf(path) === "zip"
    ? await lookInZip(resolve(path), resources)
    : { folder: diskFolder(dirname(path), resources), name: basename(path) };

  if (isSheet(supported(folder, name))) {
    return await readSheet(folder, name).catch((error) => {
      // The files of a linked sheet are beside the link, or else beside the sheet itself.
      if (!folder.has(name) || !isSheet(path) || !Deno.lstatSync(path).isSymlink) throw error;
      return locate(Deno.realPathSync(path), resources, signal);
    });
  }
  if (formatOf(name) === "chd") {
    const names = { path: await folder.extract(name), name, shown: folder.pathOf(name) };
    return { folder, name, ...await openChd(names, resources, signal) };
  }

  const image = folder.open(name);
  // An image is only part of the disc if a sheet names it, and reading it alone would lose the music.
  const sheetName = formatOf(name) === "image" ? await sheetNaming(folder, name) : undefined;
  if (sheetName) return await readSheet(folder, sheetName);
  const mode = await detectMode(image) ?? (extensionOf(name) === "iso" ? "MODE1/2048" : undefined);
  if (!mode) {
    throw new NotARip(folder.pathOf(name), "it is not a disc image: it has neither CD sectors nor a file system");
  }
  return {
    folder,
    name,
    sheet: [wholeFile(name, { number: 1, mode, unstoredPregap: 0, postgap: 0 })],
    sources: [image],
  };
}

async function lookInZip(path: string, resources: Resources): Promise<{ folder: Folder; name: string }> {
  const entries = await readZip(diskFolder(dirname(path), resources).open(basename(path)), path);
  const visible = entries.map(({ name }) => name).filter((name) => !name.split("/").some(isHidden));
  const names = PREFERRED.map((format) => visible.filter((name) => formatOf(name) === format))
    .find((names) => names.length > 0) ?? [];
  if (names.length === 0) throw new NotARip(path, "the zip holds no cue sheet and no disc image");
  if (names.length > 1) {
    if (formatOf(names[0]) === "image") throw new NotARip(path, `the zip holds ${quoted(names)}, but no cue sheet`);
    throw new BuildError({ file: path, cause: `the zip holds several rips: ${quoted(names)}`, fix: "Extract it." });
  }
  return { folder: zipFolder(path, entries, posix.dirname(names[0]), resources), name: posix.basename(names[0]) };
}

async function sheetNaming(folder: Folder, image: string): Promise<string | undefined> {
  const sheets = folder.list().filter(isSheet).reverse(); // So that X.cue comes before X.ccd.
  const namesake = sheets.find((name) => comparable(stemOf(name)) === comparable(stemOf(image)));
  if (namesake) return namesake;
  const mention = (text: string): boolean =>
    ['"', "/", "\\", "file "].some((before) => text.includes(before + comparable(image)));
  for (const name of sheets) {
    if (mention(comparable(await readText(folder, name).catch(() => "")))) return name;
  }
}

async function readSheet(folder: Folder, name: string): Promise<Located> {
  const text = await readText(folder, name);
  const path = folder.pathOf(name);
  const written = formatOf(name) === "cue" ? parseCue(text, path) : parseCloneCd(text, path, `${stemOf(name)}.img`);
  const sheet: Sheet = [];
  for (const file of written) {
    const found = findFile(folder, name, file.name, isAudio(file));
    // Some sheets repeat the FILE line of a single bin before each track.
    const last = sheet.at(-1);
    if (last?.name === found && file.marks[0].sector > last.marks.at(-1)!.sector) last.marks.push(...file.marks);
    else sheet.push({ ...file, name: found });
  }
  return { folder, name, sheet };
}

async function readText(folder: Folder, name: string): Promise<string> {
  const source = folder.open(name);
  const file = folder.pathOf(name);
  if (source.size > MAX_SHEET_BYTES) {
    const cause = `it has ${source.size} bytes, and a sheet is a short text of at most ${MAX_SHEET_BYTES}`;
    throw new BuildError({ file, cause, fix: "If it is the disc image itself, rename it to end in .bin." });
  }
  const text = new TextDecoder().decode(await readRange(source, 0, source.size)).replace(/\0+$/, "");
  if (!text.includes("\0")) return text;
  throw new BuildError({ file, cause: "it has zero bytes in it, as UTF-16 text does", fix: "Save it as UTF-8 text." });
}

export function isAudio({ marks }: SheetFile): boolean {
  return marks.every(({ track }) => track.mode === "AUDIO");
}
