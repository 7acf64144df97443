// A font for each palette, so that a flash of pain costs nothing.
import { fail } from "../../engine/core/intrinsics.ts";
import { Option, options } from "../../engine/settings/options.ts";
import { FAILED, font, rm } from "./console.ts";
import { FONT_FOLDER, fontName, PALETTE_COUNT } from "./disc.ts";

const NOT_LOADED = -1;

let folder: number = NOT_LOADED;
/** The narrow ones, then the wide. */
const fonts = new Int32Array(2 * PALETTE_COUNT).fill(NOT_LOADED);
let gamma: number = -1;

export function openFonts(): void {
  if (folder === NOT_LOADED) folder = rm.OpenResource(FONT_FOLDER);
}

/** Loads all that the options can call for, because a read in mid-fight would stall. True if the gamma changed. */
export function followOptions(): boolean {
  const changed = gamma !== options[Option.Gamma];
  gamma = options[Option.Gamma];
  const wanted = options[Option.LowDetail] > 0 ? fonts.length : PALETTE_COUNT;
  if (!changed && fonts[wanted - 1] !== NOT_LOADED) return false;
  for (let index = 0; index < fonts.length; index++) {
    if (changed && fonts[index] !== NOT_LOADED) {
      font.Free(fonts[index]);
      fonts[index] = NOT_LOADED;
    }
    if (index < wanted && fonts[index] === NOT_LOADED) fonts[index] = load(index);
  }
  return changed;
}

function load(index: number): number {
  const name = `${fontName(index % PALETTE_COUNT, gamma, index >= PALETTE_COUNT)}.dat`;
  const id = font.Load(folder, name);
  if (id === FAILED) fail(`${FONT_FOLDER}/${name}: it cannot be loaded\nClean the disc, or write it again.`);
  return id;
}

export function fontOf(palette: number, isWide: boolean): number {
  return fonts[isWide ? PALETTE_COUNT + palette : palette];
}
