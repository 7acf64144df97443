// Declares the steps that make a disc's game pack. This runs on every build, so it stays light.
import { BuildError } from "../../pipeline/errors.ts";
import { lazy, type Planner, type Ref, step } from "../../pipeline/step.ts";
import { type Game, GAME_TITLES } from "../disc/games.ts";
import { findRip, type Rip, ripsSeen } from "../disc/plan.ts";
import type { Pack } from "../wad/pack.ts";

const actions = lazy(import.meta, () => import("./pack.ts"));

/** It plays as it is, in silence and with the usual settings. */
function converted(rip: Rip): Ref {
  const name = `${rip.release.game}:convert`;
  const inputs = { rip: rip.input };
  return step({ name, code: actions, action: "convertGame", inputs, outputs: ["game.wad"] }).output("game.wad");
}

/** `extras` are WADs whose lumps are added. */
export function discPack(name: string, rip: Rip, settings: Pack["settings"], extras: Ref[]): Ref {
  const inputs = { wads: [converted(rip), ...extras], settings };
  return step({ name, code: actions, action: "joinPack", inputs, outputs: ["game.wad"] }).output("game.wad");
}

/** The pack of whichever game a rip holds, with no sound and no edition's settings. */
export async function packOfRip(path: string, planner: Planner): Promise<Ref> {
  for (const game of Object.keys(GAME_TITLES) as Game[]) {
    const rip = await findRip(path, game, planner);
    if (rip) return converted(rip);
  }
  const seen = (await ripsSeen(path, planner)).map((line) => `\n    ${line}`).join("");
  throw new BuildError({
    file: path,
    cause: `it is not a rip of PlayStation Doom, Final Doom or the Master Edition${seen}`,
    fix: "Give a rip of your own disc: .cue, .iso, .ccd, .chd or a .zip of one.",
  });
}
