// What starting a package amounts to: a .3dsx as Luma3DS loads it, and a .cia as its extended header declares.
import { Buffer } from "node:buffer";
import { readCia } from "../formats/cia.ts";
import { type Executable, PAGE } from "../formats/executable.ts";
import { executableOf } from "../formats/ncch.ts";
import { MODULES, type Permissions } from "../formats/permissions.ts";
import { relocate } from "../formats/relocation.ts";
import { read, type Source } from "../formats/source.ts";
import { readThreeDsx } from "../formats/three_dsx.ts";
import { type Ram, viewOf } from "./memory.ts";
import type { SdCard } from "./sd_card.ts";
import { demand } from "./violation.ts";

export type Model = "old" | "new";

type Rights = Pick<
  Permissions,
  | "stackSize"
  | "priority"
  | "handleTableSize"
  | "systemCallAccess"
  | "serviceAccessControl"
  | "dependency"
  | "fileSystemAccess"
  | "ioRegisterMapping"
  | "memoryMapping"
>;

export interface Launch {
  model: Model;
  executable: Executable;
  permissions: Rights;
  memoryBytes: number;
  linearAddress: number;
  /** Only an installed title has one. */
  romfs?: Source;
  /** Only a .3dsx has them. */
  arguments?: { address: number; page: Ram };
}

const MIB: number = 2 ** 20;
/** Not where the program was linked, so that a missing relocation shows. */
const HOMEBREW_BASE: number = 0x00123000;
const ARGUMENTS_ADDRESS: number = 0x00100000;
const RETURN_TO_LAUNCHER: number = 4;

// deno-fmt-ignore
const HOMEBREW_RIGHTS: Rights = {
  stackSize: 0x1000,
  priority: 0x30,
  handleTableSize: 0x200,
  systemCallAccess: Array.from({ length: 0x80 }, (_, number) => number),
  serviceAccessControl: [
    "APT:U", "cfg:u", "csnd:SND", "dsp::DSP", "fs:USER", "gsp::Gpu", "hid:USER", "ir:rst", "ndm:u", "nwm::UDS",
    "ptm:sysm",
  ],
  dependency: Object.keys(MODULES),
  fileSystemAccess: ["DirectSdmc"],
  ioRegisterMapping: ["1FF00000-1FF7FFFF"],
  memoryMapping: ["1F000000-1F5FFFFF:r"],
};

/** Copies the package to `path` on the card, where the program must find its own RomFS. */
function launchHomebrew(source: Source, model: Model, card: SdCard, path: string): Launch {
  card.put(path, source);
  const executable = relocate(readThreeDsx(source).program, HOMEBREW_BASE);
  const page = new Uint8Array(PAGE);
  viewOf(page).setUint32(4, 1, true); // After an empty list of handles: one argument.
  page.set(Buffer.from(`sdmc:${path}`), 8);
  if (Buffer.from(executable.text.subarray(4, 8)).toString() === "_prm") {
    const block = viewOf(executable.text);
    block.setUint32(0x08, ARGUMENTS_ADDRESS, true);
    block.setUint32(0x18, ARGUMENTS_ADDRESS + 4, true);
    block.setUint32(0x1c, RETURN_TO_LAUNCHER, true);
  }
  return {
    model,
    executable,
    permissions: HOMEBREW_RIGHTS,
    memoryBytes: (model === "new" ? 124 : 64) * MIB,
    linearAddress: 0x30000000,
    arguments: { address: ARGUMENTS_ADDRESS, page },
  };
}

function launchTitle(source: Source, model: Model): Launch {
  const cia = readCia(source);
  for (const { name, good } of cia.checkHeaders()) demand(good, "permission", `the title's ${name} does not match`);
  const { permissions } = cia.ncch.exheader;
  const { systemMode, systemModeExt, releaseKernelMinor } = permissions;
  return {
    model,
    executable: executableOf(cia.ncch),
    permissions,
    memoryBytes: parseInt(model === "new" && systemModeExt !== "Legacy" ? systemModeExt : systemMode) * MIB,
    linearAddress: releaseKernelMinor >= 44 ? 0x30000000 : 0x14000000,
    romfs: cia.ncch.hashTree?.romfs,
  };
}

export function launchOf(source: Source, model: Model, card: SdCard, homebrewPath: string): Launch {
  const isHomebrew = Buffer.from(read(source, "header", 0, 4)).toString() === "3DSX";
  return isHomebrew ? launchHomebrew(source, model, card, homebrewPath) : launchTitle(source, model);
}
