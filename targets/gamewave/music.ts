// Plans the songs, each a step of its own.
import { FFMPEG } from "../../assets/tools.ts";
import { translate } from "../../native/compiler/steps.ts";
import { Option, OPTION_SPECS } from "../../native/engine/settings/options.ts";
import { C_COMPILER } from "../../native/hosts/headless/steps.ts";
import { lazy, type Planner, type Ref, source, step, tool } from "../../pipeline/step.ts";
import type { Game } from "../target.ts";

const scoreSteps = lazy(import.meta, () => import("./steps/scores.ts"));
const movieSteps = lazy(import.meta, () => import("./steps/movies.ts"));

function recorderProgram(): Ref {
  return step({
    name: "gamewave:recorder",
    code: lazy(import.meta, () => import("../../native/hosts/headless/actions.ts")),
    action: "compileHeadless",
    inputs: {
      compiler: tool(C_COMPILER),
      engine: translate({ entry: "audio/synth/recorder.ts" }),
      host: source(import.meta.resolve("./steps/recorder.c")),
      isChecked: false,
    },
    outputs: ["headless.exe"],
  }).output("headless.exe");
}

/** Not by number, which would put a song's place in the pack into its key. */
function fileOf(lumpName: string): string {
  return `${lumpName.replace(/\W/g, (character) => `%${character.charCodeAt(0)}.`)}.lmp`;
}

export async function planMovies(game: Game, planner: Planner): Promise<{ lump: number; movie: Ref }[]> {
  const { id, options } = game.edition;
  const pack = game.pack();
  const { instruments, songs } = await planner.evaluate(
    step({ name: `${id}:gamewave:songs`, code: scoreSteps, action: "listScores", inputs: { pack } }),
  );
  const lumps = Object.fromEntries(
    [{ lump: instruments, name: "GENMIDI" }, ...songs].map(({ lump, name }) => [fileOf(name), lump]),
  );
  const scores = step({
    name: `${id}:gamewave:scores`,
    code: scoreSteps,
    action: "extractLumps",
    inputs: { pack, lumps },
    outputs: Object.keys(lumps),
  });
  const ffmpeg = tool(FFMPEG);
  const black = step({
    name: "gamewave:black",
    code: movieSteps,
    action: "makeBlackGroup",
    inputs: { ffmpeg },
    outputs: ["black.m2v"],
  });
  // A movie has no volume, so the edition's is recorded. If that is off, the player may still turn it on.
  const { usual } = OPTION_SPECS[Option.MusicVolume];
  const shared = {
    instruments: scores.output(fileOf("GENMIDI")),
    stereo: Boolean(options.stereo_music),
    gain: Number(options.music_volume || usual) / usual,
    recorder: recorderProgram(),
    black: black.output("black.m2v"),
    ffmpeg,
  };
  return songs.map(({ lump, name }) => ({
    lump,
    movie: step({
      name: `${id}:gamewave:${name}`,
      code: movieSteps,
      action: "makeMovie",
      inputs: { name, score: scores.output(fileOf(name)), ...shared },
      outputs: ["song.mpg"],
    }).output("song.mpg"),
  }));
}
