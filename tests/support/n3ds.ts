// Small stand-ins for what a 3DS build is given: a donor and a program.
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { run } from "../../pipeline/process.ts";
import { DEFAULT_PERMISSIONS } from "../../targets/3ds/defaults.ts";
import { writeBanner } from "../../targets/3ds/formats/banner.ts";
import { type CiaParts, writeCia } from "../../targets/3ds/formats/cia.ts";
import { pagedImage } from "../../targets/3ds/formats/executable.ts";
import { describeSegments } from "../../targets/3ds/formats/exheader.ts";
import { writeIvfc } from "../../targets/3ds/formats/ivfc.ts";
import { BANNER_SIZE } from "../../targets/3ds/formats/limits.ts";
import { titleIdOf } from "../../targets/3ds/formats/permissions.ts";
import { writeRomfs } from "../../targets/3ds/formats/romfs.ts";
import { writeSmdh } from "../../targets/3ds/formats/smdh.ts";
import { read, sourceOf } from "../../targets/3ds/formats/source.ts";

const grey = (width: number, height: number) => ({ width, height, rgba: new Uint8Array(width * height * 4).fill(200) });

/** A well-formed CIA whose logo and certificates are made up. It serves as a donor, with warnings. */
export function madeUpCia(changes: Partial<CiaParts> = {}): Uint8Array {
  const [text, rodata, data] = [1, 2, 3].map((byte) => new Uint8Array(16).fill(byte));
  const executable = { base: 0x100000, text, rodata, data, bssSize: 8 };
  const cia = writeCia({
    logo: new Uint8Array(0x2000).fill(0x4c),
    certificates: new Uint8Array(0xa00).fill(0x43),
    version: 0,
    productCode: "CTR-H-TEST",
    companyCode: "00",
    exheader: {
      name: "Donor",
      titleId: titleIdOf(0xd0fff),
      compressed: false,
      segments: describeSegments(executable),
      bssSize: executable.bssSize,
      permissions: DEFAULT_PERMISSIONS,
    },
    code: pagedImage(executable),
    smdh: writeSmdh({ title: "Donor", description: "Made up", publisher: "Tests", icon: grey(48, 48) }),
    banner: writeBanner(grey(BANNER_SIZE.width, BANNER_SIZE.height), { rate: 16364, samples: new Int16Array(64) }),
    romfs: writeIvfc(writeRomfs([{ path: "data.bin", contents: sourceOf(Buffer.alloc(9000, "game data")) }], "cia")),
    ...changes,
  });
  return read(cia, "CIA");
}

const LINKER_SCRIPT = `
PHDRS { text PT_LOAD FLAGS(5); rodata PT_LOAD FLAGS(4); data PT_LOAD FLAGS(6); }
SECTIONS {
  .text 0x100000 : { *(.text*) . = ALIGN(4); } :text
  .rodata ALIGN(0x1000) : { *(.rodata*) . = ALIGN(4); } :rodata
  .data ALIGN(0x1000) : { *(.data*) . = ALIGN(4); } :data
  .bss : { *(.bss*) . = ALIGN(4); } :data
}`;

/** Links a program that only exits, with more `assembly` after it, and returns the path of its ELF. */
export async function linkProgram(folder: string, assembly = "", flags = ["-Wl,--emit-relocs"]): Promise<string> {
  const source =
    `.global _start\n_start: svc 3\n.word value\n.data\nvalue: .word _start\n.bss\n.space 64\n${assembly}\n`;
  Deno.writeTextFileSync(join(folder, "program.s"), source);
  Deno.writeTextFileSync(join(folder, "program.ld"), LINKER_SCRIPT);
  const args = ["-nostdlib", "-T", "program.ld", "program.s", "-o", "program.elf", ...flags];
  await run("arm-none-eabi-gcc", args, { cwd: folder });
  return join(folder, "program.elf");
}
