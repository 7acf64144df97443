// ISO 9660 (ECMA-119), and Joliet, which is the same with names in UTF-16.
import { Buffer } from "node:buffer";
import { alignUp } from "../../../../pipeline/layout.ts";
import { ascii, bigEndian, DATE, descriptor, type Entry, littleEndian, SECTOR, type Sectors } from "./tree.ts";

export interface Dialect {
  type: number;
  escapes: string;
  encode(text: string): Uint8Array;
  nameOf(entry: Entry): string;
}

export const PRIMARY: Dialect = {
  type: 1,
  escapes: "",
  encode: ascii,
  nameOf({ name, file }: Entry): string {
    const [stem, ...extensions] = name.toUpperCase().replace(/[^\w.]/g, "_").split(".");
    return file ? `${stem.slice(0, 8)}.${extensions.at(-1)?.slice(0, 3) ?? ""};1` : stem.slice(0, 8);
  },
};

export const JOLIET: Dialect = {
  type: 2,
  escapes: "%/E",
  encode: (text) => Buffer.from(text, "utf16le").swap16(),
  nameOf: ({ name, file }) => file ? `${name};1` : name,
};

export const TERMINATOR: Uint8Array = descriptor(SECTOR, { 0: [255, ...ascii("CD001"), 1] });

const IS_FOLDER = 2;

function bothEndian(value: number, size: number): number[] {
  return [...littleEndian(value, size), ...bigEndian(value, size)];
}

/** Reserves its sectors when made, and fills them once the files have theirs. */
export class IsoTree {
  private readonly folders: Entry[];
  private readonly extents: Map<Entry, { sector: number; size: number }> = new Map();
  private readonly pathTables: number[];

  constructor(
    private readonly dialect: Dialect,
    entries: Entry[],
    private readonly sectors: Sectors,
    private readonly sectorOfFile: (file: Entry) => number,
  ) {
    this.folders = entries.filter(({ file }) => !file);
    this.pathTables = [littleEndian, bigEndian].map((order) => sectors.reserve(this.pathTable(order).length));
    for (const folder of this.folders) {
      const size = this.directory(folder).length;
      this.extents.set(folder, { sector: sectors.reserve(size), size });
    }
  }

  write(descriptorSector: number, label: string): void {
    const { type, escapes, encode } = this.dialect;
    const padded = (text: string, size: number): Uint8Array => encode(text.padEnd(size)).subarray(0, size);
    const date = ascii(`${DATE.year * 10000 + DATE.month * 100 + DATE.day}00000000\0`);
    const noDate = ascii(`${"0".repeat(16)}\0`);
    const [little, big] = [littleEndian, bigEndian].map((order) => this.pathTable(order));
    this.sectors.write(this.pathTables[0], little);
    this.sectors.write(this.pathTables[1], big);
    for (const [folder, { sector }] of this.extents) this.sectors.write(sector, this.directory(folder));
    const volume = descriptor(SECTOR, {
      0: [type, ...ascii("CD001"), 1],
      8: padded("", 32), // system
      40: padded(label, 32),
      80: bothEndian(this.sectors.count, 4),
      88: ascii(escapes),
      120: [...bothEndian(1, 2), ...bothEndian(1, 2), ...bothEndian(SECTOR, 2)], // volume 1 of 1, block size
      132: bothEndian(little.length, 4),
      140: littleEndian(this.pathTables[0], 4),
      148: bigEndian(this.pathTables[1], 4),
      156: this.record(this.folders[0], Uint8Array.of(0)),
      190: padded("", 512), // set, publisher, preparer, application
      702: [0, 1, 2].flatMap(() => [...padded("", 37)]), // copyright, abstract and bibliography files
      813: [...date, ...date, ...noDate, ...noDate, 1], // made, changed, expires, takes effect; structure version
    });
    this.sectors.write(descriptorSector, volume);
  }

  private record(entry: Entry, name: Uint8Array): Uint8Array {
    const { sector = 0, size = 0 } = entry.file
      ? { sector: this.sectorOfFile(entry), size: entry.file.size }
      : this.extents.get(entry) ?? {};
    const length = alignUp(33 + name.length, 2);
    return descriptor(length, {
      0: [length],
      2: [...bothEndian(sector, 4), ...bothEndian(size, 4)],
      18: [DATE.year - 1900, DATE.month, DATE.day],
      25: [entry.file ? 0 : IS_FOLDER],
      28: bothEndian(1, 2), // volume
      32: [name.length, ...name],
    });
  }

  private directory(folder: Entry): Uint8Array {
    const { nameOf, encode } = this.dialect;
    const named = new Map(folder.children.map((child) => [nameOf(child), child]));
    if (named.size < folder.children.length) throw new RangeError(`two files in /${folder.name} share a short name`);
    const records = [
      this.record(folder, Uint8Array.of(0)),
      this.record(folder.parent, Uint8Array.of(1)),
      ...[...named.keys()].sort().map((name) => this.record(named.get(name)!, encode(name))),
    ];
    const fields: Record<number, Uint8Array> = {};
    let at = 0;
    for (const record of records) {
      if (at % SECTOR + record.length > SECTOR) at = alignUp(at, SECTOR);
      fields[at] = record;
      at += record.length;
    }
    return descriptor(alignUp(at, SECTOR), fields);
  }

  private pathTable(order: typeof littleEndian): Uint8Array {
    return Buffer.concat(this.folders.map((folder) => {
      const name = folder === folder.parent ? [0] : this.dialect.encode(this.dialect.nameOf(folder));
      return descriptor(alignUp(8 + name.length, 2), {
        0: [name.length],
        2: order(this.extents.get(folder)?.sector ?? 0, 4),
        6: order(this.folders.indexOf(folder.parent) + 1, 2),
        8: name,
      });
    }));
  }
}
