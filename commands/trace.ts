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
import { type Runner, withRunner } from "../pipeline/runner.ts";
import { suggest } from "../pipeline/spelling.ts";
import type { Ref } from "../pipeline/step.ts";
import { defaultCacheFolder, shown } from "./places.ts";

interface Played {
  log: string[];
  failure?: string;
  png?: Uint8Array;
}

type Player = (session: Session, given: Invocation) => Promise<Played>;

/** A disc's game is drawn in direct colour, with bytes in the order of a PNG's, at the console's own size. */
const DISC_SHOT = { constants: { pixelFormat: 3 }, pixelBytes: 4, width: 256, height: 240 };

function wantsDiscShot(given: Invocation): boolean {
  return given.has("disc") && given.has("shot");
}

/** A day of four players is about 48 MiB. */
const LARGEST_DEMO_BYTES = 64 << 20;

const PLAYERS: Record<string, Player> = {
  async deno(session, given): Promise<Played> {
    if (wantsDiscShot(given)) Object.assign(globalThis, { doomsmithTarget: DISC_SHOT.constants });
    const { playInDeno } = await import("../native/hosts/headless/in_deno.ts");
    return await withPng(playInDeno(session), given);
  },
  async native(session, given): Promise<Played> {
    const { headlessProgram } = await import("../native/hosts/headless/steps.ts");
    const { playNatively } = await import("../native/hosts/headless/natively.ts");
    const { constants, pixelBytes }: Partial<typeof DISC_SHOT> = wantsDiscShot(given) ? DISC_SHOT : {};
    const program = headlessProgram({ checks: given.has("checked") ? "all" : "none", ...constants && { constants } });
    return await withPng(await withProgram(program, given, (path) => playNatively(path, session, pixelBytes)), given);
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
  async gamewave(session, given): Promise<Played> {
    const { gameProgram } = await import("../targets/gamewave/program.ts");
    const { traceOnGameWave } = await import("../targets/gamewave/console/trace.ts");
    const { wave, log, failure } = await withProgram(
      gameProgram(),
      given,
      (program) => Promise.resolve(traceOnGameWave(program, session)),
    );
    return { log, failure, png: session.shot ? wave.screen.png() : undefined };
  },
};

function withProgram<T>(program: Ref, given: Invocation, work: (path: string) => Promise<T>): Promise<T> {
  return withCache(given, async (runner) => await work(await runner.resolve(program)));
}

function withCache<T>(given: Invocation, work: (runner: Runner) => Promise<T>): Promise<T> {
  return withRunner({ cacheFolder: given.text("cache-dir") ?? defaultCacheFolder() }, work);
}

async function withPng({ log, failure, shots: [shot] }: Outcome, given: Invocation): Promise<Played> {
  if (!shot) return { log, failure };
  const { directPng, indexedPng } = await import("../native/hosts/headless/shot.ts");
  return { log, failure, png: wantsDiscShot(given) ? directPng(shot, DISC_SHOT.width) : indexedPng(shot) };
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

/** All but its files. */
function sessionOf(given: Invocation): Omit<Session, "files"> {
  const demo = required(given, "demo");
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
    ...wantsDiscShot(given) ? { width: DISC_SHOT.width, height: DISC_SHOT.height } : {},
    stored: playback({ demo: demoOf(demo), ...settings }),
    shot: given.has("shot"),
  };
}

function playDisc(rip: string, play: (files: string[]) => Promise<Played>, given: Invocation): Promise<Played> {
  if (!statOf(rip)?.isDirectory) existing(rip, "a rip of your disc");
  return withCache(given, async (runner) => {
    const { packOfRip } = await import("../assets/psx/plan.ts");
    const pack = await runner.resolve(await packOfRip(rip, runner));
    const played = await play([pack]);
    return { ...played, failure: played.failure?.replace(pack, shown(rip)) };
  });
}

function wadsOf(given: Invocation): string[] {
  const wad = existing(required(given, "wad"), "an IWAD");
  return [wad, ...given.texts("pwad").map((path) => existing(path, "a PWAD"))];
}

/** The engine blames a demo file by the name that it was stored under. */
async function errorOf(failure: string, files: string[], demo: string): Promise<BuildError> {
  const { asBuildError } = await import("../assets/wad/open.ts");
  const [, blamed, cause, fix] = /^(\S+): (.*)\n([^]*)/.exec(failure) ?? [];
  const isDemo = blamed === STORED_DEMO || blamed === demo.toUpperCase();
  return isDemo ? new BuildError({ file: demo, cause, fix }) : asBuildError(failure, files);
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
  details: "Each line is: tic prndindex x y z angle health armor kills items secrets mobjs mobjhash sectorhash.\n" +
    "With --disc it is: frame x y z angle momx momy momz health armor.",
  flags: {
    "on": { value: "WHERE", help: `What runs the engine: ${Object.keys(PLAYERS).join(", ")} (default deno)` },
    "wad": { value: "FILE", help: "The IWAD, or an edition's pack" },
    "pwad": { value: "FILE", help: "An add-on; may be repeated" },
    "disc": { value: "FILE", help: "A rip of a PlayStation disc, in place of --wad" },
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
    const rip = given.text("disc");
    if (rip !== undefined && (given.has("wad") || given.has("pwad"))) {
      throw new UsageError("--disc takes the place of --wad and --pwad.");
    }
    const session = sessionOf(given);
    const files = rip === undefined ? wadsOf(given) : [shown(rip)];
    const shotPath = given.text("shot");
    if (shotPath !== undefined && [...files, given.text("demo")!].some((path) => resolve(path) === shotPath)) {
      throw new UsageError("--shot names a file that is to be read.");
    }
    const play = (files: string[]): Promise<Played> => PLAYERS[on]({ ...session, files }, given);
    const { log, failure, png } = await (rip === undefined ? play(files) : playDisc(rip, play, given));
    const lines = traceLines(log);
    if (lines.length > 0) console.log("%s", lines.join("\n"));
    if (failure !== undefined) throw await errorOf(failure, files, given.text("demo")!);
    if (shotPath !== undefined) await saveShot(shotPath, png!);
  },
};
