// A WAD's pictures in full colour, for icons and banners.
import { findLump, NO_LUMP, readLump, requireLump } from "../../native/engine/data/wad.ts";
import { END_OF_COLUMN, NO_PATCH, POST_HEADER, POST_OVERHEAD, readPatch } from "../../native/engine/render/patch.ts";
import { BuildError } from "../../pipeline/errors.ts";
import type { Picture } from "../art/picture.ts";
import { withWads } from "./open.ts";

/** Transparent where the picture has holes. */
export function readPicture(path: string, name: string): Picture {
  return withWads([path], () => {
    // The BFG Edition has no TITLEPIC.
    const names = name === "TITLEPIC" ? [name, "DMENUPIC", "INTERPIC"] : [name];
    const lump = names.map(findLump).find((found) => found !== NO_LUMP);
    const patch = lump === undefined ? NO_PATCH : readPatch(lump);
    if (patch === NO_PATCH) {
      const cause = lump === undefined ? `it has no lump ${name}` : `its lump ${name} is not a picture`;
      throw new BuildError({
        file: path,
        cause,
        fix: "Name another lump for the edition's art, or give it an image file.",
      });
    }
    const palette = readLump(requireLump("PLAYPAL"));
    const { width, height } = patch;
    const rgba = new Uint8Array(width * height * 4);
    for (const [x, column] of patch.columns.entries()) {
      for (let at = patch.starts[x]; column[at] !== END_OF_COLUMN; at += column[at + 1] + POST_OVERHEAD) {
        for (let i = 0; i < Math.min(column[at + 1], height - column[at]); i++) {
          const colour = column[at + POST_HEADER + i] * 3;
          rgba.set(
            [palette[colour], palette[colour + 1], palette[colour + 2], 255],
            ((column[at] + i) * width + x) * 4,
          );
        }
      }
    }
    return { width, height, rgba };
  });
}
