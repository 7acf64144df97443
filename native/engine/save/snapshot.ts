// Snapshots: the root of all mutable state, down to menus and sound, from which a run continues bit for bit.
import { describeAudio, MOST_AUDIO_WORDS, setListeners } from "../audio/audio.ts";
import { readI32, writeI32 } from "../core/bytes.ts";
import type { Bytes } from "../core/intrinsics.ts";
import { cosmeticDice } from "../core/random.ts";
import { fold } from "../core/text.ts";
import { isPsx } from "../data/disc.ts";
import { mapName } from "../data/game.ts";
import { findLump, lumpCount, lumpName, NO_LUMP, wad } from "../data/wad.ts";
import { describeClock } from "../game/clock.ts";
import { describeCommands } from "../game/commands.ts";
import { demo } from "../game/demo.ts";
import { finale } from "../game/finale.ts";
import { enterLevel } from "../game/levels.ts";
import { Phase, session } from "../game/session.ts";
import { tally } from "../game/tally.ts";
import { describeTitle } from "../game/title.ts";
import { describeInput } from "../input/input.ts";
import { level, terms } from "../play/level.ts";
import { players } from "../play/player.ts";
import { describeFire } from "../render/psx/sky.ts";
import { options, setOption } from "../settings/options.ts";
import { describeUi } from "../ui/ui.ts";
import { Archive } from "./archive.ts";
import { entry } from "./baseline.ts";
import { describeEntry, WORLD_PARTS } from "./world.ts";

const MAGIC = 0x504e5344;
const VERSION = 1;
/** Magic, version, the data's fingerprint, the number of words that follow, and their checksum. */
const HEADER_SIZE = 20;

const state = new Archive();

function describeRoot(archive: Archive): void {
  const hasLevel = archive.flag(session.phase !== Phase.Title) && describeLevelStart(archive);
  if (hasLevel) { for (const part of WORLD_PARTS) part(archive); }
  session.describe(archive);
  if (!hasLevel) session.phase = Phase.Title;
  if (!players[session.viewPlayer].present) session.viewPlayer = 0;
  if (session.phase === Phase.Tally) tally.describe(archive);
  if (session.phase === Phase.Finale) finale.describe(archive);
  demo.describe(archive);
  describeTitle(archive);
  describeClock(archive);
  describeInput(archive);
  describeCommands(archive);
  cosmeticDice.position = archive.index(cosmeticDice.position, 256);
  for (let option = 0; option < options.length; option++) setOption(option, archive.int(options[option]));
  chooseListeners();
  describeAudio(archive);
  describeUi(archive);
  if (isPsx()) describeFire(archive);
}

export function chooseListeners(): void {
  const split = session.localPlayers === 2;
  setListeners(players[split ? 0 : session.viewPlayer], split ? players[1] : null);
}

/** Loads a level only if the snapshot is from another one, or from another attempt at it. False if there is none. */
function describeLevelStart(archive: Archive): boolean {
  const length = archive.count(entry.length);
  let same = length === entry.length && level.lump !== NO_LUMP;
  entry.reserve(length);
  entry.length = length;
  for (let i = 0; i < length; i++) {
    const word = archive.int(entry.words[i]);
    if (word !== entry.words[i]) same = false;
    entry.words[i] = word;
  }
  if (same) return true;
  entry.startReading(false);
  describeEntry(entry);
  if (findLump(mapName(terms.episode, terms.map)) === NO_LUMP) {
    entry.length = 0;
    return false;
  }
  enterLevel();
  return true;
}

/** Room for the largest map in the data, with four thousand more things than it starts with. */
export function snapshotLimit(): number {
  let largest = 0;
  for (let lump = 0; lump + 7 < lumpCount(); lump++) {
    if (lumpName(lump) !== "THINGS") continue;
    // In words for each byte of the lump: things, lines, and sectors with an effect or two each.
    largest = Math.max(
      largest,
      Math.min(wad.size[lump], 1 << 20) * 4 + (wad.size[lump + 1] >> 5) + Math.min(wad.size[lump + 7], 1 << 20) * 2,
    );
  }
  return HEADER_SIZE + 4 * (largest + 4000 * 36 + MOST_AUDIO_WORDS + MOST_OTHER_WORDS);
}

const MOST_OTHER_WORDS = 40000;

/** Returns the bytes used, or 0 if there is not the room. */
export function saveSnapshot(into: Uint8Array): number {
  state.startWriting(true);
  describeRoot(state);
  const count = state.length;
  if (HEADER_SIZE + count * 4 > into.length) return 0;
  const checksum = packWords(state.words, count, into, HEADER_SIZE);
  writeI32(into, 0, MAGIC);
  writeI32(into, 4, VERSION);
  writeI32(into, 8, wad.fingerprint);
  writeI32(into, 12, count);
  writeI32(into, 16, checksum);
  return HEADER_SIZE + count * 4;
}

/** A snapshot that is damaged, or from other data, is refused and changes nothing. */
export function loadSnapshot(from: Bytes): boolean {
  if (from.length < HEADER_SIZE || readI32(from, 0) !== MAGIC || readI32(from, 4) !== VERSION) return false;
  const count = readI32(from, 12);
  if (readI32(from, 8) !== wad.fingerprint || count < 0 || count > (from.length - HEADER_SIZE) >> 2) return false;
  state.reserve(count);
  if (unpackWords(from, HEADER_SIZE, state.words, count) !== readI32(from, 16)) return false;
  state.length = count;
  state.startReading(true);
  describeRoot(state);
  return true;
}

/**
 * Returns the words' checksum.
 * @replaceable
 */
function packWords(words: Int32Array, count: number, into: Uint8Array, at: number): number {
  let checksum = count;
  for (let i = 0; i < count; i++) {
    checksum = fold(checksum, words[i]);
    writeI32(into, at + i * 4, words[i]);
  }
  return checksum;
}

/** @replaceable */
function unpackWords(from: Bytes, at: number, words: Int32Array, count: number): number {
  let checksum = count;
  for (let i = 0; i < count; i++) {
    words[i] = readI32(from, at + i * 4);
    checksum = fold(checksum, words[i]);
  }
  return checksum;
}
