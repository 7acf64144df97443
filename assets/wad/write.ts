import { Buffer } from "node:buffer";
import { bytes, i32, layout, magic } from "../../pipeline/layout.ts";

const WadHeader = layout("WAD header", "little-endian", {
  kind: magic("IWAD", "PWAD"),
  lumpCount: i32,
  directoryOffset: i32,
});

const DirectoryEntry = layout("WAD directory entry", "little-endian", { offset: i32, size: i32, name: bytes(8) });

export interface NewLump {
  name: string;
  size: number;
  read(): Uint8Array;
}

export function held(name: string, bytes: Uint8Array): NewLump {
  return { name, size: bytes.length, read: () => bytes };
}

/** A WAD, piece by piece, so that only one lump is in memory at a time. The directory comes first. */
export function* wadPieces(kind: "IWAD" | "PWAD", lumps: NewLump[]): Generator<Uint8Array> {
  yield WadHeader.write({ kind, lumpCount: lumps.length, directoryOffset: WadHeader.size });
  let end = WadHeader.size + lumps.length * DirectoryEntry.size;
  yield Buffer.concat(lumps.map(({ name, size }) => {
    end += size;
    return DirectoryEntry.write({ offset: end - size, size, name: Buffer.from(name, "latin1") });
  }));
  for (const lump of lumps) yield lump.read();
}
