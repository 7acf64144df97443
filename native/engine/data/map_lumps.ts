// The lumps that make up one map.
import { readI32 } from "../core/bytes.ts";
import type { Fixed } from "../core/fixed.ts";
import type { Bytes } from "../core/intrinsics.ts";
import { isPsx } from "./disc.ts";
import { failInFile, type Lump, lumpCount, lumpName, readLump, wad } from "./wad.ts";

// deno-fmt-ignore
export enum MapPart { Things, Lines, Sides, Vertices, Segs, Subsectors, Nodes, Sectors, Reject, Blockmap, Leaves }

// deno-fmt-ignore
const PART_NAMES: readonly string[] = [
  "THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS", "SSECTORS", "NODES", "SECTORS", "REJECT", "BLOCKMAP",
  "LEAFS",
];

/** By MapPart: the size of a record, and the most records that the format can number. */
const RECORD_SIZES = Uint8Array.of(10, 14, 30, 4, 12, 4, 28, 26, 1, 2, 2);
const PSX_RECORD_SIZES = Uint8Array.of(10, 14, 30, 8, 12, 4, 28, 28, 1, 2, 2);
const MOST_RECORDS = Int32Array.of(65535, 65535, 65535, 65536, 65535, 32768, 32767, 32767, 1 << 27, 1 << 17, 1 << 20);

export function failInMap(map: Lump, cause: string): never {
  failInFile(
    wad.file[map],
    `${lumpName(map)} ${cause}`,
    "Get a fresh copy of the file, or save the map in Doom's own format and build its nodes again.",
  );
}

/** One of a map's lumps, as a table. */
export class Records {
  readonly bytes: Bytes;
  readonly count: number;
  private readonly size: number;

  constructor(private readonly map: Lump, private readonly part: MapPart) {
    const lump = map + 1 + part;
    if (lump >= lumpCount() || lumpName(lump) !== PART_NAMES[part]) failInMap(map, `has no ${PART_NAMES[part]} lump`);
    this.size = isPsx() ? PSX_RECORD_SIZES[part] : RECORD_SIZES[part];
    this.count = (wad.size[lump] / this.size) | 0;
    if (this.count > MOST_RECORDS[part]) {
      failInMap(map, `has ${this.count} entries in ${PART_NAMES[part]}, past the limit of ${MOST_RECORDS[part]}`);
    }
    this.bytes = readLump(lump);
  }

  /** Where a record's field is in `bytes`. */
  at(record: number, offset: number): number {
    return record * this.size + offset;
  }

  unsigned(record: number, offset: number): number {
    return this.bytes[this.at(record, offset)] | this.bytes[this.at(record, offset) + 1] << 8;
  }

  signed(record: number, offset: number): number {
    return this.unsigned(record, offset) << 16 >> 16;
  }

  /** A coordinate: in whole units on the PC, and with its fraction on the PlayStation. */
  coordinate(record: number, axis: number): Fixed {
    return isPsx() ? readI32(this.bytes, this.at(record, axis * 4)) : this.signed(record, axis * 2) << 16;
  }

  /** A field that numbers one of `count` other records. */
  reference(record: number, offset: number, count: number): number {
    const value = this.unsigned(record, offset);
    if (value >= count) this.refuse(record, `refers to number ${value} of ${count}`);
    return value;
  }

  refuse(record: number, cause: string): never {
    failInMap(this.map, `is damaged: entry ${record} of ${PART_NAMES[this.part]} ${cause}`);
  }

  /** For the parts without which there is no map. */
  require(count: number): void {
    if (this.count < count) failInMap(this.map, `has an empty ${PART_NAMES[this.part]} lump`);
  }
}
