// A font's .dat file, which places its glyphs in a .zbm atlas. Text is a script's only way to show computed pixels,
// so the game is drawn in fonts whose glyphs are blocks of one colour each.
import { Buffer } from "node:buffer";
import { array, constant, type Fields, i32, layout, LayoutError, text } from "../../../pipeline/layout.ts";
import { type OsdMode, pixelOfColour } from "./colour.ts";
import type { Bitmap } from "./zbm.ts";

const Header = layout("font header", "little-endian", {
  names: array(text(128), 4),
  atlas: text(128),
  glyphCount: i32,
  firstCode: i32,
  endCode: i32,
  cellHeight: i32,
  kerningPairs: constant(i32, 0),
});

const Glyph = layout("glyph", "little-endian", {
  x0: i32,
  y0: i32,
  x1: i32,
  y1: i32,
  advance: i32,
  left: i32,
  ink: i32,
  right: i32,
});
export type Glyph = Fields<typeof Glyph>;

export interface Font {
  /** The name of a file in the font's own folder. */
  atlas: string;
  firstCode: number;
  cellHeight: number;
  glyphs: Glyph[];
}

export function writeFont({ glyphs, ...font }: Font): Uint8Array {
  const counts = { glyphCount: glyphs.length, endCode: font.firstCode + glyphs.length };
  const header = Header.write({ names: Array(4).fill(font.atlas), ...font, ...counts });
  return Buffer.concat([header, ...glyphs.map((glyph) => Glyph.write(glyph))]);
}

export function readFont(file: Uint8Array): Font {
  const { atlas, glyphCount, firstCode, endCode, cellHeight } = Header.read(file);
  if (endCode - firstCode !== glyphCount) throw new LayoutError(`${glyphCount} glyphs do not end at code ${endCode}`);
  const glyphs = Array.from({ length: glyphCount }, (_, index) => Glyph.read(file, Header.size + index * Glyph.size));
  return { atlas, firstCode, cellHeight, glyphs };
}

const GLYPHS_ACROSS = 16;

/** 256 blocks of `width` by `height`, which are the same in every palette. */
export function blockFont(atlas: string, width: number, height: number): Font {
  const glyphs = Array.from({ length: 256 }, (_, code) => {
    const [x0, y0] = [code % GLYPHS_ACROSS * width, Math.floor(code / GLYPHS_ACROSS) * height];
    return { x0, y0, x1: x0 + width, y1: y0 + height, advance: width, left: 0, ink: width, right: 0 };
  });
  return { atlas, firstCode: 0, cellHeight: height, glyphs };
}

/** `colours` is 0xRRGGBB by character code. */
export function blockAtlas({ glyphs }: Font, colours: readonly number[], mode: OsdMode): Bitmap {
  const { x1: width, y1: height } = glyphs.at(-1)!;
  const pixels = new Uint16Array(width * height);
  for (const [code, { x0, y0, x1, y1 }] of glyphs.entries()) {
    const pixel = pixelOfColour(colours[code], mode);
    for (let y = y0; y < y1; y++) pixels.fill(pixel, y * width + x0, y * width + x1);
  }
  return { mode, width, height, pixels };
}
