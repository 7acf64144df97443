// Our own file, which tells the program how its disc was made.
import { Buffer } from "node:buffer";
import { HostField, type Pace } from "../../../native/hosts/gamewave/disc.ts";
import type { OsdMode } from "./colour.ts";
import type { Remap } from "./remap.ts";

export interface HostSettings {
  pace: Pace;
  /** 0 if the disc has no sounds. */
  volumeLevels: number;
  pixelFormat: OsdMode;
  saveName: string;
  remap: Remap;
}

export function writeHostFile({ pace, volumeLevels, pixelFormat, saveName, remap }: HostSettings): Uint8Array {
  const file = Buffer.alloc(HostField.End);
  file[HostField.Pace] = pace;
  file[HostField.VolumeLevels] = volumeLevels;
  file.write(pixelFormat, HostField.OsdMode);
  file.write(saveName, HostField.SaveName);
  file.set(remap.codes, HostField.Codes);
  file.set(remap.indices, HostField.Indices);
  return file;
}
