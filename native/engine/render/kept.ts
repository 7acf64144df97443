import { COLUMN_ORDER, GAME_WAVE, Pixels } from "../core/target.ts";
import { isCramped } from "./cache.ts";
import { glyphs } from "./glyphs.ts";
import { tintOf } from "./palette.ts";
import { type Pane, pixelAt, screen } from "./screen.ts";

/**
 * A copy of a part of the screen that seldom changes. Putting it back is far cheaper than drawing it again.
 * On a Game Wave it is not, and memory is scarce: there the area is left standing if it can be, and else redrawn.
 */
export class KeptArea {
  /** Its rows or its columns, whichever the screen is stored in. */
  private readonly strips: Pixels[] = [];
  private first: number = 0;
  private count: number = 0;
  private length: number = 0;
  private key: number = 0;
  private tint: number = 0;
  private generation: number = 0;
  private kept: boolean = false;

  /** A Game Wave's frame stays as it was drawn, so there only what gets drawn over needs a copy. */
  constructor(private readonly isDrawnOver: boolean = false) {}

  /**
   * Puts back a rectangle of the page if it was kept under the same key. If not, the caller draws it and calls `keep`.
   */
  restore(pane: Pane, x: number, y: number, width: number, height: number, key: number): boolean {
    const left = pane.screenX(x);
    const top = pane.screenY(y);
    const columns = pane.screenX(x + width) - left;
    const rows = pane.screenY(y + height) - top;
    if (columns <= 0 || rows <= 0) return true;
    const first = pixelAt(left, COLUMN_ORDER ? top + rows - 1 : top);
    const count = COLUMN_ORDER ? columns : rows;
    const length = COLUMN_ORDER ? rows : columns;
    const tint = tintOf(pane.palette);

    if (count !== this.count || length !== this.length || !this.isCopied()) this.strips.length = 0;
    const isAtHand = GAME_WAVE && !this.isDrawnOver ? first < glyphs.intactEnd : this.strips.length > 0;
    this.kept = this.kept && isAtHand && first === this.first && key === this.key &&
      tint === this.tint && screen.generation === this.generation;
    this.first = first;
    this.count = count;
    this.length = length;
    this.key = key;
    this.tint = tint;
    this.generation = screen.generation;
    if (GAME_WAVE && !this.kept) glyphs.intactEnd = Math.min(glyphs.intactEnd, first);
    if (!this.isCopied() || !this.kept) return this.kept;
    for (let strip = 0; strip < count; strip++) screen.pixels.set(this.strips[strip], this.startOf(strip));
    return true;
  }

  /** Copies the rectangle that `restore` last failed to put back. */
  keep(): void {
    this.kept = true;
    if (!this.isCopied()) return;
    const pixels = screen.pixels;
    const length = this.length;
    for (let strip = 0; strip < this.count; strip++) {
      if (strip === this.strips.length) this.strips.push(new Pixels(length));
      const copy = this.strips[strip];
      const start = this.startOf(strip);
      for (let i = 0; i < length; i++) copy[i] = pixels[start + i];
    }
  }

  private isCopied(): boolean {
    return !GAME_WAVE || (this.isDrawnOver && !isCramped());
  }

  private startOf(strip: number): number {
    return this.first + strip * (COLUMN_ORDER ? screen.height : screen.width);
  }
}
