// The PlayStation's whole pictures: backgrounds, logos and plaques.
import { type Art, disc, DiscGame } from "../../data/disc.ts";
import { findLump, type Lump, NO_LUMP } from "../../data/wad.ts";
import { fillPane } from "../../render/draw.ts";
import { KeptArea } from "../../render/kept.ts";
import { PsxPalette } from "../../render/psx/palettes.ts";
import { NO_PICTURE, readPicture } from "../../render/psx/picture.ts";
import { dipBrush, drawSheet, FULL_BRIGHTNESS, type Sheet, sheetOf, tileSheet } from "../../render/psx/sheet.ts";
import { type Pane, wholeScreen } from "../../render/screen.ts";
import { largeFont } from "../font.ts";
import { BLACK, spanOf } from "../pictures.ts";

/** No screen shows more pictures at once than this. */
const KEPT_SHEETS = 4;
const NO_SHEET: Sheet = sheetOf(NO_PICTURE);

/** The latest to be read, the oldest first. */
const keptLumps: Lump[] = Array.from({ length: KEPT_SHEETS }, () => NO_LUMP);
const keptSheets: Sheet[] = keptLumps.map(() => NO_SHEET);
const keptBackground = new KeptArea();

export function forgetArt(): void {
  for (let i = 0; i < KEPT_SHEETS; i++) keep(NO_LUMP, NO_SHEET);
}

function keep(lump: Lump, sheet: Sheet): void {
  for (let i = 1; i < KEPT_SHEETS; i++) {
    keptLumps[i - 1] = keptLumps[i];
    keptSheets[i - 1] = keptSheets[i];
  }
  keptLumps[KEPT_SHEETS - 1] = lump;
  keptSheets[KEPT_SHEETS - 1] = sheet;
}

/** An empty sheet stands for a picture that is missing or damaged. */
export function sheetIn(lump: Lump): Sheet {
  if (lump === NO_LUMP) return NO_SHEET;
  for (let i = 0; i < KEPT_SHEETS; i++) if (keptLumps[i] === lump) return keptSheets[i];
  keep(lump, sheetOf(readPicture(lump)));
  return keptSheets[KEPT_SHEETS - 1];
}

export function sheetFor(art: Art): Sheet {
  return sheetIn(findLump(art.lump));
}

export function drawArt(
  pane: Pane,
  art: Art,
  x: number,
  y: number,
  brightness: number = FULL_BRIGHTNESS,
  additive: boolean = false,
): void {
  dipBrush(art.palette, brightness, additive);
  drawSheet(pane, sheetFor(art), x, y);
}

export function centredX(pane: Pane, art: Art): number {
  return (pane.columns - sheetFor(art).width) >> 1;
}

export function centredY(pane: Pane, art: Art): number {
  return (pane.rows - sheetFor(art).height) >> 1;
}

/** Covers the pane: with a tile all over, or with a picture between black bars. */
export function drawBackground(pane: Pane, art: Art, tiled: boolean = false): void {
  const key = (findLump(art.lump) * 256 + art.palette) * 2 + (tiled ? 1 : 0);
  if (keptBackground.restore(pane, -pane.margin, 0, spanOf(pane), pane.rows, key)) return;
  fillPane(pane, BLACK);
  const sheet = sheetFor(art);
  dipBrush(art.palette);
  if (!tiled) drawSheet(pane, sheet, centredX(pane, art), 0);
  else for (let y = 0; y < pane.rows && sheet.height > 0; y += sheet.height) tileSheet(pane, sheet, y);
  keptBackground.keep();
}

/** The word stands in for a plaque that the disc lacks. */
function drawPlaque(pane: Pane, name: string, word: string, palette: number, x: number, y: number): void {
  const sheet = sheetIn(findLump(name));
  dipBrush(palette);
  if (sheet.width > 0) drawSheet(pane, sheet, x, y);
  else largeFont.drawCentred(pane, word, y);
}

export function drawLoadingPlaque(pane: Pane): void {
  const palette = disc.game === DiscGame.Doom ? PsxPalette.Interface : disc.plaquePalette;
  drawPlaque(pane, "LOADING", "Loading", palette, 95, 109);
}

export function drawPausePlaque(): void {
  drawPlaque(wholeScreen, "PAUSE", "Paused", disc.plaquePalette, 107, 108);
}
