// The archive that PsyDoom for the 3DS unpacks on first launch. Its cue reader takes one form of sheet only, so
// every rip is laid out afresh: one bin for each track, with every gap stored.
import { joined, memorySource } from "../byte_source.ts";
import type { ZipInput } from "../zip/write.ts";
import { formatCue } from "./cue.ts";
import type { Game } from "./games.ts";
import type { Disc } from "./rip.ts";
import { fileSystemMode, withHeaders } from "./sectors.ts";
import { MODES, type Sheet, wholeFile } from "./sheet.ts";

/** Compiled into each variant of the program. */
const CUE_NAMES: Record<Game, string> = {
  doom: "Doom.cue",
  final_doom: "FinalDoom.cue",
  master_edition: "PSXDOOM_BETA_4.cue",
};

export async function psyDoomEntries(disc: Disc, game: Game): Promise<ZipInput[]> {
  const sheet: Sheet = [];
  const bins: ZipInput[] = [];
  for (const track of disc.tracks) {
    let mode = await fileSystemMode(track) ?? track.mode;
    let contents = joined([track.gap, track.body]);
    const pregap = track.gap.size / MODES[mode].sectorBytes;
    if (mode === "MODE2/2336") {
      // PsyDoom takes these sectors to be 2352 bytes long.
      contents = withHeaders(contents, track.lba - pregap);
      mode = "MODE2/2352";
    }
    const name = `Track${String(track.number).padStart(2, "0")}.bin`;
    sheet.push(wholeFile(name, { number: track.number, mode, unstoredPregap: 0, postgap: 0 }, pregap));
    bins.push({ name, contents, isSound: mode === "AUDIO" });
  }
  return [{ name: CUE_NAMES[game], contents: memorySource(new TextEncoder().encode(formatCue(sheet))) }, ...bins];
}
