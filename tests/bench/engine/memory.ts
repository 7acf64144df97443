// What Freedoom's largest map would take of a Game Wave's memory, counted from the engine's own objects at the sizes
// of a 32-bit Lua 5.0: 32 bytes a table, 8 a value, and 21 and its length a string.
import * as geometry from "../../../native/engine/data/geometry.ts";
import { spots } from "../../../native/engine/data/spots.ts";
import { textureNames, textures } from "../../../native/engine/data/textures.ts";
import { wad } from "../../../native/engine/data/wad.ts";
import { effects } from "../../../native/engine/play/effect.ts";
import { players } from "../../../native/engine/play/player.ts";
import { sectors } from "../../../native/engine/play/sector.ts";
import { thingSlots } from "../../../native/engine/play/thing.ts";
import { baselines } from "../../../native/engine/save/baseline.ts";
import { bootEngine, freedoomPath } from "../../support/engine.ts";
import type { Measurement } from "../measure.ts";

const TABLE = 32;
const VALUE = 8;
const STRING = 21;

/** Adds up all that can be reached from some roots and has not been counted before. */
function weigh(roots: unknown[], counted: Set<unknown>, packed: Set<unknown>): number {
  let bytes = 0;
  const waiting = [...roots];
  for (const value of waiting) {
    if (counted.has(value) || (typeof value !== "object" && typeof value !== "string") || value === null) continue;
    counted.add(value);
    if (typeof value === "string" || packed.has(value)) bytes += STRING + (value as ArrayLike<unknown>).length;
    else if (ArrayBuffer.isView(value)) bytes += TABLE + VALUE * (value as Uint8Array).length;
    else {
      const fields = Object.values(value);
      bytes += TABLE + VALUE * fields.length;
      for (const field of fields) waiting.push(field);
    }
  }
  return bytes;
}

export default function (): Promise<Measurement[]> {
  bootEngine({ files: [freedoomPath(2)], launch: { warp: "MAP12", skill: 4 } });
  const definitions = textures.map((texture) => texture["definitions"]);
  const packed = new Set<unknown>([geometry.sectorLinks.hidden, spots.bytes, ...definitions]);
  const counted = new Set<unknown>([wad.cache]);
  const parts = {
    "things, sectors and effects": [thingSlots, sectors, effects, players],
    "geometry, at a value a number": [...Object.values(geometry).filter((part) => typeof part === "object"), spots],
    "the level's start, for saves": [baselines],
    "lump and texture directories": [wad, textures, textureNames],
  };
  const rows = Object.entries(parts).map(([name, roots]) => ({
    name: `MAP12 as Lua tables: ${name}`,
    value: weigh(roots, counted, packed) / 2 ** 20,
    unit: "MiB",
    limit: null,
  }));
  const total = rows.reduce((sum, { value }) => sum + value, 0);
  return Promise.resolve([...rows, { name: "MAP12 as Lua tables: in all", value: total, unit: "MiB", limit: 8 }]);
}
