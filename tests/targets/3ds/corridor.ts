// E1M1 as a corridor, from west to east: the player, a door, a zombieman, and the exit switch on the end wall.
import { Buffer } from "node:buffer";

export const DOOR_X = 384;
const EDGES = [0, DOOR_X, DOOR_X + 16, 768];
/** Too narrow for the zombieman to step out of the line of fire. */
const WIDTH = 64;

/** Numbers take two bytes and names eight. */
function pack(...fields) {
  return Buffer.concat(
    fields.flat(2).map((field) =>
      typeof field === "string" ? Buffer.from(field.padEnd(8, "\0")) : Buffer.from(Uint16Array.of(field).buffer)
    ),
  );
}

export function corridorWad() {
  const [south, north] = [(edge) => 2 * edge, (edge) => 2 * edge + 1];
  const wall = (from, to, angle, sector, texture = "STARTAN3", special = 0) => ({
    from,
    to,
    angle,
    special,
    sides: [[0, 0, "-", "-", texture, sector]],
  });
  const door = (from, to, angle, sector) => ({
    ...wall(from, to, angle, sector, "-", 1),
    sides: [[0, 0, "DOOR3", "-", "-", sector], [0, 0, "-", "-", "-", 1]],
  });
  const lines = [
    ...[0, 1, 2].flatMap((i) => [wall(north(i), north(i + 1), 0, i), wall(south(i + 1), south(i), 0x8000, i)]),
    wall(south(0), north(0), 0x4000, 0),
    wall(north(3), south(3), 0xc000, 2, "SW1STRTN", 11),
    door(north(1), south(1), 0xc000, 0),
    door(south(2), north(2), 0x4000, 2),
  ];
  const sides = lines.flatMap(({ sides }) => sides);
  const segsOf = (sector) =>
    lines.flatMap(({ from, to, angle, sides }, line) =>
      [[from, to, angle, line, 0, 0], [to, from, angle + 0x8000, line, 1, 0]].filter((_, i) => sides[i]?.[5] === sector)
    );
  const box = (west, east) => [WIDTH, 0, EDGES[west], EDGES[east]];
  const split = (
    edge,
    eastChild,
  ) => [EDGES[edge], 0, 0, WIDTH, ...box(edge, 3), ...box(edge - 1, edge), eastChild, 0x7fff + edge];

  const lumps = Object.entries({
    E1M1: pack(),
    THINGS: pack([64, WIDTH / 2, 0, 1, 7], [640, WIDTH / 2, 180, 3004, 7]),
    LINEDEFS: pack(lines.map(({ from, to, special, sides: [front, back] }) => [
      ...[from, to, back ? 4 : 1, special, 0],
      ...[sides.indexOf(front), sides.indexOf(back)],
    ])),
    SIDEDEFS: pack(sides),
    VERTEXES: pack(EDGES.map((x) => [x, 0, x, WIDTH])),
    SEGS: pack([0, 1, 2].flatMap(segsOf)),
    SSECTORS: pack([4, 0], [4, 4], [4, 8]),
    NODES: pack(split(2, 0x8002), split(1, 0)),
    SECTORS: pack([72, 0, 72].map((ceiling) => [0, ceiling, "FLOOR4_8", "CEIL3_5", 208, 0, 0])),
    REJECT: pack(0),
    // One row of seven blocks, which all list every line.
    BLOCKMAP: pack(-8, -8, 7, 1, Array(7).fill(11), 0, [...lines.keys()], -1),
  });
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  let end = 12;
  const directory = lumps.flatMap(([name, { length }]) => [words((end += length) - length, length), pack(name)]);
  return Buffer.concat([
    Buffer.from("PWAD"),
    words(lumps.length, end),
    ...lumps.map(([, bytes]) => bytes),
    ...directory,
  ]);
}
