// Decides what goes into an edition's RomFS.
import { discZip } from "../../assets/disc/plan.ts";
import { statOf } from "../../pipeline/disk.ts";
import { BuildError } from "../../pipeline/errors.ts";
import { folder, type Inputs, type Ref } from "../../pipeline/step.ts";
import type { Game } from "../target.ts";
import { schemesText } from "./controls.ts";
import { MIN_LINEAR_HEAP_MIB, PACK_FILE } from "./host_settings.ts";
import { checkMemory } from "./needs.ts";
import type { Settings } from "./schema.ts";
import type { Contents } from "./steps/contents.ts";
import type { Settled } from "./title.ts";

/** The length of the host's folder name on the SD card. */
const MAX_ID: number = 31;

export interface PlannedContents {
  contents: Inputs<Contents>;
  /** Files that are delivered beside the packages. */
  beside: Record<string, Ref>;
  notes: string[];
}

export function planContents(game: Game, settings: Settings, settled: Settled, withData: boolean): PlannedContents {
  const { edition: { id, file }, data, program } = game;
  const common = { edition: id, folder: extraFolder(settled) };

  // A disc with the user's program is PsyDoom's case. All else is played by our engine, whoever built it.
  if (data.kind === "disc" && program) {
    const files: Record<string, Ref> = withData ? { "psydoom/disc.zip": discZip(`${id}:disc.zip`, data.rip) } : {};
    const sized = settings.heapMiB !== undefined || settings.linearHeapMiB !== undefined;
    const notes = sized ? ["heapMiB and linearHeapMiB are for our engine. This program chooses its own sizes."] : [];
    if (settings.controls) notes.push("controls is for our engine. This program has its own.");
    return { contents: { ...common, files, host: null }, beside: {}, notes };
  }

  if (id.length > MAX_ID) {
    const cause = `its id has ${id.length} characters, and on a 3DS the limit is ${MAX_ID}`;
    throw new BuildError({ file, cause, fix: "Shorten it." });
  }
  const { heapMiB = 0, linearHeapMiB = MIN_LINEAR_HEAP_MIB } = settings;
  const host = { id, heapMiB, linearHeapMiB, schemes: schemesText(settings.controls, game.edition.controls) };
  const notes = checkMemory(host, settled.title.permissions, file);
  const pack = { [PACK_FILE]: game.pack() };
  if (withData) return { contents: { ...common, files: pack, host }, beside: {}, notes };
  notes.push(`The packages hold no game data: the SD card needs ${PACK_FILE} in /3ds/doomsmith/${id}/.`);
  return { contents: { ...common, files: {}, host }, beside: pack, notes };
}

function extraFolder({ romfs }: Settled): Ref | null {
  if (romfs === undefined) return null;
  if (statOf(romfs)?.isDirectory) return folder(romfs);
  throw new BuildError({
    file: romfs,
    cause: "there is no such folder to put in the RomFS",
    fix: "Correct the edition's romfs, or RootPath in its RSF, which counts from the RSF's own folder.",
  });
}
