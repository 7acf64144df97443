// Pictures by the names that the original gave them, whichever release of the game is loaded.
import { content } from "../data/game.ts";
import { findLump, type Lump, wad } from "../data/wad.ts";
import { drawBackdrop, drawPatch, fillPane, tileFlat } from "../render/draw.ts";
import { KeptArea } from "../render/kept.ts";
import { NO_PATCH, type Patch, patchNamed, patchOf } from "../render/patch.ts";
import { type Pane, wholeScreen } from "../render/screen.ts";
import { renamed } from "../rules/texts.ts";

export const BLACK: number = 0;

/** The BFG Edition draws labels for options of its own under these names. */
const REPURPOSED: readonly string[] = ["M_GDHIGH", "M_GDLOW", "M_SCRNSZ"];
/** What stands in for a missing title page, in order of preference. */
const TITLE_PAGES: readonly string[] = ["DMENUPIC", "INTERPIC"];

const keptBackground = new KeptArea();

/** For build time only: the names of `count` pictures that are numbered from `first`. */
export function numbered(prefix: string, count: number, first: number = 0): readonly string[] {
  return Array.from({ length: count }, (_, index) => prefix + (first + index));
}

export function picture(name: string): Patch {
  return patchNamed(renamed(name));
}

/** A menu's picture of some words, or NO_PATCH if there is none that says what the original's did. */
export function wordsPicture(name: string): Patch {
  if (content.bfgEdition && findLump(name) < wad.firstAddOn) {
    for (const repurposed of REPURPOSED) if (name === repurposed) return NO_PATCH;
  }
  return name === "" ? NO_PATCH : picture(name);
}

export function drawPicture(name: string, x: number, y: number): void {
  drawPatch(wholeScreen, picture(name), x, y);
}

/** Puts a patch's corner at a point, whatever its offsets. */
export function drawByCorner(pane: Pane, patch: Patch, x: number, y: number): void {
  drawPatch(pane, patch, x + patch.left, y + patch.top);
}

/** The page's columns that a pane shows, margins included. */
export function spanOf(pane: Pane): number {
  return pane.columns + 2 * pane.margin;
}

function restoreBackground(lump: Lump): boolean {
  return keptBackground.restore(wholeScreen, -wholeScreen.margin, 0, spanOf(wholeScreen), wholeScreen.rows, lump);
}

/** Covers the screen with a picture, between black bars if it is narrower. */
export function drawPage(name: string): void {
  let lump = findLump(renamed(name));
  for (const other of TITLE_PAGES) if (patchOf(lump) === NO_PATCH) lump = findLump(other);
  if (restoreBackground(lump)) return;
  fillPane(wholeScreen, BLACK);
  drawBackdrop(wholeScreen, patchOf(lump));
  keptBackground.keep();
}

/** Covers the screen with a flat. */
export function drawWallpaper(flat: Lump): void {
  // No page has a key below NO_LUMP.
  if (restoreBackground(-3 - flat)) return;
  tileFlat(wholeScreen, flat, -wholeScreen.margin, 0, spanOf(wholeScreen), wholeScreen.rows);
  keptBackground.keep();
}
