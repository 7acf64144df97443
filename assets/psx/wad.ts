// The WADs of PlayStation Doom: the PC's container, with lumps that may be compressed. Damage is a LayoutError.
import { bytes, layout, LayoutError, magic, u32 } from "../../pipeline/layout.ts";

const Header = layout("WAD header", "little-endian", { kind: magic("IWAD", "PWAD"), count: u32, directory: u32 });
/** `size` is that of the unpacked lump. */
const Entry = layout("WAD directory", "little-endian", { offset: u32, size: u32, name: bytes(8) });
/** In the first byte of a name. */
const COMPRESSED: number = 0x80;
/** Eight copies take 17 bytes and give at most 128. */
const MAX_EXPANSION: number = 8;

export interface PsxLump {
  name: string;
  size: number;
  compressed: boolean;
  /** The unpacked bytes. */
  read(): Uint8Array;
}

/** In directory order. */
export function readPsxWad(wad: Uint8Array): PsxLump[] {
  const { count, directory } = Header.read(wad);
  const lumps: PsxLump[] = [];
  for (let index = 0; index < count; index++) {
    const { offset, size, name: stored } = Entry.read(wad, directory + index * Entry.size);
    const compressed = (stored[0] & COMPRESSED) !== 0;
    const name = String.fromCharCode(stored[0] & ~COMPRESSED, ...stored.subarray(1)).split("\0")[0].toUpperCase();
    const read = (): Uint8Array => {
      const rest = wad.subarray(offset);
      if (size > rest.length * (compressed ? MAX_EXPANSION : 1)) {
        throw new LayoutError(`its lump ${name} runs past the end of its ${wad.length} bytes`);
      }
      return compressed ? unpack(rest, size, name) : rest.subarray(0, size);
    };
    lumps.push({ name, size, compressed, read });
  }
  return lumps;
}

/** A flag byte precedes each eight items, lowest bit first: 0 is a literal, and 1 a copy of earlier output. */
function unpack(packed: Uint8Array, size: number, name: string): Uint8Array {
  const plain = new Uint8Array(size);
  let [from, to, flags] = [0, 0, 1];
  for (; to < size && from < packed.length; flags >>= 1) {
    if (flags === 1) flags = packed[from++] | 0x100;
    if (flags & 1) {
      const copy = packed[from++] << 8 | packed[from++];
      const distance = (copy >> 4) + 1;
      const end = to + (copy & 15) + 1;
      // A copy of one byte marks the end of the stream.
      if (end === to + 1 || distance > to || end > size) break;
      for (; to < end; to++) plain[to] = plain[to - distance];
    } else plain[to++] = packed[from++];
  }
  if (to < size || from > packed.length) throw new LayoutError(`its lump ${name} does not unpack to ${size} bytes`);
  return plain;
}

export function findLump(lumps: PsxLump[], name: string): PsxLump | undefined {
  return lumps.find((lump) => lump.name === name);
}
