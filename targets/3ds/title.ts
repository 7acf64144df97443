// Settles what an edition's title is, from the defaults, its RSF file and its own settings, and refuses one that a
// console could not run. This is done on every build, so it stays light.
import { dirname, resolve } from "node:path";
import { BuildError } from "../../pipeline/errors.ts";
import { blaming } from "../../pipeline/layout.ts";
import { file, lazy, type Planner, step } from "../../pipeline/step.ts";
import type { Edition } from "../edition.ts";
import { DEFAULT_PERMISSIONS } from "./defaults.ts";
import { writeKernelWords } from "./formats/kernel_words.ts";
import type { Permissions } from "./formats/permissions.ts";
import type { Rsf } from "./rsf.ts";
import type { Settings } from "./schema.ts";

export interface Title {
  uniqueId: number;
  productCode: string;
  companyCode: string;
  /** The process's name: at most 8 bytes. */
  name: string;
  version: number;
  permissions: Permissions;
}

export interface Settled {
  title: Title;
  compressCode: boolean;
  /** The folder of files to add to the RomFS. */
  romfs: string | undefined;
  /** The file to blame for the permissions. */
  file: string;
}

const DEFAULT_PRODUCT_CODE: string = "CTR-H-DOOM";

export async function settleTitle(edition: Edition, settings: Settings, planner: Planner): Promise<Settled> {
  const rsf = await loadRsf(edition, settings, planner);
  const blamed = settings.rsf ?? edition.file;
  const permissions = { ...DEFAULT_PERMISSIONS, ...rsf.permissions, ...definedIn(settings.permissions) };
  blaming({ file: blamed, fix: "Leave out some, or join neighbouring ranges." }, () => writeKernelWords(permissions));
  if (!(permissions.affinityMask >> permissions.idealProcessor & 1)) {
    throw new BuildError({
      file: blamed,
      cause:
        `its affinity mask ${permissions.affinityMask} leaves out its ideal processor ${permissions.idealProcessor}`,
      fix: `Set the mask to ${1 << permissions.idealProcessor} or 3.`,
    });
  }
  const [major, minor, micro] = settings.version?.split(".").map(Number) ?? [permissions.remasterVersion, 0, 0];
  return {
    title: {
      uniqueId: settings.uniqueId,
      productCode: settings.productCode ?? rsf.productCode ?? DEFAULT_PRODUCT_CODE,
      companyCode: settings.companyCode ?? rsf.companyCode ?? "00",
      name: firstBytes(rsf.title ?? edition.title, 8),
      version: major << 10 | minor << 4 | micro,
      permissions,
    },
    compressCode: settings.compressCode ?? rsf.compressCode ?? true,
    romfs: settings.romfs ?? (rsf.romfs && resolve(dirname(blamed), rsf.romfs)),
    file: blamed,
  };
}

function loadRsf(
  edition: Edition,
  { rsf, rsfVariables, uniqueId, productCode }: Settings,
  planner: Planner,
): Promise<Rsf> {
  if (rsf === undefined) {
    if (Object.keys(rsfVariables).length === 0) return Promise.resolve({ permissions: {} });
    const fix = "Name the file with rsf, or leave the variables out.";
    throw new BuildError({ file: edition.file, cause: "it sets rsfVariables, but has no RSF file", fix });
  }
  const variables = {
    APP_TITLE: edition.title,
    APP_PRODUCT_CODE: productCode ?? DEFAULT_PRODUCT_CODE,
    APP_UNIQUE_ID: String(uniqueId),
    // The game's data needs no folder.
    APP_ROMFS: "",
    DIR_ROMFS: "",
    ...rsfVariables,
  };
  return planner.evaluate(step({
    name: `${edition.id}:3ds:rsf`,
    code: lazy(import.meta, () => import("./rsf.ts")),
    action: "loadRsf",
    inputs: { path: file(rsf), uniqueId, variables },
  }));
}

function definedIn<T extends object>(record: T): T {
  return Object.fromEntries(Object.entries(record).filter(([, value]) => value !== undefined)) as T;
}

/** As many whole characters as fit. */
function firstBytes(text: string, size: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(size)).read);
}
