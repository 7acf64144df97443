import { drawPatch } from "../render/draw.ts";
import { NO_PATCH, type Patch } from "../render/patch.ts";
import type { Pane } from "../render/screen.ts";
import type { Font } from "./font.ts";
import { numbered, picture } from "./pictures.ts";

const MINUS_WIDTH = 8;
const DIGITS = "0123456789";

/** One of the game's sets of digits. Numbers are placed by their right ends. */
export class Numerals {
  readonly digits: Patch[] = [];
  percent: Patch = NO_PATCH;
  private minus: Patch = NO_PATCH;
  private minusWidth: number = MINUS_WIDTH;

  constructor(
    private readonly digitNames: readonly string[],
    private readonly minusName: string,
    private readonly percentName: string,
  ) {}

  load(): void {
    this.digits.length = 0;
    for (const name of this.digitNames) this.digits.push(picture(name));
    this.minus = picture(this.minusName);
    this.minusWidth = MINUS_WIDTH;
    this.percent = picture(this.percentName);
  }

  takeFrom(font: Font): void {
    for (let digit = 0; digit < DIGITS.length; digit++) this.digits[digit] = font.glyphOf(DIGITS.charCodeAt(digit));
    this.minus = font.glyphOf("-".charCodeAt(0));
    this.minusWidth = this.minus.width;
  }

  /** Draws from `fewest` to `most` of the value's last digits, and returns where they begin. */
  draw(pane: Pane, value: number, x: number, y: number, fewest: number = 1, most: number = 10): number {
    let remaining = value;
    for (let place = 0; place < fewest || (remaining !== 0 && place < most); place++) {
      x -= this.digits[0].width;
      drawPatch(pane, this.digits[Math.abs(remaining % 10)], x, y);
      remaining = (remaining / 10) | 0;
    }
    if (value >= 0) return x;
    drawPatch(pane, this.minus, x - this.minusWidth, y);
    return x - this.minusWidth;
  }

  /** The sign begins at x. */
  drawPercentage(pane: Pane, value: number, x: number, y: number, most: number = 10): void {
    drawPatch(pane, this.percent, x, y);
    this.draw(pane, value, x, y, 1, most);
  }
}

export const tallNumerals: Numerals = new Numerals(numbered("STTNUM", 10), "STTMINUS", "STTPRCNT");
export const shortNumerals: Numerals = new Numerals(numbered("STYSNUM", 10), "", "");
export const tallyNumerals: Numerals = new Numerals(numbered("WINUM", 10), "WIMINUS", "WIPCNT");

export function loadNumerals(): void {
  tallNumerals.load();
  shortNumerals.load();
  tallyNumerals.load();
}
