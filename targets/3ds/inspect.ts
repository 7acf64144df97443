// What a 3DSX, CIA, SMDH or banner holds, with every hash verified.
import { blaming, LayoutError } from "../../pipeline/layout.ts";
import { checkBanner, readBanner } from "./formats/banner.ts";
import { readCia } from "./formats/cia.ts";
import { type Executable, hex } from "./formats/executable.ts";
import { type Kind, kindOf } from "./formats/kind.ts";
import { executableOf } from "./formats/ncch.ts";
import { formatTitleId } from "./formats/permissions.ts";
import { relocate } from "./formats/relocation.ts";
import { readRomfs } from "./formats/romfs.ts";
import { readSmdh } from "./formats/smdh.ts";
import { type Check, fileSource, read, type Source } from "./formats/source.ts";
import { readThreeDsx } from "./formats/three_dsx.ts";

type Facts = Record<string, unknown>;

export interface Report extends Facts {
  kind: Kind;
  size: number;
  /** What was checked and found good. */
  verified: string[];
  damage: string[];
}

/** Gathers findings. A damaged part is reported, and the others are still described. */
class Findings {
  readonly verified: string[] = [];
  readonly damage: string[] = [];

  record(checks: Check[]): void {
    for (const { name, good } of checks) {
      if (good) this.verified.push(name);
      else this.damage.push(`it fails the check of its ${name}`);
    }
  }

  part<Input, T>(input: Input | undefined, describe: (input: Input) => T): T | null {
    try {
      return input === undefined ? null : describe(input);
    } catch (error) {
      if (!(error instanceof LayoutError)) throw error;
      this.damage.push(error.message);
      return null;
    }
  }
}

const DESCRIBERS: Record<Kind, (source: Source, findings: Findings) => Facts> = {
  "3DSX": describeThreeDsx,
  CIA: describeCia,
  SMDH: (source) => describeSmdh(read(source, "SMDH")),
  banner: (source, findings) => describeBanner(read(source, "banner"), findings),
};

export function inspect3ds(path: string): Report {
  const source = fileSource(path);
  const kind = kindOf(source);
  const fix = "It is damaged or cut short, unless it is encrypted. Build, copy or download it again.";
  return blaming({ file: path, fix }, () => {
    if (!kind) throw new LayoutError("it is not a 3DSX, a CIA, an SMDH or a banner");
    const findings = new Findings();
    const facts = DESCRIBERS[kind](source, findings);
    return { kind, size: source.size, ...facts, verified: findings.verified, damage: findings.damage };
  });
}

function describeThreeDsx(source: Source, findings: Findings): Facts {
  const { program, smdh, romfs } = readThreeDsx(source);
  return {
    ...findings.part(smdh, describeSmdh),
    program: findings.part(program, () => describeProgram(relocate(program, 0x100000))),
    romfs: findings.part(romfs, describeRomfs),
    note: "A 3DSX has no hashes, so only its structure is checked.",
  };
}

function describeCia(source: Source, findings: Findings): Facts {
  const { titleId, version, ncch, checkHeaders, checkData } = readCia(source);
  for (const check of [checkHeaders, checkData]) findings.record(findings.part(check, check) ?? []);
  const { productCode, companyCode, exheader: { name, compressed, permissions }, exefs } = ncch;
  return {
    ...findings.part(exefs.get("icon")?.contents, describeSmdh),
    titleId: formatTitleId(titleId),
    uniqueId: hex(BigInt.asUintN(24, titleId >> 8n)),
    productCode,
    companyCode,
    version: `${version >> 10}.${version >> 4 & 63}.${version & 15}`,
    program: findings.part(ncch, () => ({ name, compressed, ...describeProgram(executableOf(ncch)) })),
    banner: findings.part(exefs.get("banner")?.contents, (banner) => describeBanner(banner, findings)),
    hasLogo: ncch.logo !== undefined,
    romfs: findings.part(ncch.hashTree?.romfs, describeRomfs),
    permissions,
  };
}

function describeProgram({ text, rodata, data, bssSize }: Executable): Facts {
  return { text: text.length, rodata: rodata.length, data: data.length, bss: bssSize };
}

function describeRomfs(romfs: Source): Facts[] {
  return readRomfs(romfs).map(({ path, contents }) => ({ path, size: contents.size }));
}

function describeSmdh(bytes: Uint8Array): Facts {
  const { title, description, publisher } = readSmdh(bytes);
  return { title, description, publisher };
}

function describeBanner(bytes: Uint8Array, findings: Findings): Facts {
  const banner = readBanner(bytes);
  findings.record(checkBanner(banner));
  const { rate, frames, channels } = banner.sound;
  return {
    model: banner.picture ? "flat picture" : "custom",
    sound: { rate, channels, seconds: Math.round(frames / rate * 100) / 100 },
  };
}
