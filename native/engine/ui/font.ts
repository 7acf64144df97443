// Text in the game's own small capitals, and in an enlarged copy of them for words that no picture has.
import { ByteBuffer } from "../core/bytes.ts";
import { asBytes, type Bytes } from "../core/intrinsics.ts";
import { LINE_FEED, SPACE, twoDigits, upperCode } from "../core/text.ts";
import { drawPatch } from "../render/draw.ts";
import { END_OF_COLUMN, NO_PATCH, Patch, POST_HEADER, POST_OVERHEAD } from "../render/patch.ts";
import { type Pane } from "../render/screen.ts";
import { picture } from "./pictures.ts";

export const FIRST_GLYPH: number = 33;
const GLYPH_NAMES: readonly string[] = Array.from({ length: 63 }, (_, i) => `STCFN0${twoDigits(FIRST_GLYPH + i)}`);
/** Posts count their rows in a byte, so only this many can be doubled. */
const TALLEST_GLYPH = 64;

export class Font {
  readonly glyphs: Patch[] = [];
  spaceWidth: number = 0;

  height(): number {
    return this.glyphs[0].height;
  }

  /** Of the characters from `start` up to `end`. */
  partWidth(text: string, start: number, end: number): number {
    let width = 0;
    for (let i = start; i < end; i++) width += this.advance(this.glyphOf(text.charCodeAt(i)));
    return width;
  }

  width(text: string): number {
    return this.partWidth(text, 0, text.length);
  }

  /** Stops before a character that would cross the pane's edge. */
  drawPart(pane: Pane, text: string, start: number, end: number, x: number, y: number): void {
    for (let i = start; i < end; i++) {
      const glyph = this.glyphOf(text.charCodeAt(i));
      if (x + glyph.width > pane.columns + pane.margin) return;
      drawPatch(pane, glyph, x, y);
      x += this.advance(glyph);
    }
  }

  draw(pane: Pane, text: string, x: number, y: number): void {
    this.drawPart(pane, text, 0, text.length, x, y);
  }

  drawCentred(pane: Pane, text: string, y: number): void {
    this.drawPartCentred(pane, text, 0, text.length, y);
  }

  drawPartCentred(pane: Pane, text: string, start: number, end: number, y: number): void {
    this.drawPart(pane, text, start, end, (pane.columns >> 1) - (this.partWidth(text, start, end) >> 1), y);
  }

  /**
   * Where the line that begins at `start` ends: at a line feed, or at the last space within `room`. A word that is
   * wider than that is broken.
   */
  lineEnd(text: string, start: number, room: number): number {
    let lastSpace = start;
    for (let at = start; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === LINE_FEED) return at;
      if (code === SPACE) lastSpace = at;
      room -= this.advance(this.glyphOf(code));
      if (room < 0) return lastSpace > start ? lastSpace : Math.max(at, start + 1);
    }
    return text.length;
  }

  /** A font with no small letters uses its capitals. */
  glyphOf(code: number): Patch {
    const index = (code - FIRST_GLYPH < this.glyphs.length ? code : upperCode(code)) - FIRST_GLYPH;
    return index >= 0 && index < this.glyphs.length ? this.glyphs[index] : NO_PATCH;
  }

  private advance(glyph: Patch): number {
    return glyph === NO_PATCH ? this.spaceWidth : glyph.width;
  }
}

export const smallFont: Font = new Font();
export const largeFont: Font = new Font();

/** Where the next line begins, after one that ends at `end`. */
export function lineAfter(text: string, end: number): number {
  return end < text.length && text.charCodeAt(end) > SPACE ? end : end + 1;
}

export function loadFonts(): void {
  smallFont.spaceWidth = 4;
  largeFont.spaceWidth = 7;
  smallFont.glyphs.length = 0;
  largeFont.glyphs.length = 0;
  for (const name of GLYPH_NAMES) {
    const glyph = picture(name);
    smallFont.glyphs.push(glyph);
    largeFont.glyphs.push(glyph === NO_PATCH ? glyph : enlarged(glyph));
  }
}

/** Twice as tall and half as wide again, which is about the size of the menus' lettering. */
function enlarged(glyph: Patch): Patch {
  const large = new Patch((glyph.width * 3 + 1) >> 1, glyph.height * 2, (glyph.left * 3) >> 1, glyph.top * 2);
  for (let x = 0; x < large.width; x++) {
    const source = ((x * 2) / 3) | 0;
    large.columns[x] = doubledColumn(glyph.columns[source], glyph.starts[source]);
  }
  return large;
}

function doubledColumn(bytes: Bytes, start: number): Bytes {
  const column = new ByteBuffer();
  for (let at = start; bytes[at] !== END_OF_COLUMN; at += bytes[at + 1] + POST_OVERHEAD) {
    const length = bytes[at + 1];
    if (bytes[at] + length > TALLEST_GLYPH) break;
    column.push(bytes[at] * 2);
    column.push(length * 2);
    // One more at each end makes the spare bytes.
    for (let row = -1; row <= length * 2; row++) column.push(bytes[at + POST_HEADER + (row >> 1)]);
  }
  column.push(END_OF_COLUMN);
  return asBytes(column.bytes);
}
