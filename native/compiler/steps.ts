// Plans the engine's translation. This module is light: the compiler is loaded only if the step has to run.
import { basename, dirname } from "node:path/posix";
import { lazy, type Ref, source, step } from "../../pipeline/step.ts";
import type { LuaTranslation, Translation } from "./compile.ts";

export type Variant = Omit<Translation, "entry">;

/** Tells variants apart in the names of steps, as in `pixelFormat=1:checks=all`. */
export function variantName({ constants = {}, checks = "none" }: Variant): string {
  const settings = Object.entries(constants).map(([name, value]) => `${name}=${value}`).sort();
  return [...settings, ...checks === "none" ? [] : [`checks=${checks}`]].join(":") || "plain";
}

/** The folder that holds engine.c and engine.h. `entry` is a module of native/engine. */
export function translate({ constants = {}, checks = "none", entry = "main.ts" }: Partial<Translation> = {}): Ref {
  return step({
    name: `translate:${entry === "main.ts" ? "" : `${entry}:`}${variantName({ constants, checks })}`,
    code: lazy(import.meta, () => import("./actions.ts")),
    action: "translate",
    inputs: { sources: source(import.meta.resolve("../engine")), entry, constants, checks },
    outputs: ["c"],
  }).output("c");
}

/** How the engine is fitted to a Game Wave. Only the largest maps have geometry long enough to be packed. */
export const GAME_WAVE: Omit<LuaTranslation, "entry"> = {
  constants: { playStation: false, pictureBudget: 2200 << 10, lineCost: 200 },
  packed: {
    "data/load_geometry.ts": 5500,
    "play/setup.ts": 5500,
    "save/archive.ts": 16384,
    "ui/melt.ts": 16384,
    "render/animation.ts": 2048,
    "render/sprite_directory.ts": 2048,
  },
  cold: ["audio", "game", "input", "patch", "rules", "save", "settings", "ui"],
};

/** The Game Wave's bytecode. `entry` is a module of native/, in a host's folder. */
export function translateToLua({ entry, constants = {}, packed = {}, cold = [] }: LuaTranslation): Ref {
  return step({
    name: `translate:${entry}:${variantName({ constants })}`,
    code: lazy(import.meta, () => import("./actions.ts")),
    action: "translateToLua",
    inputs: {
      imports: ["../engine", "./lua/runtime"].map((folder) => source(import.meta.resolve(folder))),
      host: source(import.meta.resolve(`../${dirname(entry)}`)),
      entry: basename(entry),
      constants,
      packed,
      cold,
    },
    outputs: ["game.zbc"],
  }).output("game.zbc");
}
