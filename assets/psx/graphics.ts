// The main WAD as the pack holds it: unpacked and checked, with its walls listed as the PC lists them.
import { Buffer } from "node:buffer";
import { bytes, i16, layout, LayoutError, padding, u16 } from "../../pipeline/layout.ts";
import { held, type NewLump } from "../wad/write.ts";
import { SKY_FLAT } from "./maps.ts";
import { type PsxPicture, readPsxPicture } from "./pictures.ts";
import { readPsxWad } from "./wad.ts";

/** A PC texture that is made of one picture. */
const Definition = layout("texture", "little-endian", {
  name: bytes(8),
  unused: padding(4),
  width: u16,
  height: u16,
  alsoUnused: padding(4),
  partCount: u16,
  origin: padding(4),
  picture: i16,
  rest: padding(4),
});

export const PALETTE_BYTES: number = 512;
/** The side of one of the console's texture pages. */
const LARGEST_SIDE = 256;
/** The engine takes sizes from the pictures themselves. */
const UNUSED_LUMPS: readonly string[] = ["TEXTURE1", "SPRITE1", "ENDOFWAD"];

export interface Graphics {
  lumps: NewLump[];
  /** In the order in which Final Doom's maps number them. */
  walls: string[];
  flats: string[];
  /** How many the disc's PLAYPAL has. Those of SKYPALS follow them. */
  paletteCount: number;
}

export function unpacked(wad: Uint8Array): NewLump[] {
  return readPsxWad(wad).filter(({ name }) => !UNUSED_LUMPS.includes(name)).map((lump) => held(lump.name, lump.read()));
}

export function convertGraphics(wad: Uint8Array, palettesNeeded: number): Graphics {
  const lumps = unpacked(wad);
  const placeOf = (name: string): number => {
    const at = lumps.findIndex((lump) => lump.name === name);
    if (at < 0) throw new LayoutError(`it has no ${name} lump`);
    return at;
  };
  const list = (letter: string): NewLump[] => lumps.slice(placeOf(`${letter}_START`) + 1, placeOf(`${letter}_END`));
  const [walls, flats, sprites] = [list("T"), list("F"), list("S")];
  if (walls.length === 0 || flats.length === 0) throw new LayoutError("it has no walls or no flats");
  for (const lump of [...flats, ...sprites]) if (lump.size > 0) pictureIn(lump);
  placeOf("LIGHTS");

  const playpal = lumps[placeOf("PLAYPAL")].read();
  const paletteCount = Math.floor(playpal.length / PALETTE_BYTES);
  if (paletteCount < palettesNeeded) {
    throw new LayoutError(`its PLAYPAL has ${paletteCount} palettes, and the game needs ${palettesNeeded}`);
  }
  const skyPalettes = lumps.filter(({ name }) => name === "SKYPALS").map((lump) => lump.read());
  const palettes = Buffer.concat([playpal.subarray(0, paletteCount * PALETTE_BYTES), ...skyPalettes]);
  lumps[placeOf("PLAYPAL")] = held("PLAYPAL", palettes);
  lumps.splice(placeOf("F_END"), 0, { ...flats[0], name: SKY_FLAT });
  lumps.push(...wallLists(walls));
  return { lumps, walls: walls.map(({ name }) => name), flats: flats.map(({ name }) => name), paletteCount };
}

function pictureIn(lump: NewLump): PsxPicture {
  try {
    const picture = readPsxPicture(lump.read());
    if (Math.max(picture.width, picture.height) <= LARGEST_SIDE) return picture;
    throw new LayoutError(`${picture.width} by ${picture.height} is past the console's limit of ${LARGEST_SIDE}`);
  } catch (error) {
    throw error instanceof LayoutError
      ? new LayoutError(`its picture ${lump.name} is damaged: ${error.message}`)
      : error;
  }
}

/** The PC never draws its first texture, so a nameless one goes before the disc's. */
function wallLists(walls: NewLump[]): NewLump[] {
  const nameOf = ({ name }: NewLump): Buffer => Buffer.from(name.padEnd(8, "\0"), "latin1");
  const words = (...values: number[]): Uint8Array => new Uint8Array(Int32Array.from(values).buffer);
  const definitions = [{ ...walls[0], name: "-" }, ...walls].map((wall, number) => {
    const { width, height } = pictureIn(wall);
    return Definition.write({ name: nameOf(wall), width, height, partCount: 1, picture: Math.max(number - 1, 0) });
  });
  const offsets = definitions.map((_, number) => 4 + definitions.length * 4 + number * Definition.size);
  return [
    held("PNAMES", Buffer.concat([words(walls.length), ...walls.map(nameOf)])),
    held("TEXTURE1", Buffer.concat([words(definitions.length), words(...offsets), ...definitions])),
  ];
}
