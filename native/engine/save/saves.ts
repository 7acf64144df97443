// Saved games. One format serves every target.
import { pauseMusic } from "../audio/music.ts";
import { ByteBuffer, readI32, writeI32 } from "../core/bytes.ts";
import { host } from "../core/host.ts";
import type { Bytes } from "../core/intrinsics.ts";
import { fold, hashBytes, textOf } from "../core/text.ts";
import { mapName } from "../data/game.ts";
import { MapPart, Records } from "../data/map_lumps.ts";
import { findLump, type Lump, NO_LUMP, wad } from "../data/wad.ts";
import { stopDemo } from "../game/demo.ts";
import { enterLevel } from "../game/levels.ts";
import { Phase, session } from "../game/session.ts";
import { level, Terms, terms } from "../play/level.ts";
import { Archive, blankArchive } from "./archive.ts";
import { baselines, entry } from "./baseline.ts";
import { ChangeReader, startFrom, writeChanges } from "./changes.ts";
import { describeEntry, WORLD_PARTS } from "./world.ts";

export const SAVE_SLOTS: number = 6;
export const LONGEST_TITLE: number = 32;

const MAGIC = "DSAV";
const VERSION = 1;
// Where the header's fields are. The checksum covers all that follows it.
const VERSION_AT = 4;
const CHECKSUM_AT = 8;
const CONTENT_AT = 12;
const TITLE_AT = 16;

const scratch = new Archive();

function fileOf(slot: number): string {
  return `save${slot + 1}.dsav`;
}

/** A save only makes sense beside the very map that it was made in. */
function contentHash(map: Lump): number {
  let hash = wad.fingerprint;
  for (let part = MapPart.Things; part <= MapPart.Sectors; part++) {
    if (part !== MapPart.Things && part !== MapPart.Lines && part !== MapPart.Sectors) continue;
    const bytes = new Records(map, part).bytes;
    hash = hashBytes(hash, bytes, 0, bytes.length);
  }
  return hash;
}

export function encodeSave(title: string): ByteBuffer {
  const out = new ByteBuffer();
  out.pushText(MAGIC);
  out.pushI32(VERSION);
  out.pushI32(0);
  out.pushI32(contentHash(level.lump));
  out.push(Math.min(title.length, LONGEST_TITLE));
  out.pushText(title.slice(0, Math.min(title.length, LONGEST_TITLE)));
  writeChanges(out, entry, blankArchive());
  for (let part = 0; part < baselines.length; part++) {
    startFrom(scratch, baselines[part]);
    scratch.startWriting(false);
    WORLD_PARTS[part](scratch);
    writeChanges(out, scratch, baselines[part]);
  }
  let checksum = out.length;
  for (let i = CONTENT_AT; i < out.length; i++) checksum = fold(checksum, out.bytes[i]);
  writeI32(out.bytes, CHECKSUM_AT, checksum);
  return out;
}

/** Why the bytes are not a sound save, or "". */
function faultOf(bytes: Bytes): string {
  if (bytes.length <= TITLE_AT || textOf(bytes, 0, MAGIC.length) !== MAGIC) return "That is not a saved game.";
  if (readI32(bytes, VERSION_AT) !== VERSION) return "That game was saved by a newer version.";
  const sound = readI32(bytes, CHECKSUM_AT) === hashBytes(bytes.length, bytes, CONTENT_AT, bytes.length);
  return sound && TITLE_AT + bytes[TITLE_AT] < bytes.length ? "" : "That saved game is damaged.";
}

function readEntry(bytes: Bytes): ChangeReader {
  const reader = new ChangeReader(bytes, TITLE_AT + 1 + bytes[TITLE_AT]);
  reader.read(scratch, blankArchive());
  return reader;
}

/** Why a save cannot be loaded here, or "". It changes nothing. */
export function refusalOf(bytes: Bytes): string {
  if (faultOf(bytes) !== "") return faultOf(bytes);
  readEntry(bytes);
  const saved = new Terms();
  saved.describe(scratch);
  const map = findLump(mapName(saved.episode, saved.map));
  const fits = map !== NO_LUMP && readI32(bytes, CONTENT_AT) === contentHash(map);
  return fits ? "" : "That was saved in another game,\nor with other add-ons.";
}

/** The save must be one that `refusalOf` passes. */
export function decodeSave(bytes: Bytes): void {
  const reader = readEntry(bytes);
  describeEntry(scratch);
  enterLevel();
  for (let part = 0; part < baselines.length; part++) {
    reader.read(scratch, baselines[part]);
    WORLD_PARTS[part](scratch);
  }
  pauseMusic(session.paused);
}

/** Empty if the slot is. */
export function saveTitle(slot: number): string {
  const bytes = host.load(fileOf(slot));
  if (bytes === null) return "";
  return faultOf(bytes) === "" ? textOf(bytes, TITLE_AT + 1, TITLE_AT + 1 + bytes[TITLE_AT]) : "(unreadable)";
}

/** Returns why it was not saved, or "". */
export function saveGame(slot: number, title: string): string {
  if (session.phase !== Phase.Level) return "There is no level to save.";
  if (session.linked) return "A wireless game cannot be saved.";
  const save = encodeSave(title === "" ? mapName(terms.episode, terms.map) : title);
  return host.store(fileOf(slot), save.bytes, save.length)
    ? ""
    : "The game could not be saved.\nAn earlier save is still there.";
}

/** Returns why it was not loaded, or "". */
export function loadGame(slot: number): string {
  const bytes = host.load(fileOf(slot));
  if (bytes === null) return "There is no game saved there.";
  const refusal = refusalOf(bytes);
  if (refusal !== "") return refusal;
  session.announceChange();
  stopDemo();
  decodeSave(bytes);
  session.localPlayers = terms.isNetGame() ? 2 : 1;
  session.viewPlayer = 0;
  return "";
}
