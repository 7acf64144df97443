// Straight lines between real pixels, counted from a pane's corner. An automap draws thousands a frame, most of them a
// few pixels long, so all that they have in common is worked out once.
import { UNIT } from "../core/fixed.ts";
import { fixedQuotient, unsignedLess } from "../core/intrinsics.ts";
import { type Pane, pixelAt, screen, strideDown, strideRight } from "./screen.ts";

class Pen {
  private corner: number = 0;
  private width: number = 0;
  private height: number = 0;
  private thickness: number = 1;

  /** Lines are then clipped to the pane's first real rows, and are about as thick as one of the page's pixels. */
  takeUp(pane: Pane, height: number): void {
    this.corner = pixelAt(pane.left, pane.top);
    this.width = pane.width;
    this.height = height;
    this.thickness = Math.max((pane.scaleX * 3) >> 18, 1);
  }

  line(x1: number, y1: number, x2: number, y2: number, pixel: number): void {
    const inside = unsignedLess(x1, this.width) && unsignedLess(x2, this.width) && unsignedLess(y1, this.height) &&
      unsignedLess(y2, this.height);
    if (!inside || this.thickness > 1) {
      this.clippedLine(x1, y1, x2, y2, pixel);
      return;
    }
    const pixels = screen.pixels;
    let at = this.corner + x1 * strideRight() + y1 * strideDown();
    pixels[at] = pixel;
    if (unsignedLess(x2 - x1 + 1, 3) && unsignedLess(y2 - y1 + 1, 3)) {
      pixels[at + (x2 - x1) * strideRight() + (y2 - y1) * strideDown()] = pixel;
      return;
    }
    // Bresenham's way, since an ARM11 has no division.
    const across = Math.abs(x2 - x1);
    const down = Math.abs(y2 - y1);
    const sideways = x2 < x1 ? -strideRight() : strideRight();
    const vertical = y2 < y1 ? -strideDown() : strideDown();
    const long = Math.max(across, down);
    const short = Math.min(across, down);
    const straight = across > down ? sideways : vertical;
    const aside = sideways + vertical - straight;
    let error = long >> 1;
    for (let left = long; left > 0; left--) {
      at += straight;
      error -= short;
      if (error < 0) {
        error += long;
        at += aside;
      }
      pixels[at] = pixel;
    }
  }

  misses(x1: number, y1: number, x2: number, y2: number): boolean {
    return (x1 & x2) < 0 || (y1 & y2) < 0 || (x1 >= this.width && x2 >= this.width) ||
      (y1 >= this.height && y2 >= this.height);
  }

  private clippedLine(x1: number, y1: number, x2: number, y2: number, pixel: number): void {
    if (this.misses(x1, y1, x2, y2)) return;
    if (((Math.abs(x1) | Math.abs(y1) | Math.abs(x2) | Math.abs(y2)) >> 13) !== 0) {
      // Too long for 16.16. Its halves soon fit, or miss the pane.
      const x = (x1 >> 1) + (x2 >> 1);
      const y = (y1 >> 1) + (y2 >> 1);
      this.clippedLine(x1, y1, x, y, pixel);
      this.clippedLine(x, y, x2, y2, pixel);
      return;
    }
    const steep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
    for (let layer = 0; layer < this.thickness; layer++) {
      const aside = layer - (this.thickness >> 1);
      if (steep) this.trace(true, y1, x1 + aside, y2, x2 + aside, pixel);
      else this.trace(false, x1, y1 + aside, x2, y2 + aside, pixel);
    }
  }

  /** One pixel for each step along the longer axis, which is y if the line is steep. */
  private trace(steep: boolean, along1: number, across1: number, along2: number, across2: number, pixel: number): void {
    const pixels = screen.pixels;
    const alongStride = steep ? strideDown() : strideRight();
    const acrossStride = steep ? strideRight() : strideDown();
    const breadth = (steep ? this.width : this.height) * UNIT;
    const slope = along1 === along2 ? 0 : fixedQuotient(across2 - across1, along2 - along1);
    const first = Math.max(Math.min(along1, along2), 0);
    const last = Math.min(Math.max(along1, along2), (steep ? this.height : this.width) - 1);
    let across = across1 * UNIT + (UNIT >> 1) + (first - along1) * slope;
    let at = this.corner + first * alongStride;
    for (let along = first; along <= last; along++) {
      if (unsignedLess(across, breadth)) pixels[at + (across >> 16) * acrossStride] = pixel;
      across += slope;
      at += alongStride;
    }
  }
}

export const pen: Pen = new Pen();
