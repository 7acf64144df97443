// Plans the engine's build for the machine that builds it.
import { lazy, type Ref, source, step, tool } from "../../../pipeline/step.ts";
import type { Tool } from "../../../pipeline/tools.ts";
import { translate, type Variant, variantName } from "../../compiler/steps.ts";

export const C_COMPILER: Tool = {
  name: "cc",
  purpose: "compile the engine for this machine",
  versionArguments: ["--version"],
  debianPackage: "gcc",
};

/** The executable that natively.ts runs. */
export function headlessProgram(variant: Variant = {}, compiler: Tool = C_COMPILER): Ref {
  return step({
    name: `headless:${compiler.name}:${variantName(variant)}`,
    code: lazy(import.meta, () => import("./actions.ts")),
    action: "compileHeadless",
    inputs: {
      compiler: tool(compiler),
      engine: translate(variant),
      host: source(import.meta.resolve("./host.c")),
      isChecked: (variant.checks ?? "none") !== "none",
    },
    outputs: ["headless.exe"],
  }).output("headless.exe");
}
