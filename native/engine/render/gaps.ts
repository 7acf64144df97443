// The ranges of columns that no solid wall has covered yet. Here and throughout the view, a range leaves out its end.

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

  /** The range must meet the gap at `first`, and none before it. */
  cover(first: number, start: number, end: number): void {
    const bounds = this.bounds;
    let past = first + 2;
    while (bounds[past] < end) past += 2;
    const lastEnd = bounds[past - 1];
    const keepsLeft = bounds[first] < start;
    const kept = first + (keepsLeft ? 2 : 0) + (lastEnd > end ? 2 : 0);
    if (kept !== past) {
      bounds.copyWithin(kept, past, this.length);
      this.length += kept - past;
    }
    if (keepsLeft) bounds[first + 1] = start;
    if (lastEnd > end) {
      bounds[kept - 2] = end;
      bounds[kept - 1] = lastEnd;
    }
  }
}

export const gaps: Gaps = new Gaps();
