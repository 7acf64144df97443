// Masters PlayStation discs that can be played: plain pictures, and halls for maps.
import { Buffer } from "node:buffer";
import { join } from "node:path";
import type { Game } from "../../assets/disc/games.ts";
import { convertGame } from "../../assets/psx/pack.ts";
import { ORIGINAL_SPRITE_NAMES } from "../../native/engine/rules/states.ts";
import { masterDisc, writeRip } from "./disc.ts";
import { type Hall, type Lumps, makeMap, makeWad } from "./wads.ts";

export const WALLS = ["BROWN1", "SW1BMET", "SW2BMET", "SKY01", "SKY09"];
const FLATS = ["FLOOR4_8", "CEIL3_5", "F_SKY01"];

export const words = (...values: number[]) => new Uint8Array(Int16Array.from(values).buffer);
const longs = (...values: number[]) => new Uint8Array(Int32Array.from(values).buffer);

export function picture(width: number, height: number) {
  return Buffer.concat([words(width >> 1, height, width, height), new Uint8Array(width * height).map((_, i) => i | 1)]);
}

/** `changes` replaces lumps by name. `undefined` removes one. */
export function mainWad(changes: Record<string, Uint8Array | undefined> = {}) {
  const frames = ORIGINAL_SPRITE_NAMES.flatMap((name) => [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((f) => `${name}${f}0`));
  const list = (letter: string, names: string[], bytes: Uint8Array): Lumps => [
    [`${letter}_START`],
    ...names.map((name): Lumps[0] => [name, bytes]),
    [`${letter}_END`],
  ];
  const lumps: Lumps = [
    ["PLAYPAL", words(...Array.from({ length: 31 * 256 }, (_, i) => 0x8000 | i * 97))],
    ["LIGHTS", new Uint8Array(1024).fill(255)],
    ["STATUS", picture(256, 256)],
    ["TITLE", picture(256, 240)],
    ...list("T", WALLS, picture(64, 128)),
    ...list("F", FLATS, picture(64, 64)),
    ...list("S", frames, picture(4, 4)),
    ["SKYPALS", new Uint8Array(2 * 512).fill(0x90)],
    ["ENDOFWAD"],
  ];
  const kept = lumps.filter(([name]) => !(name in changes) || changes[name]);
  return makeWad(kept.map(([name, bytes]) => [name, changes[name] ?? bytes]), "IWAD");
}

export interface PsxHall extends Hall {
  /** For `things`, in order. Each is in every skill unless this says otherwise. */
  thingFlags?: number[];
  outdoors?: boolean;
}

/** A `.WAD` file, or with `numbered` a `.ROM`. */
export function psxMap({ thingFlags = [], outdoors, ...hall }: PsxHall = {}, numbered = false) {
  const parts = Object.fromEntries(makeMap(hall).map(([name, bytes = ""]) => [name, Buffer.from(bytes)]));
  const each = (part: string, size: number, convert: (record: Buffer) => Uint8Array[]) => {
    const records = Array.from({ length: parts[part].length / size }, (_, i) => parts[part].subarray(i * size));
    parts[part] = Buffer.concat(records.flatMap((record) => convert(record.subarray(0, size))));
  };
  const names = (record: Buffer, count: number, list: string[]) =>
    !numbered ? record.subarray(4, 4 + count * 8) : words(
      ...Array.from(
        { length: count },
        (_, i) => list.indexOf(record.toString("latin1", 4 + i * 8).split("\0")[0].slice(0, 8)),
      ),
    );
  thingFlags.forEach((flags, i) => parts.THINGS.writeInt16LE(flags, (4 + i) * 10 + 8));
  each("VERTEXES", 4, (record) => [longs(record.readInt16LE(0) << 16, record.readInt16LE(2) << 16)]);
  each("SIDEDEFS", 30, (record) => [record.subarray(0, 4), names(record, 3, WALLS), record.subarray(28)]);
  each("SECTORS", 26, (record) => {
    if (outdoors) record.write("F_SKY01\0", 12);
    return [record.subarray(0, 4), names(record, 2, FLATS), record.subarray(20), words(0)];
  });
  parts.LEAFS = parts.SSECTORS;
  each("LEAFS", 4, (record) => {
    const segs = [0, 1, 3, 2].map((turn) => record.readInt16LE(2) + turn);
    return [words(4, ...segs.flatMap((seg) => [parts.SEGS.readInt16LE(seg * 12), seg]))];
  });
  return makeWad(Object.entries(parts), "IWAD");
}

/** Some frames of each button word, with the usual bindings. */
export function psxDemo(moves: [frames: number, buttons?: number][], { skill = 2, map = 1, final = false } = {}) {
  const frames = moves.flatMap(([count, buttons = 0]) => new Array(count).fill(buttons));
  return longs(skill, map, 0x10, 0x20, 0x40, 0x80, 4, 8, 1, 2, ...final ? [0, 0, 50] : [], ...frames);
}

export const MASTER_EDITION_INFO = {
  "PSXDOOM/ABIN/PSXGMINF.TXT": `// A fixture.
    GameInfo {
      NumMaps = 3  NumRegularMaps = 2  NumDemos = 1
      Episodes {
        "First" 1
        PicSecret
      }
      Title 3 { PicTitle = "TITLE" 17  CdMusic = 0 }
    }`,
  "PSXDOOM/ABIN/PSXMPINF.TXT": `
    Map 1 "Way In" { Music = 1  Cluster = 1  ReverbMode = 5  ReverbDepth = 0x1FFF  NoIntermission }
    Map 2 "Way Out" { Music = 2  PlayCdMusic  Cluster = 1 }
    Map 3 "Aside" { Music = 1  Cluster = 1 }
    Cluster 1 { Pic = "TITLE"  PicPal = 17  TextY = 40  Text = "that was", "all" }`,
  "PSXDOOM/ABIN/PSXTXINF.TXT": `Sky "F_SKY01" { Pal = 1  Fire }\nSwTexPic "SW1BMET" "SW2BMET"\n`,
};

export interface PlayableDisc {
  /** By number. */
  maps?: Record<number, PsxHall>;
  files?: Record<string, Uint8Array | string | undefined>;
}

export function playableDisc(game: Game, { maps = { 1: {} }, files = {} }: PlayableDisc = {}) {
  const extension = game === "doom" ? "WAD" : "ROM";
  const mapFiles = Object.entries(maps).map(([number, hall]) => [
    `PSXDOOM/MAPDIR0/MAP${number.padStart(2, "0")}.${extension}`,
    psxMap(hall, game !== "doom"),
  ]);
  return masterDisc(game, {
    files: {
      "PSXDOOM/ABIN/PSXDOOM.WAD": mainWad(),
      [`PSXDOOM/MAPDIR0/MAP01.${extension}`]: undefined,
      ...game === "master_edition" ? MASTER_EDITION_INFO : {},
      ...Object.fromEntries(mapFiles),
      ...files,
    },
  });
}

/** Converts it in this process, so the engine must be booted afterwards. */
export async function packOfDisc(game: Game, contents: PlayableDisc = {}) {
  const scratch = Deno.makeTempDirSync();
  try {
    const rip = await writeRip(scratch, { ...playableDisc(game, contents), audio: [] });
    const warnings: string[] = [];
    const job = { scratch, output: (name: string) => join(scratch, name), warn: (text: string) => warnings.push(text) };
    await convertGame({ rip: { game, files: [rip], tools: [] } }, job as never);
    return { pack: Deno.readFileSync(job.output("game.wad")), warnings };
  } finally {
    Deno.removeSync(scratch, { recursive: true });
  }
}
