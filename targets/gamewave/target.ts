// The ZAPiT Game Wave: a DVD whose game is a script for the console's own engine.
//
//   engine and host ─ bytecode ──────────┐
//   pack ─ fonts, sounds ────────────────┼─ disc ─ image
//      └ scores ─ a movie for each song ─┘
import { z } from "zod";
import { FFMPEG } from "../../assets/tools.ts";
import { Pace } from "../../native/hosts/gamewave/disc.ts";
import { C_COMPILER } from "../../native/hosts/headless/steps.ts";
import { file, lazy, type Plan, step } from "../../pipeline/step.ts";
import type { Edition } from "../edition.ts";
import { Unavailable } from "../game.ts";
import { type BuildContext, defineTarget, type Game } from "../target.ts";
import { FLAGS, launchOf } from "./flags.ts";
import { planMovies } from "./music.ts";
import { gameProgram } from "./program.ts";

const discSteps = lazy(import.meta, () => import("./steps/disc.ts"));

const NO_ENGINE: string[] = [
  "This disc is for emulators only: a Game Wave needs its maker's engine on each disc, and Doomsmith ships none.",
  "Build with --engine FILE, giving data/app_sdram_3.cat.bin from a Game Wave disc of yours.",
];

const gameWaveSchema = z.lazy(() =>
  z.strictObject({
    /** 655 has the better colour. 4633 is what retail discs use, and all that some emulators read. */
    pixelFormat: z.literal([655, 4633]).default(655),
    /** The console cannot set a volume, so each level of each sound is a file. */
    volumeLevels: z.int().min(1).max(9).default(5),
  })
);

export const gameWave = defineTarget({
  name: "gamewave",
  schema: gameWaveSchema,
  flags: FLAGS,
  tools: [C_COMPILER, FFMPEG],
  admit,
  plan,
});

function admit({ source, file }: Edition): void {
  if (source.kind !== "disc") return;
  throw new Unavailable({
    file,
    cause: "a Game Wave plays PC games only: it shows 251 colours at once, and the PlayStation's look needs thousands",
    fix: "Build this edition for another target, or build freedoom or iwad for the Game Wave.",
  });
}

async function plan(game: Game, settings: z.output<typeof gameWaveSchema>, context: BuildContext): Promise<Plan> {
  const { id, title } = game.edition;
  admit(game.edition);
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
