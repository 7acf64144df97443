// How the simulation's cost grows with ten times the monsters: in a real map, and in the worst case, a hall where they
// are all awake and jostle to reach the player.
import { join } from "node:path";
import { UNIT } from "../../../native/engine/core/fixed.ts";
import { spots } from "../../../native/engine/data/spots.ts";
import { probe, tryMove } from "../../../native/engine/play/collision.ts";
import { ON_FLOOR, remove, spawn } from "../../../native/engine/play/pool.ts";
import { things } from "../../../native/engine/play/thing.ts";
import { Flag } from "../../../native/engine/rules/kind.ts";
import { headlessCommand } from "../../../native/hosts/headless/natively.ts";
import { bootEngine, wadBytes } from "../../support/engine.ts";
import { FREEDOOM1, FREEDOOM2, nativeProgram, playback } from "../../support/native.ts";
import { type Lumps, lumpsOf, makeDemo, makeMap, makeWad } from "../../support/wads.ts";
import { instructions, type Measurement } from "../measure.ts";

const TICS = 1400;
const IMMORTAL: Lumps = [["DEHACKED", "Misc 0\nInitial Health = 1000000"]];
const ALL_SKILLS = 7;

/** The map of a game's first demo, with each monster's copies standing on the nearest free ground round it. */
function multiplied(game: string, name: string, times: number): Lumps {
  bootEngine({ files: [game], launch: { demo: "DEMO1" } });
  const added: number[] = [];
  for (const monster of things.filter((thing) => thing.is(Flag.CountsAsKill))) {
    for (let copies = 1, turn = 1; copies < times; turn++) {
      // A sunflower's spiral covers the ground evenly.
      const [x, y] = [Math.cos, Math.sin].map((wave, axis) =>
        (axis === 0 ? monster.x >> 16 : monster.y >> 16) + Math.round(40 * Math.sqrt(turn) * wave(turn * 2.39996))
      );
      const copy = spawn(monster.kind, x * UNIT, y * UNIT, ON_FLOOR);
      const { left, right, bottom, top } = copy.sector;
      if (x > left && x < right && y > bottom && y < top && tryMove(copy, copy.x, copy.y) && probe.floor === copy.z) {
        added.push(x, y, spots.degrees(monster.spot), monster.traits.number, ALL_SKILLS);
        copies++;
      } else remove(copy);
    }
  }
  const lumps = lumpsOf(wadBytes(game));
  const map = lumps.slice(lumps.findIndex(([found]) => found === name)).slice(0, 11);
  return map.with(1, ["THINGS", Uint8Array.of(...map[1][1], ...new Uint8Array(Int16Array.from(added).buffer))]);
}

function hall(times: number): Lumps {
  const monsters = Array.from({ length: 100 * times }, (_, i): [number, number, number] => {
    const place = i * 10 / times;
    return [[3004, 3001, 3002][i % 3], 1200 + Math.floor(place / 13) * 64, 100 + place % 13 * 64];
  });
  const rooms = [{}, { floor: 8 }, {}, { floor: 16 }, {}, { floor: 8 }, {}];
  return makeMap({ name: "MAP01", size: 1024, rooms, things: monsters });
}

export default async function (scratch: string): Promise<Measurement[]> {
  async function cost(game: string, map: Lumps, demo: string | Uint8Array): Promise<number> {
    const addOn = join(scratch, "map.wad");
    Deno.writeFileSync(addOn, makeWad([...map, ...IMMORTAL]));
    const program = await nativeProgram();
    const upTo = (tics: number): Promise<number> => {
      const stored = playback({ demo, every: 1_000_000, tics });
      return instructions(headlessCommand(program, { files: [game, addOn], stored }, join(scratch, "run")));
    };
    return await upTo(TICS) - await upTo(1);
  }

  const cases: [string, string, (times: number) => Lumps, string | Uint8Array][] = [
    ["E1M4", FREEDOOM1, (times) => multiplied(FREEDOOM1, "E1M4", times), "DEMO1"],
    ["MAP15", FREEDOOM2, (times) => multiplied(FREEDOOM2, "MAP15", times), "DEMO1"],
    ["a crowded hall", FREEDOOM2, hall, makeDemo([[TICS, 0, 0, 0, 1]])],
  ];
  const measurements: Measurement[] = [];
  for (const [name, game, map, demo] of cases) {
    const value = await cost(game, map(10), demo) / await cost(game, map(1), demo);
    measurements.push({ name: `ten times the monsters: ${name}`, value, unit: "times the instructions", limit: 10 });
  }
  return measurements;
}
