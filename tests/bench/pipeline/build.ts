// A cold build of Freedoom for the 3DS, and the same build with nothing to do.
import { join } from "node:path";
import { cost, doomsmith, meanCpuSeconds, type Measurement } from "../measure.ts";

const RUNS: number = 20;

export default async function (scratch: string): Promise<Measurement[]> {
  const build = doomsmith("build", "freedoom");
  const empty = join(scratch, "empty.ts");
  await Deno.writeTextFile(empty, "");
  const cold = await cost(build, scratch);
  const floor = await meanCpuSeconds([Deno.execPath(), "run", empty], RUNS, scratch);
  const idle = await meanCpuSeconds(build, RUNS, scratch);
  return [
    { name: "freedoom, cold", value: cold.wallSeconds, unit: "s", limit: 30 },
    { name: "freedoom, cold: CPU", value: cold.cpuSeconds, unit: "s", limit: null },
    { name: "freedoom, nothing changed: CPU", value: idle * 1000, unit: "ms", limit: null },
    { name: "freedoom, nothing changed: CPU over an empty deno run", value: idle / floor, unit: "times", limit: 8 },
  ];
}
