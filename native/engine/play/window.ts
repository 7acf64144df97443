import { type Fixed, fixedDiv } from "../core/fixed.ts";
import type { Line } from "../data/geometry.ts";
import { backOf, frontOf, openingBottom, openingTop } from "./opening.ts";

/** The range of slopes that is still clear, looking from one height through a series of openings. */
export class Window {
  eye: Fixed = 0;
  top: Fixed = 0;
  bottom: Fixed = 0;

  open(eye: Fixed, bottom: Fixed, top: Fixed): void {
    this.eye = eye;
    this.bottom = bottom;
    this.top = top;
  }

  slopeTo(z: Fixed, distance: Fixed): Fixed {
    return fixedDiv((z - this.eye) | 0, distance);
  }

  /** Narrows it by the steps at a line with two sides. */
  narrow(line: Line, distance: Fixed): void {
    const front = frontOf(line);
    const back = backOf(line);
    if (front.floor !== back.floor) this.bottom = Math.max(this.bottom, this.slopeTo(openingBottom(line), distance));
    if (front.ceiling !== back.ceiling) this.top = Math.min(this.top, this.slopeTo(openingTop(line), distance));
  }

  isShut(): boolean {
    return this.top <= this.bottom;
  }
}
