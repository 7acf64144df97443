// What `inspect` says about a rip.
import { BuildError } from "../../pipeline/errors.ts";
import type { Game, Release } from "./games.ts";
import { checkComplete, identify } from "./identify.ts";
import { openFileSystem } from "./iso9660.ts";
import { openRip } from "./rip.ts";
import type { TrackRow } from "./tracks.ts";

export interface RipReport {
  kind: "rip";
  /** Null if the disc is something else or has no file system. */
  game: Game | null;
  release: string | null;
  timing: Release["timing"] | null;
  fileCount: number;
  leadOutLba: number;
  tracks: TrackRow[];
  /** What is wrong inside the file system. The track table is sound, or there would be no report. */
  warnings: string[];
}

export async function inspectRip(path: string): Promise<RipReport> {
  await using disc = await openRip(path);
  await disc.verify();

  let release: Release | undefined;
  let fileCount = 0;
  const warnings: string[] = [];
  try {
    const files = await openFileSystem(disc);
    release = files && await identify(files);
    fileCount = (await files?.list())?.length ?? 0;
    if (files && release?.game) await checkComplete(files);
  } catch (error) {
    if (!(error instanceof BuildError)) throw error;
    warnings.push(`${error.problem.cause}. ${error.problem.fix}`);
  }

  const last = disc.tracks.at(-1)!;
  return {
    kind: "rip",
    game: release?.game ?? null,
    release: release?.name ?? null,
    timing: release?.timing ?? null,
    fileCount,
    leadOutLba: last.lba + last.sectors,
    tracks: disc.tracks.map(({ body: _body, gap: _gap, ...row }) => row),
    warnings,
  };
}
