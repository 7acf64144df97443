// Plans the engine's translation. This module is light: the compiler is loaded only if the step has to run.
import { lazy, type Ref, source, step } from "../../pipeline/step.ts";
import type { Translation } from "./compile.ts";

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
