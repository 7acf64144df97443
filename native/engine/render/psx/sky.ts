// The PlayStation's sky is a flat backdrop that slides as the eye turns: a picture, or a fire. Below it is black.
import { type Fixed, UNIT } from "../../core/fixed.ts";
import { fixedMul, fixedQuotient } from "../../core/intrinsics.ts";
import { discMap } from "../../data/disc.ts";
import { findTexture, NO_TEXTURE } from "../../data/textures.ts";
import { level, terms } from "../../play/level.ts";
import type { Archive } from "../../save/archive.ts";
import { camera } from "../camera.ts";
import { lens } from "../lens.ts";
import { openings } from "../openings.ts";
import { pixelOfRgb } from "../palette.ts";
import { repeatOf } from "../patch.ts";
import { screen, strideDown, strideRight } from "../screen.ts";
import { Fire, FIRE_HEIGHT, FIRE_WIDTH } from "./fire.ts";
import { PSX_FOCUS, PSX_VIEW_ROWS, roundsAsPsx } from "./look.ts";
import { psxPixels } from "./palettes.ts";
import { NO_PICTURE } from "./picture.ts";
import { copyColumn, pictureOfTexture } from "./surfaces.ts";

/** A level's fire has burned for this many ticks when it starts. */
const KINDLING = 64;
/** From an angle to 16.16 columns, of which a whole turn has 1024. */
const COLUMN_SHIFT = 6;

class Backdrop {
  /** A picture is kept in columns. The fire is in rows, but is small enough to stay in the processor's cache. */
  texels: Uint8Array = new Uint8Array(0);
  width: number = 1;
  height: number = 0;
  palette: number = 0;
  burns: boolean = false;
  /** The level's time when the fire last spread. */
  time: number = 0;
}

const backdrop = new Backdrop();
const fire = new Fire();

export function putOutFire(): void {
  backdrop.burns = false;
}

/** Call it whenever a level starts. */
export function choosePsxSky(): void {
  const map = discMap(terms.map);
  const texture = findTexture(map.sky.lump);
  const picture = texture === NO_TEXTURE ? NO_PICTURE : pictureOfTexture(texture);
  backdrop.palette = map.sky.palette;
  backdrop.burns = map.fireSky;
  backdrop.time = level.time;
  backdrop.width = map.fireSky ? FIRE_WIDTH : repeatOf(picture.width);
  backdrop.height = map.fireSky ? FIRE_HEIGHT : Math.min(picture.height, repeatOf(picture.height));
  if (map.fireSky) {
    backdrop.texels = fire.heat;
    fire.light(picture);
    for (let tick = 0; tick < KINDLING; tick++) fire.spread();
    return;
  }
  const height = backdrop.height;
  backdrop.texels = new Uint8Array(backdrop.width * height);
  for (let x = 0; x < backdrop.width; x++) copyColumn(picture, x, backdrop.texels, x * height, 1, height);
}

/** The fire spreads with each tick of the world, seen or not, so that a picture never depends on those before it. */
export function tickFire(): void {
  if (!backdrop.burns || backdrop.time === level.time) return;
  backdrop.time = level.time;
  fire.spread();
}

export function describeFire(archive: Archive): void {
  if (!archive.flag(backdrop.burns)) return;
  backdrop.time = archive.int(backdrop.time);
  fire.describe(archive);
}

/** Fills a set of rows in `openings`. Neither light nor the view's palette changes the sky. */
export function drawPsxSky(start: number, end: number, offset: number): void {
  const pixels = screen.pixels;
  const texels = backdrop.texels;
  const colours = psxPixels(backdrop.palette);
  const black = pixelOfRgb(0);
  const down = strideDown();
  const rowStride = backdrop.burns ? FIRE_WIDTH : 1;
  const columnStride = backdrop.burns ? 1 : backdrop.height;
  // A view with more above its horizon than the PlayStation's stretches the sky to reach the top.
  const skyline: Fixed = (PSX_VIEW_ROWS >> 1) * UNIT;
  const above = lens.horizon + (roundsAsPsx() ? 1 : 0);
  const step = Math.min(fixedQuotient(PSX_FOCUS * UNIT, lens.focusY), (skyline / Math.max(above, 1)) | 0);
  const origin = skyline - above * step + (step >> 1);
  const foot = ((backdrop.height * UNIT - origin + step - 1) / step) | 0;
  const across = fixedQuotient(PSX_FOCUS * UNIT, lens.focusX);
  const left = PSX_FOCUS * UNIT + (UNIT >> 1) - fixedMul(lens.centre, across) - (camera.angle >>> COLUMN_SHIFT);
  for (let x = start; x < end; x++) {
    let y = openings.tops[offset + x];
    const bottom = openings.bottoms[offset + x];
    if (y >= bottom) continue;
    const head = ((left + x * across) >> 16 & (backdrop.width - 1)) * columnStride;
    const last = Math.min(bottom, foot);
    let at = lens.corner + x * strideRight() + y * down;
    for (let position = origin + y * step; y < last; y++, at += down, position += step) {
      pixels[at] = colours[texels[head + (position >> 16) * rowStride]];
    }
    for (; y < bottom; y++, at += down) pixels[at] = black;
  }
}
