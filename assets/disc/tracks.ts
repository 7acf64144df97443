// Lays a sheet over its files: where each track lies on the disc, and where its bytes are.
import { BuildError } from "../../pipeline/errors.ts";
import { type ByteSource, joined, sliceOf, zeros } from "../byte_source.ts";
import { type Mark, MODES, type SheetTrack, type TrackMode } from "./sheet.ts";

/** A row of the track table. Every figure is in sectors. */
export interface TrackRow {
  number: number;
  mode: TrackMode;
  /** The file that holds index 1. */
  file: string;
  /** Index 1 within that file. Absent for a CHD, which has no such position. */
  start?: number;
  /** From index 1 to the next track's first index in the same file, or to the file's last whole sector. */
  sectors: number;
  storedPregap: number;
  unstoredPregap: number;
  /** The disc address of index 1. Track 1 is at 0. */
  lba: number;
}

export interface Track extends TrackRow {
  /** The sectors from index 1 on. Audio is 44100 Hz 16-bit little-endian stereo, whatever the rip holds. */
  body: ByteSource;
  /** Every sector between the previous track's body and this one's, with silence for those not stored. */
  gap: ByteSource;
}

/** One of a sheet's files, found and opened. */
export interface TrackFile {
  name: string;
  /** How messages name it. */
  path: string;
  contents: ByteSource;
  marks: Mark[];
}

export function layOutTracks(files: TrackFile[]): Track[] {
  const tracks: Track[] = [];
  let previous: SheetTrack | undefined;
  let end = 0;
  let pregap: ByteSource[] = [];

  for (const file of files) {
    for (const { mark: { track, index, sector }, run } of runsOf(file)) {
      if (index === 0) {
        pregap.push(run);
        continue;
      }
      const { number, mode, unstoredPregap } = track;
      const { sectorBytes } = MODES[mode];
      const stored = joined(pregap);
      // Addresses start at track 1's index 1, so whatever comes before that is not on the disc as we see it.
      const gap = joined(previous ? [zeros((previous.postgap + unstoredPregap) * sectorBytes), stored] : []);
      const lba = end + gap.size / sectorBytes;
      const sectors = run.size / sectorBytes;
      const storedPregap = stored.size / sectorBytes;
      tracks.push({
        number,
        mode,
        file: file.name,
        start: sector,
        sectors,
        storedPregap,
        unstoredPregap,
        lba,
        body: run,
        gap,
      });
      previous = track;
      end = lba + sectors;
      pregap = [];
    }
  }
  return tracks;
}

/** Cuts a file at its marks. Tracks in one file may differ in sector size, so offsets are summed run by run. */
function runsOf(file: TrackFile): { mark: Mark; run: ByteSource }[] {
  // Sectors before the first mark are a pregap that the sheet did not name.
  const marks: Mark[] = [{ ...file.marks[0], index: 0, sector: 0 }, ...file.marks];
  let offset = 0;
  return marks.map((mark, i) => {
    const { sectorBytes } = MODES[mark.track.mode];
    const remaining = Math.floor((file.contents.size - offset) / sectorBytes);
    const next = marks.at(i + 1);
    if (remaining < mark.index && (mark.index === 1 || !next)) throw cutShort(file, mark, mark.sector + remaining);
    const run = sliceOf(file.contents, offset, (next ? next.sector - mark.sector : remaining) * sectorBytes);
    offset += run.size;
    return { mark, run };
  });
}

function cutShort(file: TrackFile, { track, sector }: Mark, fileSectors: number): BuildError {
  return new BuildError({
    file: file.path,
    cause: `it has ${Math.max(fileSectors, 0)} whole sectors, but track ${track.number} starts at sector ${sector}`,
    fix: "The copy is incomplete, or the sheet belongs to another rip. Copy or rip the disc again.",
  });
}
