import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { EngineFailure } from "../../native/engine/core/intrinsics.ts";
import { loadGeometry } from "../../native/engine/data/load_geometry.ts";
import { foreignFormat, mapLumps } from "../../native/engine/data/map_checks.ts";
import { MapPart, Records } from "../../native/engine/data/map_lumps.ts";
import { lumpCount, lumpName, Space, wad } from "../../native/engine/data/wad.ts";
import { PATCH_LUMP } from "../../native/engine/patch/dehacked.ts";
import { readAt } from "../../pipeline/disk.ts";
import { gameName } from "./identify.ts";
import { asBuildError, withWads } from "./open.ts";

export interface WadReport {
  format: string;
  /** Null for an add-on, and for an IWAD that is not Doom's. */
  game: string | null;
  sha256: string;
  lumps: number;
  maps: string[];
  sprites: number;
  flats: number;
  sounds: number;
  songs: number;
  demos: number;
  dehacked: boolean;
  damage: string[];
}

/** What some work gives, or why the engine refuses it. */
function attempt<T>(path: string, work: () => T): { value?: T; refusal?: string } {
  try {
    return { value: work() };
  } catch (error) {
    if (!(error instanceof EngineFailure)) throw error;
    return { refusal: asBuildError(error.message, [path]).problem.cause };
  }
}

export async function inspectWad(path: string): Promise<WadReport> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return withWads([path], ([file]) => {
    const kind = new Uint8Array(4);
    readAt(file, 0, kind);
    const format = new TextDecoder().decode(kind);
    const named = (pattern: RegExp): number => wad.table.names.filter((name) => pattern.test(name)).length;
    const inSpace = (space: Space): number => wad.space.filter((found) => found === space).length;
    return {
      format,
      game: format === "IWAD" ? attempt(path, gameName).value ?? null : null,
      sha256: hash.read().toString("hex"),
      lumps: lumpCount(),
      maps: mapLumps().map(lumpName),
      sprites: inSpace(Space.Sprites),
      flats: inSpace(Space.Flats),
      sounds: named(/^DS(?!MITH$)/),
      songs: named(/^D_/),
      demos: named(/^DEMO\d$/),
      dehacked: wad.table.names.includes(PATCH_LUMP),
      damage: mapLumps().filter((map) => !foreignFormat(map)).flatMap((map) =>
        attempt(path, () => loadGeometry(map, new Records(map, MapPart.Sectors).count)).refusal ?? []
      ),
    };
  }, true);
}
