// What an edition can say in n3ds({ ... }).
import { z } from "zod";
import { HANDHELD_CONTROLS } from "../../native/engine/handheld/scheme_names.ts";
import type { ControllerMap } from "../../native/engine/input/bindings.ts";
import { ACTION_NAMES, CONTROL_NAMES } from "../../native/engine/input/controls.ts";
import { editionPath } from "../target.ts";
import {
  ARM9_RIGHTS,
  CPU_SPEEDS,
  FILE_SYSTEM_RIGHTS,
  KERNEL_FLAGS,
  MAX_DEPENDENCIES,
  MAX_SERVICES,
  MEMORY_TYPES,
  MODULES,
  NEW_SYSTEM_MODES,
  parseMapping,
  type Permissions,
  RESOURCE_CATEGORIES,
  SYSTEM_MODES,
} from "./formats/permissions.ts";
import { MAX_HEAP_MIB, MIN_LINEAR_HEAP_MIB } from "./host_settings.ts";

/** makerom gives this to every title that names no ID, so those overwrite one another. */
const FALLBACK_ID: number = 0xff3ff;
/** That of system version 11.17, the last. A title that asks for more makes the console demand an update. */
const NEWEST_KERNEL_MINOR: number = 58;

const upTo = (highest: number): z.ZodNumber => z.int().min(0).max(highest);
const keyOf = <Name extends string>(table: Record<Name, number>): z.ZodType<Name, Name> =>
  z.enum(Object.keys(table) as Name[]);

type Fields = { [Name in keyof Permissions]: z.ZodType<Permissions[Name], Permissions[Name]> };

/** A function, because building these takes several milliseconds and most editions never need them. */
export function permissionFields(): Fields {
  const saveDataId = upTo(0xfffff);
  const mappings = z.array(
    z.string().refine(parseMapping, "write whole pages, such as 1FF00000-1FF7FFFF, with :r after them if read-only"),
  );
  return {
    ...Object.fromEntries(Object.keys(KERNEL_FLAGS).map((flag) => [flag, z.boolean()])) as Record<
      keyof typeof KERNEL_FLAGS,
      z.ZodBoolean
    >,
    systemMode: keyOf(SYSTEM_MODES),
    systemModeExt: keyOf(NEW_SYSTEM_MODES),
    cpuSpeed: keyOf(CPU_SPEEDS),
    enableL2Cache: z.boolean(),
    memoryType: keyOf(MEMORY_TYPES),
    stackSize: upTo(0x1000000).min(0x1000).multipleOf(0x1000),
    priority: upTo(0x3f).min(0x20),
    idealProcessor: upTo(1),
    affinityMask: upTo(3).min(1),
    maxCpu: upTo(0xff),
    resourceLimitCategory: keyOf(RESOURCE_CATEGORIES),
    handleTableSize: upTo(1023).min(1),
    releaseKernelMajor: upTo(2).min(2),
    releaseKernelMinor: upTo(NEWEST_KERNEL_MINOR),
    serviceAccessControl: z.array(z.string().regex(/^[!-~]{1,8}$/, "a service's name has one to eight characters"))
      .max(MAX_SERVICES),
    dependency: z.array(
      z.string().refine(
        (name) => Object.hasOwn(MODULES, name) || /^0x00040130[\da-f]{8}$/i.test(name),
        `give a system module's title ID, such as 0x0004013000003302, or one of ${Object.keys(MODULES).join(", ")}`,
      ),
    ).max(MAX_DEPENDENCIES),
    systemCallAccess: z.array(upTo(0x7f)).min(1),
    interruptNumbers: z.array(upTo(0x7e)),
    ioRegisterMapping: mappings,
    memoryMapping: mappings,
    fileSystemAccess: z.array(z.enum(FILE_SYSTEM_RIGHTS)),
    ioAccessControl: z.array(z.enum(ARM9_RIGHTS)),
    useOnSD: z.boolean(),
    remasterVersion: upTo(63),
    saveDataSize: upTo(0x80000000).multipleOf(0x10000),
    extSaveDataId: upTo(0xffffffff),
    systemSaveDataId1: upTo(0xffffffff),
    systemSaveDataId2: upTo(0xffffffff),
    otherUserSaveDataId1: saveDataId,
    otherUserSaveDataId2: saveDataId,
    otherUserSaveDataId3: saveDataId,
    useOtherVariationSaveData: z.boolean(),
  };
}

function padMap(): z.ZodType<ControllerMap | undefined, ControllerMap | undefined> {
  const actions = z.array(z.enum(ACTION_NAMES)).optional();
  const fields = Object.fromEntries(HANDHELD_CONTROLS.map((control) => [CONTROL_NAMES[control], actions]));
  return z.strictObject(fields).optional() as z.ZodType<ControllerMap | undefined, ControllerMap | undefined>;
}

export const productCode: z.ZodString = z.string()
  .regex(/^[!-~]{1,16}$/, "a product code has up to 16 characters, such as CTR-H-DOOM");
export const companyCode: z.ZodString = z.string().regex(/^[\dA-Za-z]{2}$/, "a company code has two letters or digits");

export const n3dsSchema = z.strictObject({
  /** Tells the title from all others on a console: one that shares it is overwritten. */
  uniqueId: z.int().min(0x300, "IDs below 0x300 are the system's").max(0xfffff, "it must fit 20 bits: 0xFFFFF at most")
    .refine((id) => id !== FALLBACK_ID, "0xFF3FF is makerom's default, which many titles share"),
  productCode: productCode.optional(),
  companyCode: companyCode.optional(),
  /** As installers show it, up to 63.63.15. The default is remasterVersion.0.0. */
  version: z.string().regex(/^([1-5]?\d|6[0-3])\.([1-5]?\d|6[0-3])\.(\d|1[0-5])$/, "write one from 0.0.0 to 63.63.15")
    .optional(),
  /** Our engine's heap. Without it, the engine takes all that is free. */
  heapMiB: z.int().min(1).max(MAX_HEAP_MIB).optional(),
  /** Our engine's memory for frame buffers and sound. */
  linearHeapMiB: z.int().min(MIN_LINEAR_HEAP_MIB).max(MAX_HEAP_MIB).optional(),
  /** Changes to each control scheme: the actions of each control. An empty list unbinds it. */
  controls: z.lazy(() => z.strictObject({ modern: padMap(), psx: padMap(), psxAlt: padMap() })).optional(),
  compressCode: z.boolean().optional(),
  /** A folder whose files are added to the RomFS. */
  romfs: editionPath.optional(),
  /** An RSF file. What it sets replaces the defaults. */
  rsf: editionPath.optional(),
  /** The values of `$(NAME)` in that file. */
  rsfVariables: z.record(z.string(), z.string()).default({}),
  /** These replace both the defaults and what the RSF file sets. */
  permissions: z.lazy(() => z.strictObject(permissionFields()).partial()).default({}),
});

export type Settings = z.output<typeof n3dsSchema>;
