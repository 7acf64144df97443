// The publisher's and legal screens before the title. The retail games keep them in the program that boots the disc,
// at places that are facts from PsyDoom 1.1.1.
import { Buffer } from "node:buffer";
import { hash } from "node:crypto";
import { Art, type Disc } from "../../native/engine/data/disc.ts";
import { held, type NewLump } from "../wad/write.ts";

export interface Logo {
  picture: Uint8Array;
  /** 256 of the console's colour words. */
  palette: Uint8Array;
}

/** By the program's MD5: where Sony's logo for its region is, except in Japan, and where the legal screen is. */
const PLACES: Record<string, number[]> = {
  b1b1457e43c6948ed4ec1d3c10f0358f: [0x1970c, 0x39d14],
  "5ec83bb625405725ca3067301cf27fee": [0x1970c, 0x39d14],
  ff0e934de5bfa36e40841f9052ce40a3: [0x29a5c, 0x39d60],
  "1641c74d99d15272705edaeab28bff2a": [0x39d0c],
  "0668ff031942802cc6384ba037da257d": [0x1b008, 0x3b610],
  "28ef0816bb969bc487302d5b286bcec2": [0x2b358, 0x3b65c],
  e42785d83c5778ad0b0f01693a83c71c: [0x3b608],
};

export const BOOT_PROGRAMS: readonly string[] = [
  ...["SLUS_000.77", "SLES_001.32", "SLPS_003.08"],
  ...["SLUS_003.31", "SLES_004.87", "SLPS_007.27"],
];

const [WIDTH, HEIGHT] = [256, 240];
const COLOURS = 256;
const PALETTE_BYTES = COLOURS * 2;
/** Of the Master Edition's palettes for its opening. */
const MASTER_PALETTE = 3;

/** None from a revision that is not known. */
export function logosInProgram(program: Uint8Array, places: number[] = PLACES[hash("md5", program)] ?? []): Logo[] {
  return places.map((at) => {
    const rgb = program.subarray(at, at + COLOURS * 3);
    const word = (index: number): number =>
      rgb[index * 3] >> 3 | rgb[index * 3 + 1] >> 3 << 5 | rgb[index * 3 + 2] >> 3 << 10;
    // Index 0 is a hole, whatever its colour.
    const palette = Uint16Array.from({ length: COLOURS }, (_, index) => index === 0 ? 0 : word(index));
    const header = new Uint8Array(Int16Array.of(0, 0, WIDTH, HEIGHT).buffer);
    const texels = program.subarray(at + rgb.length, at + rgb.length + WIDTH * HEIGHT);
    return { picture: Buffer.concat([header, texels]), palette: new Uint8Array(palette.buffer) };
  });
}

/** The Master Edition's, from its LEGALS.WAD. */
export function logosInWad(lumps: NewLump[]): Logo[] {
  const read = (wanted: string): Uint8Array | undefined => lumps.find(({ name }) => name === wanted)?.read();
  const palette = read("PLAYPAL")?.subarray(MASTER_PALETTE * PALETTE_BYTES, (MASTER_PALETTE + 1) * PALETTE_BYTES);
  if (palette?.length !== PALETTE_BYTES) return [];
  return ["SONY", "LEGALS", "LEGALS2"].map(read).flatMap((picture) => picture ? { picture, palette } : []);
}

/** Puts their pictures among a pack's lumps and their palettes after its others, and lists them. */
export function addLogos(logos: Logo[], lumps: NewLump[], disc: Disc): void {
  const playpal = lumps.findIndex(({ name }) => name === "PLAYPAL");
  for (const { picture, palette } of logos) {
    const lump = `DSMLOGO${disc.logos.length + 1}`;
    disc.logos.push(Object.assign(new Art(), { lump, palette: lumps[playpal].size / PALETTE_BYTES }));
    lumps[playpal] = held("PLAYPAL", Buffer.concat([lumps[playpal].read(), palette]));
    lumps.push(held(lump, picture));
  }
}
