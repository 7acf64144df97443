// Gunfire wakes monsters in every sector that it reaches.
import { isPsx } from "../../data/disc.ts";
import { type Line, LineFlag, lineHas, sectorLinks } from "../../data/geometry.ts";
import { Amendment } from "../../rules/amendments.ts";
import { terms } from "../level.ts";
import { backOf, frontOf, isOpen } from "../opening.ts";
import { type Sector, sectors } from "../sector.ts";
import { neighbourAcross } from "../specials/neighbours.ts";
import type { Thing } from "../thing.ts";

/** In the order that they were reached. */
const reached: Sector[] = [];
/** Those behind one line that blocks sound. */
const muffled: Sector[] = [];
let isReached = new Uint8Array(0);

export function resetNoise(): void {
  isReached = new Uint8Array(sectors.length);
}

/** It passes one line that blocks sound, but not two. */
export function makeNoise(maker: Thing): void {
  reach(maker.sector);
  spreadFrom(0);
  const heardClearly = reached.length;
  for (const sector of muffled) reach(sector);
  spreadFrom(heardClearly);
  for (const sector of reached) {
    sector.noiseMaker = maker;
    isReached[sector.index] = 0;
  }
  reached.length = 0;
  muffled.length = 0;
}

function reach(sector: Sector): void {
  if (isReached[sector.index] !== 0) return;
  isReached[sector.index] = 1;
  reached.push(sector);
}

/** On the PlayStation, a shut door stops sound only if it is no higher than the floor beside it. */
function carriesSound(line: Line): boolean {
  if (!isPsx() || terms.has(Amendment.DoorsStopSound)) return isOpen(line);
  return frontOf(line).floor < backOf(line).ceiling && frontOf(line).ceiling > backOf(line).floor;
}

function spreadFrom(first: number): void {
  for (let i = first; i < reached.length; i++) {
    const sector = reached[i];
    for (let at = sector.firstLine; at < sector.endLine; at++) {
      const line = sectorLinks.lines[at];
      const other = neighbourAcross(line, sector);
      if (other === null || isReached[other.index] !== 0 || !carriesSound(line)) continue;
      if (lineHas(line, LineFlag.BlocksSound)) muffled.push(other);
      else reach(other);
    }
  }
}
