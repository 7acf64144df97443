// Which part of the level an automap shows, and how. It knows nothing of the screen: its pixels are the page's.
import { clamp, type Fixed, fixedDiv, UNIT } from "../../core/fixed.ts";
import { fixedMul, fixedQuotient } from "../../core/intrinsics.ts";
import { HANDHELD } from "../../core/target.ts";
import { vertices } from "../../data/geometry.ts";
import { type Lump, NO_LUMP } from "../../data/wad.ts";
import { level } from "../../play/level.ts";
import type { Thing } from "../../play/thing.ts";
import { wholeScreen } from "../../render/screen.ts";
import type { Archive } from "../../save/archive.ts";

/** A length on the map in 256ths of a unit. Unlike Fixed, it has room for the distance between any two points. */
export type Span = number;
export const SPAN_SHIFT: number = 8;
export const MOST_MARKS: number = 10;
/** The largest level that there can be fits half a screen at this scale. */
export const SMALLEST_SCALE: Fixed = UNIT >> 10;

/** What the cheat shows. */
// deno-fmt-ignore
export enum Reveal { Nothing, Lines, Things, Count }

const ZOOM_IN: Fixed = Math.trunc(UNIT * 1.02);
const ZOOM_OUT: Fixed = Math.trunc(UNIT / 1.02);
/** A level opens with this share of it showing above a status bar, and at the same scale in any other pane. */
const OPENING_SHARE: Fixed = Math.trunc(UNIT * 0.7);
const OPENING_ROWS = 168;
/** A map that is always on is for finding the next door, so it opens close. */
const LEAST_OPENING: Fixed = HANDHELD ? UNIT >> 2 : 0;
const LARGEST_SCALE: Fixed = 8 * UNIT;
/** At its closest, the map shows a player from top to bottom. */
const CLOSEST_UNITS = 32;
const FURTHEST: Span = 1 << 23;

/** The box around the level's vertices. */
class Extent {
  lump: Lump = NO_LUMP;
  left: Span = 0;
  right: Span = 0;
  bottom: Span = 0;
  top: Span = 0;
}

const extent = new Extent();

function levelExtent(): Extent {
  if (extent.lump === level.lump) return extent;
  extent.lump = level.lump;
  extent.left = FURTHEST;
  extent.bottom = FURTHEST;
  extent.right = -FURTHEST;
  extent.top = -FURTHEST;
  for (let vertex = 0; vertex < vertices.x.length; vertex++) {
    extent.left = Math.min(extent.left, vertices.x[vertex] >> SPAN_SHIFT);
    extent.right = Math.max(extent.right, vertices.x[vertex] >> SPAN_SHIFT);
    extent.bottom = Math.min(extent.bottom, vertices.y[vertex] >> SPAN_SHIFT);
    extent.top = Math.max(extent.top, vertices.y[vertex] >> SPAN_SHIFT);
  }
  return extent;
}

function scaleToFit(pixels: number, length: Span): Fixed {
  return clamp(fixedDiv(pixels << SPAN_SHIFT, Math.max(length, 1)), SMALLEST_SCALE, LARGEST_SCALE);
}

function closestScale(rows: number): Fixed {
  return scaleToFit(rows, CLOSEST_UNITS << SPAN_SHIFT);
}

function widestScale(rows: number): Fixed {
  const box = levelExtent();
  const scale = Math.min(scaleToFit(wholeScreen.columns, box.right - box.left), scaleToFit(rows, box.top - box.bottom));
  return Math.min(scale, closestScale(rows));
}

export class Automap {
  open: boolean = false;
  following: boolean = true;
  grid: boolean = false;
  reveal: Reveal = Reveal.Nothing;
  /** Shows all of the level, leaving the scale and centre to come back to. */
  whole: boolean = false;
  /** How many marks have been made. Each takes the place of the one made ten before it. */
  markCount: number = 0;
  readonly markX: Int32Array = new Int32Array(MOST_MARKS);
  readonly markY: Int32Array = new Int32Array(MOST_MARKS);
  private x: Span = 0;
  private y: Span = 0;
  /** Pixels to a unit, or 0 until the player zooms. */
  private zoomed: Fixed = 0;

  reset(): void {
    extent.lump = NO_LUMP;
    this.following = true;
    this.grid = false;
    this.reveal = Reveal.Nothing;
    this.markX.fill(0);
    this.markY.fill(0);
    this.x = 0;
    this.y = 0;
  }

  enterLevel(): void {
    this.open = false;
    this.whole = false;
    this.markCount = 0;
    this.zoomed = 0;
  }

  scale(rows: number): Fixed {
    if (this.whole) return widestScale(rows);
    if (this.zoomed !== 0) return this.zoomed;
    return Math.min(Math.max(fixedDiv(widestScale(OPENING_ROWS), OPENING_SHARE), LEAST_OPENING), closestScale(rows));
  }

  /** Whether the player is at the centre. */
  isOnPlayer(): boolean {
    return this.following && !this.whole;
  }

  centreX(): Span {
    return this.whole ? (levelExtent().left + levelExtent().right) >> 1 : this.x;
  }

  centreY(): Span {
    return this.whole ? (levelExtent().bottom + levelExtent().top) >> 1 : this.y;
  }

  centreOn(thing: Thing): void {
    this.x = thing.x >> SPAN_SHIFT;
    this.y = thing.y >> SPAN_SHIFT;
  }

  /** One tic's worth, in or out. */
  zoom(inwards: boolean, rows: number): void {
    this.keepSight(rows);
    const scale = inwards ? fixedMul(this.zoomed, ZOOM_IN) : fixedMul(this.zoomed, ZOOM_OUT);
    this.zoomed = clamp(scale, widestScale(rows), closestScale(rows));
  }

  /** By at most a page's pixels. The centre stays over the level. */
  pan(right: number, up: number, rows: number): void {
    this.keepSight(rows);
    const box = levelExtent();
    this.x = clamp(this.x + fixedQuotient(right << SPAN_SHIFT, this.zoomed), box.left, box.right);
    this.y = clamp(this.y + fixedQuotient(up << SPAN_SHIFT, this.zoomed), box.bottom, box.top);
  }

  /** Marks the centre, and returns the mark's number. */
  mark(): number {
    const number = this.markCount % MOST_MARKS;
    this.markX[number] = this.centreX();
    this.markY[number] = this.centreY();
    this.markCount = this.markCount < MOST_MARKS ? number + 1 : MOST_MARKS + (number + 1) % MOST_MARKS;
    return number;
  }

  describe(archive: Archive): void {
    this.open = archive.flag(this.open);
    this.following = archive.flag(this.following);
    this.grid = archive.flag(this.grid);
    this.reveal = archive.index(this.reveal, Reveal.Count);
    this.whole = archive.flag(this.whole);
    this.markCount = archive.index(this.markCount, 2 * MOST_MARKS);
    for (let mark = 0; mark < MOST_MARKS; mark++) {
      this.markX[mark] = archive.range(this.markX[mark], -FURTHEST, FURTHEST);
      this.markY[mark] = archive.range(this.markY[mark], -FURTHEST, FURTHEST);
    }
    this.x = archive.range(this.x, -FURTHEST, FURTHEST);
    this.y = archive.range(this.y, -FURTHEST, FURTHEST);
    this.zoomed = archive.range(this.zoomed, 0, LARGEST_SCALE);
    if (this.zoomed < SMALLEST_SCALE) this.zoomed = 0;
  }

  /** Makes what is shown now the player's own choice, so that it can be adjusted. */
  private keepSight(rows: number): void {
    this.zoomed = this.scale(rows);
    this.x = this.centreX();
    this.y = this.centreY();
    this.whole = false;
  }
}
