// Finds sectors by tag, and measures those next to one.
import { type Fixed, HIGHEST, UNIT } from "../../core/fixed.ts";
import { type Line, sectorLinks } from "../../data/geometry.ts";
import { backOf, frontOf, isTwoSided } from "../opening.ts";
import { type Sector, sectors } from "../sector.ts";

/** The first sector with a tag that comes after another, or after none. */
export function nextTagged(tag: number, after: Sector | null): Sector | null {
  for (let i = after === null ? 0 : after.index + 1; i < sectors.length; i++) {
    if (sectors[i].tag === tag) return sectors[i];
  }
  return null;
}

/** The same, passing over those that are already moving. */
export function nextIdle(tag: number, after: Sector | null): Sector | null {
  let sector = nextTagged(tag, after);
  while (sector !== null && sector.mover !== null) sector = nextTagged(tag, sector);
  return sector;
}

export function neighbourAcross(line: Line, sector: Sector): Sector | null {
  if (!isTwoSided(line)) return null;
  return frontOf(line) === sector ? backOf(line) : frontOf(line);
}

enum Measure {
  Floor,
  Ceiling,
  Light,
}

/** The greatest or least measure among the neighbours that exceed `above`, starting from `best`. */
function survey(sector: Sector, measure: Measure, greatest: boolean, best: number, above: number = -HIGHEST): number {
  for (let at = sector.firstLine; at < sector.endLine; at++) {
    const other = neighbourAcross(sectorLinks.lines[at], sector);
    if (other === null) continue;
    const value = measure === Measure.Floor ? other.floor : measure === Measure.Ceiling ? other.ceiling : other.light;
    if (value > above) best = greatest ? Math.max(best, value) : Math.min(best, value);
  }
  return best;
}

// Where each search starts from is the original's choice, and maps rely on it.

export function lowestFloorAround(sector: Sector): Fixed {
  return survey(sector, Measure.Floor, false, sector.floor);
}

export function highestFloorAround(sector: Sector): Fixed {
  return survey(sector, Measure.Floor, true, -500 * UNIT);
}

export function nextFloorUp(sector: Sector): Fixed {
  const next = survey(sector, Measure.Floor, false, HIGHEST, sector.floor);
  return next === HIGHEST ? sector.floor : next;
}

export function lowestCeilingAround(sector: Sector): Fixed {
  return survey(sector, Measure.Ceiling, false, HIGHEST);
}

export function highestCeilingAround(sector: Sector): Fixed {
  return survey(sector, Measure.Ceiling, true, 0);
}

export function darkestAround(sector: Sector): number {
  return survey(sector, Measure.Light, false, sector.light);
}

export function brightestAround(sector: Sector): number {
  return survey(sector, Measure.Light, true, 0);
}
