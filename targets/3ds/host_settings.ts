// What the 3DS host asks of its package. The edition's choices reach it as a RomFS file, so one program serves all.
import { SCHEMES_FILE } from "../../native/engine/handheld/scheme_names.ts";
import { layout, magic, text, u32 } from "../../pipeline/layout.ts";

export const HOST_SETTINGS_FILE: string = "host.bin";
export const PACK_FILE: string = "game.wad";

/** Room for the frame buffers of both screens and both eyes, and for queued sound. */
export const MIN_LINEAR_HEAP_MIB: number = 2;
/** The size of the address range that the kernel keeps for a heap. */
export const MAX_HEAP_MIB: number = 96;

/** What an installed title's extended header must allow. */
export const HOST_NEEDS: { services: readonly string[]; systemCalls: readonly number[] } = {
  services: [
    "APT:U",
    "cfg:u",
    "dsp::DSP",
    "fs:USER",
    "gsp::Gpu",
    "hid:USER",
    "ir:rst",
    "ndm:u",
    "nwm::UDS",
    "ptm:sysm",
  ],
  // deno-fmt-ignore
  systemCalls: [
    0x01, 0x03, 0x08, 0x09, 0x0a, 0x13, 0x14, 0x17, 0x18, 0x19, 0x1e, 0x1f, 0x20, 0x23, 0x24, 0x25, 0x28, 0x2d, 0x32, 0x38, 0x39,
    0x3a, 0x3c,
  ],
};

export interface HostSettings {
  /** The edition's folder under `sdmc:/3ds/doomsmith/`: at most 31 ASCII characters. */
  id: string;
  /** 0 takes all that is free. */
  heapMiB: number;
  linearHeapMiB: number;
}

/** All that an edition tells our engine's host. */
export interface HostFiles extends HostSettings {
  /** The text of the control schemes. */
  schemes: string;
}

/** Mirrors `Settings` in native/hosts/3ds/settings.h. */
const SettingsRecord = layout("host settings", "little-endian", {
  magic: magic("DSM3"),
  heapMiB: u32,
  linearHeapMiB: u32,
  id: text(32),
});

export function hostFiles({ schemes, ...settings }: HostFiles): [path: string, bytes: Uint8Array][] {
  return [[HOST_SETTINGS_FILE, hostSettings(settings)], [SCHEMES_FILE, new TextEncoder().encode(schemes)]];
}

export function hostSettings(settings: HostSettings): Uint8Array {
  return SettingsRecord.write({ magic: "DSM3", ...settings, id: `${settings.id}\0` });
}
