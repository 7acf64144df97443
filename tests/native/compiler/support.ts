// Runs a program of the subset in Deno and as C. Each exports `run(round)`, and prints through output.ts.
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import {
  compileToC,
  compileToLua,
  type LuaTranslation,
  saveC,
  type Translation,
} from "../../../native/compiler/compile.ts";
import { EngineFailure } from "../../../native/engine/core/intrinsics.ts";
import { run } from "../../../pipeline/process.ts";
import { Machine } from "../../../targets/gamewave/console/lua/machine.ts";
import type { Table } from "../../../targets/gamewave/console/lua/table.ts";
import { LuaError } from "../../../targets/gamewave/console/lua/values.ts";
import { output } from "./output.ts";

export const ROUNDS = 3;
export const STRICT = ["-std=gnu11", "-Wall", "-Wextra", "-Werror"];

export function beside(path: string) {
  return fileURLToPath(new URL(path, import.meta.url));
}

export const PROGRAMS = [...Deno.readDirSync(beside("programs"))].map(({ name }) => name).sort();

/** What a program prints in Deno. Its state lasts, so call this once for each. */
export async function transcript(path: string) {
  const lines: string[] = [];
  Object.assign(output, { print: (line: string) => lines.push(line) });
  const program = await import(pathToFileURL(path).href);
  for (let round = 0; round < ROUNDS; round++) {
    try {
      program.run(round);
    } catch (error) {
      if (!(error instanceof EngineFailure)) throw error;
      lines.push(`failed: ${error.message}`);
    }
  }
  return lines;
}

export async function inFolder<T>(work: (folder: string) => T | Promise<T>) {
  const folder = Deno.makeTempDirSync();
  try {
    return await work(folder);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

export interface NativeRun extends Translation {
  compiler?: string;
  options?: string[];
  driver?: string;
  rounds?: number;
}

/** What a program prints as C. */
export function nativeTranscript({ compiler = "gcc", options = [], driver = "driver.c", rounds, ...rest }: NativeRun) {
  return inFolder(async (folder) => {
    saveC(compileToC(rest), folder);
    await run(compiler, [...STRICT, ...options, "-I.", "engine.c", beside(driver), "-o", "program"], { cwd: folder });
    const printed = await run(join(folder, "program"), [String(rounds ?? ROUNDS)], {
      signal: AbortSignal.timeout(60_000),
    });
    return Buffer.from(printed).toString("latin1").split("\n").slice(0, -1);
  });
}

/** What a program prints as bytecode. */
export function luaTranscript(translation: LuaTranslation) {
  const lines: string[] = [];
  const machine = new Machine();
  machine.register("output", { print: (line) => void lines.push(line as string) });
  const [entries] = machine.run(compileToLua(translation));
  for (let round = 0; round < ROUNDS; round++) {
    try {
      machine.call((entries as Table).get("run"), round);
    } catch (error) {
      if (!(error instanceof LuaError)) throw error;
      lines.push(`failed: ${error.message}`);
    }
    machine.heap.collect();
  }
  return lines;
}
