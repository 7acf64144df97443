// The steps that read a whole rip. plan.ts declares them.
import { BuildError } from "../../pipeline/errors.ts";
import type { Job } from "../../pipeline/step.ts";
import { writeZip } from "../zip/write.ts";
import { type Game, GAME_TITLES } from "./games.ts";
import { checkComplete, identify } from "./identify.ts";
import { type FileSystem, openFileSystem } from "./iso9660.ts";
import type { RipInput } from "./plan.ts";
import { psyDoomEntries } from "./psydoom.ts";
import { type Disc, openRip } from "./rip.ts";

/** The files of a disc that holds all of `game`. The search saw only its start, and it may have changed since. */
export async function gameFiles(disc: Disc, game: Game): Promise<FileSystem> {
  const files = await openFileSystem(disc);
  if (!files || (await identify(files))?.game !== game) {
    throw new BuildError({
      file: disc.path,
      cause: `it is not ${GAME_TITLES[game]}`,
      fix: "Build again with --force.",
    });
  }
  await checkComplete(files);
  return files;
}

export async function packDisc({ rip }: { rip: RipInput }, job: Job): Promise<void> {
  await using disc = await openRip(rip.files[0], job);
  await gameFiles(disc, rip.game);
  if (disc.tracks.length === 1) job.warn("The rip has no audio tracks, so the game will have no CD music.");
  await writeZip(job.output("disc.zip"), await psyDoomEntries(disc, rip.game), { origin: disc.path, job });
  await disc.verify();
}

export async function extractFile({ rip, name }: { rip: RipInput; name: string }, job: Job): Promise<void> {
  await using disc = await openRip(rip.files[0], { lastTrack: 1, ...job });
  await Deno.writeFile(job.output("file"), await (await gameFiles(disc, rip.game)).read(name));
}
