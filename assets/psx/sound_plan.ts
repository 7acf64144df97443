// Declares the step that converts a disc's sound. This runs on every build, so it stays light.
import { lazy, type Ref, step } from "../../pipeline/step.ts";
import type { Rip } from "../disc/plan.ts";

const code = lazy(import.meta, () => import("./sound_wad.ts"));

/** A WAD of the lumps that native/engine/audio/psx/format.ts describes. */
export function soundWad(rip: Rip): Ref {
  const name = `${rip.release.game}:sound`;
  const inputs = { rip: rip.input };
  return step({ name, code, action: "convertSound", inputs, outputs: ["sound.wad"] }).output("sound.wad");
}
