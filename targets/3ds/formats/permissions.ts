// What an installed title may do, and the memory it is given. The names are those of makerom's RSF files.
// Each list of names is in the order of the bits or values that stand for them.

export const FILE_SYSTEM_RIGHTS = [
  "CategorySystemApplication",
  "CategoryHardwareCheck",
  "CategoryFileSystemTool",
  "Debug",
  "TwlCardBackup",
  "TwlNandData",
  "Boss",
  "DirectSdmc",
  "Core",
  "CtrNandRo",
  "CtrNandRw",
  "CtrNandRoWrite",
  "CategorySystemSettings",
  "CardBoard",
  "ExportImportIvs",
  "DirectSdmcWrite",
  "SwitchCleanup",
  "SaveDataMove",
  "Shop",
  "Shell",
  "CategoryHomeMenu",
  "SeedDB",
] as const;

export const ARM9_RIGHTS = [
  "FsMountNand",
  "FsMountNandRoWrite",
  "FsMountTwln",
  "FsMountWnand",
  "FsMountCardSpi",
  "UseSdif3",
  "CreateSeed",
  "UseCardSpi",
] as const;

export const SYSTEM_MODES = { "64MB": 0, "96MB": 2, "80MB": 3, "72MB": 4, "32MB": 5 } as const;
export const NEW_SYSTEM_MODES = { "Legacy": 0, "124MB": 1, "178MB": 2 } as const;
export const CPU_SPEEDS = { "268MHz": 0, "804MHz": 1 } as const;
export const MEMORY_TYPES = { Application: 1, System: 2, Base: 3 } as const;
export const RESOURCE_CATEGORIES = { Application: 0, SysApplet: 1, LibApplet: 2, Other: 3 } as const;

/** The bit of each switch in the kernel's flag word. */
export const KERNEL_FLAGS = {
  disableDebug: 0,
  enableForceDebug: 1,
  canUseNonAlphabetAndNumber: 2,
  canWriteSharedPage: 3,
  canUsePrivilegedPriority: 4,
  permitMainFunctionArgument: 5,
  canShareDeviceMemory: 6,
  runnableOnSleep: 7,
  specialMemoryArrange: 12,
  canAccessCore2: 13,
} as const;

/** The system modules that a title can have started for it, by the byte that tells their title IDs apart. */
// deno-fmt-ignore
export const MODULES: Record<string, number> = {
  ac: 0x24, am: 0x15, boss: 0x34, camera: 0x16, cecd: 0x26, cfg: 0x17, codec: 0x18, csnd: 0x27, dlp: 0x28, dsp: 0x1a,
  friends: 0x32, gpio: 0x1b, gsp: 0x1c, hid: 0x1d, http: 0x29, i2c: 0x1e, mcu: 0x1f, mic: 0x20, ndm: 0x2b, news: 0x35,
  nim: 0x2c, nwm: 0x2d, pdn: 0x21, ps: 0x31, ptm: 0x22, socket: 0x2e, spi: 0x23, ssl: 0x2f, ir: 0x33,
};

export const MAX_SERVICES: number = 34;
export const MAX_DEPENDENCIES: number = 48;

export interface KernelPermissions extends Record<keyof typeof KERNEL_FLAGS, boolean> {
  systemCallAccess: number[];
  interruptNumbers: number[];
  /** Ranges such as `1FF00000-1FF7FFFF`. */
  ioRegisterMapping: string[];
  /** As those, with `:r` after one that is read-only. */
  memoryMapping: string[];
  memoryType: keyof typeof MEMORY_TYPES;
  handleTableSize: number;
  releaseKernelMajor: number;
  releaseKernelMinor: number;
}

export interface Permissions extends KernelPermissions {
  stackSize: number;
  saveDataSize: number;
  remasterVersion: number;
  useOnSD: boolean;
  /** Names from MODULES, or title IDs in hexadecimal. */
  dependency: string[];
  systemMode: keyof typeof SYSTEM_MODES;
  systemModeExt: keyof typeof NEW_SYSTEM_MODES;
  cpuSpeed: keyof typeof CPU_SPEEDS;
  enableL2Cache: boolean;
  idealProcessor: number;
  affinityMask: number;
  /** As the kernel counts it. An RSF gives 32 less. */
  priority: number;
  maxCpu: number;
  resourceLimitCategory: keyof typeof RESOURCE_CATEGORIES;
  extSaveDataId: number;
  systemSaveDataId1: number;
  systemSaveDataId2: number;
  otherUserSaveDataId1: number;
  otherUserSaveDataId2: number;
  otherUserSaveDataId3: number;
  useOtherVariationSaveData: boolean;
  fileSystemAccess: typeof FILE_SYSTEM_RIGHTS[number][];
  ioAccessControl: typeof ARM9_RIGHTS[number][];
  serviceAccessControl: string[];
}

export interface Mapping {
  firstPage: number;
  /** The page after the last. */
  endPage: number;
  readOnly: boolean;
}

/** Undefined unless the text names whole pages in rising order. An address alone is one page. */
export function parseMapping(text: string): Mapping | undefined {
  const match = /^(?:0x)?([\da-f]{1,5})000(?: *- *(?:0x)?([\da-f]{1,5})fff)?(:r)?$/i.exec(text);
  if (!match) return undefined;
  const [firstPage, lastPage] = [parseInt(match[1], 16), parseInt(match[2] ?? match[1], 16)];
  if (lastPage < firstPage || lastPage === 0xfffff) return undefined;
  return { firstPage, endPage: lastPage + 1, readOnly: match[3] !== undefined };
}

export function formatMapping({ firstPage, endPage, readOnly }: Mapping): string {
  return `${firstPage.toString(16)}000-${(endPage - 1).toString(16)}fff`.toUpperCase() + (readOnly ? ":r" : "");
}

export function moduleId(dependency: string): bigint {
  return Object.hasOwn(MODULES, dependency)
    ? 0x0004013000000002n | BigInt(MODULES[dependency] << 8)
    : BigInt(dependency);
}

export function moduleName(id: bigint): string {
  return Object.keys(MODULES).find((name) => moduleId(name) === id) ?? `0x${formatTitleId(id)}`;
}

/** Of an application. */
export function titleIdOf(uniqueId: number): bigint {
  return 0x0004000000000000n | BigInt(uniqueId) << 8n;
}

export function formatTitleId(id: bigint): string {
  return id.toString(16).toUpperCase().padStart(16, "0");
}

/** The name under which a table lists a stored value. Files made elsewhere may hold one that has no name. */
export function nameOf<Name extends string>(table: Record<Name, number>, value: number): Name {
  return (Object.keys(table).find((name) => table[name as Name] === value) ?? `unknown (${value})`) as Name;
}
