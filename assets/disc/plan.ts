// Finds the user's discs and declares the steps that read them. This runs on every build, so it stays light.
import { dirname } from "node:path";
import { absolute } from "../../pipeline/disk.ts";
import { BuildError } from "../../pipeline/errors.ts";
import { file, type Inputs, lazy, type Planner, type Ref, stamp, step, tool } from "../../pipeline/step.ts";
import { findTool } from "../../pipeline/tools.ts";
import { CHDMAN, FFMPEG } from "../tools.ts";
import { type Game, GAME_TITLES, type Release } from "./games.ts";
import type { Survey } from "./survey.ts";
import { ripFilesUnder } from "./walk.ts";

/** A rip as an action receives it: `openRip(files[0])`. The other files and the tools are here to be in its key. */
export interface RipInput {
  game: Game;
  files: string[];
  tools: string[];
}

export interface Rip {
  path: string;
  release: Release;
  input: Inputs<RipInput>;
}

const MAX_LINES = 20;
const TOOLS = { ffmpeg: FFMPEG, chdman: CHDMAN };
const actions = lazy(import.meta, () => import("./actions.ts"));

/** One search serves all the editions of a build. */
const surveys = new WeakMap<Planner, Map<string, Promise<Survey>>>();

function survey(folder: string, planner: Planner): Promise<Survey> {
  return surveys.getOrInsert(planner, new Map()).getOrInsertComputed(folder, () => {
    const paths = ripFilesUnder(folder);
    if (paths.length === 0) return Promise.resolve({ rips: [], problems: [] });
    return planner.evaluate(step({
      name: "discs:search",
      code: lazy(import.meta, () => import("./survey.ts")),
      action: "surveyRips",
      inputs: {
        paths: paths.map(stamp),
        // Given one sheet, the verdict still depends on the files beside it.
        beside: paths[0] === absolute(folder) ? ripFilesUnder(dirname(paths[0]), { deep: false }).map(stamp) : [],
        chdman: findTool(CHDMAN) !== undefined,
      },
    }));
  });
}

/** The one rip of `game` under `folder`, which may also name the rip itself. Several are an error. */
export async function findRip(folder: string, game: Game, planner: Planner): Promise<Rip | undefined> {
  const rips = (await survey(folder, planner)).rips.filter(({ release }) => release.game === game);
  if (rips.length > 1) {
    const list = rips.map(({ files, release }) => `\n    ${files[0]}: ${release.name}`).join("");
    throw new BuildError({
      file: folder,
      cause: `it has ${rips.length} rips of ${GAME_TITLES[game]}:${list}`,
      fix: "Point --disc-dir at the one that you want, or at its folder.",
    });
  }
  if (rips.length === 0) return undefined;
  const [{ files, tools, release }] = rips;
  const input = { game, files: files.map((path) => file(path)), tools: tools.map((name) => tool(TOOLS[name])) };
  return { path: files[0], release, input };
}

/** A line for each rip under `folder` that is of Doom or could not be read, to show why none was of use. */
export async function ripsSeen(folder: string, planner: Planner): Promise<string[]> {
  const { rips, problems } = await survey(folder, planner);
  const lines = [...rips.map(({ files, release }) => `${files[0]}: it is ${release.name}`), ...problems];
  return lines.length > MAX_LINES ? [...lines.slice(0, MAX_LINES), `and ${lines.length - MAX_LINES} more`] : lines;
}

/** `psydoom/disc.zip`, as PsyDoom for the 3DS expects it in its RomFS. */
export function discZip(name: string, rip: Rip): Ref {
  const inputs = { rip: rip.input };
  return step({ name, code: actions, action: "packDisc", inputs, outputs: ["disc.zip"] }).output("disc.zip");
}

/** One file of the disc, by its path or its bare name. */
export function discFile(name: string, rip: Rip, fileName: string): Ref {
  const inputs = { rip: rip.input, name: fileName };
  return step({ name, code: actions, action: "extractFile", inputs, outputs: ["file"] }).output("file");
}
