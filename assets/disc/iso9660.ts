// Reads the ISO 9660 file system on a disc's first track. A folder is read only when something in it is asked for.
import { BuildError } from "../../pipeline/errors.ts";
import { layout, LayoutError, padding, u32, u8 } from "../../pipeline/layout.ts";
import { type ByteSource, readRange } from "../byte_source.ts";
import type { Disc } from "./rip.ts";
import { dataOf, DESCRIPTOR_SECTOR, fileSystemMode } from "./sectors.ts";
import { DATA_BYTES } from "./sheet.ts";

/** Followed by the name and, on PlayStation discs, by XA attributes. Numbers are stored again big-endian. */
export const DirectoryRecord = layout("directory record", "little-endian", {
  length: u8,
  attributeLength: padding(1),
  lba: u32,
  lbaAgain: padding(4),
  size: u32,
  sizeAgainAndDate: padding(11),
  flags: u8,
  interleaveAndVolume: padding(6),
  nameLength: u8,
});
export const ROOT_RECORD_AT: number = 156;
export const IS_FOLDER: number = 2;

/** The standard allows 8 levels, and a PlayStation can find only some hundreds of files. */
const MAX_DEPTH = 32;
const MAX_FOLDER_BYTES_IN_ALL = 16 << 20;

export interface DiscFile {
  /** In upper case, with forward slashes and no version. */
  path: string;
  /** The disc address of its first sector. That of a .RAW file lies in an audio track. */
  lba: number;
  size: number;
}

interface Entry extends DiscFile {
  isFolder: boolean;
}

/** Undefined if the disc has no file system. */
export async function openFileSystem(disc: Disc): Promise<FileSystem | undefined> {
  const [track] = disc.tracks;
  const mode = await fileSystemMode(track);
  if (!mode) return undefined;
  const data = dataOf(track.body, mode);
  const { lba, size } = DirectoryRecord.read(
    await readRange(data, DESCRIPTOR_SECTOR * DATA_BYTES, DATA_BYTES),
    ROOT_RECORD_AT,
  );
  return new FileSystem(disc.path, data, { path: "", lba, size, isFolder: true });
}

export class FileSystem {
  readonly #folders: Map<number, Entry[]> = new Map();
  #folderBytes: number = 0;
  #files?: Promise<DiscFile[]>;

  constructor(private readonly ripPath: string, private readonly data: ByteSource, private readonly root: Entry) {}

  /** The file at `path` from the root, in any letter case. */
  async at(path: string): Promise<DiscFile | undefined> {
    let entry: Entry | undefined = this.root;
    for (const name of path.toUpperCase().split("/").filter(Boolean)) {
      if (!entry?.isFolder) return undefined;
      entry = (await this.#entriesOf(entry)).find((child) => nameOf(child) === name);
    }
    return entry?.isFolder ? undefined : entry;
  }

  /** A name with a slash is a path. A bare name is looked for everywhere, as folders differ between the games. */
  async find(name: string): Promise<DiscFile | undefined> {
    if (name.includes("/")) return await this.at(name);
    return (await this.list()).find((file) => nameOf(file) === name.toUpperCase());
  }

  /** Every file, those nearer the root first. */
  list(): Promise<DiscFile[]> {
    return this.#files ??= this.#walk();
  }

  /** As `find`, but it is an error if there is no such file. */
  async require(name: string): Promise<DiscFile> {
    const file = await this.find(name);
    if (file) return file;
    throw this.#damaged(`the disc has no ${name}`);
  }

  async read(name: string): Promise<Uint8Array> {
    return await this.#contentsOf(await this.require(name));
  }

  /** Throws unless the first track holds all of `file`. */
  checkStored({ path, lba, size }: DiscFile): void {
    const end = lba + Math.ceil(size / DATA_BYTES);
    const sectors = this.data.size / DATA_BYTES;
    if (size === 0 || end <= sectors) return;
    throw this.#damaged(`${path || "the root folder"} ends at sector ${end}, but track 1 has ${sectors} sectors`);
  }

  async #contentsOf(file: DiscFile): Promise<Uint8Array> {
    this.checkStored(file);
    return file.size === 0 ? new Uint8Array() : await readRange(this.data, file.lba * DATA_BYTES, file.size);
  }

  async #walk(): Promise<DiscFile[]> {
    const files: DiscFile[] = [];
    // Keyed by address, so that a folder which contains itself is entered once.
    const folders = new Map([[this.root.lba, this.root]]);
    for (const folder of folders.values()) {
      if (folder.path.split("/").length > MAX_DEPTH) throw this.#damaged(`its folders nest over ${MAX_DEPTH} deep`);
      for (const entry of await this.#entriesOf(folder)) {
        if (!entry.isFolder) files.push(entry);
        else if (!folders.has(entry.lba)) folders.set(entry.lba, entry);
      }
    }
    return files;
  }

  async #entriesOf(folder: Entry): Promise<Entry[]> {
    const known = this.#folders.get(folder.lba);
    if (known) return known;
    if ((this.#folderBytes += folder.size) > MAX_FOLDER_BYTES_IN_ALL) {
      throw this.#damaged(`its folder lists take over ${MAX_FOLDER_BYTES_IN_ALL} bytes`);
    }
    try {
      const entries = parseFolder(await this.#contentsOf(folder), folder.path);
      this.#folders.set(folder.lba, entries);
      return entries;
    } catch (error) {
      throw error instanceof LayoutError
        ? this.#damaged(`the folder /${folder.path} is damaged: ${error.message}`)
        : error;
    }
  }

  #damaged(cause: string): BuildError {
    return new BuildError({
      file: this.ripPath,
      cause,
      fix: "The rip is incomplete or damaged. Copy or rip it again.",
    });
  }
}

function nameOf({ path }: DiscFile): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

function parseFolder(bytes: Uint8Array, folder: string): Entry[] {
  const entries: Entry[] = [];
  for (let at = 0; at < bytes.length;) {
    if (bytes[at] === 0) {
      at += DATA_BYTES - at % DATA_BYTES; // Records never cross a sector.
      continue;
    }
    const { length, lba, size, flags, nameLength } = DirectoryRecord.read(bytes, at);
    if (length < DirectoryRecord.size + nameLength) throw new LayoutError(`a record has only ${length} bytes`);
    const stored = new TextDecoder().decode(bytes.subarray(at + DirectoryRecord.size).subarray(0, nameLength));
    // The names "\0" and "\x01" stand for the folder itself and its parent.
    if (stored > "\x01") {
      const name = stored.replace(/\.?(;\d*)?$/, "").toUpperCase();
      entries.push({ path: folder ? `${folder}/${name}` : name, lba, size, isFolder: (flags & IS_FOLDER) !== 0 });
    }
    at += length;
  }
  return entries;
}
