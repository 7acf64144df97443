// Finds what is near a point: each thing is listed in its block of the blockmap, and in its sector.
import { type Fixed, UNIT } from "../core/fixed.ts";
import { isPsx } from "../data/disc.ts";
import { BLOCK_SHIFT, blockmap, type Line, lines } from "../data/geometry.ts";
import { Flag } from "../rules/kind.ts";
import { level } from "./level.ts";
import { type Sector, sectors } from "./sector.ts";
import { subsectorAt } from "./sides.ts";
import { NO_BLOCK, type Thing } from "./thing.ts";

/** How far searches allow for things to stick out of their blocks. Larger monsters are sometimes missed. */
export const OVERHANG: Fixed = 32 * UNIT;

const firstInBlock: (Thing | null)[] = [];
let search = 0;

export function emptyGrid(): void {
  while (firstInBlock.length < blockmap.starts.length) firstInBlock.push(null);
  firstInBlock.length = blockmap.starts.length;
  for (let block = 0; block < firstInBlock.length; block++) firstInBlock[block] = null;
  for (const sector of sectors) sector.firstThing = null;
}

export function columnAt(x: Fixed): number {
  return (x - blockmap.left) >> BLOCK_SHIFT;
}

export function rowAt(y: Fixed): number {
  return (y - blockmap.bottom) >> BLOCK_SHIFT;
}

// The ends of a range of blocks, kept inside the grid.

export function firstColumn(x: Fixed, reach: Fixed): number {
  return Math.max(columnAt((x - reach) | 0), 0);
}

export function lastColumn(x: Fixed, reach: Fixed): number {
  return Math.min(columnAt((x + reach) | 0), blockmap.columns - 1);
}

export function firstRow(y: Fixed, reach: Fixed): number {
  return Math.max(rowAt((y - reach) | 0), 0);
}

export function lastRow(y: Fixed, reach: Fixed): number {
  return Math.min(rowAt((y + reach) | 0), blockmap.rows - 1);
}

export function isInGrid(column: number, row: number): boolean {
  return column >= 0 && column < blockmap.columns && row >= 0 && row < blockmap.rows;
}

export function firstThingIn(column: number, row: number): Thing | null {
  return firstInBlock[row * blockmap.columns + column];
}

/** Where a block's list starts in `blockmap.lists`. */
export function firstLineIn(column: number, row: number): number {
  return blockmap.starts[row * blockmap.columns + column];
}

export function startLineSearch(): void {
  search = (search + 1) & 0xffff;
  if (search !== 0) return;
  lines.visit.fill(0);
  search = 1;
}

export function isNewToSearch(line: Line): boolean {
  if (lines.visit[line] === search) return false;
  lines.visit[line] = search;
  return true;
}

/** Lists a thing where it now stands. */
export function place(thing: Thing, sector: Sector): void {
  const column = columnAt(thing.x);
  const row = rowAt(thing.y);
  thing.sector = sector;
  if (isPsx()) thing.subsector = subsectorAt(thing.x, thing.y);
  thing.block = !thing.is(Flag.Intangible) && isInGrid(column, row) ? row * blockmap.columns + column : NO_BLOCK;
  level.placements = (level.placements + 1) | 0;
  thing.placedAt = level.placements;
  link(thing);
}

/** Puts a thing at the head of the lists of the sector and block that it names. */
export function link(thing: Thing): void {
  thing.previousInSector = null;
  thing.nextInSector = null;
  if (!thing.is(Flag.Unseen)) {
    const first = thing.sector.firstThing;
    if (first !== null) first.previousInSector = thing;
    thing.nextInSector = first;
    thing.sector.firstThing = thing;
  }
  thing.previousInBlock = null;
  thing.nextInBlock = null;
  if (thing.block !== NO_BLOCK) {
    const first = firstInBlock[thing.block];
    if (first !== null) first.previousInBlock = thing;
    thing.nextInBlock = first;
    firstInBlock[thing.block] = thing;
  }
}

/** The thing keeps its own links, because a search that is standing on it carries on from there. */
export function unlink(thing: Thing): void {
  if (thing.nextInSector !== null) thing.nextInSector.previousInSector = thing.previousInSector;
  if (thing.previousInSector !== null) thing.previousInSector.nextInSector = thing.nextInSector;
  else if (thing.sector.firstThing === thing) thing.sector.firstThing = thing.nextInSector;

  if (thing.block === NO_BLOCK) return;
  if (thing.nextInBlock !== null) thing.nextInBlock.previousInBlock = thing.previousInBlock;
  if (thing.previousInBlock !== null) thing.previousInBlock.nextInBlock = thing.nextInBlock;
  else firstInBlock[thing.block] = thing.nextInBlock;
}

/** Moves a thing, with no regard for what is in the way. */
export function relocate(thing: Thing, x: Fixed, y: Fixed, sector: Sector): void {
  const listed = thing.isActive();
  if (listed) unlink(thing);
  thing.x = x;
  thing.y = y;
  if (listed) place(thing, sector);
}
