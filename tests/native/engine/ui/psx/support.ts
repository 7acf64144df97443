// Plays a sample disc as a person would, and reads its screen. Import it before anything of the engine's.
import "./direct_colour.ts";
import { disc } from "../../../../../native/engine/data/disc.ts";
import { Control } from "../../../../../native/engine/input/controls.ts";
import { Exit, level } from "../../../../../native/engine/play/level.ts";
import { type Boot, bootEngine, engine } from "../../../../support/engine.ts";
import type { Patch } from "../../../../../native/engine/render/patch.ts";
import { psxPixels } from "../../../../../native/engine/render/psx/palettes.ts";
import { screen } from "../../../../../native/engine/render/screen.ts";
import { largeFont } from "../../../../../native/engine/ui/font.ts";
import { samplePack } from "../../../../support/psx.ts";
import { needsShared } from "../../../../support/shared.ts";
import { type Lumps, makeWad } from "../../../../support/wads.ts";

export { Control, engine };

export function test(name: string, body: () => Promise<void>) {
  Deno.test(name, needsShared, body);
}

export interface DiscBoot extends Boot {
  game?: "free-doom" | "free-final";
  /** They hide the disc's own. */
  lumps?: Lumps;
  size?: [number, number];
}

export async function boot({ game = "free-doom", lumps = [], size = [256, 240], ...how }: DiscBoot = {}) {
  const booted = bootEngine({ files: [await samplePack(game), makeWad(lumps)], ...how });
  engine.resize(...size);
  return booted;
}

export async function play({ launch, ...how }: DiscBoot = {}) {
  const booted = await boot({ launch: { warp: "MAP01", skill: 1, ...launch }, ...how });
  run(2);
  return booted;
}

export function run(tics: number) {
  for (let tic = 0; tic < tics; tic++) engine.advance(1, 30);
}

export function press(...controls: Control[]) {
  for (const control of controls) {
    for (const value of [engine.FULL_TRAVEL, 0]) {
      engine.setControl(0, control, value);
      run(1);
    }
  }
}

export function type(text: string) {
  const keys = [...text.toUpperCase()].map((key) => /\d/.test(key) ? `Digit${key}` : `Key${key}`);
  press(...keys.map((key) => Control[key as keyof typeof Control]));
}

export function exitLevel() {
  level.exit = Exit.Normal;
  run(2);
}

export const UNDRAWN = 0x123457;

/** A frame of 0xRRGGBB. */
export function look() {
  const pixels = new Int32Array(screen.width * screen.height).fill(UNDRAWN);
  engine.draw(pixels);
  return pixels;
}

export function countOf(pixels: Int32Array, colour: number) {
  return pixels.reduce((count, pixel) => count + Number(pixel === colour), 0);
}

/** A picture of one palette index. */
export function plainPicture(width: number, height: number, index: number) {
  const picture = new Uint8Array(8 + width * height).fill(index);
  picture.set(new Uint8Array(Int16Array.of(0, 0, width, height).buffer));
  return picture;
}

/** Whether a piece of the atlas is at a point of a 256x240 frame, as far as the row `end`. */
export function showsAt(pixels: Int32Array, patch: Patch, x: number, y: number, end = 240) {
  const colours = psxPixels(disc.status.palette);
  return patch.columns.every((bytes, column) => {
    for (let at = 0; bytes[at] !== 255; at += bytes[at + 1] + 4) {
      for (let i = 0, row = y - patch.top + bytes[at]; i < bytes[at + 1] && row < end; i++, row++) {
        if (pixels[row * 256 + x + column] !== colours[bytes[at + 3 + i]]) return false;
      }
    }
    return true;
  });
}

/** The row on which a text stands in a 256x240 frame, or -1. */
export function rowOf(text: string, font = largeFont, end = 240) {
  const pixels = look();
  const letters = [...text].map((letter, i) =>
    [font.glyphOf(letter.charCodeAt(0)), font.partWidth(text, 0, i)] as const
  );
  for (let y = 0; y < end - 6; y++) {
    for (let left = 0; left <= 256 - font.width(text); left++) {
      if (letters.every(([glyph, x]) => showsAt(pixels, glyph, left + x, y, end))) return y;
    }
  }
  return -1;
}

export function shows(text: string, font = largeFont) {
  return rowOf(text, font) >= 0;
}
