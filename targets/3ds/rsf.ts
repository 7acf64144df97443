// What the keys of an RSF file mean. Each is honoured or refused: none that bears on the title is dropped.
import { z } from "zod";
import type { Job } from "../../pipeline/step.ts";
import { DEFAULT_PERMISSIONS } from "./defaults.ts";
import { hex } from "./formats/executable.ts";
import { moduleName, type Permissions, titleIdOf } from "./formats/permissions.ts";
import { type Entry, readRsf, type Value } from "./rsf_reader.ts";
import { companyCode, permissionFields, productCode } from "./schema.ts";

export interface Rsf {
  title?: string;
  productCode?: string;
  companyCode?: string;
  compressCode?: boolean;
  /** A folder, as the file writes it. */
  romfs?: string;
  permissions: Partial<Permissions>;
}

type Handler = (entry: Entry) => void;
type Permission = keyof Permissions;

const FIELDS: ReturnType<typeof permissionFields> = permissionFields();
/** What makerom adds to an application's Priority. */
const PRIORITY_BASE: number = 32;
const MODE_ALIASES: Record<string, string> = { prod: "64MB", dev1: "96MB", dev2: "80MB", dev3: "72MB", dev4: "32MB" };
const SIZE_UNITS: Record<string, number> = { k: 1 << 10, m: 1 << 20, g: 1 << 30 };

/** A permission's key is its name with a capital, in AccessControlInfo unless it is listed here. */
const SECTION_OF: Partial<Record<Permission, string>> = {
  stackSize: "SystemControlInfo",
  saveDataSize: "SystemControlInfo",
  remasterVersion: "SystemControlInfo",
  dependency: "SystemControlInfo",
  useOnSD: "Option",
};

export function loadRsf(
  { path, uniqueId, variables }: { path: string; uniqueId: number; variables: Record<string, string> },
  { warn }: Pick<Job, "warn">,
): Rsf {
  const rsf: Rsf = { permissions: {} };
  let ownExtData = false;
  const single = (handle: (value: Value) => unknown): Handler => ({ value, items }) => {
    if (items) value.refuse("it is a list", "Give it one value.");
    handle(value);
  };
  const only = (...choices: string[]): Handler => single((value) => value.oneOf(choices));
  const equal = (expected: number, fix: string = `Write ${expected}.`): Handler =>
    single((value) => value.number() === expected || value.refuse(`${value.text} cannot be used`, fix));
  const empty = (fix: string): Handler => ({ value, items }) => {
    if (value.text || items?.length) value.refuse("it cannot be honoured", fix);
  };
  const unfiltered = empty("Remove it, and keep in RootPath only the files that belong in the RomFS.");

  const handlers: Record<string, Handler> = {
    "BasicInfo.Title": single((value) => rsf.title = value.text),
    "BasicInfo.ProductCode": single((value) => rsf.productCode = check(value, productCode, value.text)),
    "BasicInfo.CompanyCode": single((value) => rsf.companyCode = check(value, companyCode, value.text)),
    "BasicInfo.ContentType": only("Application"),
    "BasicInfo.Logo": single((value) => {
      const logo = value.oneOf(["Homebrew", "Nintendo", "Licensed", "Distributed", "iQue", "iQueForSystem"]);
      if (logo !== "Homebrew") warn(`The RSF asks for the logo ${logo}, but the title gets the donor's.`);
    }),
    "TitleInfo.Platform": only("CTR"),
    "TitleInfo.Category": only("Application"),
    "TitleInfo.UniqueId": equal(uniqueId, `Make it the edition's uniqueId, ${hex(uniqueId)}, or change that to match.`),
    "TitleInfo.Version": equal(0),
    "RomFs.RootPath": single((value) => rsf.romfs = value.text || undefined),
    "RomFs.DefaultReject": unfiltered,
    "RomFs.Reject": unfiltered,
    "RomFs.Include": unfiltered,
    "RomFs.File": unfiltered,
    "Option.EnableCompress": single((value) => rsf.compressCode = value.boolean()),
    "Option.EnableCrypt": only("false"),
    "Option.UseKtrProgramId": only("false"),
    // These three steer makerom's own checks and its cartridge images.
    "Option.FreeProductCode": only("true", "false"),
    "Option.MediaFootPadding": only("true", "false"),
    "Option.AllowUnalignedSection": only("true", "false"),
    "SystemControlInfo.AppType": only("Application"),
    "SystemControlInfo.JumpId": equal(Number(titleIdOf(uniqueId)), "Remove it: a title jumps to its own ID."),
    "AccessControlInfo.CoreVersion": equal(2),
    "AccessControlInfo.DescVersion": equal(2),
    "AccessControlInfo.UseExtSaveData": single((value) => ownExtData = value.boolean()),
    "AccessControlInfo.AccessibleSaveDataIds": empty("Name up to three titles in OtherUserSaveDataId1 to 3 instead."),
  };
  for (const name of Object.keys(FIELDS) as Permission[]) {
    const key = name === "ioRegisterMapping" ? "IORegisterMapping" : name[0].toUpperCase() + name.slice(1);
    const set = (value: Value, read: unknown): Partial<Permissions> =>
      Object.assign(rsf.permissions, { [name]: check<unknown>(value, FIELDS[name], read) });
    handlers[`${SECTION_OF[name] ?? "AccessControlInfo"}.${key}`] = Array.isArray(DEFAULT_PERMISSIONS[name])
      ? (entry) => set(entry.value, listOf(name, entry))
      : single((value) => set(value, scalarOf(name, value, warn)));
  }

  for (const entry of readRsf(path, variables)) {
    // CardInfo describes a cartridge, and has no effect on makerom's CIAs either.
    if (entry.section.toLowerCase() !== "cardinfo") handlers[knownKey(entry, Object.keys(handlers))](entry);
  }
  if (ownExtData) rsf.permissions.extSaveDataId ??= uniqueId;
  return rsf;
}

function knownKey({ section, value }: Entry, known: string[]): string {
  const matching = (pattern: (key: string) => boolean): string[] => known.filter((key) => pattern(key.toLowerCase()));
  const [found] = matching((key) => key === `${section}.${value.key}`.toLowerCase());
  if (found) return found;
  const [elsewhere] = matching((key) => key.endsWith(`.${value.key.toLowerCase()}`));
  const beside = matching((key) => key.startsWith(`${section.toLowerCase()}.`)).map((key) => key.split(".")[1]);
  const sections = new Set(known.map((key) => key.split(".")[0]));
  const fix = elsewhere
    ? `Move it to ${elsewhere.split(".")[0]}.`
    : beside.length > 0
    ? `Correct or remove it. The keys here are ${beside.sort().join(", ")}.`
    : `Correct or remove the section. The sections are ${[...sections].join(", ")}.`;
  return value.refuse(`there is no such key in ${section}`, fix);
}

function check<T>(value: Value, schema: z.ZodType<T>, read: unknown): T {
  const { data, error } = schema.safeParse(read);
  return error ? value.refuse(error.issues[0].message, "Correct it, or remove the key to get the default.") : data;
}

/** A word of a closed set is taken in any case. Other text stands as it is. */
function wordOf(value: Value, schema: z.core.$ZodType): string {
  return schema instanceof z.ZodEnum ? value.oneOf(schema.options as string[]) : value.text;
}

function listOf(name: Permission, { value, items = value.text ? [value] : [] }: Entry): unknown[] {
  const { element } = FIELDS[name] as unknown as z.ZodArray<z.ZodType>;
  const read = items.map((item) => {
    if (name !== "dependency") {
      return check(item, element, element instanceof z.ZodNumber ? item.number() : wordOf(item, element));
    }
    const id = /^0x[\da-f]{1,16}(?=L?$)/i.exec(item.text)?.[0];
    return check(item, element, id ? moduleName(BigInt(id)) : item.text);
  });
  return [...new Set(read)];
}

function scalarOf(name: Permission, value: Value, warn: Job["warn"]): unknown {
  switch (name) {
    case "priority": {
      const written = value.number();
      if (written < PRIORITY_BASE) return written + PRIORITY_BASE;
      if (written >= 2 * PRIORITY_BASE) {
        value.refuse(`${written} is past the kernel's range`, "Write 0 to 31. 16 is usual.");
      }
      warn(
        `The RSF's Priority ${written} is taken as the kernel's own number. makerom would need ${
          written - PRIORITY_BASE
        }.`,
      );
      return written;
    }
    case "saveDataSize": {
      const [, count, unit] = /^(\d+) *([kmg])b?$/i.exec(value.text) ?? [];
      return unit ? Number(count) * SIZE_UNITS[unit.toLowerCase()] : value.number();
    }
    case "releaseKernelMajor":
    case "releaseKernelMinor":
      return /^\d+$/.test(value.text) ? Number(value.text) : value.number();
    case "systemMode":
      if (Object.hasOwn(MODE_ALIASES, value.text.toLowerCase())) return MODE_ALIASES[value.text.toLowerCase()];
  }
  const kind = typeof DEFAULT_PERMISSIONS[name];
  return kind === "boolean" ? value.boolean() : kind === "number" ? value.number() : wordOf(value, FIELDS[name]);
}
