// The steps that write the two packages.
import type { Job } from "../../../pipeline/step.ts";
import { type CiaParts, saveCia } from "../formats/cia.ts";
import { writeIvfc } from "../formats/ivfc.ts";
import { titleIdOf } from "../formats/permissions.ts";
import { fileSource, save } from "../formats/source.ts";
import { readThreeDsx, writeThreeDsx } from "../formats/three_dsx.ts";
import { lacking } from "../needs.ts";
import type { Title } from "../title.ts";
import { type Contents, romfsOf, watched, withinLimit } from "./contents.ts";
import type { Donation } from "./donor.ts";
import type { CodeFacts } from "./program.ts";

export function makeThreeDsx(
  { bare, smdh, contents }: { bare: string; smdh: string; contents: Contents },
  job: Job,
): void {
  const { program } = readThreeDsx(fileSource(bare));
  const threeDsx = writeThreeDsx({ program, smdh: Deno.readFileSync(smdh), romfs: romfsOf(contents, "3dsx") });
  save(watched(withinLimit(threeDsx, ".3dsx", contents), job), job.output("title.3dsx"));
}

interface CiaInputs {
  title: Title;
  donation: Donation;
  code: string;
  facts: CodeFacts;
  smdh: string;
  banner: string;
  contents: Contents;
  /** The hash of each page of the RomFS. */
  level2: string;
}

export async function makeCia(
  { title, donation, code, facts, smdh, banner, contents, level2 }: CiaInputs,
  job: Job,
): Promise<void> {
  const { uniqueId, name, permissions, productCode, companyCode, version } = title;
  const { services, ...layout } = facts;
  const missing = lacking(services, permissions);
  if (missing.length > 0) job.warn(`The program may need what the .cia does not allow: ${missing.join(", ")}.`);

  const parts: CiaParts = {
    productCode,
    companyCode,
    version,
    exheader: { ...layout, name, titleId: titleIdOf(uniqueId), permissions },
    logo: Uint8Array.fromBase64(donation.logo),
    certificates: Uint8Array.fromBase64(donation.certificates),
    code: Deno.readFileSync(code),
    smdh: Deno.readFileSync(smdh),
    banner: Deno.readFileSync(banner),
    romfs: writeIvfc(romfsOf(contents, "cia"), fileSource(level2)),
  };
  await saveCia(parts, job.output("title.cia"), (cia) => watched(withinLimit(cia, ".cia", contents), job));
}
