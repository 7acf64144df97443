// Takes the songs out of the pack, so that each movie depends on its own song alone.
import { withWads } from "../../../assets/wad/open.ts";
import { Synthesiser } from "../../../native/engine/audio/synth/synthesiser.ts";
import { NO_BYTES } from "../../../native/engine/core/bytes.ts";
import { findLump, lumpName, NO_LUMP, readLump, wad } from "../../../native/engine/data/wad.ts";
import type { Job } from "../../../pipeline/step.ts";

export interface Scores {
  instruments: number;
  /** Those that can be played. */
  songs: { lump: number; name: string }[];
}

export function listScores({ pack }: { pack: string }, job: Job): Scores {
  return withWads([pack], () => {
    const instruments = findLump("GENMIDI");
    const bank = instruments === NO_LUMP ? NO_BYTES : readLump(instruments);
    const songs = wad.size.map((_, lump) => ({ lump, name: lumpName(lump) })).filter(({ lump, name }) => {
      if (!name.startsWith("D_") || findLump(name) !== lump) return false;
      const fault = new Synthesiser().open(readLump(lump), bank, false);
      if (fault !== "") job.warn(`The music lump ${name} ${fault}, so it is left out.`);
      return fault === "";
    });
    return { instruments, songs };
  });
}

export function extractLumps({ pack, lumps }: { pack: string; lumps: Record<string, number> }, job: Job): void {
  withWads([pack], () => {
    for (const [name, lump] of Object.entries(lumps)) Deno.writeFileSync(job.output(name), readLump(lump));
  });
}
