// Brings a map of either format into the one form that the engine loads: Doom's, which names its walls and flats.
import { Buffer } from "node:buffer";
import { LayoutError } from "../../pipeline/layout.ts";
import { held, type NewLump } from "../wad/write.ts";
import type { Graphics } from "./graphics.ts";
import { findLump, readPsxWad } from "./wad.ts";

/** The one flat that stands for every sky. */
export const SKY_FLAT: string = "F_SKY1";

// deno-fmt-ignore
const PARTS: readonly string[] = [
  "THINGS", "LINEDEFS", "SIDEDEFS", "VERTEXES", "SEGS", "SSECTORS", "NODES", "SECTORS", "REJECT", "BLOCKMAP", "LEAFS",
];
const NAME_SIZE = 8;
const SECTOR_SIZE = 28;
/** Sides and sectors both have two numbers before their names. */
const NAMES_AT = 4;

export interface ConvertedMap {
  lumps: NewLump[];
  /** The name of its sky's texture, or "". */
  sky: string;
}

/** `numbered` is Final Doom's format, that of `.ROM` files. */
export function convertMap(name: string, file: Uint8Array, numbered: boolean, graphics: Graphics): ConvertedMap {
  const stored = readPsxWad(file);
  const parts = Object.fromEntries(PARTS.map((part) => {
    const lump = findLump(stored, part);
    if (!lump) throw new LayoutError(`it has no ${part} lump`);
    return [part, Buffer.from(lump.read())];
  }));
  if (numbered) {
    parts.SIDEDEFS = withNames(parts.SIDEDEFS, 12, 3, graphics.walls);
    parts.SECTORS = withNames(parts.SECTORS, 16, 2, graphics.flats);
  }
  const sky = takeSky(parts.SECTORS);
  return { lumps: [held(name, new Uint8Array()), ...PARTS.map((part) => held(part, parts[part]))], sky };
}

/** Replaces `count` numbers in each record by the names that they stand for. */
function withNames(records: Buffer, size: number, count: number, names: string[]): Buffer<ArrayBuffer> {
  const newSize = size + count * (NAME_SIZE - 2);
  const named = Buffer.alloc(Math.floor(records.length / size) * newSize);
  for (let from = 0, to = 0; to < named.length; from += size, to += newSize) {
    records.copy(named, to, from, from + NAMES_AT);
    for (let i = 0; i < count; i++) {
      named.write(names[records.readInt16LE(from + NAMES_AT + i * 2)] ?? "-", to + NAMES_AT + i * NAME_SIZE, "latin1");
    }
    records.copy(named, to + NAMES_AT + count * NAME_SIZE, from + NAMES_AT + count * 2, from + size);
  }
  return named;
}

/** A flat F_SKYnn calls for the texture SKYnn, and the last decides for the whole map. */
function takeSky(sectors: Buffer): string {
  let sky = "";
  for (let record = 0; record + SECTOR_SIZE <= sectors.length; record += SECTOR_SIZE) {
    for (const at of [record + NAMES_AT, record + NAMES_AT + NAME_SIZE]) {
      const found = /^F_(SKY[^\0]{0,2})/i.exec(sectors.toString("latin1", at, at + NAME_SIZE));
      if (!found) continue;
      sky = found[1].toUpperCase();
      sectors.write(SKY_FLAT.padEnd(NAME_SIZE, "\0"), at, "latin1");
    }
  }
  return sky;
}
