// The engine's files: game data and launch settings on the disc, saves and options in the EEPROM.
import { NO_BYTES } from "../../engine/core/bytes.ts";
import type { Bytes } from "../../engine/core/intrinsics.ts";
import { FAILED, pointer, zfile } from "./console.ts";
import { DATA_FOLDER, wadName } from "./disc.ts";
import { makeRoom } from "./memory.ts";
import { loadSaved } from "./saves.ts";

const wads: number[] = [];
let isLaunchSpent: boolean = false;

export function openData(): void {
  while (true) {
    const file = zfile.OpenFile(`${DATA_FOLDER}/${wadName(wads.length)}`);
    if (file === FAILED) return;
    wads.push(file);
  }
}

/** From now on the game boots to its title, whatever the disc was built to start with. */
export function spendLaunch(): void {
  isLaunchSpent = true;
}

export function fileSize(file: number): number {
  return file < wads.length ? zfile.GetFileSize(wads[file]) : -1;
}

export function fileName(file: number): string {
  return wadName(file);
}

export function readFile(file: number, offset: number, count: number): Bytes | null {
  return read(wads[file], offset, count);
}

function read(file: number, offset: number, count: number): Bytes | null {
  if (count === 0) return NO_BYTES;
  // What is read is held twice for a moment.
  makeRoom(count * 2);
  const buffer = zfile.ReadBytes(file, offset, count);
  if (buffer === null) return null;
  const bytes = pointer.ToStringRange(buffer, 0, count);
  pointer.DestroyUserData(buffer);
  return bytes.length === count ? bytes : null;
}

export function readFromDisc(name: string): Bytes | null {
  const file = zfile.OpenFile(`${DATA_FOLDER}/${name}`);
  if (file === FAILED) return null;
  const bytes = read(file, 0, zfile.GetFileSize(file));
  zfile.CloseFile(file);
  return bytes;
}

export function load(name: string): Bytes | null {
  if (name.slice(0, 7) !== "launch.") return loadSaved(name);
  return isLaunchSpent ? null : readFromDisc(name);
}
