// The step that turns a disc into a game pack. plan.ts declares it.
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

export interface DiscPack {
  rip: RipInput;
  settings: Pack["settings"];
  /** WADs whose lumps are added. */
  extras: string[];
}

export async function packGame({ rip, settings, extras }: DiscPack, job: Job): Promise<void> {
  await using disc = await openRip(rip.files[0], { lastTrack: 1, ...job });
  const files = await gameFiles(disc, rip.game);
  const lumps = await new Converter(files, disc.path).convert((await identify(files))!);
  const out = job.output("game.wad");
  const save = (): void => savePack([...lumps, settingsLump(settings)], out, disc.path);
  if (extras.length === 0) save();
  else {
    withWads(extras, () => {
      lumps.push(...wad.size.map((size, lump) => ({ name: lumpName(lump), size, read: () => readLump(lump) })));
      save();
    }, true);
  }
  try {
    for (const warning of withWads([out], checkGame)) job.warn(warning);
  } catch (error) {
    if (!(error instanceof BuildError)) throw error;
    throw new BuildError({ file: disc.path, cause: error.problem.cause, fix: RIP_AGAIN });
  }
}
