// Files as chains of records. A file is its newest chain that is whole, and every other record is spare.
import { asBytes, type Bytes } from "../../engine/core/intrinsics.ts";
import { findName } from "../../engine/core/text.ts";
import { SAVE_SLOTS } from "../../engine/save/saves.ts";
import {
  addRecord,
  DATA_SIZE,
  listRecords,
  MOST_RECORDS,
  readRecord,
  type SaveRecord,
  writeRecord,
} from "./records.ts";

const FILE_NAMES: readonly string[] = [
  "settings.ini",
  ...Array.from({ length: SAVE_SLOTS }, (_, slot) => `save${slot + 1}.dsav`),
];

let records: SaveRecord[] = [];

export function openSaves(): void {
  records = listRecords();
}

function partsOf(length: number): number {
  return Math.max(((length + DATA_SIZE - 1) / DATA_SIZE) | 0, 1);
}

/** Empty if a part is missing. */
function chainFrom(first: SaveRecord): SaveRecord[] {
  const chain: SaveRecord[] = [];
  for (let part = 0; part < partsOf(first.length) && chain.length === part; part++) {
    for (const record of records) {
      if (record.generation === first.generation && record.part === part && chain.length === part) chain.push(record);
    }
  }
  if (chain.length < partsOf(first.length)) chain.length = 0;
  return chain;
}

function chainOf(file: number): SaveRecord[] {
  let newest: SaveRecord[] = [];
  for (const record of records) {
    if (record.file !== file || record.part !== 0) continue;
    const chain = chainFrom(record);
    if (chain.length > 0 && (newest.length === 0 || record.generation > newest[0].generation)) newest = chain;
  }
  return newest;
}

function spareRecords(): SaveRecord[] {
  const inUse = new Uint8Array(records.length);
  for (let file = 0; file < FILE_NAMES.length; file++) for (const record of chainOf(file)) inUse[record.id] = 1;
  const spare: SaveRecord[] = [];
  for (const record of records) if (inUse[record.id] === 0) spare.push(record);
  return spare;
}

/** Null if there is none. */
export function loadSaved(name: string): Bytes | null {
  const chain = chainOf(findName(FILE_NAMES, name));
  if (chain.length === 0) return null;
  const bytes = new Uint8Array(chain[0].length);
  for (const record of chain) readRecord(record, bytes);
  return asBytes(bytes);
}

/**
 * The new chain is written beside the old, so that a power cut loses nothing. Only when the EEPROM has no room for
 * both does it take the old one's records too.
 */
export function storeSaved(name: string, bytes: Uint8Array, length: number): boolean {
  const file = findName(FILE_NAMES, name);
  const parts = partsOf(length);
  let spareCount = spareRecords().length;
  // Records cannot be given back, so none is added for a file that could never fit.
  if (file < 0 || parts > MOST_RECORDS - records.length + spareCount + chainOf(file).length) return false;
  if (spareCount < parts) {
    while (spareCount < parts && addRecord()) spareCount++;
    records = listRecords();
  }

  const room = spareRecords();
  for (const record of chainOf(file)) room.push(record);
  if (room.length < parts) return false;
  let generation = 1;
  for (const record of records) generation = Math.max(generation, record.generation + 1);
  for (let part = 0; part < parts; part++) {
    const record = room[part];
    record.generation = generation;
    record.file = file;
    record.part = part;
    record.length = length;
    writeRecord(record, bytes);
  }
  // The console never says that a write failed.
  records = listRecords();
  const chain = chainOf(file);
  return chain.length > 0 && chain[0].generation === generation;
}
