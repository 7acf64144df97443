// A made-up PlayStation game whose pictures are plain enough to read back from the screen.
// Import it after choosing a direct-colour target.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { convertGraphics } from "../../../../../assets/psx/graphics.ts";
import { UNIT } from "../../../../../native/engine/core/fixed.ts";
import { PIXEL_FORMAT, PixelFormat } from "../../../../../native/engine/core/target.ts";
import { Disc, DISC_LUMP, DiscGame, DiscMap, Pair } from "../../../../../native/engine/data/disc.ts";
import { players } from "../../../../../native/engine/play/player.ts";
import { spawn } from "../../../../../native/engine/play/pool.ts";
import { Blend, Kind } from "../../../../../native/engine/rules/kind.ts";
import { Archive } from "../../../../../native/engine/save/archive.ts";
import { bootEngine } from "../../../../support/engine.ts";
import { type Hall, type Lumps, makeMap, makeWad } from "../../../../support/wads.ts";
import { view } from "../support.ts";

export type Colour = number[];

export const [WALL, FLOOR, CEILING, THING, SKY, GUN] = [200, 201, 202, 203, 204, 205];
export const TINT = [255, 128, 64];
export const SKY_PALETTE = 16;
const HOLE = 0;

/** Every index has a colour of its own, and so has every palette. */
export function colourOf(index: number, palette = 0): Colour {
  return [index & 31, 4 + (index >> 5) * 3, 20 - palette];
}

export const lit = (colour: Colour, light: number[]) => colour.map((c, i) => Math.min(c * light[i] >> 7, 31));

const range = (length: number) => [...Array(length).keys()];
const words = (values: number[]) => new Uint8Array(Int16Array.from(values).buffer);

export function makePicture(width: number, height: number, texel: (x: number, y: number) => number, left = 0, top = 0) {
  const texels = Uint8Array.from(range(width * height), (at) => texel(at % width, Math.floor(at / width)));
  return new Uint8Array(Buffer.concat([words([left, top, width, height]), texels]));
}

const plain = (index: number) => makePicture(64, 64, () => index);

function graphics(): Lumps {
  const palettes = range(20 * 256).map((at) => {
    const [red, green, blue] = colourOf(at & 255, at >> 8);
    return (at & 255) === HOLE ? 0 : red | green << 5 | blue << 10;
  });
  // deno-fmt-ignore
  const lumps: Lumps = [
    ["PLAYPAL", words(palettes)], ["LIGHTS", Uint8Array.of(0, 0, 0, 0, ...TINT, 0)],
    ["T_START"], ["BROWN1", plain(WALL)], ["ROWS", makePicture(16, 128, (_, y) => 1 + y)],
    ["TALL", makePicture(16, 256, (_, y) => 1 + (y >> 1))], ["COLUMNS", makePicture(128, 16, (x) => 1 + x)],
    ["BARS", makePicture(16, 16, (x) => x < 8 ? THING : HOLE)], ["ANIM1", plain(1)], ["ANIM2", plain(2)],
    ["SKY01", makePicture(256, 64, (x, y) => y < 32 ? 1 + (x >> 1) : SKY)],
    ["SKY09", makePicture(64, 128, (_, y) => y === 127 ? 36 : 0)], ["T_END"],
    ["F_START"], ["FLOOR4_8", plain(FLOOR)], ["CEIL3_5", plain(CEILING)],
    ["ROWS", makePicture(64, 64, (_, y) => 1 + y)], ["F_END"],
    ["S_START"], ["BAR1A0", makePicture(40, 60, () => THING, 20, 60)],
    ["PISGA0", makePicture(20, 30, () => GUN, 10, 29)], ["S_END"], ["ENDOFWAD"],
  ];
  return convertGraphics(makeWad(lumps, "IWAD"), 20).lumps.map((lump) => [lump.name, lump.read()]);
}

function discLump(sky: string): Lumps[0] {
  const disc = Object.assign(new Disc(), { game: DiscGame.Doom, regularMaps: 1 });
  disc.maps.push(Object.assign(new DiscMap(), { fireSky: sky === "SKY09" }));
  Object.assign(disc.maps[0].sky, { lump: sky, palette: SKY_PALETTE });
  disc.animations.push(Object.assign(new Pair(), { first: "ANIM1", last: "ANIM2", mask: 3 }));
  const archive = new Archive();
  disc.describe(archive);
  return [DISC_LUMP, new Uint8Array(archive.words.buffer, 0, archive.length * 4)];
}

/** A PC map with the PlayStation's wider vertices and sectors, and leaves that are all empty. */
function psxMap(hall: Hall): Lumps {
  const map = makeMap({ ...hall, name: "MAP01" }).map(([name, contents]): Lumps[0] => {
    const fields = [...new Int16Array(Uint8Array.from((contents ?? []) as Uint8Array).buffer)];
    if (name === "VERTEXES") return [name, words(fields.flatMap((field) => [0, field]))];
    if (name === "THINGS") return [name, words(fields.slice(0, 10))];
    return [name, name === "SECTORS" ? words(fields.flatMap((f, i) => i % 13 === 12 ? [f, 0] : [f])) : contents];
  });
  return [...map, ["LEAFS", words((hall.rooms ?? [{}, {}]).map(() => 0))]];
}

/** Rooms of 256 units, seen from (128, 128) at a height of 41, facing east and with no weapon. */
export function enterPsx(hall: Hall = {}, { sky = "SKY01", replaced = {} as Record<string, Uint8Array> } = {}) {
  const lumps = [...graphics(), ...psxMap(hall), discLump(sky)];
  const pack = makeWad(lumps.map(([name, contents]) => [name, replaced[name] ?? contents]), "IWAD");
  bootEngine({ files: [pack], launch: { warp: "MAP01" }, options: { smooth_motion: 0 } });
  const player = players[0];
  Object.assign(player.thing!, { x: 128 * UNIT, y: 128 * UNIT });
  player.viewZ = 41 * UNIT;
  return player;
}

export function putBarrel(x: number, y = 128, blend = 0) {
  const barrel = spawn(Kind.Barrel, x * UNIT, y * UNIT, 0);
  barrel.flags |= blend;
  return barrel;
}

/** Five bits a channel. */
export function channelsOf(pixel: number): Colour {
  if (PIXEL_FORMAT === PixelFormat.Rgb565) return [pixel >> 11, pixel >> 6 & 31, pixel & 31];
  const bytes = [pixel >> 19 & 31, pixel >> 11 & 31, pixel >> 3 & 31];
  return PIXEL_FORMAT === PixelFormat.Abgr8888 ? bytes.reverse() : bytes;
}

/** Draws the whole screen, and returns what reads its pixels. At 256x240, the horizon is row 120. */
export function look(width = 256, height = 240) {
  const pixels = view(width, height);
  return (x: number, y: number) => channelsOf(pixels[y * width + x]);
}

export function assertBlends() {
  const rules: [Blend, (back: number, front: number) => number][] = [
    [Blend.Half, (back, front) => (back + front) >> 1],
    [Blend.Add, (back, front) => Math.min(back + front, 31)],
    [Blend.Subtract, (back, front) => Math.max(back - front, 0)],
    [Blend.AddQuarter, (back, front) => Math.min(back + (front >> 2), 31)],
  ];
  const noise = (seed: number) => (x: number, y: number) => 1 + (x * seed + y * 7) % 255;
  enterPsx({ rooms: [{}] }, {
    replaced: { BROWN1: makePicture(64, 64, noise(11)), BAR1A0: makePicture(40, 60, noise(29), 20, 60) },
  });
  const back = look();
  const barrel = putBarrel(192);
  const front = look();
  const plainFlags = barrel.flags;
  for (const [blend, rule] of rules) {
    barrel.flags = plainFlags | blend;
    const mixed = look();
    for (let y = 90; y < 190; y++) {
      for (let x = 100; x < 156; x++) {
        assert.deepEqual(mixed(x, y), back(x, y).map((behind, i) => rule(behind, front(x, y)[i])));
      }
    }
  }
}
