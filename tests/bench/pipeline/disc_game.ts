// From a 400 MB rip to packages in which our engine plays it. The engine is compiled beforehand, for another edition.
import { join } from "node:path";
import { twoDigits } from "../../../native/engine/core/text.ts";
import { madeUpCia } from "../../support/n3ds.ts";
import { sampleFiles } from "../../support/psx.ts";
import { needsShared } from "../../support/shared.ts";
import { type Benchmark, cost, doomsmith } from "../measure.ts";
import { writeStandInRip } from "./_stand_ins.ts";

const RETAIL_MAPS = 59;

/** A sample disc's game, with its three maps repeated until there are as many as on a retail disc. */
async function gameFiles() {
  const files = await sampleFiles("free-doom");
  const pathOf = (map: number) => `PSXDOOM/MAPDIR${(map - 1) >> 3}/MAP${twoDigits(map)}.WAD`;
  for (let map = 4; map <= RETAIL_MAPS; map++) files[pathOf(map)] = files[pathOf(map - 3)];
  return files;
}

const benchmark: Benchmark = async (scratch) => {
  if (needsShared.ignore) return [];
  const at = (...names: string[]) => join(scratch, ...names);
  const build = (...args: string[]) => cost(doomsmith("build", ...args, "--cia-donor", "donor.cia"), scratch);
  Deno.writeFileSync(at("donor.cia"), madeUpCia());
  await writeStandInRip(at("rip"), 1, await gameFiles());
  await build("freedoom");

  const python = await cost(["python3", "-m", "zipfile", "-c", "python.zip", "rip"], scratch);
  Deno.removeSync(at("python.zip"));
  const cold = await build("doom", "--disc-dir", "rip");
  const ripBytes = [...Deno.readDirSync(at("rip"))].reduce(
    (sum, { name }) => sum + Deno.statSync(at("rip", name)).size,
    0,
  );
  const largest = Math.max(...["3dsx", "cia"].map((kind) => Deno.statSync(at("dist", "doom", `doom.${kind}`)).size));

  const figure = (name: string, value: number, unit: string, limit: number | null = null) => ({
    name: `disc with our engine: ${name}`,
    value,
    unit,
    limit,
  });
  return [
    figure("cold build", cold.wallSeconds, "s"),
    figure("cold build, CPU", cold.cpuSeconds, "s"),
    figure("cold build against zipfile", cold.wallSeconds / python.wallSeconds, "x", 1 / 2),
    figure("cold build against zipfile, CPU", cold.cpuSeconds / python.cpuSeconds, "x"),
    figure("larger package against the rip", largest / ripBytes, "x", 1 / 3),
    figure("peak memory", cold.peakMiB, "MiB"),
  ];
};

export default benchmark;
