// How text.Render lays a string out.
import type { Font, Glyph } from "../../formats/font.ts";
import type { Bitmap } from "../../formats/zbm.ts";
import { Fault } from "../lua/values.ts";

export interface Face extends Font {
  readonly bitmap: Bitmap;
}

export interface Setting {
  readonly text: string;
  readonly face: Face;
  readonly width: number;
  readonly height: number;
  /** 0 for left or top, 1 for the centre and 2 for right or bottom. */
  readonly across: number;
  readonly down: number;
  /** Extra space between lines, words and characters. */
  readonly spacing: readonly [number, number, number];
}

export const TRANSPARENT: number = -1;
const SPACE = 32;

function glyphOf({ glyphs, firstCode }: Face, code: number): Glyph {
  const glyph = glyphs[code - firstCode];
  if (glyph === undefined) throw new Fault(`the font has no character ${code}`);
  return glyph;
}

function paragraphsOf(text: string): string[][] {
  return text.split("\0", 1)[0].split(/[\n\r]/).map((line) => line.split(/[ \t]/).filter(Boolean))
    .filter(({ length }) => length > 0);
}

export function checkGlyphs({ text, face }: Setting): void {
  glyphOf(face, SPACE);
  if (face.firstCode === 0 && face.glyphs.length >= 256) return;
  for (const character of paragraphsOf(text).flat().join("")) glyphOf(face, character.charCodeAt(0));
}

function breakLines({ text, face, width, spacing }: Setting, gap: number): { words: string[]; width: number }[] {
  const lines = [];
  for (const words of paragraphsOf(text)) {
    let line: { words: string[]; width: number } | undefined;
    for (const word of words) {
      let wordWidth = spacing[2] * (word.length - 1);
      for (let at = 0; at < word.length; at++) wordWidth += glyphOf(face, word.charCodeAt(at)).advance;
      if (!line || line.width + gap + wordWidth > width) lines.push(line = { words: [], width: -gap });
      line.words.push(word);
      line.width += gap + wordWidth;
    }
  }
  return lines;
}

/** The texture's pixels, in the atlas's format, or TRANSPARENT. */
export function typeset(setting: Setting): Int32Array {
  const { face, width, height, across, down, spacing: [lineSpace, wordSpace, characterSpace] } = setting;
  const pixels = new Int32Array(width * height).fill(TRANSPARENT);
  const gap = glyphOf(face, SPACE).advance + wordSpace;
  const lines = breakLines(setting, gap);
  const pitch = face.cellHeight + lineSpace;

  function stamp({ x0, y0, y1, left, ink }: Glyph, pen: number, top: number): void {
    for (let y = Math.max(top, 0); y < Math.min(top + y1 - y0, height); y++) {
      for (let x = Math.max(pen + left, 0); x < Math.min(pen + left + ink, width); x++) {
        pixels[y * width + x] = face.bitmap.pixels[(y0 + y - top) * face.bitmap.width + x0 + x - pen];
      }
    }
  }

  for (const [row, line] of lines.entries()) {
    const top = ((height - lines.length * pitch) * down >> 1) + row * pitch;
    let pen = (width - line.width) * across >> 1;
    for (const word of line.words) {
      for (let at = 0; at < word.length; at++) {
        const glyph = glyphOf(face, word.charCodeAt(at));
        stamp(glyph, pen, top);
        pen += glyph.left + glyph.ink + glyph.right + characterSpace;
      }
      pen += gap - characterSpace;
    }
  }
  return pixels;
}
