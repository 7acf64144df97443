// Packs of PlayStation discs, built once and then cached.
import { join } from "node:path";
import { openFileSystem } from "../../assets/disc/iso9660.ts";
import { openRip } from "../../assets/disc/rip.ts";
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

/** The game's own files on a sample disc, by path, to master other discs from. */
export async function sampleFiles(name: "free-doom" | "free-final"): Promise<Record<string, Uint8Array>> {
  await using disc = await openRip(sharedData(`psx-samples/${name}.zip`), { lastTrack: 1 });
  const files = (await openFileSystem(disc))!;
  const contents: Record<string, Uint8Array> = {};
  for (const { path } of await files.list()) {
    if (/\.(WAD|ROM|WMD|LCD)$/.test(path)) contents[path] = await files.read(path);
  }
  return contents;
}
