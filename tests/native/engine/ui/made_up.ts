// Pictures and games that are just large enough to show.
import { Buffer } from "node:buffer";
import { wadPieces } from "../../../../assets/wad/write.ts";

const int16 = (value: number) => [value & 255, value >> 8 & 255];
const int32 = (value: number) => [...int16(value), ...int16(value >> 16)];

/** A picture without holes, whose colour may depend on the column. */
export function pictureOf(width: number, height: number, colour: number | ((x: number) => number), left = 0) {
  const columns = Array.from({ length: width }, (_, x) => {
    const texels = Array(height + 2).fill(typeof colour === "number" ? colour : colour(x));
    return [0, height, ...texels, 255];
  });
  const starts = columns.flatMap((column, x) => int32(8 + 4 * width + x * column.length));
  return [...[width, height, left, 0].flatMap(int16), ...starts, ...columns.flat()];
}

export function addOn(lumps: Record<string, number[]>) {
  return wadOf("PWAD", lumps);
}

/** A sequel that can reach its title and no further. Its letters are blocks of colour 9. */
export function bareGame(lumps: Record<string, number[]>) {
  const letters = Array.from({ length: 63 }, (_, i) => [`STCFN0${33 + i}`, pictureOf(4, 7, 9)]);
  return wadOf("IWAD", {
    PLAYPAL: Array(768).fill(0),
    COLORMAP: Array(34 * 256).fill(0),
    PNAMES: int32(0),
    TEXTURE1: [...int32(1), ...int32(8), ...Array(22).fill(0)],
    MAP01: [],
    ...Object.fromEntries(letters),
    ...lumps,
  });
}

function wadOf(kind: "IWAD" | "PWAD", lumps: Record<string, number[]>) {
  const listed = Object.entries(lumps)
    .map(([name, bytes]) => ({ name, size: bytes.length, read: () => Uint8Array.from(bytes) }));
  return new Uint8Array(Buffer.concat([...wadPieces(kind, listed)]));
}
