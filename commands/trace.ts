import { dirname, resolve } from "node:path";
import {
  type Outcome,
  type Playback,
  playback,
  type Session,
  STORED_DEMO,
  traceLines,
} from "../native/hosts/headless/session.ts";
import type { Command, Invocation } from "../pipeline/command.ts";
import { statOf } from "../pipeline/disk.ts";
import { BuildError, UsageError } from "../pipeline/errors.ts";
import { withRunner } from "../pipeline/runner.ts";
import { suggest } from "../pipeline/spelling.ts";
import type { Ref } from "../pipeline/step.ts";
import { defaultCacheFolder, shown } from "./places.ts";

interface Played {
  log: string[];
  failure?: string;
  png?: Uint8Array;
}

type Player = (session: Session, given: Invocation) => Promise<Played>;

/** A day of four players is about 48 MiB. */
const LARGEST_DEMO_BYTES = 64 << 20;

const PLAYERS: Record<string, Player> = {
  async deno(session): Promise<Played> {
    const { playInDeno } = await import("../native/hosts/headless/in_deno.ts");
    return await withPng(playInDeno(session));
  },
  async native(session, given): Promise<Played> {
    const { headlessProgram } = await import("../native/hosts/headless/steps.ts");
    const { playNatively } = await import("../native/hosts/headless/natively.ts");
    const program = headlessProgram({ checks: given.has("checked") ? "all" : "none" });
    return await withPng(await withProgram(program, given, (path) => playNatively(path, session)));
  },
  async "3ds"({ files, stored, shot }, given): Promise<Played> {
    const { engineProgram } = await import("../targets/3ds/program.ts");
    const { traceOn3ds } = await import("../targets/3ds/console/trace.ts");
    const { encode } = await import("fast-png");
    const log: string[] = [];
    const request = { files: [...files], stored: { ...stored }, log: (line: string): void => void log.push(line) };
    const ending = await withProgram(engineProgram(), given, (elf) => Promise.resolve(traceOn3ds({ elf, ...request })));
    const { width, height, rgba } = ending.shot;
    return { log, failure: ending.failure, png: shot ? encode({ width, height, data: rgba }) : undefined };
  },
};

function withProgram<T>(program: Ref, given: Invocation, work: (path: string) => Promise<T>): Promise<T> {
  const cacheFolder = given.text("cache-dir") ?? defaultCacheFolder();
  return withRunner({ cacheFolder }, async (runner) => await work(await runner.resolve(program)));
}

async function withPng({ log, failure, shots: [shot] }: Outcome): Promise<Played> {
  return { log, failure, png: shot && (await import("../native/hosts/headless/shot.ts")).indexedPng(shot) };
}

function required(given: Invocation, flag: string): string {
  const value = given.text(flag);
  if (value === undefined) throw new UsageError(`--${flag} is missing.`);
  return value;
}

function existing(path: string, what: string): string {
  const info = statOf(path);
  if (info?.isFile) return shown(path);
  const cause = info ? "it is not a file" : "there is no such file";
  throw new BuildError({ file: shown(path), cause, fix: `Give the path of ${what}.` });
}

/** A file of that name comes before a lump. */
function demoOf(name: string): Playback["demo"] {
  if (/^[\w\-[\]]{1,8}$/.test(name) && !statOf(name)?.isFile) return name.toUpperCase();
  const { size } = statOf(existing(name, "a .lmp file, or the name of a lump such as DEMO1"))!;
  if (size <= LARGEST_DEMO_BYTES) return Deno.readFileSync(name);
  throw new BuildError({
    file: name,
    cause: `it has ${size} bytes, and a demo may have ${LARGEST_DEMO_BYTES}`,
    fix: "Give the path of a .lmp file.",
  });
}

function sessionOf(given: Invocation): Session {
  const [wad, demo] = [required(given, "wad"), required(given, "demo")];
  const settings = {
    every: given.integer("every", 1, 0x7fffffff),
    tics: given.integer("tics", 1, 0x7fffffff),
    reloadEvery: given.integer("reload-every", 1, 0x7fffffff),
    options: {
      screen_size: given.integer("screen-size", 3, 11),
      low_detail: given.has("low-detail") ? 1 : undefined,
      messages: given.has("no-messages") ? 0 : undefined,
    },
  };
  return {
    files: [existing(wad, "an IWAD"), ...given.texts("pwad").map((path) => existing(path, "a PWAD"))],
    stored: playback({ demo: demoOf(demo), ...settings }),
    shot: given.has("shot"),
  };
}

/** The engine blames a demo file by the name that it was stored under. */
async function errorOf(failure: string, { files }: Session, demo: string): Promise<BuildError> {
  const { asBuildError } = await import("../assets/wad/open.ts");
  const [, blamed, cause, fix] = /^(\S+): (.*)\n([^]*)/.exec(failure) ?? [];
  const isDemo = blamed === STORED_DEMO || blamed === demo.toUpperCase();
  return isDemo ? new BuildError({ file: demo, cause, fix }) : asBuildError(failure, [...files]);
}

async function saveShot(path: string, png: Uint8Array): Promise<void> {
  try {
    await Deno.mkdir(dirname(path), { recursive: true });
    await Deno.writeFile(path, png);
  } catch (error) {
    const cause = `it cannot be written: ${(error as Error).message}`;
    throw new BuildError({ file: shown(path), cause, fix: "Give --shot another path." });
  }
}

export const command: Command = {
  operands: [],
  details: "Each line is: tic prndindex x y z angle health armor kills items secrets mobjs mobjhash sectorhash.",
  flags: {
    "on": { value: "WHERE", help: `What runs the engine: ${Object.keys(PLAYERS).join(", ")} (default deno)` },
    "wad": { value: "FILE", help: "The IWAD, or an edition's pack" },
    "pwad": { value: "FILE", help: "An add-on; may be repeated" },
    "demo": { value: "LUMP|FILE", help: "The demo to play" },
    "every": { value: "N", help: "Print every Nth tic, and the last (default 1)" },
    "tics": { value: "N", help: "Stop after N tics" },
    "reload-every": { value: "N", help: "Save the game and load it again every N tics" },
    "checked": { help: "With --on native, trap on overflow, bad indices and every other broken promise" },
    "shot": { value: "FILE", help: "Save the screen after the last tic, as a PNG" },
    "screen-size": { value: "N", help: "For the shot: 3 to 10 with the status bar, or 11 for the full screen" },
    "low-detail": { help: "For the shot: draw in low detail" },
    "no-messages": { help: "For the shot: hide messages" },
    "cache-dir": { value: "DIR", help: "Where builds are kept (default .cache)" },
  },
  async run(given): Promise<void> {
    const on = given.text("on") ?? "deno";
    if (!Object.hasOwn(PLAYERS, on)) {
      throw new UsageError(`there is no --on ${on}. ${suggest(on, Object.keys(PLAYERS))}`);
    }
    if (given.has("checked") && on !== "native") throw new UsageError("--checked needs --on native.");
    const session = sessionOf(given);
    const shotPath = given.text("shot");
    if (shotPath !== undefined && [...session.files, given.text("demo")!].some((path) => resolve(path) === shotPath)) {
      throw new UsageError("--shot names a file that is to be read.");
    }
    const { log, failure, png } = await PLAYERS[on](session, given);
    const lines = traceLines(log);
    if (lines.length > 0) console.log("%s", lines.join("\n"));
    if (failure !== undefined) throw await errorOf(failure, session, given.text("demo")!);
    if (shotPath !== undefined) await saveShot(shotPath, png!);
  },
};
