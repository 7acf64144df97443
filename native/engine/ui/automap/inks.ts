// The automap's colours, and which line gets which.
import { Pixels } from "../../core/target.ts";
import { type Line, LineFlag, lines, lineSpecial, NO_SECTOR } from "../../data/geometry.ts";
import { terms } from "../../play/level.ts";
import { type Player, Power } from "../../play/player.ts";
import { sectors } from "../../play/sector.ts";
import { pixelOfColour } from "../../render/draw.ts";
import { type Pane, screen } from "../../render/screen.ts";

// deno-fmt-ignore
export enum Ink {
  None = -1, Wall, Special, Step, Overhang, Level, Unvisited, Grid, Thing, LonePlayer, Invisible, FirstPlayer,
}

/** By Ink, and then by player. */
const PC_COLOURS = Int32Array.of(176, 184, 64, 231, 96, 99, 104, 112, 209, 246, 112, 96, 64, 176);
// deno-fmt-ignore
const PSX_COLOURS = Int32Array.of(
  0xa40000, 0xcccc00, 0x8a5c30, 0x8a5c30, 0x8a5c30, 0x808080, 0x303030, 0x0080ff, 0x00c000, 0x003000,
  0x00c000, 0xcccc00, 0x00c000, 0xcccc00,
);
const TELEPORT = 39;

/** By Ink. */
export const inkPixels: Pixels = new Pixels(PC_COLOURS.length);

export function colourOf(ink: Ink): number {
  return screen.psxPage ? PSX_COLOURS[ink] : PC_COLOURS[ink];
}

export function mixInks(pane: Pane): void {
  for (let ink = 0; ink < inkPixels.length; ink++) inkPixels[ink] = pixelOfColour(pane, colourOf(ink));
}

/** Of a line that the player knows. */
export function lineInk(line: Line, revealed: boolean): Ink {
  const back = lines.backSector[line];
  const front = lines.frontSector[line];
  if (screen.psxPage) {
    if ((lines.flags[line] & LineFlag.Secret) !== 0) return Ink.Wall;
    if (lineSpecial(line) !== 0) return Ink.Special;
    return back === NO_SECTOR ? Ink.Wall : Ink.Step;
  }
  if (back === NO_SECTOR || front === NO_SECTOR) return Ink.Wall;
  if (lines.special[line] === TELEPORT && lineSpecial(line) !== 0) return Ink.Special;
  if ((lines.flags[line] & LineFlag.Secret) !== 0) return Ink.Wall;
  if (sectors[front].floor !== sectors[back].floor) return Ink.Step;
  if (sectors[front].ceiling !== sectors[back].ceiling) return Ink.Overhang;
  return revealed ? Ink.Level : Ink.None;
}

export function playerInk(player: Player): Ink {
  if (!terms.isNetGame()) return Ink.LonePlayer;
  return player.powers[Power.Invisibility] !== 0 ? Ink.Invisible : Ink.FirstPlayer + player.index;
}
