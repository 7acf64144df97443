// The gap that a line with two sides leaves between its sectors.
import type { Fixed } from "../core/fixed.ts";
import { type Line, LineFlag, lineHas, lines, NO_SECTOR } from "../data/geometry.ts";
import { type Sector, sectors } from "./sector.ts";

export function hasBack(line: Line): boolean {
  return lines.backSector[line] !== NO_SECTOR;
}

/** Maps have lines that claim two sides and have one, and the reverse. */
export function isTwoSided(line: Line): boolean {
  return lineHas(line, LineFlag.TwoSided) && hasBack(line);
}

export function frontOf(line: Line): Sector {
  return sectors[lines.frontSector[line]];
}

export function backOf(line: Line): Sector {
  return sectors[lines.backSector[line]];
}

export function openingTop(line: Line): Fixed {
  return Math.min(frontOf(line).ceiling, backOf(line).ceiling);
}

export function openingBottom(line: Line): Fixed {
  return Math.max(frontOf(line).floor, backOf(line).floor);
}

export function isOpen(line: Line): boolean {
  return hasBack(line) && openingTop(line) > openingBottom(line);
}
