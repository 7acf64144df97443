// The steps that make a disc.
//
//   engine and host ─ bytecode ──────────┐
//   pack ─ fonts, sounds ────────────────┼─ disc ─ image
//      └ scores ─ a movie for each song ─┘
import { Pace } from "../../native/hosts/gamewave/disc.ts";
import { file, lazy, type Plan, step } from "../../pipeline/step.ts";
import type { BuildContext, Game } from "../target.ts";
import { launchOf } from "./flags.ts";
import { planMovies } from "./music.ts";
import { gameProgram } from "./program.ts";
import type { Settings } from "./target.ts";

const discSteps = lazy(import.meta, () => import("./steps/disc.ts"));

const NO_ENGINE: string[] = [
  "This disc is for emulators only: a Game Wave needs its maker's engine on each disc, and Doomsmith ships none.",
  "Build with --engine FILE, giving data/app_sdram_3.cat.bin from a Game Wave disc of yours.",
];

export async function plan(game: Game, settings: Settings, context: BuildContext): Promise<Plan> {
  const { id, title } = game.edition;
  const pack = game.pack();
  const launch = launchOf(context.flags);
  const launchText = Object.keys(launch).length === 0 ? null : await context.evaluate(step({
    name: `${id}:gamewave:launch`,
    code: lazy(import.meta, () => import("./steps/launch.ts")),
    action: "checkLaunch",
    inputs: { pack, shown: id, launch },
  }));
  const engine = typeof context.flags.engine === "string" ? file(context.flags.engine) : null;
  if (engine) {
    await context.evaluate(
      step({ name: "gamewave:engine", code: discSteps, action: "checkEngine", inputs: { engine } }),
    );
  }

  const { volumeLevels } = settings;
  const pixelFormat = `${settings.pixelFormat}` as const;
  const fonts = step({
    name: `${id}:gamewave:fonts`,
    code: lazy(import.meta, () => import("./steps/fonts.ts")),
    action: "makeFonts",
    inputs: { pack, pixelFormat },
    outputs: ["fonts"],
  });
  const sounds = step({
    name: `${id}:gamewave:sounds`,
    code: lazy(import.meta, () => import("./steps/sounds.ts")),
    action: "makeSounds",
    inputs: { pack, volumeLevels },
    outputs: ["sounds"],
  });
  const disc = step({
    name: `${id}:gamewave:disc`,
    code: discSteps,
    action: "makeDisc",
    inputs: {
      id,
      title,
      program: gameProgram(),
      pack,
      fonts: fonts.output("fonts"),
      sounds: sounds.output("sounds"),
      movies: context.flags["no-music"] ? [] : await planMovies(game, context),
      host: { pace: launch.demo ? Pace.Timed : Pace.RealTime, volumeLevels, pixelFormat, remap: fonts.value },
      launch: launchText,
      engine,
    },
    outputs: ["disc"],
  }).output("disc");
  const image = step({
    name: `${id}:gamewave:image`,
    code: discSteps,
    action: "makeImage",
    inputs: { id, disc },
    outputs: ["disc.iso"],
  }).output("disc.iso");
  return { deliver: { [`gamewave/${id}.iso`]: image, "gamewave/disc": disc }, notes: engine ? [] : NO_ENGINE };
}
