// From a 400 MB rip and a 2 MB program to a .3dsx and a .cia, through the command that users run.
// With RIP_SCALE=10, as `deno task bench:large` sets it, memory is also measured on ten times the data.
import assert from "node:assert/strict";
import { join } from "node:path";
import { run } from "../../../pipeline/process.ts";
import { madeUpCia } from "../../support/n3ds.ts";
import { type Benchmark, cost, doomsmith, meanCpuSeconds, type Measurement } from "../measure.ts";
import { writeStandInProgram, writeStandInRip } from "./_stand_ins.ts";

const PEAK_LIMIT_MIB = 300;
/** Files younger than this are hashed again on every build, in case they changed within one tick of the clock. */
const SETTLING_MS = 2500;

const settle = () => new Promise((resolve) => setTimeout(resolve, SETTLING_MS));
const figure = (name: string, value: number, unit: string, limit: number | null = null): Measurement => ({
  name: `rip: ${name}`,
  value,
  unit,
  limit,
});

const benchmark: Benchmark = async (scratch) => {
  const at = (...names: string[]) => join(scratch, ...names);
  const flags = ["--disc-dir", "rip", "--program", await writeStandInProgram(scratch)];
  const build = doomsmith("build", "bench", ...flags, "--cia-donor", "donor.cia");
  const clear = (...names: string[]) => names.forEach((name) => Deno.removeSync(at(name), { recursive: true }));
  const declare = (changes: string) =>
    Deno.writeTextFileSync(
      at("editions", "bench.ts"),
      `import { cdTrack, extend, n3ds } from "doomsmith";
      import doom from "doomsmith/editions/doom.ts";
      export default extend(doom, { id: "bench", targets: [n3ds({ uniqueId: 0xd0fff })], ${changes} });`,
    );
  Deno.writeFileSync(at("donor.cia"), madeUpCia());
  Deno.mkdirSync(at("editions"));
  declare("");
  await writeStandInRip(at("rip"), 1);
  await settle();

  const python = await cost(["python3", "-m", "zipfile", "-c", "python.zip", "rip"], scratch);
  const zipBytes = Deno.statSync(at("python.zip")).size;
  clear("python.zip");
  const cold = await cost(build, scratch);
  const largest = Math.max(...["3dsx", "cia"].map((kind) => Deno.statSync(at("dist", "bench", `bench.${kind}`)).size));

  await settle();
  await cost(build, scratch);
  Deno.writeTextFileSync(at("empty.ts"), "");
  const floor = await meanCpuSeconds([Deno.execPath(), "run", "empty.ts"], 20, scratch);
  const noOp = await meanCpuSeconds(build, 10, scratch);

  declare('title: "Another title"');
  const retitled = await cost(build, scratch);
  declare('title: "A third", jingle: cdTrack(3)');
  const report = await run(build[0], [...build.slice(1), "--json"], { cwd: scratch, env: Deno.env.toObject() });
  const steps: { name: string; status: string }[] = JSON.parse(new TextDecoder().decode(report)).steps;
  const packing = steps.filter(({ name }) => name.endsWith(":disc.zip"));
  assert.equal(packing.length, 1);

  const figures = [
    figure("python3 -m zipfile -c", python.wallSeconds, "s"),
    figure("cold build", cold.wallSeconds, "s"),
    figure("cold build, CPU", cold.cpuSeconds, "s"),
    figure("cold build against zipfile", cold.wallSeconds / python.wallSeconds, "x", 1 / 3),
    figure("larger package against zipfile", largest / zipBytes, "x", 1.02),
    figure("peak memory", cold.peakMiB, "MiB", PEAK_LIMIT_MIB),
    figure("nothing changed, CPU", noOp * 1000, "ms"),
    figure("nothing changed, against an empty module", noOp / floor, "x", 8),
    figure("new title", retitled.wallSeconds, "s"),
    figure("repacks after a new title and banner", packing.filter(({ status }) => status === "ran").length, "steps", 0),
  ];

  const scale = Number(Deno.env.get("RIP_SCALE") ?? 1);
  if (scale === 1) return figures;
  clear("rip", "dist", ".cache");
  await writeStandInRip(at("rip"), scale);
  await settle();
  const large = await cost(build, scratch);
  return [
    ...figures,
    figure(`cold build of ${scale} times the data`, large.wallSeconds, "s"),
    figure(`peak memory on ${scale} times the data`, large.peakMiB, "MiB", PEAK_LIMIT_MIB),
  ];
};

export default benchmark;
