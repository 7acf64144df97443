// The steps that turn an ELF into the form that each package holds. Neither depends on the title or on the game data.
import { blaming } from "../../../pipeline/layout.ts";
import type { Job } from "../../../pipeline/step.ts";
import { type Elf, readElf } from "../formats/elf.ts";
import { pagedImage } from "../formats/executable.ts";
import { describeSegments, type Exheader } from "../formats/exheader.ts";
import { compressCode } from "../formats/lz.ts";
import { makeRelocatable } from "../formats/relocation.ts";
import { fileSource, read, save } from "../formats/source.ts";
import { writeThreeDsx } from "../formats/three_dsx.ts";
import { SERVICE_MODULES } from "../needs.ts";

export function withElf<T>(path: string, use: (elf: Elf) => T): T {
  const fix = "Give the .elf that the 3DS build linked, unstripped. devkitARM links it so with -specs=3dsx.specs.";
  return blaming({ file: path, fix }, () => use(readElf(read(fileSource(path), "contents"))));
}

/** A 3DSX that holds the program alone. */
export function makeBareThreeDsx({ elf }: { elf: string }, job: Job): void {
  save(writeThreeDsx({ program: withElf(elf, makeRelocatable) }), job.output("program.3dsx"));
}

export interface CodeFacts extends Pick<Exheader, "compressed" | "segments" | "bssSize"> {
  /** The services whose names stand in the program. */
  services: string[];
}

export function makeCode({ elf, compress }: { elf: string; compress: boolean }, job: Job): CodeFacts {
  const executable = withElf(elf, (read) => read.executable);
  const image = pagedImage(executable);
  const packed = compress ? compressCode(image) : undefined;
  Deno.writeFileSync(job.output("code.bin"), packed ?? image);
  const text = new TextDecoder("latin1").decode(image);
  return {
    compressed: packed !== undefined,
    segments: describeSegments(executable),
    bssSize: executable.bssSize,
    services: Object.keys(SERVICE_MODULES).filter((name) => text.includes(`${name}\0`)),
  };
}
