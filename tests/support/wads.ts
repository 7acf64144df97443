// Small WADs and maps, made by the tests that need them.
import { Buffer } from "node:buffer";
import { wadPieces } from "../../assets/wad/write.ts";

export type Lumps = [name: string, contents?: Uint8Array | string][];

export function makeWad(lumps: Lumps, kind: "IWAD" | "PWAD" = "PWAD"): Uint8Array {
  const listed = lumps.map(([name, contents = ""]) => {
    const bytes = typeof contents === "string" ? Buffer.from(contents, "latin1") : contents;
    return { name, size: bytes.length, read: () => bytes };
  });
  return new Uint8Array(Buffer.concat([...wadPieces(kind, listed)]));
}

export function lumpsOf(wad: Uint8Array): [string, Uint8Array][] {
  const file = Buffer.from(wad.buffer, wad.byteOffset, wad.length);
  return Array.from({ length: file.readInt32LE(4) }, (_, i) => {
    const at = file.readInt32LE(8) + 16 * i;
    const start = file.readInt32LE(at);
    return [
      file.toString("latin1", at + 8, at + 16).split("\0")[0],
      wad.subarray(start, start + file.readInt32LE(at + 4)),
    ];
  });
}

/** Numbers as 16-bit fields, and strings as eight-byte names. */
function records(fields: (number | string)[]): Uint8Array {
  return new Uint8Array(Buffer.concat(fields.map((field) => {
    return typeof field === "string" ? Buffer.from(field.padEnd(8, "\0")) : new Uint8Array(Int16Array.of(field).buffer);
  })));
}

export interface Room {
  floor?: number;
  ceiling?: number;
  special?: number;
  tag?: number;
  /** The line at its east end, which faces into it. */
  east?: { special?: number; tag?: number; texture?: string };
}

export interface Hall {
  name?: string;
  /** Squares in a row, from x = 0 eastwards and from y = 0 northwards. */
  rooms?: Room[];
  size?: number;
  /** Besides the four players, who start by the west wall, facing east. */
  things?: [number: number, x: number, y: number, degrees?: number][];
}

/** A map with its nodes and blockmap. Its textures are in both Freedooms. */
export function makeMap({ name = "E1M1", rooms = [{}, {}], size = 256, things = [] }: Hall = {}): Lumps {
  const [lines, sides, segs, subsectors, nodes]: (number | string)[][] = [[], [], [], [], []];
  const side = (sector: number, middle: string) => sides.push(0, 0, "BROWN1", "BROWN1", middle, sector) / 6 - 1;
  let west = -1;
  for (const [i, { east = {} }] of rooms.entries()) {
    const [sw, nw, se, ne] = [2 * i, 2 * i + 1, 2 * i + 2, 2 * i + 3];
    const wall = (from: number, to: number) => lines.push(from, to, 1, 0, 0, side(i, "BROWN1"), -1) / 7 - 1;
    const isLast = i === rooms.length - 1;
    subsectors.push(4, segs.length / 6);
    segs.push(sw, nw, 0x4000, i === 0 ? wall(sw, nw) : west, i === 0 ? 0 : 1, 0);
    segs.push(nw, ne, 0, wall(nw, ne), 0, 0, se, sw, 0x8000, wall(se, sw), 0, 0);
    const front = side(i, east.texture ?? (isLast ? "BROWN1" : "-"));
    west =
      lines.push(ne, se, isLast ? 1 : 4, east.special ?? 0, east.tag ?? 0, front, isLast ? -1 : side(i + 1, "-")) / 7 -
      1;
    segs.push(ne, se, 0xc000, west, 0, 0);
    const boxes = [size, 0, i * size, (i + 1) * size, size, 0, 0, i * size];
    if (i > 0) nodes.push(i * size, 0, 0, size, ...boxes, 0x8000 + i, i === 1 ? 0x8000 : i - 2);
  }
  const [columns, rows] = [rooms.length * size / 128 + 1, size / 128 + 1];
  const starts = new Array(columns * rows).fill(4 + columns * rows);
  const players = [1, 2, 3, 4].map((player) => [player, 48, player * 48]);
  return [
    [name],
    ["THINGS", records([...players, ...things].flatMap(([number, x, y, degrees = 0]) => [x, y, degrees, number, 7]))],
    ["LINEDEFS", records(lines)],
    ["SIDEDEFS", records(sides)],
    ["VERTEXES", records([...rooms, {}].flatMap((_, i) => [i * size, 0, i * size, size]))],
    ["SEGS", records(segs)],
    ["SSECTORS", records(subsectors)],
    ["NODES", records(nodes)],
    [
      "SECTORS",
      records(rooms.flatMap((room) => [
        room.floor ?? 0,
        room.ceiling ?? 128,
        "FLOOR4_8",
        "CEIL3_5",
        192,
        room.special ?? 0,
        room.tag ?? 0,
      ])),
    ],
    ["REJECT"],
    ["BLOCKMAP", records([-8, -8, columns, rows, ...starts, 0, ...Array(lines.length / 7).keys(), -1])],
  ];
}

/** A demo for player 1. Each move is some tics of forward, sideways, turn and buttons. */
export function makeDemo(moves: [tics: number, ...command: number[]][], { skill = 3, episode = 1, map = 1 } = {}) {
  const commands = moves.flatMap(([tics, forward = 0, sideways = 0, turn = 0, buttons = 0]) =>
    new Array(tics).fill([forward, sideways, turn, buttons]).flat()
  );
  return Uint8Array.from([109, skill, episode, map, 0, 0, 0, 0, 0, 1, 0, 0, 0, ...commands, 0x80]);
}
