import { type Fixed, UNIT } from "../core/fixed.ts";
import { fixedMul, fixedQuotient } from "../core/intrinsics.ts";
import type { Pixels } from "../core/target.ts";
import { lens } from "./lens.ts";
import { openings } from "./openings.ts";
import { NO_PATCH, type Patch } from "./patch.ts";
import { drawPosts, loadBrush } from "./posts.ts";
import { precision } from "./precision.ts";
import { type SpriteView, viewIsFlipped, viewPatch } from "./sprite_directory.ts";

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
    // Columns in 24.8, because a sprite that is very near may reach far off the screen. The original rounds them down.
    const centre = (lens.centre >> 8) + (precision.fine ? 0xff : 0);
    const origin = centre + (fixedMul(aside, scaleX) >> 8);
    const left = origin - fixedMul(patch.left << 8, scaleX);
    this.patch = patch;
    this.start = Math.max(left >> 8, 0);
    this.end = Math.min((origin + fixedMul((patch.width - patch.left) << 8, scaleX)) >> 8, lens.width);
    if (this.start >= this.end) return false;

    const step = fixedQuotient(UNIT, scaleX);
    const skipped = precision.fine ? (this.start << 8) + 0xff - left : (this.start - (left >> 8)) << 8;
    const position = (skipped >> 8) * step + fixedMul((skipped & 0xff) << 8, step);
    this.position = viewIsFlipped(view) ? patch.width * UNIT - 1 - position : position;
    this.step = viewIsFlipped(view) ? -step : step;
    return true;
  }

  /** Draws some of its columns, inside the live rows of `openings`. Null colours draw fuzz. */
  draw(start: number, end: number, horizon: number, colours: Pixels | null): void {
    const patch = this.patch;
    const tops = openings.tops;
    const bottoms = openings.bottoms;
    let position = this.position + (start - this.start) * this.step;
    loadBrush(colours, this.anchor, horizon, this.scale, fixedQuotient(UNIT, this.scale));
    for (let x = start; x < end; x++) {
      const column = position >> 16;
      position += this.step;
      if (tops[x] >= bottoms[x] || column < 0 || column >= patch.width) continue;
      drawPosts(x, patch.columns[column], patch.starts[column], tops[x], bottoms[x]);
    }
  }
}
