// Compiles and links for the ARM11. Sources are named relative to their folder, so no path reaches the program.
import { join } from "node:path";
import { run } from "../../pipeline/process.ts";
import type { Job } from "../../pipeline/step.ts";

type Task = Pick<Job, "output" | "signal">;

/** These also pick the one libgcc that has no ARMv7 instructions. */
const PROCESSOR: string[] = ["-march=armv6k", "-mtune=mpcore", "-marm", "-mfloat-abi=hard", "-mfpu=vfp"];

// deno-fmt-ignore
export const COMPILE: readonly string[] = [
  ...PROCESSOR, "-std=gnu11", "-O2", "-Wall", "-Wextra", "-Werror", "-ffreestanding",
  // A 3DSX can relocate only whole words.
  "-mword-relocations",
];

/** Without the first flag, the loops inside memcpy and memset would become calls to themselves. */
export const COMPILE_HOST: readonly string[] = ["-fno-tree-loop-distribute-patterns", ...COMPILE];

export function hostSources(host: string): string[] {
  return [...Deno.readDirSync(host)].map(({ name }) => name).filter((name) => /\.[cS]$/.test(name)).sort();
}

export async function compileHost(
  { gcc, host, engine }: { gcc: string; host: string; engine: string },
  { output, signal }: Task,
): Promise<void> {
  const args = [...COMPILE_HOST, "-I", engine, "-nostdlib", "-r", ...hostSources(host), "-o", output("host.o")];
  await run(gcc, args, { cwd: host, signal });
}

/** Link-time optimisation lets gcc see the whole engine and still share the work among the cores, through make. */
export async function compileEngine(
  { gcc, engine }: { gcc: string; engine: string },
  { output, signal }: Task,
): Promise<void> {
  const options = [...COMPILE, "-flto=auto", "-frandom-seed=engine"];
  const unfinished = `${output("engine.o")}.lto`;
  await run(gcc, [...options, "-c", "engine.c", "-o", unfinished], { cwd: engine, signal });
  const finishing = ["--param=lto-partitions=6", "-nostdlib", "-r", "-flinker-output=nolto-rel"];
  await run(gcc, [...options, ...finishing, unfinished, "-o", output("engine.o")], { cwd: engine, signal });
  await Deno.remove(unfinished);
}

export async function link(
  { gcc, host, objects }: { gcc: string; host: string; objects: string[] },
  { output, signal }: Task,
): Promise<void> {
  const linker = ["-T", join(host, "link.ld"), "-Wl,--emit-relocs,--use-blx,-z,max-page-size=0x1000"];
  await run(gcc, [...PROCESSOR, "-nostdlib", ...linker, ...objects, "-lgcc", "-o", output("doomsmith.elf")], {
    signal,
  });
}
