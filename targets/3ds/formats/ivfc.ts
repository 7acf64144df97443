// IVFC, the hash tree round a CIA's RomFS. Level 3 is the file system; each level above holds the hash of every
// page of the one below, up to the master hash in the header.
import { hash } from "node:crypto";
import { alignUp, array, constant, layout, magic, nested, padding, size64, u32 } from "../../../pipeline/layout.ts";
import { PAGE } from "./executable.ts";
import {
  type Check,
  chunks,
  join,
  joinBytes,
  type Part,
  read,
  readRecord,
  sameBytes,
  slice,
  type Source,
  sourceOf,
} from "./source.ts";

const Level = layout("IVFC level", "little-endian", {
  logicalOffset: size64,
  size: size64,
  pageSizeLog2: constant(u32, Math.log2(PAGE)),
  reserved: padding(4),
});
const Header = layout("IVFC header", "little-endian", {
  magic: magic("IVFC"),
  version: constant(u32, 0x10000),
  masterHashSize: u32,
  levels: array(nested(Level), 3),
  headerSize: constant(u32, 0x5c),
  reserved: padding(8),
});

/** The level above `level`, a little at a time. For the file system this is the one costly pass. */
export function* pageHashes(level: Part): Generator<Uint8Array> {
  for (const chunk of chunks(join([level], PAGE))) {
    // Digests come back a quarter faster as text than as buffers.
    let digests = "";
    for (let at = 0; at < chunk.length; at += PAGE) digests += hash("sha256", chunk.subarray(at, at + PAGE), "hex");
    yield Uint8Array.fromHex(digests);
  }
}

function hashPages(level: Part): Uint8Array {
  return joinBytes([...pageHashes(level)]);
}

export interface Ivfc {
  image: Source;
  /** The header with the master hash: the part that the NCCH hashes. */
  rootSize: number;
}

export function writeIvfc(romfs: Source, level2: Part = hashPages(romfs)): Ivfc {
  const level1 = hashPages(level2);
  const master = hashPages(level1);
  let end = 0;
  const levels = [level1, level2, romfs].map(sourceOf).map(({ size }) => {
    const logicalOffset = alignUp(end, PAGE);
    end = logicalOffset + size;
    return { logicalOffset, size };
  });
  const root = join([Header.write({ magic: "IVFC", masterHashSize: master.length, levels }), master]);
  return { image: join([root, romfs, level1, level2], PAGE), rootSize: root.size };
}

export interface HashTree {
  master: Source;
  level1: Source;
  level2: Source;
  romfs: Source;
}

export function readIvfc(image: Source): HashTree {
  const { masterHashSize, levels } = readRecord(image, Header, "IVFC header");
  let at = Header.size;
  const next = (name: string, size: number): Source => {
    const part = slice(image, name, at, size);
    at = alignUp(at + size, PAGE);
    return part;
  };
  return {
    master: next("RomFS master hash", masterHashSize),
    romfs: next("RomFS", levels[2].size),
    level1: next("RomFS hash level 1", levels[0].size),
    level2: next("RomFS hash level 2", levels[1].size),
  };
}

function checkLevel(name: string, level: Source, above: Source): Check {
  let at = 0;
  const matches = (hashes: Uint8Array): boolean =>
    sameBytes(hashes, read(above, `hashes of ${name}`, (at += hashes.length) - hashes.length, hashes.length));
  return { name, good: pageHashes(level).every(matches) };
}

export function checkHashLevels({ master, level1, level2 }: HashTree): Check[] {
  return [checkLevel("RomFS hash level 1", level1, master), checkLevel("RomFS hash level 2", level2, level1)];
}

export function checkPages({ romfs, level2 }: HashTree): Check {
  return checkLevel("RomFS data", romfs, level2);
}
