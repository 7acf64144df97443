// Packs of PlayStation discs, built once and then cached.
import { join } from "node:path";
import { packOfRip } from "../../assets/psx/plan.ts";
import { PROJECT_FOLDER } from "../../commands/places.ts";
import { withRunner } from "../../pipeline/runner.ts";
import { sharedData } from "./shared.ts";

const packs = new Map<string, Promise<string>>();

/** The path of a sample disc's pack, which has no sound. */
export function samplePack(name: "free-doom" | "free-final"): Promise<string> {
  return packs.getOrInsertComputed(name, () =>
    withRunner(
      { cacheFolder: join(PROJECT_FOLDER, ".cache") },
      async (runner) => await runner.resolve(await packOfRip(sharedData(`psx-samples/${name}.zip`), runner)),
    ));
}
