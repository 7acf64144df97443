// Reads the sound module. Whatever lies outside it reads as 0, so no damage to it can make an index stray.
import { NO_BYTES, readI32 } from "../../core/bytes.ts";
import { clamp } from "../../core/fixed.ts";
import type { Bytes } from "../../core/intrinsics.ts";
import { WITH_PSX } from "../../core/target.ts";
import { cachedLump, findLump, type Lump, lumpCount, NO_LUMP, readLump } from "../../data/wad.ts";
import { Sound, SOUND_COUNT } from "../../rules/sounds.ts";
import { FIRST_SONG, MODULE_LUMP, SEQUENCE_COUNT_AT, SequenceWord } from "./format.ts";

export const NO_SEQUENCE: number = 0;
/** Places are kept below this, so that sums of them cannot overflow. */
export const MOST_WORDS: number = 1 << 23;

const EFFECTS = `None Sgcock Punch Itmbk Firsht2 Barexp Firxpl Pistol Shotgn Plasma Bfg Sawup Sawidl Sawful Sawhit
  Rlaunc Rxplod Pstart Pstop Doropn Dorcls Stnmov Swtchn Swtchx Itemup Wpnup Oof Telept Noway Dshtgn Dbopn Dbload Dbcls
  Plpain Pldeth Slop Posit1 Posit2 Posit3 Podth1 Podth2 Podth3 Posact Popain Dmpain Dmact Claw Bgsit1 Bgsit2 Bgdth1
  Bgdth2 Bgact Sgtsit Sgtatk Sgtdth Brssit Brsdth Cacsit Cacdth Sklatk Skldth Kntsit Kntdth Pesit Pepain Pedth Bspsit
  Bspdth Bspact Bspwlk Manatk Mansit Mnpain Mandth Firsht Skesit Skedth Skeact Skeatk Skeswg Skepch Cybsit Cybdth Hoof
  Metal Spisit Spidth Bdopn Bdcls Getpow`.split(/\s+/);
/** Those of the monsters that the retail games lack. They come after the songs. */
const ADDED_EFFECTS = `Vilsit Vipain Vildth Vilact Vilatk Flamst Flame Sssit Ssdth Keenpn Keendt Bossit Bospit Bospn
  Bosdth Boscub`.split(/\s+/);
const FIRST_ADDED_EFFECT = FIRST_SONG + 30;
const STAND_INS: Record<string, string> = { Chgun: "Pistol", Pdiehi: "Pldeth" };

/** By Sound. */
export const EFFECT_SEQUENCES: Uint8Array = Uint8Array.from({ length: SOUND_COUNT }, (_, sound) => {
  const name = STAND_INS[Sound[sound]] ?? Sound[sound];
  const added = ADDED_EFFECTS.indexOf(name);
  return added >= 0 ? FIRST_ADDED_EFFECT + added : Math.max(EFFECTS.indexOf(name), NO_SEQUENCE);
});

let moduleLump: Lump = NO_LUMP;
let module: Bytes = NO_BYTES;

export function loadModule(): void {
  if (!WITH_PSX) return;
  moduleLump = findLump(MODULE_LUMP);
  module = moduleLump === NO_LUMP ? NO_BYTES : readLump(moduleLump);
}

/** Whether sound is the PlayStation's. */
export function hasModule(): boolean {
  return WITH_PSX && moduleLump !== NO_LUMP;
}

export function word(at: number): number {
  return at >= 0 && at < module.length >> 2 ? readI32(module, 4 * at) : 0;
}

export function wordUpTo(at: number, highest: number): number {
  return clamp(word(at), 0, highest);
}

/** Where a sequence's words are. For one that the module lacks, they all read as 0. */
export function sequencePlace(sequence: number): number {
  if (sequence <= NO_SEQUENCE || sequence >= wordUpTo(SEQUENCE_COUNT_AT, 0xffff)) return -SequenceWord.Count;
  return wordUpTo(SEQUENCE_COUNT_AT + 1 + sequence, MOST_WORDS);
}

/** 0 if the module has no such effect. */
export function effectMilliseconds(sound: Sound): number {
  return wordUpTo(sequencePlace(EFFECT_SEQUENCES[sound]) + SequenceWord.Milliseconds, 1 << 20);
}

export function sampleBytes(sample: number): Bytes {
  const lump = moduleLump + 1 + sample;
  return lump < lumpCount() ? cachedLump(lump) : NO_BYTES;
}
