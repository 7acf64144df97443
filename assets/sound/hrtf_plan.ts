// Declares the step that bakes the HRTF lump.
import { file, lazy, type Ref, step, tool } from "../../pipeline/step.ts";
import type { Tool } from "../../pipeline/tools.ts";

export const MYSOFA2JSON: Tool = {
  name: "mysofa2json",
  purpose: "read the head measurements for headphone sound",
  debianPackage: "libmysofa-utils",
};
export const KEMAR: string = "/usr/share/libmysofa/MIT_KEMAR_normal_pinna.sofa";

/** The contents of the engine's HRTF_LUMP. It is the same for every edition. */
export function hrtfLump(): Ref {
  return step({
    name: "hrtf",
    code: lazy(import.meta, () => import("./hrtf.ts")),
    action: "writeHrtf",
    inputs: { sofa: file(KEMAR, { shareable: true }), mysofa2json: tool(MYSOFA2JSON) },
    outputs: ["hrtf.lmp"],
  }).output("hrtf.lmp");
}
