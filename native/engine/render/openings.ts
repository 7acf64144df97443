// For each column, the rows that are still to be drawn. Walls come from near to far and close them from both ends.
//
// The same two arrays go on to hold every other set of rows by column that a view needs: what a floor takes, and what
// could be seen through a wall. Such a set is known by its offset, which is added to a column.
import { GAME_WAVE } from "../core/target.ts";
import { lens } from "./lens.ts";

class Openings {
  tops: Int16Array = new Int16Array(0);
  bottoms: Int16Array = new Int16Array(0);
  private used: number = 0;

  open(): void {
    this.used = 0;
    this.reserve(0, lens.width);
    this.clear(0, lens.width);
  }

  clear(start: number, end: number): void {
    this.tops.fill(0, start, end);
    this.bottoms.fill(lens.height, start, end);
  }

  /** The offset of a new set for these columns. The arrays may be replaced. */
  reserve(start: number, end: number): number {
    const offset = this.used - start;
    this.used += end - start;
    if (this.used > this.tops.length) {
      this.tops = enlarged(this.tops, this.used);
      this.bottoms = enlarged(this.bottoms, this.used);
    }
    return offset;
  }

  /** The offset of a copy of what is open now. */
  remember(start: number, end: number): number {
    const offset = this.reserve(start, end);
    this.tops.copyWithin(offset + start, start, end);
    this.bottoms.copyWithin(offset + start, start, end);
    return offset;
  }
}

function enlarged(rows: Int16Array, length: number): Int16Array {
  const larger = new Int16Array(GAME_WAVE ? length + lens.width * 4 : Math.max(length * 2, lens.width * 32));
  larger.set(rows, 0);
  return larger;
}

export const openings: Openings = new Openings();
