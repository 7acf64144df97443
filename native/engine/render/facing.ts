// How a wall stands to the eye, which gives its scale and its place in the texture at any column.
import { type Angle, ARCTANGENTS, cosine, DEGREES_90, sine } from "../core/angles.ts";
import { clamp, type Fixed, fixedDiv, UNIT } from "../core/fixed.ts";
import { fixedMul, unsignedLess } from "../core/intrinsics.ts";
import { segs, vertices } from "../data/geometry.ts";
import { camera, depthOf } from "./camera.ts";
import { lens } from "./lens.ts";
import { bearingOf, cosineOf, precision, sineOf, tangentOf } from "./precision.ts";

const SMALLEST_SCALE = UNIT >> 8;
const LARGEST_ORIGINAL_SCALE = 64 * UNIT;
const LARGEST_SCALE = 4096 * UNIT;
/** A wall whose line passes nearer to the eye than this is seen so nearly edge on that rounding rules its scale. */
const GRAZING = 2 * UNIT;

export class Facing {
  /** From the eye to the nearest point of the wall's line. */
  distance: Fixed = 0;
  /** From that direction to straight ahead. */
  turn: Angle = 0;
  /** The texture's column at that point. */
  offset: Fixed = 0;
  private smallestScale: Fixed = 0;
  private largestScale: Fixed = 0;

  /** `bearing` is the direction of the seg's start. */
  measure(seg: number, bearing: Angle): void {
    const dx = (vertices.x[segs.start[seg]] - camera.x) | 0;
    const dy = (vertices.y[segs.start[seg]] - camera.y) | 0;
    this.smallestScale = SMALLEST_SCALE;
    if (precision.fine) this.measureByProducts(seg, dx, dy);
    else this.measureByAngles(((segs.angle[seg] << 16) + DEGREES_90) | 0, bearing, originalLength(dx, dy));
    this.offset = (this.offset + (segs.offset[seg] << 16)) | 0;
  }

  private measureByAngles(normal: Angle, bearing: Angle, range: Fixed): void {
    const aside = (normal - bearing) | 0;
    const slant = unsignedLess(Math.abs(aside) | 0, DEGREES_90) ? Math.abs(aside) : DEGREES_90;
    const along = fixedMul(range, sine(slant));
    this.distance = fixedMul(range, sine(DEGREES_90 - slant));
    this.turn = (camera.angle - normal) | 0;
    this.offset = aside < 0 ? along : -along | 0;
    this.largestScale = LARGEST_ORIGINAL_SCALE;
  }

  private measureByProducts(seg: number, dx: Fixed, dy: Fixed): void {
    const endX = (vertices.x[segs.end[seg]] - camera.x) | 0;
    const endY = (vertices.y[segs.end[seg]] - camera.y) | 0;
    const direction = bearingOf((endX - dx) | 0, (endY - dy) | 0);
    const alongX = cosineOf(direction);
    const alongY = sineOf(direction);
    this.distance = (fixedMul(dy, alongX) - fixedMul(dx, alongY)) | 0;
    this.turn = (camera.angle - direction - DEGREES_90) | 0;
    this.offset = (-fixedMul(dx, alongX) - fixedMul(dy, alongY)) | 0;
    this.largestScale = LARGEST_SCALE;
    if (this.distance >= GRAZING) return;
    const startScale = this.ratio(lens.focusY, depthOf(dx, dy));
    const endScale = this.ratio(lens.focusY, depthOf(endX, endY));
    this.smallestScale = Math.min(startScale, endScale);
    this.largestScale = Math.max(startScale, endScale);
  }

  private ratio(size: Fixed, depth: Fixed): Fixed {
    if (depth <= size >> 16 || depth <= 0) return this.largestScale;
    return clamp(fixedDiv(size, depth), this.smallestScale, this.largestScale);
  }

  /** Rows to a unit of height. It is linear across the screen, so it is worked out only at the ends of a range. */
  scaleAt(column: number): Fixed {
    const angle = lens.angles[column];
    const size = fixedMul(lens.focusY, cosineOf((this.turn + angle) | 0));
    return this.ratio(size, fixedMul(this.distance, cosineOf(angle)));
  }
}

/** The column of its texture that a wall shows in a direction, before any wrapping. */
export function textureColumn(offset: Fixed, distance: Fixed, angle: Angle): number {
  return (offset - fixedMul(tangentOf(angle), distance)) >> 16;
}

/** The length of (dx, dy) by the original's tables. */
function originalLength(dx: Fixed, dy: Fixed): Fixed {
  const longer = Math.max(Math.abs(dx) | 0, Math.abs(dy) | 0);
  const shorter = Math.min(Math.abs(dx) | 0, Math.abs(dy) | 0);
  if (longer <= 0 || shorter < 0) return 0;
  return fixedDiv(longer, cosine(ARCTANGENTS[fixedDiv(shorter, longer) >> 5]));
}
