// The pictures that are ready to draw. A level's own fit the budget many times over, so the policy is the simplest
// there is: past the budget everything is dropped, and what is still wanted is read again.
import { type Bytes, targetConstant } from "../core/intrinsics.ts";
import { GAME_WAVE } from "../core/target.ts";
import { lines } from "../data/geometry.ts";
import { textures } from "../data/textures.ts";
import { lumpCount } from "../data/wad.ts";
import type { Patch } from "./patch.ts";

/** In bytes. */
const PICTURE_BUDGET: number = targetConstant<number>("pictureBudget", 16 << 20);
/** Where pictures share a small memory with the map, each of its lines takes this much of their budget. */
const LINE_COST: number = targetConstant<number>("lineCost", 0);
/** A Game Wave's tables take several times the room of an array. */
const COLUMN_COST: number = GAME_WAVE ? 24 : 8;

export function pictureBudget(): number {
  return LINE_COST === 0 ? PICTURE_BUDGET : Math.max(PICTURE_BUDGET - lines.count * LINE_COST, PICTURE_BUDGET >> 2);
}

/** Whether the map leaves pictures less than half of their budget. */
export function isCramped(): boolean {
  return LINE_COST > 0 && pictureBudget() < PICTURE_BUDGET >> 1;
}

/** What a patch takes beyond its lump. */
export function overheadOf(patch: Patch): number {
  return (GAME_WAVE ? patch.width + 16 : patch.width) * COLUMN_COST;
}

class Cache {
  /** By lump. */
  readonly patches: (Patch | null)[] = [];
  readonly flats: (Bytes | null)[] = [];
  /** By texture: its columns for solid walls, and its form with holes. */
  readonly walls: (Bytes[] | null)[] = [];
  readonly grilles: (Patch | null)[] = [];
  size: number = 0;

  charge(bytes: number): void {
    this.size = Math.min(this.size, PICTURE_BUDGET) + Math.min(bytes, PICTURE_BUDGET);
  }

  clear(): void {
    this.patches.length = 0;
    this.flats.length = 0;
    this.walls.length = 0;
    this.grilles.length = 0;
    for (let lump = 0; lump < lumpCount(); lump++) {
      this.patches.push(null);
      this.flats.push(null);
    }
    for (let texture = 0; texture < textures.length; texture++) {
      this.walls.push(null);
      this.grilles.push(null);
    }
    this.size = 0;
  }
}

export const cache: Cache = new Cache();
