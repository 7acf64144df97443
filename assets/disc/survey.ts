// Finds out which of some files are rips, and of what. Only the start of each first track is read.
import { BuildError } from "../../pipeline/errors.ts";
import type { Job } from "../../pipeline/step.ts";
import { extensionOf, type Format, formatOf } from "./formats.ts";
import type { Release } from "./games.ts";
import { identify } from "./identify.ts";
import { openFileSystem } from "./iso9660.ts";
import { NotARip } from "./locate.ts";
import { type Disc, openRip } from "./rip.ts";

export interface FoundRip extends Pick<Disc, "files" | "tools"> {
  release: Release;
}

export interface Survey {
  rips: FoundRip[];
  /** For each file that might have been a wanted rip, why it could not be used. */
  problems: string[];
}

/** Sheets come first, so that the images which they name are not taken for discs of their own. */
const ORDER: Format[] = ["cue", "ccd", "chd", "zip", "image", "unsupported"];

/** `beside` and `chdman`, which says whether it is installed, are here to be in the step's key. */
export async function surveyRips(
  { paths }: { paths: string[]; beside?: string[]; chdman?: boolean },
  job: Pick<Job, "scratch" | "signal" | "progress">,
): Promise<Survey> {
  const rips: FoundRip[] = [];
  const problems = new Set<string>();
  const claimed = new Set<string>();
  const candidates = ORDER.flatMap((format) => paths.filter((path) => formatOf(path) === format));

  for (const [done, path] of candidates.entries()) {
    job.signal.throwIfAborted();
    job.progress(done, candidates.length);
    if (claimed.has(Deno.realPathSync(path))) continue;
    try {
      await using disc = await openRip(path, { lastTrack: 1, needsData: true, ...job });
      const realPaths = disc.files.map((file) => Deno.realPathSync(file));
      // A cue and a ccd of one image, or two links to one rip, are one disc.
      const isNew = !claimed.has(realPaths[1] ?? realPaths[0]);
      realPaths.forEach((real) => claimed.add(real));
      const files = isNew ? await openFileSystem(disc) : undefined;
      const release = files && await identify(files);
      if (!release) continue;
      if (hasLostItsSheet(disc)) problems.add(`${disc.path}: it is ${release.name}, but its cue sheet is missing`);
      else rips.push({ files: disc.files, tools: disc.tools, release });
    } catch (error) {
      if (!(error instanceof BuildError)) throw error;
      const { file, cause, fix } = error.problem;
      if (!(error instanceof NotARip)) problems.add(`${file}: ${cause}. ${fix}`);
    }
  }
  return { rips, problems: [...problems] };
}

/** An .iso never had the music. A .bin or an .img did, and only its sheet knows where. */
function hasLostItsSheet({ path }: Disc): boolean {
  return formatOf(path) === "image" && extensionOf(path) !== "iso";
}
