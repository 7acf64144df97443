// How the simulation's cost grows with the number of monsters, all awake and closing in on the player.
import { join } from "node:path";
import { headlessCommand } from "../../../native/hosts/headless/natively.ts";
import { FREEDOOM2, nativeProgram, playback } from "../../support/native.ts";
import { type Hall, makeDemo, makeMap, makeWad } from "../../support/wads.ts";
import { instructions, type Measurement } from "../measure.ts";

const USUAL_MONSTERS = 100;
const TICS = 700;
const ZOMBIE = 3004;
const IMP = 3001;
const DEMON = 3002;

/** The same hall each time, so that ten times the monsters is also ten times the crowd. */
function hall(monsters: number): Hall {
  const spacing = 1000 / monsters;
  const things = Array.from({ length: monsters }, (_, i): [number, number, number] => {
    const place = i * spacing;
    return [[ZOMBIE, IMP, DEMON][i % 3], 1200 + Math.floor(place / 13) * 64, 100 + place % 13 * 64];
  });
  return { name: "MAP01", size: 1024, rooms: [{}, { floor: 8 }, {}, { floor: 16 }, {}, { floor: 8 }, {}], things };
}

export default async function (scratch: string): Promise<Measurement[]> {
  async function perTic(monsters: number): Promise<number> {
    const addOn = join(scratch, `${monsters}.wad`);
    Deno.writeFileSync(addOn, makeWad([...makeMap(hall(monsters)), ["DEHACKED", "Misc 0\nInitial Health = 1000000"]]));
    const program = await nativeProgram();
    const cost = (tics: number): Promise<number> => {
      const stored = playback({ demo: makeDemo([[TICS + 1, 0, 0, 0, 1]]), every: 1_000_000, tics });
      return instructions(headlessCommand(program, { files: [FREEDOOM2, addOn], stored }, join(scratch, "run")));
    };
    return (await cost(TICS + 1) - await cost(1)) / TICS / 1e6;
  }
  const usual = await perTic(USUAL_MONSTERS);
  const crowded = await perTic(10 * USUAL_MONSTERS);
  return [
    { name: `a tic with ${USUAL_MONSTERS} monsters`, value: usual, unit: "M instructions", limit: null },
    { name: "a tic with ten times the monsters", value: crowded / usual, unit: "times that", limit: 10 },
  ];
}
