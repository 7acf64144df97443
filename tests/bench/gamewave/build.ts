// A cold build of the Freedoom: Phase 1 disc, with all its music.
import { join } from "node:path";
import { cost, doomsmith, type Measurement } from "../measure.ts";

export default async function (scratch: string): Promise<Measurement[]> {
  const cold = await cost(doomsmith("build", "freedoom", "--target", "gamewave"), scratch);
  const { size } = Deno.statSync(join(scratch, "dist/freedoom/gamewave/freedoom.iso"));
  return [
    { name: "freedoom disc, cold", value: cold.wallSeconds, unit: "s", limit: 60 },
    { name: "freedoom disc, cold: CPU", value: cold.cpuSeconds, unit: "s", limit: null },
    { name: "freedoom disc: the image", value: size / 2 ** 20, unit: "MiB", limit: null },
  ];
}
