// PlayStation Doom's pictures. Walls, flats, sprites and screens share one form: a header, then rows of indexes.
import { i16, layout, LayoutError, u16 } from "../../pipeline/layout.ts";
import type { Picture } from "../art/picture.ts";
import type { Game } from "../disc/games.ts";

const Header = layout("picture header", "little-endian", { left: i16, top: i16, width: u16, height: u16 });
const COLOURS: number = 256;

export interface PsxPicture {
  /** How far the picture's origin lies from its left and top edges. */
  left: number;
  top: number;
  width: number;
  height: number;
  indexes: Uint8Array;
}

export function readPsxPicture(lump: Uint8Array): PsxPicture {
  const header = Header.read(lump);
  const { width, height } = header;
  const indexes = lump.subarray(Header.size, Header.size + width * height);
  if (indexes.length === 0 || indexes.length < width * height) {
    throw new LayoutError(`a lump of ${lump.length} bytes is not a picture of ${width} by ${height}`);
  }
  return { ...header, indexes };
}

/** One palette of a PLAYPAL lump. A colour has five bits each of red, green and blue, from the lowest up. */
export function readPalette(playpal: Uint8Array, number: number): Uint16Array {
  const size = COLOURS * 2;
  const count = Math.floor(playpal.length / size);
  if (number >= count) throw new LayoutError(`its PLAYPAL has ${count} palettes, and palette ${number} is needed`);
  return new Uint16Array(Uint8Array.from(playpal.subarray(number * size, (number + 1) * size)).buffer);
}

/** The colour word 0 is transparent. Opaque black has its top bit set. */
export function paint({ width, height, indexes }: PsxPicture, palette: Uint16Array): Picture {
  const rgba = new Uint8Array(indexes.length * 4).map((_, at) => {
    const colour = palette[indexes[at >> 2]];
    return at % 4 === 3 ? (colour === 0 ? 0 : 255) : Math.round((colour >> at % 4 * 5 & 31) * 255 / 31);
  });
  return { width, height, rgba };
}

/** The palettes of the pictures that do not use the world's: in Doom, and in Final Doom and its successors. */
const SCREEN_PALETTES: Record<string, [doom: number, final: number]> = {
  TITLE: [17, 17],
  DOOM: [17, 16],
  BACK: [0, 17],
  STATUS: [16, 16],
  LEGALS: [16, 16],
  LOADING: [16, 20],
  NETERR: [16, 20],
  PAUSE: [0, 20],
  CONNECT: [0, 20],
  TILE: [0, 20],
  BUTTONS: [0, 20],
  IDCRED1: [18, 18],
  IDCRED2: [16, 19],
  WMSCRED1: [19, 19],
  WMSCRED2: [16, 19],
  LEVCRED2: [19, 19],
};

/** The number of the palette in which a game draws a picture. */
export function paletteOf(name: string, game: Game): number {
  return SCREEN_PALETTES[name]?.[game === "doom" ? 0 : 1] ?? 0;
}

export interface PictureRole {
  /** Such as `PicTitle`. */
  role: string;
  name: string;
  palette: number;
}

/** The pictures that the Master Edition's PSXGMINF.TXT names, in lines such as `PicTitle = "TITLE" 17`. */
export function pictureRoles(gameInfo: string): PictureRole[] {
  const lines = gameInfo.replaceAll(/\/\/.*/g, "").matchAll(/\b(Pic\w+)[\s=]+"?(\w{1,8})"?[\s,]+(\d+)/gi);
  return [...lines].map(([, role, name, palette]) => ({ role, name: name.toUpperCase(), palette: Number(palette) }));
}
