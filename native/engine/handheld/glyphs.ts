// Small pictures of the handheld's controls. They belong to no game, so they are made here, at build time.
import { Control, CONTROL_NAMES } from "../input/controls.ts";
import { pixelOfRgb } from "../render/palette.ts";
import { pixelAt, screen } from "../render/screen.ts";

export const GLYPH_HEIGHT: number = 13;

// deno-fmt-ignore
enum Shade { Clear, Light, Dark, Dim }

/** By Shade. */
const COLOURS = Int32Array.of(0, 0xe8e8e8, 0x101010, 0x707070);
const FRAME_COLOUR = 0xe0b030;

/** Seven rows of five pixels, each row a digit in base 32. */
// deno-fmt-ignore
const LETTERS: Record<string, string> = {
  A: "ehhvhhh", B: "uhhuhhu", C: "ehggghe", E: "vgguggv", L: "ggggggv", R: "uhhukih", S: "fgge11u", T: "v444444",
  X: "hha4ahh", Y: "hha4444", Z: "v1248gv",
};

/** The shade at a column and row, each counted from the glyph's middle. */
type Painter = (x: number, y: number) => Shade;

function paint(width: number, painter: Painter): Uint8Array {
  return Uint8Array.from(
    { length: width * GLYPH_HEIGHT },
    (_, at) => painter(Math.floor(at / GLYPH_HEIGHT) - (width >> 1), at % GLYPH_HEIGHT - (GLYPH_HEIGHT >> 1)),
  );
}

/** A word on a button whose corners have this radius. */
function button(word: string, radius: number): Uint8Array {
  const reach = 3 * word.length + 3;
  return paint(2 * reach + 1, (x, y) => {
    if (Math.hypot(Math.max(Math.abs(x) - reach + radius, 0), Math.max(Math.abs(y) - 6 + radius, 0)) > radius + 0.4) {
      return Shade.Clear;
    }
    const across = x + reach - 4;
    const row = parseInt(LETTERS[word[Math.floor(across / 6)]]?.[y + 3] ?? "0", 32);
    return across % 6 < 5 && row & 16 >> across % 6 ? Shade.Dark : Shade.Light;
  });
}

/** `painter` draws it pointing up. */
function fourWays(prefix: string, painter: Painter): Record<string, Uint8Array> {
  return {
    [`${prefix}Up`]: paint(GLYPH_HEIGHT, painter),
    [`${prefix}Down`]: paint(GLYPH_HEIGHT, (x, y) => painter(x, -y)),
    [`${prefix}Left`]: paint(GLYPH_HEIGHT, (x, y) => painter(y, x)),
    [`${prefix}Right`]: paint(GLYPH_HEIGHT, (x, y) => painter(y, -x)),
  };
}

function cross(x: number, y: number): Shade {
  if (Math.min(Math.abs(x), Math.abs(y)) > 2) return Shade.Clear;
  return y < -2 ? Shade.Light : Shade.Dim;
}

function stick(face: Shade, arrow: Shade): Painter {
  return (x, y) => Math.hypot(x, y) > 6.4 ? Shade.Clear : y <= 1 && Math.abs(x) <= y + 3 ? arrow : face;
}

const cStick = Object.entries(fourWays("RightStick", stick(Shade.Dim, Shade.Light)))
  .map((
    [name, glyph],
  ) => [name, Uint8Array.of(...button("C", 6).map(letterAlone).slice(3 * GLYPH_HEIGHT, -3 * GLYPH_HEIGHT), ...glyph)]);

function letterAlone(shade: Shade): Shade {
  return shade === Shade.Dark ? Shade.Light : Shade.Clear;
}

const NAMED: Record<string, Uint8Array> = {
  ...Object.fromEntries(["A", "B", "X", "Y"].map((name) => [name, button(name, 6)])),
  ...Object.fromEntries(["L", "R", "ZL", "ZR", "Start", "Select"].map((name) => [name, button(name.toUpperCase(), 2)])),
  ...fourWays("", cross),
  ...fourWays("LeftStick", stick(Shade.Light, Shade.Dark)),
  ...Object.fromEntries(cStick),
};

/** By Control: shades, column by column. */
const GLYPHS: readonly Uint8Array[] = CONTROL_NAMES.slice(0, Control.RightStickRight + 1)
  .map((name) => NAMED[name] ?? new Uint8Array(0));

export function glyphWidth(control: Control): number {
  return (GLYPHS[control].length / GLYPH_HEIGHT) | 0;
}

/** In real pixels, as is the frame below. Neither is clipped. */
export function drawGlyph(control: Control, left: number, top: number): void {
  const shades = GLYPHS[control];
  for (let shade = Shade.Light; shade <= Shade.Dim; shade++) {
    const pixel = pixelOfRgb(COLOURS[shade]);
    for (let at = 0, x = left; at < shades.length; x++) {
      for (let y = top; y < top + GLYPH_HEIGHT; y++) if (shades[at++] === shade) screen.pixels[pixelAt(x, y)] = pixel;
    }
  }
}

export function drawFrame(left: number, top: number, width: number, height: number): void {
  const pixel = pixelOfRgb(FRAME_COLOUR);
  for (let x = left; x < left + width; x++) {
    const step = x === left || x === left + width - 1 ? 1 : height - 1;
    for (let y = top; y < top + height; y += step) screen.pixels[pixelAt(x, y)] = pixel;
  }
}
