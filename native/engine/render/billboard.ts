import { clamp, type Fixed, HIGHEST, UNIT } from "../core/fixed.ts";
import { fixedMul, fixedQuotient } from "../core/intrinsics.ts";
import type { Pixels } from "../core/target.ts";
import { lens } from "./lens.ts";
import { NO_PATCH, type Patch } from "./patch.ts";
import { drawColumns, loadBrush } from "./posts.ts";
import { precision } from "./precision.ts";
import { OPAQUE } from "./psx/blending.ts";
import { isPsxView } from "./psx/look.ts";
import { type SpriteView, viewIsFlipped, viewPatch } from "./sprite_directory.ts";

/** A very near sprite is cut off this far from the middle of the view, before its columns can overflow. */
const FURTHEST_COLUMN = 8192;

/** A patch that faces the eye: a thing, or the player's weapon. */
export class Billboard {
  patch: Patch = NO_PATCH;
  /** The columns that it takes in the view. */
  start: number = 0;
  end: number = 0;
  /** The patch's column at `start`, and what each column adds. */
  position: Fixed = 0;
  step: Fixed = 0;
  /** Rows to one of the patch's. */
  scale: Fixed = 0;
  /** The patch's row at eye level. */
  anchor: Fixed = 0;

  /** Puts the patch's origin this far right of straight ahead. Returns whether any of it is in view. */
  place(view: SpriteView, aside: Fixed, scaleX: Fixed): boolean {
    const patch = viewPatch(view);
    const step = fixedQuotient(UNIT, scaleX);
    // The PlayStation mirrors a picture about its origin, and the PC where it stands.
    const origin = isPsxView() && viewIsFlipped(view) ? patch.width - patch.left : patch.left;
    const left = (aside - origin * UNIT) | 0;
    const right = (left + patch.width * UNIT) | 0;
    const reach = step < UNIT ? step * FURTHEST_COLUMN : HIGHEST;
    // The original rounds both sides down, and starts on the patch's very edge.
    const centre = lens.centre + (precision.fine ? UNIT - 1 : 0);
    const first = (centre + fixedMul(clamp(left, -reach, reach), scaleX)) >> 16;
    this.patch = patch;
    this.start = Math.max(first, 0);
    this.end = Math.min((centre + fixedMul(clamp(right, -reach, reach), scaleX)) >> 16, lens.width);
    if (this.start >= this.end) return false;

    const position = precision.fine
      ? Math.max((fixedMul(this.start * UNIT - lens.centre, step) - left) | 0, 0)
      : (this.start - first) * step;
    this.position = viewIsFlipped(view) ? patch.width * UNIT - 1 - position : position;
    this.step = viewIsFlipped(view) ? -step : step;
    return true;
  }

  /** Draws some of its columns, inside the live rows of `openings`. Null colours draw fuzz. */
  draw(start: number, end: number, horizon: number, colours: Pixels | null, blend: number = OPAQUE): void {
    loadBrush(colours, this.anchor, horizon, this.scale, fixedQuotient(UNIT, this.scale), blend);
    drawColumns(this.patch, start, end, (this.position + (start - this.start) * this.step) | 0, this.step, 0);
  }
}
