// The level's shape. Each kind of record is a set of narrow columns, indexed by the record's number, because an object
// for each would not fit a Game Wave. Only `marks`, `visit` and switch textures change in play.
import { NO_BYTES } from "../core/bytes.ts";
import type { Fixed } from "../core/fixed.ts";
import type { Bytes } from "../core/intrinsics.ts";

export type Line = number;
export const NO_LINE: Line = -1;
export const NO_SIDE: number = 0xffff;
export const NO_SECTOR: number = -1;

export enum LineFlag {
  Blocks = 1,
  BlocksMonsters = 2,
  TwoSided = 4,
  UpperUnpegged = 8,
  LowerUnpegged = 16,
  /** Shown as a plain wall on the automap, and not opened by monsters. */
  Secret = 32,
  BlocksSound = 64,
  NeverOnMap = 128,
  AlwaysOnMap = 256,
  /** From here on, the PlayStation's. It draws a two-sided line's middle texture only with one of these two. */
  Masked = 0x200,
  Translucent = 0x400,
  BlocksMissiles = 0x800,
  /** The middle texture stands 128 high on the bottom of the opening, rather than filling it. */
  FixedHeight = 0x1000,
}

/** What has happened to a line. */
export enum LineMark {
  /** Drawn at some time, so the automap shows it. The renderer sets this. */
  Seen = 1,
  /** Its special works once, and has. */
  Spent = 2,
  /** Its switch shows the other texture. */
  Switched = 4,
}

class Vertices {
  x: Int32Array = new Int32Array(0);
  y: Int32Array = new Int32Array(0);
}

class Lines {
  count: number = 0;
  start: Uint16Array = new Uint16Array(0);
  end: Uint16Array = new Uint16Array(0);
  flags: Uint16Array = new Uint16Array(0);
  /** As the map has it. `lineSpecial` knows whether it is spent. */
  special: Uint8Array = new Uint8Array(0);
  tag: Int16Array = new Int16Array(0);
  frontSide: Uint16Array = new Uint16Array(0);
  backSide: Uint16Array = new Uint16Array(0);
  frontSector: Int16Array = new Int16Array(0);
  backSector: Int16Array = new Int16Array(0);
  /** On the PlayStation, the top half of its Angle, as its first seg has it. */
  angle: Int16Array = new Int16Array(0);
  marks: Uint8Array = new Uint8Array(0);
  /** The last search that met each line, so that one search meets it once. */
  visit: Uint16Array = new Uint16Array(0);

  /** Not the loader's job, because a Game Wave packs what that makes, and a packed array is slow to change. */
  forgetVisits(): void {
    this.visit = new Uint16Array(this.count);
  }
}

class Sides {
  /** In map units. */
  offsetX: Int16Array = new Int16Array(0);
  offsetY: Int16Array = new Int16Array(0);
  /** What the offsets gain with each tic of the level's time. `scrollY` is empty but on the PlayStation. */
  scrollX: Int8Array = new Int8Array(0);
  scrollY: Int8Array = new Int8Array(0);
  upper: Uint16Array = new Uint16Array(0);
  lower: Uint16Array = new Uint16Array(0);
  middle: Uint16Array = new Uint16Array(0);
}

/** The pieces into which the BSP tree cuts lines. */
class Segs {
  start: Uint16Array = new Uint16Array(0);
  end: Uint16Array = new Uint16Array(0);
  /** The top half of an Angle. */
  angle: Int16Array = new Int16Array(0);
  /** How far along its line it starts, in map units. */
  offset: Int16Array = new Int16Array(0);
  line: Uint16Array = new Uint16Array(0);
  /** 1 if it runs along the line's back side, which then exists. */
  back: Uint8Array = new Uint8Array(0);
}

/** The tree's convex leaves. There is at least one. */
class Subsectors {
  firstSeg: Uint16Array = new Uint16Array(0);
  segCount: Uint16Array = new Uint16Array(0);
  sector: Int16Array = new Int16Array(0);
}

/** On the PlayStation, each subsector's whole outline, clockwise. An edge runs from its vertex to the next edge's. */
class Leaves {
  /** By subsector, with one more to end the last. */
  firstEdge: Int32Array = new Int32Array(0);
  vertex: Uint16Array = new Uint16Array(0);
  /** NO_SEG if the edge has no wall. */
  seg: Uint16Array = new Uint16Array(0);
}

export const NO_SEG: number = 0xffff;

/** Set in a child's number if it is a subsector. */
export const LEAF: number = 0x8000;
export const DEEPEST_TREE: number = 512;

/** The BSP tree. Lengths are in map units. */
class Nodes {
  /** A node, or a leaf if the map is one convex room. */
  root: number = LEAF;
  x: Int16Array = new Int16Array(0);
  y: Int16Array = new Int16Array(0);
  dx: Int16Array = new Int16Array(0);
  dy: Int16Array = new Int16Array(0);
  /** At node * 2 + side, where side 0 is the front. */
  children: Uint16Array = new Uint16Array(0);
  /** At (node * 2 + side) * 4: top, bottom, left and right of that child. */
  boxes: Int16Array = new Int16Array(0);
}

export const BLOCK_SHIFT: number = 16 + 7;
export const END_OF_BLOCK: number = 0xffff;

/** A grid of 128-unit blocks, with the lines that cross each. */
class Blockmap {
  left: Fixed = 0;
  bottom: Fixed = 0;
  columns: number = 0;
  rows: number = 0;
  /** For each block, where its list starts in `lists`. */
  starts: Uint16Array = new Uint16Array(0);
  lists: Uint16Array = new Uint16Array(0);
}

class SectorLinks {
  /** The lines of each sector in map order, one sector after another. */
  lines: Uint16Array = new Uint16Array(0);
  /** A bit for each pair of sectors that cannot see each other. It may be short. */
  hidden: Bytes = NO_BYTES;
}

export const vertices: Vertices = new Vertices();
export const lines: Lines = new Lines();
export const sides: Sides = new Sides();
export const segs: Segs = new Segs();
export const subsectors: Subsectors = new Subsectors();
export const leaves: Leaves = new Leaves();
export const nodes: Nodes = new Nodes();
export const blockmap: Blockmap = new Blockmap();
export const sectorLinks: SectorLinks = new SectorLinks();

export function lineSpecial(line: Line): number {
  return (lines.marks[line] & LineMark.Spent) === 0 ? lines.special[line] : 0;
}

export function lineHas(line: Line, flag: LineFlag): boolean {
  return (lines.flags[line] & flag) !== 0;
}

export function lineDx(line: Line): Fixed {
  return (vertices.x[lines.end[line]] - vertices.x[lines.start[line]]) | 0;
}

export function lineDy(line: Line): Fixed {
  return (vertices.y[lines.end[line]] - vertices.y[lines.start[line]]) | 0;
}
