// Declares the step that makes a disc's game pack. This runs on every build, so it stays light.
import { BuildError } from "../../pipeline/errors.ts";
import { lazy, type Planner, type Ref, step } from "../../pipeline/step.ts";
import { type Game, GAME_TITLES } from "../disc/games.ts";
import { findRip, type Rip, ripsSeen } from "../disc/plan.ts";
import type { DiscPack } from "./pack.ts";

const actions = lazy(import.meta, () => import("./pack.ts"));

export function discPack(name: string, rip: Rip, settings: DiscPack["settings"], extras: Ref[] = []): Ref {
  const inputs = { rip: rip.input, settings, extras };
  return step({ name, code: actions, action: "packGame", inputs, outputs: ["game.wad"] }).output("game.wad");
}

/** The pack of whichever game a rip holds, with no sound and no edition's settings. */
export async function packOfRip(path: string, planner: Planner): Promise<Ref> {
  for (const game of Object.keys(GAME_TITLES) as Game[]) {
    const rip = await findRip(path, game, planner);
    if (rip) return discPack(`${game}:bare-pack`, rip, {});
  }
  const seen = (await ripsSeen(path, planner)).map((line) => `\n    ${line}`).join("");
  throw new BuildError({
    file: path,
    cause: `it is not a rip of PlayStation Doom, Final Doom or the Master Edition${seen}`,
    fix: "Give a rip of your own disc: .cue, .iso, .ccd, .chd or a .zip of one.",
  });
}
