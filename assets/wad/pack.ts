// The game pack: one WAD that holds a game, its add-ons, its patches and the edition's settings, in that order.
import { identifyGame } from "../../native/engine/data/game.ts";
import { lumpName, MOST_LUMPS, readLump, SEAM, SETTINGS_LUMP, wad } from "../../native/engine/data/wad.ts";
import { loadRules, PATCH_LUMP } from "../../native/engine/patch/dehacked.ts";
import { writeAll } from "../../pipeline/disk.ts";
import { BuildError } from "../../pipeline/errors.ts";
import { checkMaps } from "./maps.ts";
import { LARGEST_WAD, withWads } from "./open.ts";
import { checkPatch, readPatch } from "./patches.ts";
import { held, type NewLump, wadPieces } from "./write.ts";

export interface Pack {
  iwad: string;
  addOns: string[];
  patches: string[];
  /** INI sections by name. */
  settings: Record<string, Record<string, unknown>>;
  /** Lumps that a target adds. */
  extras?: NewLump[];
  out: string;
}

/** The names and values come from the edition's schema, which admits only the engine's own words. */
export function settingsLump(sections: Pack["settings"]): NewLump {
  const text = Object.entries(sections).flatMap(([section, values]) => [
    `[${section}]\n`,
    ...Object.entries(values).filter(([, value]) => value !== undefined).map(([name, value]) => `${name} = ${value}\n`),
  ]).join("");
  return held(SETTINGS_LUMP, new TextEncoder().encode(text));
}

export function writePack({ iwad, addOns, patches, settings, extras = [], out }: Pack): void {
  const paths = [iwad, ...addOns];
  withWads(paths, () => {
    identifyGame();
    checkMaps();
    loadRules();
    const seam = held(SEAM, new Uint8Array());
    const lumps: NewLump[] = [];
    for (const [lump, size] of wad.size.entries()) {
      const name = lumpName(lump);
      if (name === PATCH_LUMP) checkPatch(readLump(lump), paths[wad.file[lump]], name);
      if (lump === wad.firstAddOn || (lump > 0 && wad.file[lump] !== wad.file[lump - 1])) lumps.push(seam);
      lumps.push({ name, size, read: () => readLump(lump) });
    }
    lumps.push(seam);
    for (const path of patches) {
      const patch = readPatch(path);
      checkPatch(patch, path);
      lumps.push(held(PATCH_LUMP, patch));
    }
    lumps.push(...extras, settingsLump(settings));
    savePack(lumps, out, paths.at(-1)!);
  });
}

/** `blamed` is the file that takes the pack past its limits, if it passes them. */
export function savePack(lumps: NewLump[], path: string, blamed: string): void {
  const size = lumps.reduce((sum, lump) => sum + lump.size + 16, 12);
  if (size > LARGEST_WAD || lumps.length > MOST_LUMPS) {
    const cause =
      `with it the game has ${lumps.length} lumps in ${size} bytes; the limits are ${MOST_LUMPS} and ${LARGEST_WAD}`;
    throw new BuildError({ file: blamed, cause, fix: "Use fewer add-ons." });
  }
  using file = Deno.createSync(path);
  for (const piece of wadPieces("IWAD", lumps)) writeAll(file, piece);
}
