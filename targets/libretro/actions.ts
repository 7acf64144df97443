import { join } from "node:path";
import manifest from "../../package.json" with { type: "json" };
import { namesIn } from "../../pipeline/disk.ts";
import { run } from "../../pipeline/process.ts";
import type { Job } from "../../pipeline/step.ts";
import type { Platform } from "./platforms.ts";

interface Build extends Pick<Platform, "system" | "options"> {
  compiler: string;
  /** The folder of engine.c and engine.h. */
  engine: string;
}

const REPLACED: string[] = ["-DREPLACE_packWords", "-DREPLACE_unpackWords"];
const LINKING: Record<Platform["system"], string[]> = {
  linux: ["-shared", "-s", "-Wl,--no-undefined"],
  darwin: ["-dynamiclib"],
  windows: ["-shared", "-s", "-static", "-Wl,--no-insert-timestamp", "-Wl,--disable-auto-image-base"],
};

function compile({ compiler, system, options, engine }: Build, args: string[], job: Job): Promise<unknown> {
  const common = ["-std=gnu11", "-O2", "-Wall", "-Wextra", "-Werror", "-I.", ...REPLACED, ...options];
  const shared = system === "windows" ? [] : ["-fPIC", "-fvisibility=hidden"];
  return run(compiler, [...common, ...shared, ...args], { cwd: engine, signal: job.signal });
}

export async function compileEngine(build: Build, job: Job): Promise<void> {
  await compile(build, ["-c", "engine.c", "-o", job.output("engine.o")], job);
}

export async function linkCore(build: Build & { object: string; data: string; host: string }, job: Job): Promise<void> {
  const sources = namesIn(build.host).filter((name) => name.endsWith(".c")).map((name) => join(build.host, name));
  const inputs = [`-DDOOMSMITH_VERSION="${manifest.version}"`, ...sources, build.data, build.object];
  await compile(build, [...inputs, ...LINKING[build.system], "-o", job.output("core.lib")], job);
}

/** What a frontend knows of the core before it loads it. */
export function writeInfo(_inputs: object, job: Job): void {
  const fields = {
    display_name: "Doom (Doomsmith)",
    corename: "Doomsmith",
    display_version: manifest.version,
    authors: "The Doomsmith project",
    license: manifest.license,
    categories: "Game",
    systemname: "DOOM Game Engine",
    systemid: "doom",
    database: "DOOM",
    supported_extensions: "wad|iwad|pwad",
    supports_no_game: false,
    needs_fullpath: true,
    hw_render: false,
    savestate: true,
    savestate_features: "deterministic",
    input_descriptors: true,
    core_options: true,
    core_options_version: "1.0",
    cheats: false,
    libretro_saves: false,
    is_experimental: false,
    description: "Plays Doom, Doom II, Final Doom, Freedoom, their add-ons and Doomsmith's packs, exact to the tic, " +
      "with rewind and run-ahead. Its HRTF is from the KEMAR measurements of Gardner and Martin (MIT Media Lab, 1994).",
  };
  const lines = Object.entries(fields).map(([name, value]) => `${name} = "${value}"\n`);
  Deno.writeTextFileSync(job.output("core.info"), lines.join(""));
}
