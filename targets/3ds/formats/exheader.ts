// The extended header tells the system how to load a title and what to allow it. The access descriptor that follows
// is the most that the title may ask for: here, a copy of what it does ask for.
import {
  array,
  bytes,
  constant,
  type Fields,
  layout,
  nested,
  padding,
  size64,
  text,
  u16,
  u32,
  u64,
  u8,
} from "../../../pipeline/layout.ts";
import { type Executable, PAGE, segmentOffsets, segmentsOf } from "./executable.ts";
import { KERNEL_WORDS, readKernelWords, writeKernelWords } from "./kernel_words.ts";
import {
  ARM9_RIGHTS,
  CPU_SPEEDS,
  FILE_SYSTEM_RIGHTS,
  MAX_DEPENDENCIES,
  MAX_SERVICES,
  moduleId,
  moduleName,
  nameOf,
  NEW_SYSTEM_MODES,
  type Permissions,
  RESOURCE_CATEGORIES,
  SYSTEM_MODES,
} from "./permissions.ts";
import { MODULUS, NO_SIGNATURE } from "./signature.ts";

export const CORE_VERSION: number = 2;

const Segment = layout("segment record", "little-endian", { address: u32, pages: u32, size: u32 });
export type Segment = Fields<typeof Segment>;

const Access = layout("access rights", "little-endian", {
  titleId: u64,
  coreVersion: constant(u32, CORE_VERSION),
  speed: u8,
  systemModeExt: u8,
  processorsAndMode: u8,
  priority: u8,
  maxCpu: u8,
  otherLimits: padding(31),
  extSaveDataId: size64,
  systemSaveDataId1: u32,
  systemSaveDataId2: u32,
  otherSaveData: u64,
  fileSystemAccess: u32,
  otherAttributes: padding(4),
  services: array(text(8), MAX_SERVICES),
  reserved1: padding(15),
  resourceLimitCategory: u8,
  kernelWords: array(u32, KERNEL_WORDS),
  reserved2: padding(16),
  arm9Rights: u32,
  reserved3: padding(11),
  descriptorVersion: constant(u8, 2),
});
type Access = Fields<typeof Access>;

const Header = layout("extended header", "little-endian", {
  name: text(8),
  reserved1: padding(5),
  flags: u8,
  remasterVersion: u16,
  text: nested(Segment),
  stackSize: u32,
  rodata: nested(Segment),
  reserved2: padding(4),
  data: nested(Segment),
  bssSize: u32,
  dependencies: array(u64, MAX_DEPENDENCIES),
  saveDataSize: size64,
  jumpId: u64,
  reserved3: padding(0x30),
  access: nested(Access),
});
export const EXHEADER_SIZE: number = Header.size;

const Descriptor = layout("access descriptor", "little-endian", {
  signature: constant(bytes(0x100), NO_SIGNATURE),
  modulus: constant(bytes(0x100), MODULUS),
  access: nested(Access),
});

const [COMPRESSED, ON_SD]: number[] = [1, 2];
const [ARM9_ON_SD, ARM9_DIRECT_SDMC]: number[] = [1 << 8, 1 << 9];

export interface Exheader {
  /** At most 8 bytes. Debuggers and crash screens show it. */
  name: string;
  titleId: bigint;
  compressed: boolean;
  /** Text, rodata and data. */
  segments: Segment[];
  bssSize: number;
  permissions: Permissions;
}

export function describeSegments(executable: Executable): Segment[] {
  const offsets = segmentOffsets(executable);
  return segmentsOf(executable).map(({ length }, index) => ({
    address: executable.base + offsets[index],
    pages: Math.ceil(length / PAGE),
    size: length,
  }));
}

function maskOf<Name>(all: readonly Name[], chosen: Name[]): number {
  return chosen.reduce((mask, name) => mask | 1 << all.indexOf(name), 0);
}

function namesIn<Name>(all: readonly Name[], mask: number): Name[] {
  return all.filter((_, bit) => mask >> bit & 1);
}

function accessOf({ titleId, permissions: p }: Exheader): Access {
  const otherIds = [
    +p.useOtherVariationSaveData,
    p.otherUserSaveDataId1,
    p.otherUserSaveDataId2,
    p.otherUserSaveDataId3,
  ];
  return {
    titleId,
    speed: Number(p.enableL2Cache) | CPU_SPEEDS[p.cpuSpeed] << 1,
    systemModeExt: NEW_SYSTEM_MODES[p.systemModeExt],
    processorsAndMode: p.idealProcessor | p.affinityMask << 2 | SYSTEM_MODES[p.systemMode] << 4,
    priority: p.priority,
    maxCpu: p.maxCpu,
    extSaveDataId: p.extSaveDataId,
    systemSaveDataId1: p.systemSaveDataId1,
    systemSaveDataId2: p.systemSaveDataId2,
    otherSaveData: otherIds.reduce((packed, id) => packed << 20n | BigInt(id), 0n),
    fileSystemAccess: maskOf(FILE_SYSTEM_RIGHTS, p.fileSystemAccess),
    services: p.serviceAccessControl,
    resourceLimitCategory: RESOURCE_CATEGORIES[p.resourceLimitCategory],
    kernelWords: writeKernelWords(p),
    arm9Rights: maskOf(ARM9_RIGHTS, p.ioAccessControl) | (p.useOnSD ? ARM9_ON_SD : 0) |
      (p.fileSystemAccess.includes("DirectSdmc") ? ARM9_DIRECT_SDMC : 0),
  };
}

export function writeExheader(exheader: Exheader): Uint8Array {
  const { name, titleId, compressed, segments: [text, rodata, data], bssSize, permissions } = exheader;
  return Header.write({
    name,
    flags: (compressed ? COMPRESSED : 0) | (permissions.useOnSD ? ON_SD : 0),
    remasterVersion: permissions.remasterVersion,
    text,
    rodata,
    data,
    bssSize,
    stackSize: permissions.stackSize,
    dependencies: permissions.dependency.map(moduleId),
    saveDataSize: permissions.saveDataSize,
    jumpId: titleId,
    access: accessOf(exheader),
  });
}

export function writeDescriptor(exheader: Exheader): Uint8Array {
  const access = accessOf(exheader);
  // A descriptor gives a mask of processors, and the highest priority that threads may take.
  const processorsAndMode = access.processorsAndMode & ~3 | 1 << exheader.permissions.idealProcessor;
  return Descriptor.write({ access: { ...access, processorsAndMode, priority: access.priority >> 1 } });
}

export function readExheader(bytes: Uint8Array): Exheader {
  const { access, ...header } = Header.read(bytes);
  const otherId = (position: bigint): number => Number(BigInt.asUintN(20, access.otherSaveData >> 20n * position));
  return {
    name: header.name,
    titleId: access.titleId,
    compressed: (header.flags & COMPRESSED) !== 0,
    segments: [header.text, header.rodata, header.data],
    bssSize: header.bssSize,
    permissions: {
      systemMode: nameOf(SYSTEM_MODES, access.processorsAndMode >> 4),
      systemModeExt: nameOf(NEW_SYSTEM_MODES, access.systemModeExt & 15),
      cpuSpeed: nameOf(CPU_SPEEDS, access.speed >> 1 & 1),
      enableL2Cache: (access.speed & 1) !== 0,
      stackSize: header.stackSize,
      priority: access.priority,
      idealProcessor: access.processorsAndMode & 3,
      affinityMask: access.processorsAndMode >> 2 & 3,
      maxCpu: access.maxCpu,
      resourceLimitCategory: nameOf(RESOURCE_CATEGORIES, access.resourceLimitCategory),
      serviceAccessControl: access.services.filter((name) => name !== ""),
      dependency: header.dependencies.filter((id) => id !== 0n).map(moduleName),
      fileSystemAccess: namesIn(FILE_SYSTEM_RIGHTS, access.fileSystemAccess),
      ioAccessControl: namesIn(ARM9_RIGHTS, access.arm9Rights),
      useOnSD: (header.flags & ON_SD) !== 0,
      remasterVersion: header.remasterVersion,
      saveDataSize: header.saveDataSize,
      extSaveDataId: access.extSaveDataId,
      systemSaveDataId1: access.systemSaveDataId1,
      systemSaveDataId2: access.systemSaveDataId2,
      otherUserSaveDataId1: otherId(2n),
      otherUserSaveDataId2: otherId(1n),
      otherUserSaveDataId3: otherId(0n),
      useOtherVariationSaveData: (otherId(3n) & 1) !== 0,
      ...readKernelWords(access.kernelWords),
    },
  };
}
