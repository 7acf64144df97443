// Gunfire wakes monsters in every sector that it reaches.
import { LineFlag, lineHas, sectorLinks } from "../../data/geometry.ts";
import { isOpen } from "../opening.ts";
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

function spreadFrom(first: number): void {
  for (let i = first; i < reached.length; i++) {
    const sector = reached[i];
    for (let at = sector.firstLine; at < sector.endLine; at++) {
      const line = sectorLinks.lines[at];
      const other = neighbourAcross(line, sector);
      if (other === null || isReached[other.index] !== 0 || !isOpen(line)) continue;
      if (lineHas(line, LineFlag.BlocksSound)) muffled.push(other);
      else reach(other);
    }
  }
}
