// The one picture that holds the PlayStation's two fonts, its status bar, its faces and its menus' furniture.
import { disc } from "../../data/disc.ts";
import { findLump } from "../../data/wad.ts";
import { NO_PATCH, type Patch } from "../../render/patch.ts";
import { cutPatch, NO_PICTURE, type Picture, readPicture } from "../../render/psx/picture.ts";
import { FIRST_GLYPH, largeFont, smallFont } from "../font.ts";
import { tallNumerals } from "../numerals.ts";

/** For build time only: rectangles of u, v, width and height, written "u,v,w,h u,v,w,h". */
function rectangles(list: string): number[][] {
  return list.trim().split(/\s+/).map((rectangle) => rectangle.split(",").map(Number));
}

/** For build time only: rectangles of one size, side by side. */
function inRow(count: number, u: number, v: number, width: number, height: number, pitch: number = width): number[][] {
  return Array.from({ length: count }, (_, i) => [u + i * pitch, v, width, height]);
}

/** For build time only: the letters of one row, each written as itself, its u, a slash and its width. */
function letters(v: number, height: number, list: string): [string, number[]][] {
  return list.split(" ").map((entry) => {
    const [u, width] = entry.slice(1).split("/").map(Number);
    return [entry[0], [u, v, width, height]];
  });
}

const LARGE_LETTERS = new Map([
  ...inRow(10, 0, 195, 11, 16, 12).map((rectangle, digit): [string, number[]] => [`${digit}`, rectangle]),
  ...letters(195, 16, "-232/11"),
  ...letters(195, 15, "%120/11"),
  ...letters(211, 16, "!0/7 .8/7 A16/15 B32/13 C46/12 D60/13 E74/13 F88/13 G102/13 H116/13 I130/6 J136/12 K148/14"),
  ...letters(211, 16, "L162/13 M176/15 N192/15 O208/13 P222/13 Q236/13"),
  ...letters(227, 16, "R0/13 S14/13 T28/14 U42/13 V56/15 W72/15 X88/15 Y104/13 Z118/13"),
  ...letters(230, 13, "a132/13 b146/12 c158/11 d170/11 e182/10 f192/11 g204/11 h216/12 i228/5 j234/10"),
  ...letters(243, 13, "k0/12 l12/9 m22/13 n36/13 o50/11 p62/11 q74/11 r86/11 s98/12 t112/11 u124/11 v136/13"),
  ...letters(243, 13, "w150/13 x164/13 y178/13 z192/13"),
]);
const LOWER_CASE_HEIGHT = 13;
const LOWER_CASE_DROP = 3;

/** By character, from FIRST_GLYPH to z. */
const LARGE_GLYPHS = Int32Array.from(
  Array.from({ length: 90 }, (_, i) => LARGE_LETTERS.get(String.fromCharCode(FIRST_GLYPH + i)) ?? [0, 0, 0, 0]).flat(),
);
const SMALL_GLYPHS = Int32Array.from([...inRow(32, 0, 168, 8, 8), ...inRow(32, 0, 176, 8, 8)].flat());

const FACES = Int32Array.from(
  rectangles(`
    0,41,19,29 20,41,19,29 234,137,19,29 40,41,21,31 62,41,21,31 84,41,19,31 104,41,19,31 124,41,19,31
    144,41,19,31 164,41,19,31 184,41,19,31 204,41,20,31 226,41,21,31 0,73,19,31 20,73,19,31 40,73,19,31
    60,73,19,31 80,73,19,31 100,73,19,31 120,73,22,31 142,73,22,31 166,73,19,31 186,73,19,31 206,73,19,31
    226,73,19,31 0,105,19,31 20,105,19,31 40,105,23,31 64,105,23,31 88,105,19,31 108,105,19,31 128,105,19,31
    148,105,19,31 168,105,19,31 188,105,19,31 208,105,24,31 232,105,23,31 0,137,18,31 20,137,19,31 40,137,19,31
    60,137,19,31 80,137,19,31 100,137,19,30 120,137,27,30 148,137,28,30 176,137,28,30 204,137,28,30
  `).flat(),
);

export enum Piece {
  Bar,
  /** A stretch of the bar with nothing on it, which continues it on a wide screen. */
  BarFiller,
  WeaponPanel,
  WeaponBox,
  FragsLabel,
  Slider,
  Knob,
  /** And its second frame. */
  Skull,
  /** Red, blue and yellow cards, then skulls. */
  FirstKey = Skull + 2,
  /** From the shotgun's on. */
  FirstWeaponNumber = FirstKey + 6,
}

/** By Piece. */
const PIECES = Int32Array.from([
  ...rectangles("0,0,256,40 194,0,62,40 180,184,51,23 164,192,12,12 208,243,33,8 0,184,108,11 108,184,6,11"),
  ...inRow(2, 132, 192, 16, 18),
  ...inRow(6, 114, 184, 11, 8),
  ...inRow(6, 232, 184, 4, 6),
].flat());

/** By Piece, and by portrait. Without the picture they are blank. */
export const pieces: Patch[] = [];
export const faces: Patch[] = [];

function cutAll(atlas: Picture, places: Int32Array, into: Patch[], isLargeFont: boolean): void {
  into.length = 0;
  for (let at = 0; at < places.length; at += 4) {
    const width = places[at + 2];
    const height = places[at + 3];
    const drop = isLargeFont && height === LOWER_CASE_HEIGHT ? LOWER_CASE_DROP : 0;
    const isBlank = width === 0 || atlas === NO_PICTURE;
    into.push(
      isBlank ? NO_PATCH : cutPatch(atlas, disc.status.palette, places[at], places[at + 1], width, height, drop),
    );
  }
}

/** Also fills the fonts and numerals that the PC's screens use, so that those can be shared. */
export function loadAtlas(): void {
  const atlas = readPicture(findLump(disc.status.lump));
  cutAll(atlas, PIECES, pieces, false);
  cutAll(atlas, FACES, faces, false);
  cutAll(atlas, SMALL_GLYPHS, smallFont.glyphs, false);
  cutAll(atlas, LARGE_GLYPHS, largeFont.glyphs, true);
  smallFont.spaceWidth = 8;
  largeFont.spaceWidth = 6;
  tallNumerals.takeFrom(largeFont);
}
