import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Command, table } from "../pipeline/command.ts";
import { namesIn, remove } from "../pipeline/disk.ts";
import { UsageError } from "../pipeline/errors.ts";
import { suggest } from "../pipeline/spelling.ts";
import type { Benchmark, Measurement } from "../tests/bench/measure.ts";
import { testsFolder } from "./test.ts";

/** The benchmarks of each group, as `group/name`. A file whose name begins with `_` is a helper. */
function benchmarksIn(root: string): string[] {
  return namesIn(root).flatMap((group) =>
    namesIn(join(root, group)).filter((name) => /^[^_].*(?<!_test)\.ts$/.test(name))
      .map((name) => `${group}/${name.slice(0, -3)}`)
  );
}

function isOver({ value, limit }: Measurement): boolean {
  return limit !== null && !(value <= limit);
}

function row(measurement: Measurement): string[] {
  const { name, value, unit, limit } = measurement;
  const figure = (number: number) => number.toLocaleString("en", { maximumSignificantDigits: number < 1000 ? 3 : 4 });
  return [
    name,
    `${figure(value)} ${unit}`,
    limit === null ? "" : `limit ${figure(limit)}`,
    isOver(measurement) ? "OVER" : "",
  ];
}

export const command: Command = {
  operands: ["[NAME]"],
  details: "NAME is pipeline, engine or a target, or one benchmark such as pipeline/rip. Lower is better.",
  flags: {
    json: { help: "Print the figures as JSON" },
    check: { help: "Exit 1 if a figure is over its limit" },
  },
  async run(given): Promise<number> {
    const root = join(testsFolder(), "bench");
    const all = benchmarksIn(root);
    const [wanted] = given.operands;
    const chosen = all.filter((name) => wanted === undefined || name === wanted || name.startsWith(`${wanted}/`));
    if (chosen.length === 0) {
      const groups = new Set(all.map((name) => name.split("/")[0]));
      throw new UsageError(`there is no benchmark ${wanted}. ${suggest(wanted, [...groups, ...all])}`);
    }
    const measurements: Measurement[] = [];
    for (const name of chosen) {
      console.error(`Measuring ${name}`);
      const benchmark: Benchmark = (await import(pathToFileURL(join(root, `${name}.ts`)).href)).default;
      const scratch = await Deno.makeTempDir({ prefix: "doomsmith-bench-" });
      try {
        measurements.push(...await benchmark(scratch));
      } finally {
        remove(scratch);
      }
    }
    console.log(given.has("json") ? JSON.stringify(measurements, null, 2) : table(measurements.map(row)));
    return given.has("check") && measurements.some(isOver) ? 1 : 0;
  },
};
