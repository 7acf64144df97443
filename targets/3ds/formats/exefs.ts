// ExeFS: a title's code, banner and icon, each with its hash.
import { alignUp, array, bytes, layout, nested, padding, text, u32 } from "../../../pipeline/layout.ts";
import { joinBytes, read, readRecord, sha256, type Source } from "./source.ts";

/** The unit of offsets and sizes in a title. */
export const UNIT: number = 0x200;
const SLOTS: number = 10;

const Entry = layout("ExeFS entry", "little-endian", { name: text(8), offset: u32, size: u32 });
const Header = layout("ExeFS header", "little-endian", {
  entries: array(nested(Entry), SLOTS),
  reserved: padding(0x20),
  /** Last entry first. */
  hashes: array(bytes(32), SLOTS),
});

export function writeExefs(files: Record<string, Uint8Array>): Uint8Array {
  let end = 0;
  const entries = Object.entries(files).map(([name, { length }]) => {
    const offset = end;
    end += alignUp(length, UNIT);
    return { name, offset, size: length };
  });
  const contents = Object.values(files);
  const hashes = Array.from({ length: SLOTS }, (_, slot) => contents[slot] ? sha256(contents[slot]) : new Uint8Array());
  return joinBytes([Header.write({ entries, hashes: hashes.reverse() }), ...contents], UNIT);
}

export interface ExefsFile {
  contents: Uint8Array;
  hash: Uint8Array;
}

export function readExefs(exefs: Source): Map<string, ExefsFile> {
  const { entries, hashes } = readRecord(exefs, Header, "ExeFS header");
  const files = new Map<string, ExefsFile>();
  entries.forEach(({ name, offset, size }, slot) => {
    if (name === "") return;
    const contents = read(exefs, `ExeFS file ${name}`, Header.size + offset, size);
    files.set(name, { contents, hash: hashes[SLOTS - 1 - slot] });
  });
  return files;
}
