// The core for tests and benchmarks, compiled once and then cached, and the C frontend in drive.c.
import assert from "node:assert/strict";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { crc32 } from "node:zlib";
import { PROJECT_FOLDER } from "../../../commands/places.ts";
import { run } from "../../../pipeline/process.ts";
import { withRunner } from "../../../pipeline/runner.ts";
import type { Ref } from "../../../pipeline/step.ts";
import { requireTool } from "../../../pipeline/tools.ts";
import { type Answers, Frontend, type Input } from "../../../targets/libretro/console/frontend.ts";
import { coreLibrary } from "../../../targets/libretro/core.ts";
import { type Platform, THIS_MACHINE } from "../../../targets/libretro/platforms.ts";
import { Folder } from "../../support/cli.ts";
import { FREEDOOM1 } from "../../support/native.ts";

export const CACHE = join(PROJECT_FOLDER, ".cache");
export const ALL_SOUND = { hrtf: "on", reverb: "on", occlusion: "on" };

export function built(output: Ref): Promise<string> {
  return withRunner({ cacheFolder: CACHE }, (runner) => runner.resolve(output));
}

export function builtCore(platform: Platform = THIS_MACHINE): Promise<string> {
  return built(coreLibrary(platform));
}

/** Makes the core start as these `[launch]` settings say. */
export function writeLaunch(saveFolder: string, content: string, launch: Record<string, string | number>): void {
  const lines = Object.entries(launch).map(([name, value]) => `${name} = ${value}\n`);
  const file = join(saveFolder, `${basename(content, extname(content))}.launch.ini`);
  Deno.writeTextFileSync(file, `[launch]\n${lines.join("")}`);
}

/** A player who walks, turns, fires and opens doors, the same way each time. */
export function wandering(frame: number): Input {
  const whim = Math.imul((frame >> 4) + 1, 0x9e3779b1) >>> 8;
  const buttons = [4, 11, 8, 6, 0].filter((_, i) => (whim >> 2 * i & 3) >= (i === 0 ? 1 : 3));
  return { pads: [buttons], mouse: { 0: (whim >> 12) % 23 - 11 } };
}

export interface Drive {
  core: string;
  content: string;
  /** An empty folder. */
  folder: string;
  launch?: Record<string, string | number>;
  settings?: Record<string, string | number>;
  input?: Input[];
  state?: Uint8Array;
  platform?: Platform;
}

/** Compiles drive.c, sets out its files, and gives its command line. */
export async function driveCommand(drive: Drive): Promise<string[]> {
  const { core, content, folder, launch = {}, settings = {}, input = [], state, platform = THIS_MACHINE } = drive;
  const program = join(folder, "drive");
  const source = fileURLToPath(import.meta.resolve("./drive.c"));
  await run(requireTool(platform.compiler), ["-O2", "-Wall", "-Wextra", "-Werror", source, "-o", program, "-ldl"]);
  writeLaunch(folder, content, launch);
  const words = input.flatMap(({ pads, mouse }) => [pads?.[0]?.reduce((bits, id) => bits | 1 << id, 0), mouse?.[0]]);
  Deno.writeFileSync(join(folder, "input"), new Uint8Array(Int16Array.from(words, (word) => word ?? 0).buffer));
  if (state) Deno.writeFileSync(join(folder, "state"), state);
  return [program, core, content, folder, ...Object.entries(settings).map(([name, value]) => `${name}=${value}`)];
}

export interface Driven {
  log: string[];
  sound: Uint8Array;
  pictures: Uint8Array;
  saved: Uint8Array;
}

/** `wrapper` is a command to run it under. */
export async function drive(what: Drive, wrapper: string[] = []): Promise<Driven> {
  const [program, ...args] = [...wrapper, ...await driveCommand({ ...what, settings: { keep: 1, ...what.settings } })];
  const { success, stdout, stderr } = await new Deno.Command(program, { args }).output();
  if (!success) throw new Error(new TextDecoder().decode(stderr));
  const [sound, pictures, saved] = ["sound", "pictures", "saved"].map((name) =>
    Deno.readFileSync(join(what.folder, name))
  );
  return { log: new TextDecoder().decode(stdout).split("\n"), sound, pictures, saved };
}

export function digest(array: ArrayBufferView): number {
  return crc32(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
}

/** A frontend with its content loaded and a save folder of its own. */
export class Game extends Frontend {
  readonly saves = new Folder();

  constructor(core: string, answers: Answers = {}, launch = {}, content = FREEDOOM1) {
    super(core, { ...answers });
    this.answers.saveFolder = this.saves.root;
    writeLaunch(this.saves.root, content, launch);
    assert.ok(this.load(content), this.messages.join());
  }

  tap(input: Input): void {
    this.run(3, input);
    this.run(3);
  }

  /** Digests of each picture, and of all the sound. */
  record(frames: number, input: (frame: number) => Input = () => ({})): { pictures: number[]; sound: number } {
    const pictures = [];
    let sound = 0;
    for (let frame = 0; frame < frames; frame++) {
      this.run(1, input(frame));
      pictures.push(digest(this.pixels));
      sound = crc32(new Uint8Array(this.samples.buffer), sound);
    }
    return { pictures, sound };
  }

  override [Symbol.dispose](): void {
    super[Symbol.dispose]();
    this.saves[Symbol.dispose]();
  }
}
