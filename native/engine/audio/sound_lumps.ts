// Which lump each sound is, and what its header says. The samples themselves are the mixer's business.
import { readI32, readU16 } from "../core/bytes.ts";
import { host } from "../core/host.ts";
import { findLump, type Lump, NO_LUMP, wad } from "../data/wad.ts";
import { TICS_PER_SECOND } from "../play/level.ts";
import { Sound, SOUND_COUNT } from "../rules/sounds.ts";
import { renamed } from "../rules/texts.ts";

const HEADER_SIZE = 8;
const DIGITISED = 3;
/** The first and last sample are each repeated this often, and the header counts the repeats. */
const PADDING = 16;
/** The original plays nothing as short as this, and add-ons use such lumps to mute a sound. */
const TOO_SHORT = 48;
const LOWEST_LUMP_RATE = 1000;
/** The rest of a longer sound is left out. */
const MOST_SAMPLES = 1 << 24;

/** Where a lump's unsigned 8-bit samples start. */
export const FIRST_SAMPLE: number = HEADER_SIZE + PADDING;

/** The chaingun's sound is the pistol's. */
const LUMP_NAMES: readonly string[] = Array.from(
  { length: SOUND_COUNT },
  (_, sound) => `DS${Sound[sound === Sound.Chgun ? Sound.Pistol : sound].toUpperCase()}`,
);

export class SoundLump {
  known: boolean = false;
  lump: Lump = NO_LUMP;
  rate: number = 0;
  /** How many samples there are. 0 if the lump is missing, or is no sound that can be played. */
  length: number = 0;

  tics(): number {
    return (this.length * TICS_PER_SECOND / this.rate) | 0;
  }

  read(lump: Lump): void {
    this.known = true;
    this.lump = lump;
    this.length = 0;
    if (lump === NO_LUMP || wad.size[lump] < HEADER_SIZE) return;
    const header = host.readFile(wad.file[lump], wad.offset[lump], HEADER_SIZE);
    if (header === null || readU16(header, 0) !== DIGITISED) return;
    this.rate = readU16(header, 2);
    const length = Math.min(readI32(header, 4), Math.min(wad.size[lump] - HEADER_SIZE, MOST_SAMPLES));
    if (length > TOO_SHORT && this.rate >= LOWEST_LUMP_RATE) this.length = length - 2 * PADDING;
  }
}

const soundLumps: readonly SoundLump[] = LUMP_NAMES.map(() => new SoundLump());

export function soundLump(sound: Sound): SoundLump {
  const entry = soundLumps[sound];
  if (!entry.known) entry.read(findLump(renamed(LUMP_NAMES[sound])));
  return entry;
}

export function forgetSoundLumps(): void {
  for (const entry of soundLumps) entry.known = false;
}
