// RomFS, the read-only file system of both packages: hashed tables of directories and files, then the data.
import { alignUp, array, constant, layout, LayoutError, size64, u32 } from "../../../pipeline/layout.ts";
import { join, joinBytes, read, readRecord, slice, type Source } from "./source.ts";
import { decodeUtf16, encodeUtf16 } from "./utf16.ts";

const Header = layout("RomFS header", "little-endian", {
  headerSize: constant(u32, 0x28),
  /** Offset and size of the directory buckets, directory table, file buckets and file table. */
  tables: array(u32, 8),
  dataOffset: u32,
});
const DirectoryRecord = layout("RomFS directory", "little-endian", {
  parent: u32,
  sibling: u32,
  firstDirectory: u32,
  firstFile: u32,
  nextInBucket: u32,
  nameSize: u32,
});
const FileRecord = layout("RomFS file", "little-endian", {
  parent: u32,
  sibling: u32,
  offset: size64,
  size: size64,
  nextInBucket: u32,
  nameSize: u32,
});
const NONE: number = 0xffffffff;
/** Far above any game's, and low enough that a damaged table is refused at once. */
const MAX_PATH: number = 4096;

export interface RomfsFile {
  /** Separated by slashes, with none in front. */
  path: string;
  contents: Source;
}

/** The format leaves order and padding open. Each package gets what its usual tool writes, which consoles accept. */
export type RomfsStyle = "3dsx" | "cia";

interface Entry {
  name: string;
  parent?: Entry;
  /** Only a file has contents, and only a directory children. */
  contents?: Source;
  children: Map<string, Entry>;
  /** Of its record within its table. */
  offset: number;
  sibling?: Entry;
  firstDirectory?: Entry;
  firstFile?: Entry;
  nextInBucket?: Entry;
}

const isFile = (entry: Entry): boolean => entry.contents !== undefined;
const isDirectory = (entry: Entry): boolean => entry.contents === undefined;
const link = (entry?: Entry): number => entry?.offset ?? NONE;

/** Files are listed in the order given. */
export function writeRomfs(files: readonly RomfsFile[], style: RomfsStyle): Source {
  const root = growTree(files);
  const entries = [root, ...style === "3dsx" ? depthFirst(root) : childrenFirst(root)];
  const [directories, fileEntries] = [entries.filter(isDirectory), entries.filter(isFile)];
  for (const directory of directories) {
    const children = [...directory.children.values()];
    if (style === "3dsx") children.reverse();
    directory.firstDirectory = chain(children.filter(isDirectory));
    directory.firstFile = chain(children.filter(isFile));
  }
  placeRecords(directories, DirectoryRecord.size);
  placeRecords(fileEntries, FileRecord.size);
  const [directoryBuckets, fileBuckets] = [fillBuckets(directories), fillBuckets(fileEntries)];

  const alignment = style === "3dsx" ? 4 : 16;
  const links = (entry: Entry): Record<"parent" | "sibling" | "nextInBucket" | "nameSize", number> => ({
    parent: entry.parent?.offset ?? 0,
    sibling: link(entry.sibling),
    nextInBucket: link(entry.nextInBucket),
    nameSize: entry.name.length * 2,
  });
  const directoryTable = directories.flatMap((entry) => [
    DirectoryRecord.write({
      ...links(entry),
      firstDirectory: link(entry.firstDirectory),
      firstFile: link(entry.firstFile),
    }),
    encodeUtf16(entry.name),
  ]);
  let dataSize = 0;
  const fileTable = fileEntries.flatMap((entry) => {
    const { size } = entry.contents!;
    const offset = size === 0 && style === "cia" ? 0 : alignUp(dataSize, alignment);
    if (size > 0) dataSize = offset + size;
    return [FileRecord.write({ ...links(entry), offset, size }), encodeUtf16(entry.name)];
  });

  const tables = [directoryBuckets, joinBytes(directoryTable, 4), fileBuckets, joinBytes(fileTable, 4)];
  let end = Header.size;
  const extents = tables.flatMap(({ length }) => [(end += length) - length, length]);
  const dataOffset = alignUp(end, alignment);
  const head = join([Header.write({ tables: extents, dataOffset }), ...tables]);
  const image = join([head, ...fileEntries.map((entry) => entry.contents!)], alignment);
  return style === "3dsx" ? image : slice(image, "RomFS", 0, dataOffset + dataSize);
}

function growTree(files: readonly RomfsFile[]): Entry {
  const root: Entry = { name: "", children: new Map(), offset: 0 };
  for (const { path, contents } of files) {
    let entry = root;
    let isNew = false;
    for (const name of path.split("/")) {
      if (isFile(entry)) throw new LayoutError(`its RomFS path ${path} leads through a file`);
      isNew = !entry.children.has(name);
      if (isNew) entry.children.set(name, { name, parent: entry, children: new Map(), offset: 0 });
      entry = entry.children.get(name)!;
    }
    if (!isNew) throw new LayoutError(`its RomFS path ${path} is used twice`);
    entry.contents = contents;
  }
  return root;
}

function depthFirst(directory: Entry): Entry[] {
  return [...directory.children.values()].flatMap((child) => [child, ...depthFirst(child)]);
}

function childrenFirst(directory: Entry): Entry[] {
  const children = [...directory.children.values()];
  return [...children, ...children.flatMap(childrenFirst)];
}

function chain(siblings: Entry[]): Entry | undefined {
  siblings.forEach((entry, index) => entry.sibling = siblings[index + 1]);
  return siblings[0];
}

function placeRecords(entries: Entry[], recordSize: number): void {
  let offset = 0;
  for (const entry of entries) {
    entry.offset = offset;
    offset += recordSize + alignUp(entry.name.length * 2, 4);
  }
}

function fillBuckets(entries: Entry[]): Uint8Array {
  const heads = new Array<Entry | undefined>(bucketCount(entries.length)).fill(undefined);
  for (const entry of entries) {
    const bucket = nameHash(entry.parent?.offset ?? 0, entry.name) % heads.length;
    entry.nextInBucket = heads[bucket];
    heads[bucket] = entry;
  }
  return new Uint8Array(Uint32Array.from(heads, link).buffer);
}

function bucketCount(entries: number): number {
  if (entries < 19) return Math.max(3, entries | 1);
  let count = entries;
  while ([2, 3, 5, 7, 11, 13, 17].some((prime) => count % prime === 0)) count++;
  return count;
}

function nameHash(parentOffset: number, name: string): number {
  let hash = parentOffset ^ 123456789;
  for (let index = 0; index < name.length; index++) hash = (hash >>> 5 | hash << 27) ^ name.charCodeAt(index);
  return hash >>> 0;
}

/** Every file, sorted by path. */
export function readRomfs(romfs: Source): RomfsFile[] {
  const { tables, dataOffset } = readRecord(romfs, Header, "RomFS header");
  const directoryTable = read(romfs, "RomFS directory table", tables[2], tables[3]);
  const fileTable = read(romfs, "RomFS file table", tables[6], tables[7]);

  // A sound table has room for only so many records, so following more links than that means a loop.
  let visitsLeft = directoryTable.length / DirectoryRecord.size + fileTable.length / FileRecord.size;
  function* siblings<T extends { sibling: number; nameSize: number }>(
    table: Uint8Array,
    record: { size: number; read(bytes: Uint8Array, at: number): T },
    first: number,
    prefix: string,
  ): Generator<T & { path: string }> {
    for (let at = first; at !== NONE;) {
      const fields = record.read(table, at);
      if (--visitsLeft < 0) throw new LayoutError("its RomFS tables link in a circle");
      if (prefix.length + fields.nameSize / 2 > MAX_PATH) {
        throw new LayoutError(`its RomFS has a path of more than ${MAX_PATH} characters`);
      }
      const nameAt = at + record.size;
      yield { ...fields, path: prefix + decodeUtf16(table.subarray(nameAt, nameAt + fields.nameSize)) };
      at = fields.sibling;
    }
  }

  const files: RomfsFile[] = [];
  const directories = [{ ...DirectoryRecord.read(directoryTable), path: "" }];
  for (const directory of directories) {
    const prefix = directory === directories[0] ? "" : `${directory.path}/`;
    for (const child of siblings(directoryTable, DirectoryRecord, directory.firstDirectory, prefix)) {
      directories.push(child);
    }
    for (const { path, offset, size } of siblings(fileTable, FileRecord, directory.firstFile, prefix)) {
      files.push({ path, contents: slice(romfs, `RomFS file ${path}`, dataOffset + offset, size) });
    }
  }
  return files.sort(byPath);
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return a.path < b.path ? -1 : Number(a.path > b.path);
}
