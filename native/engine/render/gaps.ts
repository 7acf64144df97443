// The ranges of columns that may still show something. Here and throughout the view, a range leaves out its end.

const BEYOND = 0x7fff;

class Gaps {
  /** The start and end of each gap from left to right, and then a gap beyond the screen that stops every search. */
  bounds: Int16Array = new Int16Array(0);
  private length: number = 0;

  open(width: number): void {
    if (this.bounds.length < width + 6) this.bounds = new Int16Array(width + 6);
    this.bounds[0] = 0;
    this.bounds[1] = width;
    this.bounds[2] = BEYOND;
    this.bounds[3] = BEYOND;
    this.length = 4;
  }

  anyLeft(): boolean {
    return this.length > 2;
  }

  /** The place in `bounds` of the first gap that reaches a column, or lies after it. */
  from(column: number): number {
    const bounds = this.bounds;
    let gap = 0;
    while (bounds[gap + 1] <= column) gap += 2;
    return gap;
  }

  /** The range must lie within one gap. */
  cover(start: number, end: number): void {
    const bounds = this.bounds;
    const gap = this.from(start);
    if (bounds[gap] === start && bounds[gap + 1] === end) {
      bounds.copyWithin(gap, gap + 2, this.length);
      this.length -= 2;
    } else if (bounds[gap] === start) bounds[gap] = end;
    else if (bounds[gap + 1] === end) bounds[gap + 1] = start;
    else {
      bounds.copyWithin(gap + 3, gap + 1, this.length);
      bounds[gap + 1] = start;
      bounds[gap + 2] = end;
      this.length += 2;
    }
  }
}

export const gaps: Gaps = new Gaps();
