// The game's share of the EEPROM. A script can add a save there and rewrite it, but never delete or resize one, so
// all of ours are records of one size, which saves.ts chains together.
import { eeprom, pointer } from "./console.ts";
import { type Handle, lua } from "./lua.ts";

/** Any but 0 will do. The records are found by name. */
const APP_ID = 0xd00;
/** It fills 19 pages exactly. */
const RECORD_SIZE = 1010;
// A record is its generation, its place in a file, the data, and the generation's low half again.
const PLACE_AT = 4;
const DATA_AT = 8;
const SEAL_AT = RECORD_SIZE - 2;
export const DATA_SIZE: number = SEAL_AT - DATA_AT;
/** As many as an EEPROM holds when no other game has saved. */
export const MOST_RECORDS: number = 26;
const NO_FILE = 255;

export class SaveRecord {
  /** Counts the writing of files. All the records of one writing have the same. */
  generation: number = 0;
  file: number = NO_FILE;
  part: number = 0;
  /** Of the whole file. */
  length: number = 0;

  constructor(readonly id: number) {}
}

let appName: string = "";

export function chooseAppName(name: string): void {
  appName = name;
}

/** Null if it is damaged. The caller unloads it. */
function loadSave(id: number): Handle | null {
  const data = eeprom.LoadSaveByID(id);
  if (data === null || !lua.secondFlag()) return data;
  eeprom.UnloadData(data);
  return null;
}

/** Their ids hold until the next is added. One that is damaged, or was not written to its end, belongs to no file. */
export function listRecords(): SaveRecord[] {
  const records: SaveRecord[] = [];
  const count = eeprom.EnumerateGameSavesByName(appName);
  for (let id = 0; id < count; id++) {
    const record = new SaveRecord(id);
    records.push(record);
    const data = loadSave(id);
    if (data === null) continue;
    const generation = pointer.GetU32LSB(data, 0);
    const place = pointer.GetU32LSB(data, PLACE_AT);
    if (generation > 0 && pointer.GetU32LSB(data, SEAL_AT - 2) >>> 16 === (generation & 0xffff)) {
      record.generation = generation;
      record.file = place & 255;
      record.part = place >> 8 & 255;
      record.length = place >>> 16;
    }
    eeprom.UnloadData(data);
  }
  return records;
}

/** Copies its part of the whole file into place. */
export function readRecord(record: SaveRecord, into: Uint8Array): void {
  const data = loadSave(record.id);
  if (data === null) return;
  const first = record.part * DATA_SIZE;
  const part = pointer.ToStringRange(data, DATA_AT, DATA_AT + Math.min(into.length - first, DATA_SIZE));
  eeprom.UnloadData(data);
  for (let at = 0; at < part.length; at++) into[first + at] = part[at];
}

/** The caller destroys it. */
function encode(record: SaveRecord, bytes: Uint8Array): Handle {
  const data = pointer.CreateUserData(SEAL_AT + 4);
  pointer.SetU32LSB(data, 0, record.generation);
  pointer.SetU32LSB(data, PLACE_AT, record.file | record.part << 8 | record.length << 16);
  for (let at = 0; at < DATA_SIZE; at += 4) {
    const first = record.part * DATA_SIZE + at;
    let word = 0;
    for (let from = Math.min(first + 4, record.length) - 1; from >= first; from--) word = word << 8 | bytes[from];
    pointer.SetU32LSB(data, DATA_AT + at, word);
  }
  pointer.SetU32LSB(data, SEAL_AT, record.generation);
  return data;
}

/** `bytes` is the whole file. */
export function writeRecord(record: SaveRecord, bytes: Uint8Array): void {
  const data = encode(record, bytes);
  eeprom.SaveGameToExistingSlot(record.id, data);
  pointer.DestroyUserData(data);
}

/** A blank one. False if the EEPROM is full. */
export function addRecord(): boolean {
  const data = encode(new SaveRecord(0), new Uint8Array(0));
  const failed = eeprom.SaveGameToNewSlot(APP_ID, RECORD_SIZE, appName, "Saved games", data);
  pointer.DestroyUserData(data);
  return !failed;
}
