// The lumps of all the data files, as one directory in which later files hide earlier ones.
import { NO_BYTES, readI32 } from "../core/bytes.ts";
import { host } from "../core/host.ts";
import { type Bytes, fail } from "../core/intrinsics.ts";
import { NameTable } from "../core/name_table.ts";
import { fold, hashText, nameAt, textOf } from "../core/text.ts";

/** A position in the directory, or NO_LUMP. */
export type Lump = number;
export const NO_LUMP: Lump = -1;

/** Sprites and flats lie between markers, and may share names with other lumps. */
export enum Space {
  Global,
  Sprites,
  Flats,
}

/** A pack is several WADs end to end. This empty lump stands where one ends, and is not itself listed. */
export const SEAM: string = "DSM_SEAM";
/** The edition's settings, which are a pack's last lump. */
export const SETTINGS_LUMP: string = "DSMITH";
export const MOST_LUMPS: number = 65535;

const HEADER_SIZE = 12;
const ENTRY_SIZE = 16;

class Directory {
  readonly table: NameTable = new NameTable();
  readonly file: number[] = [];
  readonly offset: number[] = [];
  readonly size: number[] = [];
  readonly space: Space[] = [];
  readonly cache: (Bytes | null)[] = [];
  /** Lumps below this come from the game itself, and the rest from add-ons. */
  firstAddOn: Lump = 0;
  /** Tells one set of game data from another, whichever target it was packed for. */
  fingerprint: number = 0;
  /** Called before each read, for whatever must go on during a long load. */
  whileReading: (() => void) | null = null;
}

export const wad: Directory = new Directory();

/** Lists the lumps of every file that the host offers. The first must be a game, unless `anyKind` is set. */
export function openWads(anyKind: boolean = false): void {
  wad.table.clear();
  wad.file.length = 0;
  wad.offset.length = 0;
  wad.size.length = 0;
  wad.space.length = 0;
  wad.cache.length = 0;
  wad.firstAddOn = MOST_LUMPS;
  wad.fingerprint = 0;
  if (host.fileSize(0) < 0) fail("There is no game data.");
  for (let file = 0; host.fileSize(file) >= 0; file++) {
    listLumps(file, file === 0 && !anyKind);
    wad.firstAddOn = Math.min(wad.firstAddOn, lumpCount());
  }
}

/** Stops with a message in the form that the build also shows: file, cause, and on a second line the fix. */
export function failInFile(file: number, cause: string, fix: string): never {
  fail(`${host.fileName(file)}: ${cause}\n${fix}`);
}

export function failInLump(lump: Lump, cause: string): never {
  failInFile(wad.file[lump], `${lumpName(lump)} ${cause}`, "The file is damaged. Get a fresh copy of it.");
}

function read(file: number, offset: number, count: number): Bytes {
  const listener = wad.whileReading;
  if (listener !== null) listener();
  const bytes = count === 0 ? NO_BYTES : host.readFile(file, offset, count);
  if (bytes === null) {
    failInFile(file, `${count} bytes at ${offset} cannot be read`, "Check the disk or card it is on.");
  }
  return bytes;
}

function failCutShort(file: number, what: string): never {
  failInFile(
    file,
    `${what}, but the file has ${host.fileSize(file)} bytes`,
    "The copy looks cut short or damaged. Copy it again from your disc or download.",
  );
}

function listLumps(file: number, isGame: boolean): void {
  const fileSize = host.fileSize(file);
  if (fileSize < HEADER_SIZE) failCutShort(file, `a WAD's header takes ${HEADER_SIZE} bytes`);
  const header = read(file, 0, HEADER_SIZE);
  const kind = textOf(header, 0, 4);
  if (kind !== "IWAD" && kind !== "PWAD") {
    failInFile(
      file,
      "it does not begin with IWAD or PWAD",
      "Give a Doom .wad file. If it is in a zip, unpack it first.",
    );
  }
  if (isGame && kind === "PWAD") {
    failInFile(
      file,
      "this is an add-on (a PWAD), not a game",
      "It also needs the game that it was made for, such as doom2.wad. List it among that game's add-ons.",
    );
  }
  const count = readI32(header, 4);
  const start = readI32(header, 8);
  if (count < 0 || count > MOST_LUMPS - lumpCount()) {
    failInFile(
      file,
      `its ${count} lumps pass the limit of ${MOST_LUMPS} in all`,
      "Use fewer add-ons, or a fresh copy.",
    );
  }
  if (start < 0 || start > fileSize - count * ENTRY_SIZE) {
    failCutShort(file, `its lump directory takes ${count * ENTRY_SIZE} bytes from byte ${start}`);
  }

  const entries = read(file, start, count * ENTRY_SIZE);
  let space = Space.Global;
  for (let at = 0; at < entries.length; at += ENTRY_SIZE) {
    const name = nameAt(entries, at + 8);
    const offset = readI32(entries, at);
    const size = readI32(entries, at + 4);
    if (size < 0 || (size > 0 && (offset < 0 || offset > fileSize - size))) {
      failCutShort(file, `lump ${name} takes ${size} bytes from byte ${offset}`);
    }
    space = spaceAfter(name, space);
    if (name === SEAM) {
      wad.firstAddOn = Math.min(wad.firstAddOn, lumpCount());
      continue;
    }
    wad.table.add(name);
    wad.file.push(file);
    wad.offset.push(offset);
    wad.size.push(size);
    wad.space.push(size === 0 ? Space.Global : space);
    wad.cache.push(null);
    if (name !== SETTINGS_LUMP) wad.fingerprint = fold(fold(wad.fingerprint, hashText(name)), size);
  }
}

function spaceAfter(name: string, space: Space): Space {
  if (name === "S_START" || name === "SS_START") return Space.Sprites;
  if (name === "F_START" || name === "FF_START") return Space.Flats;
  const ends = name === "S_END" || name === "SS_END" || name === "F_END" || name === "FF_END" || name === SEAM;
  return ends ? Space.Global : space;
}

export function lumpCount(): number {
  return wad.size.length;
}

export function lumpName(lump: Lump): string {
  return wad.table.names[lump];
}

/** The newest lump with this upper-case name, or NO_LUMP. Flats are found by `findFlat` alone. */
export function findLump(name: string): Lump {
  let lump = wad.table.find(name);
  while (lump !== NO_LUMP && wad.space[lump] === Space.Flats) lump = wad.table.previous(lump);
  return lump;
}

export function findFlat(name: string): Lump {
  return newestFlat(wad.table.find(name));
}

/** Of a lump and the older ones with its name, the first that is a flat. */
export function newestFlat(lump: Lump): Lump {
  while (lump !== NO_LUMP && wad.space[lump] !== Space.Flats) lump = wad.table.previous(lump);
  return lump;
}

/** Whether the game itself has a lump, whatever add-ons bring. */
export function gameHas(name: string): boolean {
  let lump = wad.table.find(name);
  while (lump >= wad.firstAddOn) lump = wad.table.previous(lump);
  return lump !== NO_LUMP;
}

export function requireLump(name: string): Lump {
  const lump = findLump(name);
  if (lump === NO_LUMP) failInFile(0, `it has no ${name} lump`, "Give a complete Doom game, such as doom2.wad.");
  return lump;
}

/** Reads a lump that is needed once. */
export function readLump(lump: Lump): Bytes {
  return read(wad.file[lump], wad.offset[lump], wad.size[lump]);
}

/** Reads a lump and keeps it until the next level. */
export function cachedLump(lump: Lump): Bytes {
  let bytes = wad.cache[lump];
  if (bytes === null) {
    bytes = readLump(lump);
    wad.cache[lump] = bytes;
  }
  return bytes;
}

export function forgetCachedLumps(): void {
  for (let lump = 0; lump < wad.cache.length; lump++) wad.cache[lump] = null;
}
