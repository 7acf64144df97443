// Data sectors, which rips store with more or less of their framing.
import { type ByteSource, readRange, reframed } from "../byte_source.ts";
import { DATA_BYTES, MODES, RAW_SECTOR_BYTES, SECTORS_PER_SECOND, SYNC, timeOf, type TrackMode } from "./sheet.ts";
import type { Track } from "./tracks.ts";

/** Where an ISO 9660 file system begins. */
export const DESCRIPTOR_SECTOR: number = 16;
const DESCRIPTOR_START = [1, ...new TextEncoder().encode("CD001")];
const DATA_MODES = (Object.keys(MODES) as TrackMode[]).filter((mode) => mode !== "AUDIO");

async function holds(source: ByteSource, offset: number, expected: readonly number[]): Promise<boolean> {
  if (offset + expected.length > source.size) return false;
  return (await readRange(source, offset, expected.length)).every((byte, i) => byte === expected[i]);
}

async function modeWithFileSystem(source: ByteSource, modes: TrackMode[]): Promise<TrackMode | undefined> {
  for (const mode of modes) {
    const { sectorBytes, dataAt } = MODES[mode];
    if (await holds(source, DESCRIPTOR_SECTOR * sectorBytes + dataAt, DESCRIPTOR_START)) return mode;
  }
}

/** The mode of an image that has no sheet. Its extension is no guide: many an .iso holds raw sectors. */
export async function detectMode(image: ByteSource): Promise<TrackMode | undefined> {
  const mode = await modeWithFileSystem(image, DATA_MODES);
  if (mode || !await holds(image, 0, SYNC)) return mode;
  return await holds(image, SYNC.length + 3, [1]) ? "MODE1/2352" : "MODE2/2352";
}

/** The mode in which a track shows a file system, if it has one. Sheets often say MODE1 for MODE2. */
export function fileSystemMode({ mode, body }: Track): Promise<TrackMode | undefined> {
  const alike = DATA_MODES.filter((other) => mode !== "AUDIO" && MODES[other].sectorBytes === MODES[mode].sectorBytes);
  return modeWithFileSystem(body, alike);
}

/** The 2048 data bytes of each sector. */
export function dataOf(sectors: ByteSource, mode: TrackMode): ByteSource {
  const { sectorBytes, dataAt } = MODES[mode];
  return reframed(sectors, sectorBytes, DATA_BYTES, (from, to) => to.set(from.subarray(dataAt, dataAt + DATA_BYTES)));
}

/** The sync pattern, the address in decimal digits and the mode. Addresses count from two seconds before LBA 0. */
export function sectorHeader(lba: number, mode: 1 | 2): number[] {
  return [...SYNC, ...timeOf(lba + 2 * SECTORS_PER_SECOND).map((digits) => parseInt(digits, 16)), mode];
}

/** MODE2/2336 sectors, the first of them at `lba`, with their headers put back to make MODE2/2352. */
export function withHeaders(sectors: ByteSource, lba: number): ByteSource {
  return reframed(sectors, MODES["MODE2/2336"].sectorBytes, RAW_SECTOR_BYTES, (from, to, index) => {
    to.set(sectorHeader(lba + index, 2));
    to.set(from, RAW_SECTOR_BYTES - from.length);
  });
}
