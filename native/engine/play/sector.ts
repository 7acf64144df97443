import type { Fixed } from "../core/fixed.ts";
import { type Lump, lumpCount } from "../data/wad.ts";
import type { Archive } from "../save/archive.ts";
import type { Effect } from "./effect.ts";
import { describeThingReference, type Thing } from "./thing.ts";

/** An area with one floor, ceiling and light level. */
export class Sector {
  floor: Fixed = 0;
  ceiling: Fixed = 0;
  floorFlat: Lump = 0;
  ceilingFlat: Lump = 0;
  light: number = 0;
  /** The PlayStation's: the entry of LIGHTS that tints it, and whether its sounds get no reverb. */
  colour: number = 0;
  dry: boolean = false;
  special: number = 0;
  tag: number = 0;
  /** Its range of `sectorLinks.lines`. */
  firstLine: number = 0;
  endLine: number = 0;
  /** Its bounding box, in map units. Its sounds come from the middle. */
  left: number = 0x7fff;
  right: number = -0x8000;
  bottom: number = 0x7fff;
  top: number = -0x8000;
  /** The things whose centres are in it, the latest to arrive first. */
  firstThing: Thing | null = null;
  /** The door, lift, floor or ceiling at work on it. Other triggers pass it by until that is done. */
  mover: Effect | null = null;
  /** Who last made a noise that reached it. */
  noiseMaker: Thing | null = null;
  /** The heights before the latest tic, for drawing between tics. They hold only if `movedAt` is the level's time. */
  lastFloor: Fixed = 0;
  lastCeiling: Fixed = 0;
  movedAt: number = -1;

  constructor(readonly index: number) {}

  describe(archive: Archive): void {
    this.floor = archive.int(this.floor);
    this.ceiling = archive.int(this.ceiling);
    this.floorFlat = archive.index(this.floorFlat, lumpCount());
    this.light = archive.range(this.light, -0x8000, 0x7fff);
    this.special = archive.int(this.special);
    this.noiseMaker = describeThingReference(archive, this.noiseMaker);
    if (!archive.whole) return;
    this.lastFloor = archive.int(this.lastFloor);
    this.lastCeiling = archive.int(this.lastCeiling);
    this.movedAt = archive.int(this.movedAt);
  }
}

export const sectors: Sector[] = [];
