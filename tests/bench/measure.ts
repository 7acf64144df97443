// What a benchmark module returns, and the ways to measure a command.
import { ownCommandLine } from "../../commands/places.ts";
import { run } from "../../pipeline/process.ts";
import { requireTool, type Tool } from "../../pipeline/tools.ts";

/** Lower is better. A figure with no limit is there for comparison. */
export interface Measurement {
  name: string;
  value: number;
  unit: string;
  limit: number | null;
}

/** The default export of each `tests/bench/<group>/*.ts`. It gets an empty folder that is deleted afterwards. */
export type Benchmark = (scratch: string) => Promise<Measurement[]>;

export interface Cost {
  wallSeconds: number;
  /** User and system time, children included. */
  cpuSeconds: number;
  peakMiB: number;
}

const TIME: Tool = { name: "time", purpose: "measure memory", debianPackage: "time" };
const VALGRIND: Tool = { name: "valgrind", purpose: "count instructions", debianPackage: "valgrind" };

/** The command line that `deno task NAME ...args` amounts to, in any folder. */
export function doomsmith(...args: string[]): string[] {
  return ownCommandLine(args);
}

async function report(program: string, args: (report: string) => string[], cwd?: string): Promise<string> {
  const path = await Deno.makeTempFile();
  try {
    await run(program, args(path), { cwd, env: Deno.env.toObject() });
    return await Deno.readTextFile(path);
  } finally {
    await Deno.remove(path);
  }
}

/** Runs a command once. CPU time comes in hundredths of a second. */
export async function cost(command: string[], cwd?: string): Promise<Cost> {
  const text = await report(requireTool(TIME), (path) => ["-f", "%e %U %S %M", "-o", path, ...command], cwd);
  const [wall, user, system, peakKiB] = text.trim().split(" ").map(Number);
  return { wallSeconds: wall, cpuSeconds: user + system, peakMiB: peakKiB / 1024 };
}

/** The mean CPU time of a short command, over enough runs to make up for the coarse clock. */
export async function meanCpuSeconds(command: string[], runs: number, cwd?: string): Promise<number> {
  const loop = `i=0; while [ $i -lt ${runs} ]; do "$@" || exit; i=$((i + 1)); done`;
  return (await cost(["sh", "-c", loop, "sh", ...command], cwd)).cpuSeconds / runs;
}

/** The instructions that a native command executes, by cachegrind. */
export async function instructions(command: string[], cwd?: string): Promise<number> {
  const options = (path: string) => ["--tool=cachegrind", "--cache-sim=no", `--cachegrind-out-file=${path}`];
  const text = await report(requireTool(VALGRIND), (path) => [...options(path), ...command], cwd);
  return Number(/^summary: (\d+)/m.exec(text)![1]);
}
