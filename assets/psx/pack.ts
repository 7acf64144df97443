// The steps that turn a disc into a game pack. plan.ts declares them.
import { lumpName, readLump, wad } from "../../native/engine/data/wad.ts";
import { BuildError } from "../../pipeline/errors.ts";
import type { Job } from "../../pipeline/step.ts";
import { gameFiles } from "../disc/actions.ts";
import { identify } from "../disc/identify.ts";
import type { RipInput } from "../disc/plan.ts";
import { openRip } from "../disc/rip.ts";
import { withWads } from "../wad/open.ts";
import { type Pack, savePack, settingsLump } from "../wad/pack.ts";
import { checkGame } from "./checks.ts";
import { Converter, RIP_AGAIN } from "./convert.ts";

/** All but the sound. The engine then loads what was written, so that what builds will also play. */
export async function convertGame({ rip }: { rip: RipInput }, job: Job): Promise<void> {
  await using disc = await openRip(rip.files[0], { lastTrack: 1, ...job });
  const files = await gameFiles(disc, rip.game);
  const out = job.output("game.wad");
  savePack(await new Converter(files, disc.path).convert((await identify(files))!), out, disc.path);
  try {
    for (const warning of withWads([out], checkGame)) job.warn(warning);
  } catch (error) {
    if (!(error instanceof BuildError)) throw error;
    throw new BuildError({ file: disc.path, cause: error.problem.cause, fix: RIP_AGAIN });
  }
}

/** The lumps of some WADs in order, and then the edition's settings. */
export function joinPack({ wads, settings }: { wads: string[]; settings: Pack["settings"] }, job: Job): void {
  withWads(wads, () => {
    const lumps = wad.size.map((size, lump) => ({ name: lumpName(lump), size, read: () => readLump(lump) }));
    savePack([...lumps, settingsLump(settings)], job.output("game.wad"), wads.at(-1)!);
  });
}
