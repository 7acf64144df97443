// A .3dsx with no icon and no edition, for running the engine on any files at all.
import { schemesText } from "../controls.ts";
import { readElf } from "../formats/elf.ts";
import { makeRelocatable } from "../formats/relocation.ts";
import { type RomfsFile, writeRomfs } from "../formats/romfs.ts";
import { type Source, sourceOf } from "../formats/source.ts";
import { writeThreeDsx } from "../formats/three_dsx.ts";
import { hostFiles, type HostSettings, MIN_LINEAR_HEAP_MIB, PACK_FILE } from "../host_settings.ts";

const SETTINGS: HostSettings = { id: "test", heapMiB: 0, linearHeapMiB: MIN_LINEAR_HEAP_MIB };
/** Where such a package keeps its files on the card. */
export const TEST_FOLDER: string = `/3ds/doomsmith/${SETTINGS.id}`;

/** `data` is the pack or an IWAD, and then any add-ons. */
export function testContents(data: Source[], settings: Partial<HostSettings> = {}): RomfsFile[] {
  return [
    ...hostFiles({ ...SETTINGS, ...settings, schemes: schemesText() }).map(([path, bytes]) => ({
      path,
      contents: sourceOf(bytes),
    })),
    ...data.map((contents, index) => ({ path: index === 0 ? PACK_FILE : `addon${index}.wad`, contents })),
  ];
}

export function testPackage(elf: Uint8Array, contents: RomfsFile[]): Source {
  const program = makeRelocatable(readElf(elf));
  return writeThreeDsx({ program, smdh: new Uint8Array(), romfs: writeRomfs(contents, "3dsx") });
}
