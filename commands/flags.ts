// The flags that `build` shares with other commands.
import type { Flag, Invocation } from "../pipeline/command.ts";
import { absolute } from "../pipeline/disk.ts";
import { UsageError } from "../pipeline/errors.ts";
import type { RunnerOptions } from "../pipeline/runner.ts";
import type { Search } from "../targets/game.ts";
import { TARGETS } from "../targets/mod.ts";
import { defaultCacheFolder } from "./places.ts";

const DEFAULT_DISC_FOLDER: string = "PSX Doom ROM Files";
const TARGET_FLAGS: Record<string, Flag> = Object.assign({}, ...TARGETS.map(({ flags }) => flags));

export const BUILD_FLAGS: Record<string, Flag> = {
  "target": { value: "NAME", help: `One of ${TARGETS.map(({ name }) => name).join(", ")}, or all` },
  "disc-dir": {
    value: "DIR",
    help: `Where the rips are (default: PSYDOOM_ROM_ROOT, the last one given, then "${DEFAULT_DISC_FOLDER}")`,
    remember: true,
  },
  "wad": { value: "FILE", help: "The IWAD of a PC game" },
  "program": { value: "FILE", help: "Package this ELF, which you built, instead of our engine" },
  ...TARGET_FLAGS,
  "out": { value: "DIR", help: "Where the outputs go (default: dist)" },
  "jobs": { value: "N", help: "How many steps run at once (default: one a core)" },
  "force": { help: "Ignore the cache" },
  "force-romfs": { help: "Redo only the game data" },
  "explain": { help: "Say why each step ran" },
  "dry-run": { help: "Say what would run, and stop" },
  "graph": { help: "Print the steps as a Mermaid flowchart, and stop" },
  "watch": { help: "Build again whenever an input changes" },
  "cache-dir": { value: "DIR", help: "Where the cache is (default: .cache)" },
  "cache-size": { value: "SIZE", help: "The most that the cache keeps (default: 8G)" },
  "remote-cache": { value: "URL", help: "Share results through an HTTP cache in Bazel's layout" },
  "upload-game-data": { help: "Share even what is made from your own discs, WADs and other files" },
  "json": { help: "Print the result as JSON" },
};

/** The flags that the settings file may give. Uploading game data is asked for each time. */
export const SETTINGS: string[] = [
  ...Object.keys(BUILD_FLAGS).filter((name) => BUILD_FLAGS[name].remember),
  ...["out", "jobs", "cache-dir", "cache-size", "remote-cache"],
];

export function pickFlags(...names: string[]): Record<string, Flag> {
  return Object.fromEntries(names.map((name) => [name, BUILD_FLAGS[name]]));
}

export function outFolder(options: Invocation): string {
  return options.text("out") ?? absolute("dist");
}

export function searchOptions(options: Invocation): Search {
  const discFolder = options.text("disc-dir") ?? absolute(DEFAULT_DISC_FOLDER);
  return { discFolder, wad: options.text("wad"), program: options.text("program") };
}

export function cacheOptions(options: Invocation): RunnerOptions {
  const url = options.text("remote-cache");
  if (url !== undefined && !/^https?:$/.test(URL.parse(url)?.protocol ?? "")) {
    throw new UsageError("--remote-cache takes an address that begins with http:// or https://.");
  }
  return {
    cacheFolder: options.text("cache-dir") ?? defaultCacheFolder(),
    cacheLimitBytes: options.bytes("cache-size"),
    jobs: options.integer("jobs", 1, 256),
    remote: url === undefined ? undefined : { url, uploadPrivate: options.has("upload-game-data") },
  };
}
