// Opens the finished packages as a console would, and compares what it finds with what went in. Of the game data it
// reads each file's two ends: the rest was hashed on its way in, and `inspect` hashes it again on request.
import { isDeepStrictEqual } from "node:util";
import { blaming } from "../../../pipeline/layout.ts";
import { readCia } from "../formats/cia.ts";
import { type Executable, pagedImage } from "../formats/executable.ts";
import { executableOf } from "../formats/ncch.ts";
import { relocate } from "../formats/relocation.ts";
import { readRomfs, type RomfsFile } from "../formats/romfs.ts";
import { type Check, fileSource, read, requireGood, sameBytes, type Source } from "../formats/source.ts";
import { readThreeDsx } from "../formats/three_dsx.ts";
import { type Contents, filesOf } from "./contents.ts";
import { OUR_FAULT } from "./fault.ts";
import { withElf } from "./program.ts";

const END_SIZE: number = 0x1000;

interface Inputs {
  threeDsx: string;
  cia: string | null;
  elf: string;
  smdh: string;
  contents: Contents;
}

export function verifyPackages({ threeDsx, cia, elf, smdh, contents }: Inputs): void {
  const linked = withElf(elf, ({ executable }) => executable);
  const files = filesOf(contents).map(glance);
  const compare = (loaded: Executable, icon: Uint8Array | undefined, romfs: Source | undefined): Check[] => [
    { name: "program", good: loaded.bssSize === linked.bssSize && sameBytes(pagedImage(loaded), pagedImage(linked)) },
    { name: "SMDH", good: icon !== undefined && sameBytes(icon, Deno.readFileSync(smdh)) },
    { name: "RomFS", good: romfs !== undefined && isDeepStrictEqual(readRomfs(romfs).map(glance), files) },
  ];

  blaming({ file: threeDsx, fix: OUR_FAULT }, () => {
    const { program, smdh, romfs } = readThreeDsx(fileSource(threeDsx));
    requireGood(compare(relocate(program, linked.base), smdh, romfs));
  });
  if (cia === null) return;
  blaming({ file: cia, fix: OUR_FAULT }, () => {
    const { ncch, checkHeaders } = readCia(fileSource(cia));
    requireGood([
      ...checkHeaders(),
      ...compare(executableOf(ncch), ncch.exefs.get("icon")?.contents, ncch.hashTree?.romfs),
    ]);
  });
}

function glance({ path, contents }: RomfsFile): unknown {
  const size = Math.min(contents.size, END_SIZE);
  return [path, contents.size, read(contents, path, 0, size), read(contents, path, contents.size - size)];
}
