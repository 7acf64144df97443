// What a frame costs on the test console: a tic of the game, its picture, and the text that shows it.
import { Pace } from "../../../native/hosts/gamewave/disc.ts";
import { GameWave } from "../../../targets/gamewave/console/console.ts";
import { silentDisc } from "../../../targets/gamewave/console/trace.ts";
import { FREEDOOM1, FREEDOOM2, playback } from "../../support/native.ts";
import { program } from "../../targets/gamewave/support.ts";
import type { Measurement } from "../measure.ts";

const SCREENS = {
  "320x200": {},
  "low detail": { low_detail: 1 },
  "low detail, size 5": { low_detail: 1, screen_size: 5 },
};

/** Counted from the end of the first frame, which leaves out the boot and the level's loading. */
function count(path: string, wad: string, options: Record<string, number>): number[] {
  const stored = playback({ demo: "DEMO1", every: 1_000_000, options });
  const wave = new GameWave(silentDisc(path, { files: [wad], stored }, Pace.Timed));
  const { machine, screen, log } = wave;
  const counters = () => [screen.scenes, machine.instructions, machine.cost - screen.renderCost, screen.renderCost];
  let start: number[] = [];
  wave.run((function* () {
    yield () => screen.scenes > 0;
    start = counters();
    yield () => log.some((line) => /^(timed|failed) /.test(line));
  })());
  if (log.at(-1)!.startsWith("failed ")) throw new Error(log.at(-1));
  return counters().map((value, index) => value - start[index]);
}

export default async function (): Promise<Measurement[]> {
  const path = await program();
  return Object.entries(SCREENS).flatMap(([screen, options], index) => {
    const [first, second] = [FREEDOOM1, FREEDOOM2].map((wad) => count(path, wad, options));
    const [instructions, script, text] = [1, 2, 3].map((at) => (first[at] + second[at]) / (first[0] + second[0]));
    return [
      { name: `${screen}: a frame`, value: instructions, unit: "VM instructions", limit: index === 0 ? 900_000 : null },
      { name: `${screen}: weighted`, value: script / 1e6, unit: "M MIPS instructions", limit: null },
      { name: `${screen}: text.Render, guessed`, value: text / 1e6, unit: "M MIPS instructions", limit: null },
    ];
  });
}
