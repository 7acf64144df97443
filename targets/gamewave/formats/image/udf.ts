// UDF 1.02 (ECMA-167), read-only, with one partition that runs from after the first anchor to before the last.
import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import { alignUp } from "../../../../pipeline/layout.ts";
import { crc16 } from "../crc16.ts";
import {
  ascii,
  DATE,
  descriptor,
  type Entry,
  littleEndian,
  type Piece,
  SECTOR,
  type Sectors,
  sectorsFor,
} from "./tree.ts";

// deno-fmt-ignore
enum Tag {
  PrimaryVolume = 1, Anchor, ImplementationUse = 4, Partition, LogicalVolume, UnallocatedSpace, Terminator, Integrity,
  FileSet = 256, DirectoryItem, FileEntry = 261,
}

const SEQUENCES = [32, 48];
const SEQUENCE_SIZE = 16 * SECTOR;
const INTEGRITY = 64;
const ANCHOR = 256;
export const PARTITION: number = ANCHOR + 1;
/** One extent holds less than this. */
export const FILE_SIZE_LIMIT: number = 2 ** 30 - SECTOR;
/** Lower ones are reserved, but for the root's 0. */
const FIRST_UNIQUE_ID = 16;

const u16 = (...values: number[]): number[] => values.flatMap((value) => littleEndian(value, 2));
const u32 = (...values: number[]): number[] => values.flatMap((value) => littleEndian(value, 4));
const u64 = (...values: number[]): number[] => values.flatMap((value) => littleEndian(value, 8));

const REVISION = u16(0x102);
const CHARACTER_SET = [0, ...ascii("OSTA Compressed Unicode")];
const DOMAIN = descriptor(32, { 1: ascii("*OSTA UDF Compliant"), 24: [...REVISION, 3] });
const IMPLEMENTATION = [0, ...ascii("*Doomsmith")];
const TIME = [...u16(0x1000, DATE.year), DATE.month, DATE.day];

function compressed(text: string): number[] {
  return [8, ...ascii(text)];
}

function dstring(text: string, size: number): Uint8Array {
  const used = compressed(text.slice(0, size - 2));
  return descriptor(size, { 0: used, [size - 1]: [used.length] });
}

/** `location` is its sector, or inside the partition its block. */
function tagged(tag: Tag, location: number, size: number, fields: Record<number, Piece>): Uint8Array {
  const bytes = descriptor(size, fields);
  bytes.set([...u16(tag, 2, 0, 0, crc16(bytes.subarray(16)), size - 16), ...u32(location)]);
  bytes[4] = bytes.subarray(0, 16).reduce((sum, byte) => sum + byte);
  return bytes;
}

/** Reserves the start of the partition when made, and fills it once the files have their sectors. */
export class UdfTree {
  private readonly entryBlocks: Map<Entry, number>;
  private readonly directorySectors: Map<Entry, number> = new Map();

  constructor(
    private readonly entries: Entry[],
    private readonly sectors: Sectors,
    private readonly sectorOfFile: (file: Entry) => number,
  ) {
    sectors.reserve(2 * SECTOR); // the file set and its terminator
    this.entryBlocks = new Map(entries.map((entry) => [entry, sectors.reserve(SECTOR) - PARTITION]));
    for (const entry of entries) {
      if (!entry.file) this.directorySectors.set(entry, sectors.reserve(this.directory(entry, 0).length));
    }
  }

  /** The image's last sector must have been reserved, for the second anchor. */
  write(recognitionSector: number, label: string): void {
    for (const [index, name] of ["BEA01", "NSR02", "TEA01"].entries()) {
      this.sectors.write(recognitionSector + index, Uint8Array.of(0, ...ascii(name), 1));
    }
    const last = this.sectors.count - 1;
    for (const start of SEQUENCES) this.writeSequence(start, label, last - PARTITION);
    for (const sector of [ANCHOR, last]) {
      this.put(Tag.Anchor, sector, 512, { 16: SEQUENCES.flatMap((start) => u32(SEQUENCE_SIZE, start)) });
    }
    const folders = this.directorySectors.size;
    this.put(Tag.Integrity, INTEGRITY, 134, {
      16: TIME,
      28: u32(1), // closed
      40: u64(FIRST_UNIQUE_ID + this.entries.length),
      72: u32(1, 46, 0, last - PARTITION), // partitions, bytes that follow the tables, free blocks, blocks
      88: IMPLEMENTATION,
      120: [...u32(this.entries.length - folders, folders), ...REVISION, ...REVISION, ...REVISION],
    });
    this.put(Tag.Terminator, INTEGRITY + 1, 512, {});
    this.put(Tag.FileSet, PARTITION, 512, {
      16: TIME,
      28: [...u16(3, 3), ...u32(1, 1)], // interchange levels, character sets
      48: CHARACTER_SET,
      112: dstring(label, 128),
      240: CHARACTER_SET,
      304: dstring(label, 32),
      400: u32(SECTOR, this.entryBlocks.get(this.entries[0])!),
      416: DOMAIN,
    });
    this.put(Tag.Terminator, PARTITION + 1, 512, {});
    this.entries.forEach((entry, index) => this.writeEntry(entry, index === 0 ? 0 : FIRST_UNIQUE_ID + index));
  }

  private put(tag: Tag, sector: number, size: number, fields: Record<number, Piece>): void {
    const isInside = sector >= PARTITION && tag !== Tag.Anchor;
    this.sectors.write(sector, tagged(tag, isInside ? sector - PARTITION : sector, size, fields));
  }

  private writeSequence(start: number, label: string, blocks: number): void {
    const setName = Buffer.from(u32(crc32(label), blocks)).toString("hex");
    this.put(Tag.PrimaryVolume, start, 512, {
      24: dstring(label, 32),
      56: [...u16(1, 1, 2, 2), ...u32(1, 1)], // volume 1 of 1, interchange levels, character sets
      72: dstring(setName, 128),
      200: CHARACTER_SET,
      264: CHARACTER_SET,
      376: TIME,
      388: IMPLEMENTATION,
    });
    this.put(Tag.ImplementationUse, start + 1, 512, {
      16: u32(1),
      20: descriptor(32, { 1: ascii("*UDF LV Info"), 24: REVISION }),
      52: CHARACTER_SET,
      116: dstring(label, 128),
      352: IMPLEMENTATION,
    });
    this.put(Tag.Partition, start + 2, 512, {
      16: u32(2),
      20: u16(1), // allocated
      24: [2, ...ascii("+NSR02")],
      184: u32(1, PARTITION, blocks), // read-only, and its extent
      196: IMPLEMENTATION,
    });
    this.put(Tag.LogicalVolume, start + 3, 446, {
      16: u32(3),
      20: CHARACTER_SET,
      84: dstring(label, 128),
      212: u32(SECTOR),
      216: DOMAIN,
      248: u32(2 * SECTOR, 0), // the file set
      264: u32(6, 1), // bytes and number of partition maps
      272: IMPLEMENTATION,
      432: u32(2 * SECTOR, INTEGRITY),
      440: [1, 6, ...u16(1, 0)], // a plain map, of volume 1's partition 0
    });
    this.put(Tag.UnallocatedSpace, start + 4, 24, { 16: u32(4) });
    this.put(Tag.Terminator, start + 5, 512, {});
  }

  private writeEntry(entry: Entry, uniqueId: number): void {
    const sector = this.directorySectors.get(entry) ?? this.sectorOfFile(entry);
    let size = entry.file?.size;
    if (size === undefined) {
      const directory = this.directory(entry, sector - PARTITION);
      this.sectors.write(sector, directory);
      size = directory.length;
    }
    const extent = size === 0 ? [] : u32(size, sector - PARTITION);
    this.put(Tag.FileEntry, PARTITION + this.entryBlocks.get(entry)!, 176 + extent.length, {
      20: u16(4, 0, 1), // strategy 4: one direct entry
      27: [entry.file ? 5 : 4],
      34: u16(0x230), // short extents; contiguous, archived and fixed in place
      36: u32(0xffffffff, 0xffffffff, entry.file ? 0x1084 : 0x14a5), // nobody's, and anybody may read it
      48: u16(1 + entry.children.filter(({ file }) => !file).length),
      56: u64(size, sectorsFor(size)),
      72: TIME,
      84: TIME,
      96: TIME,
      108: u32(1), // checkpoint
      128: IMPLEMENTATION,
      160: u64(uniqueId),
      172: [...u32(extent.length), ...extent],
    });
  }

  private directory(folder: Entry, block: number): Uint8Array {
    const [isFolder, isParent] = [2, 8];
    let at = 0;
    return Buffer.concat([folder.parent, ...folder.children].map((entry, index) => {
      const name = index === 0 ? [] : compressed(entry.name);
      const item = tagged(Tag.DirectoryItem, block + Math.floor(at / SECTOR), alignUp(38 + name.length, 4), {
        16: u16(1), // version
        18: [(entry.file ? 0 : isFolder) | (index === 0 ? isParent : 0), name.length],
        20: u32(SECTOR, this.entryBlocks.get(entry)!),
        38: name,
      });
      at += item.length;
      return item;
    }));
  }
}
