// What a rip says about itself, whichever format said it, before any of its files is looked at.

export const SECTORS_PER_SECOND: number = 75;
/** An audio sector, or a data sector with its header and check bytes. */
export const RAW_SECTOR_BYTES: number = 2352;
/** The part of a data sector that the file system uses. */
export const DATA_BYTES: number = 2048;

export type TrackMode = "MODE2/2352" | "MODE1/2352" | "MODE2/2336" | "MODE1/2048" | "MODE2/2048" | "AUDIO";

/** How much of each sector a rip stores, and where the data lies in that. */
export const MODES: Record<TrackMode, { sectorBytes: number; dataAt: number }> = {
  "MODE2/2352": { sectorBytes: 2352, dataAt: 24 },
  "MODE1/2352": { sectorBytes: 2352, dataAt: 16 },
  "MODE2/2336": { sectorBytes: 2336, dataAt: 8 },
  "MODE1/2048": { sectorBytes: 2048, dataAt: 0 },
  "MODE2/2048": { sectorBytes: 2048, dataAt: 0 },
  "AUDIO": { sectorBytes: 2352, dataAt: 0 },
};

/** Opens every raw data sector. */
export const SYNC: readonly number[] = [0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0];

export interface SheetTrack {
  number: number;
  mode: TrackMode;
  /** Silent sectors before the track that no file holds. */
  unstoredPregap: number;
  /** The same, after it. */
  postgap: number;
}

/** Where a track's pregap (index 0) or the track proper (index 1) begins in a file. */
export interface Mark {
  track: SheetTrack;
  index: 0 | 1;
  sector: number;
}

export interface SheetFile {
  name: string;
  /** In upper case: BINARY, MOTOROLA, WAVE, MP3 and so on. */
  type: string;
  /** At least one, in rising order. A track's index 0 may be in the file before its index 1. */
  marks: Mark[];
}

/** The files in disc order. Every track has exactly one index 1. */
export type Sheet = SheetFile[];

/** A file that holds one whole track, after `storedPregap` sectors. */
export function wholeFile(name: string, track: SheetTrack, storedPregap: number = 0): SheetFile {
  const pregap: Mark[] = storedPregap > 0 ? [{ track, index: 0, sector: 0 }] : [];
  return { name, type: "BINARY", marks: [...pregap, { track, index: 1, sector: storedPregap }] };
}

/** Minutes, seconds and frames, each of at least two digits. */
export function timeOf(sectors: number): string[] {
  const seconds = Math.floor(sectors / SECTORS_PER_SECOND);
  const parts = [Math.floor(seconds / 60), seconds % 60, sectors % SECTORS_PER_SECOND];
  return parts.map((part) => String(part).padStart(2, "0"));
}
