import { MODULES, type Permissions } from "./formats/permissions.ts";

/** What a game needs: the screens, input, sound, the SD card and wireless, and all that a New 3DS adds. */
export const DEFAULT_PERMISSIONS: Permissions = {
  systemMode: "64MB",
  systemModeExt: "124MB",
  cpuSpeed: "804MHz",
  enableL2Cache: true,
  canAccessCore2: true,
  memoryType: "Application",
  stackSize: 0x100000,
  priority: 0x30,
  idealProcessor: 0,
  affinityMask: 1,
  maxCpu: 0,
  resourceLimitCategory: "Application",
  handleTableSize: 0x200,
  releaseKernelMajor: 2,
  releaseKernelMinor: 33,

  // deno-fmt-ignore
  serviceAccessControl: [
    "APT:U", "ac:u", "cfg:u", "csnd:SND", "dsp::DSP", "fs:USER", "gsp::Gpu", "hid:USER", "ir:USER", "ir:rst", "ir:u",
    "ndm:u", "news:u", "nwm::UDS", "ptm:u", "ptm:sysm", "pxi:dev", "soc:U", "ssl:C", "y2r:u",
  ],
  dependency: Object.keys(MODULES),
  systemCallAccess: Array.from({ length: 0x7d }, (_, index) => index + 1),
  interruptNumbers: [],
  ioRegisterMapping: ["1FF00000-1FF7FFFF"], // The DSP's memory.
  memoryMapping: ["1F000000-1F5FFFFF:r"], // Video memory.
  fileSystemAccess: ["CategorySystemApplication", "DirectSdmc"],
  ioAccessControl: [],

  disableDebug: false,
  enableForceDebug: false,
  canUseNonAlphabetAndNumber: true,
  canWriteSharedPage: true,
  canUsePrivilegedPriority: false,
  permitMainFunctionArgument: true,
  canShareDeviceMemory: true,
  runnableOnSleep: false,
  specialMemoryArrange: true,

  useOnSD: true,
  remasterVersion: 0,
  saveDataSize: 0,
  extSaveDataId: 0,
  systemSaveDataId1: 0,
  systemSaveDataId2: 0,
  otherUserSaveDataId1: 0,
  otherUserSaveDataId2: 0,
  otherUserSaveDataId3: 0,
  useOtherVariationSaveData: false,
};
