// A font for each of the game's palettes at each gamma, in both widths.
import { withWads } from "../../../assets/wad/open.ts";
import { colourIn, loadPalettes } from "../../../native/engine/render/palette.ts";
import { Option, OPTION_SPECS, setOption } from "../../../native/engine/settings/options.ts";
import { fontName, GLYPH_SIZE, PALETTE_COUNT } from "../../../native/hosts/gamewave/disc.ts";
import type { Job } from "../../../pipeline/step.ts";
import type { OsdMode } from "../formats/colour.ts";
import { blockAtlas, blockFont, writeFont } from "../formats/font.ts";
import { type Remap, remapPalettes } from "../formats/remap.ts";
import { writeZbm } from "../formats/zbm.ts";
import { saveFiles } from "./folders.ts";

/** By gamma, then palette, then index. */
function readPalettes(wads: string[]): number[][][] {
  return withWads(wads, () => {
    loadPalettes();
    return Array.from({ length: OPTION_SPECS[Option.Gamma].highest + 1 }, (_, gamma) => {
      setOption(Option.Gamma, gamma);
      return Array.from(
        { length: PALETTE_COUNT },
        (_, palette) => Array.from({ length: 256 }, (_, index) => colourIn(palette, index)),
      );
    });
  });
}

export function paletteFonts(wads: string[], mode: OsdMode): { files: Map<string, Uint8Array>; remap: Remap } {
  const byGamma = readPalettes(wads);
  const remap = remapPalettes(byGamma[0]);
  const files = new Map<string, Uint8Array>();
  for (const [gamma, palettes] of byGamma.entries()) {
    for (const [palette, colours] of palettes.entries()) {
      for (const isWide of [false, true]) {
        const name = fontName(palette, gamma, isWide);
        const font = blockFont(`${name}.zbm`, isWide ? 2 * GLYPH_SIZE : GLYPH_SIZE, GLYPH_SIZE);
        files.set(`${name}.dat`, writeFont(font));
        files.set(font.atlas, writeZbm(blockAtlas(font, remap.indices.map((index) => colours[index]), mode)));
      }
    }
  }
  return { files, remap };
}

export function makeFonts({ pack, pixelFormat }: { pack: string; pixelFormat: OsdMode }, job: Job): Remap {
  const { files, remap } = paletteFonts([pack], pixelFormat);
  saveFiles(files, job.output("fonts"));
  if (remap.approximated > 0) {
    job.warn(`A Game Wave shows 251 colours, so ${remap.approximated} of this game's give way to their nearest.`);
  }
  return remap;
}
