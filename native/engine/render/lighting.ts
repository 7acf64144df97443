// Which colormap a surface is drawn with. A sector's light picks a row of shades, and distance picks along the row.
import { clamp, type Fixed } from "../core/fixed.ts";
import type { Pixels } from "../core/target.ts";
import type { Player } from "../play/player.ts";
import type { Sector } from "../play/sector.ts";
import { lens, PAGE_FOCUS } from "./lens.ts";
import { colormapsFor, SHADES } from "./palette.ts";
import { psxColoursAtDepth, psxColoursAtScale, psxLightOf, tintedLevel } from "./psx/lighting.ts";
import { isPsxView, WITH_PSX_VIEW } from "./psx/look.ts";

/** Where a row starts in the tables of shades. */
export type Light = number;

const LEVELS = 16;
const ROW = 128;
/** The row after the levels has one colormap throughout, for the visor and invulnerability. */
const UNIFORM = LEVELS * ROW;
/** Upright things stop brightening at this scale on the page, in sixteenths. */
const BRIGHTEST_SCALE = 47;

function shadeOf(level: number, scale: number): number {
  return clamp((LEVELS - 1 - level) * 4 - (scale >> 1), 0, SHADES - 1);
}

/** By depth, in sixteens of units. */
const flatShades = Uint8Array.from(
  { length: UNIFORM + ROW },
  (_, at) => shadeOf(Math.floor(at / ROW), Math.floor(PAGE_FOCUS / (at % ROW + 1))),
);
/** By scale, so it depends on the lens. */
const wallShades = new Uint8Array(UNIFORM + ROW);

class Lighting {
  colormaps: Pixels[] = [];
  fixedColormap: number = 0;
  flash: number = 0;
  /** From a scale to a place in a row of `wallShades`. */
  scaleShift: number = 0;
  lastPlace: number = 0;
}

const lighting = new Lighting();

export function fitLightingToLens(): void {
  let focus = lens.focusY >> 16;
  lighting.scaleShift = 12;
  for (; focus >= PAGE_FOCUS * 2; focus >>= 1) lighting.scaleShift++;
  lighting.lastPlace = ((Math.max(focus, PAGE_FOCUS) * BRIGHTEST_SCALE) / PAGE_FOCUS) | 0;
  for (let place = 0; place <= lighting.lastPlace; place++) {
    const scale = ((place * PAGE_FOCUS) / focus) | 0;
    for (let level = 0; level < LEVELS; level++) wallShades[level * ROW + place] = shadeOf(level, scale);
  }
}

export function lightFor(player: Player, palette: number): void {
  lighting.colormaps = colormapsFor(palette);
  lighting.fixedColormap = player.fixedColormap;
  lighting.flash = player.flashLight;
  if (player.fixedColormap === 0) return;
  flatShades.fill(player.fixedColormap, UNIFORM, UNIFORM + ROW);
  wallShades.fill(player.fixedColormap, UNIFORM, UNIFORM + ROW);
}

/** Sectors that are lit alike have the same number. */
export function glowOf(sector: Sector): number {
  return WITH_PSX_VIEW ? tintedLevel(sector) : sector.light;
}

/** For a sector's `glowOf`. `contrast` is in levels, of which its light has 16. The PlayStation has none. */
export function lightOf(glow: number, contrast: number): Light {
  if (isPsxView()) return psxLightOf(glow);
  if (lighting.fixedColormap !== 0) return UNIFORM;
  return clamp((glow >> 4) + lighting.flash + contrast, 0, LEVELS - 1) * ROW;
}

/** For a wall or a sprite. The scale is not negative. */
export function coloursAtScale(light: Light, scale: Fixed): Pixels {
  if (isPsxView()) return psxColoursAtScale(light, scale);
  return lighting.colormaps[wallShades[light + Math.min(scale >> lighting.scaleShift, lighting.lastPlace)]];
}

/** For a floor or a ceiling. */
export function coloursAtDepth(light: Light, depth: Fixed): Pixels {
  if (isPsxView()) return psxColoursAtDepth(light, depth);
  return lighting.colormaps[flatShades[light + Math.min(depth >>> 20, ROW - 1)]];
}

/** For what gives its own light. */
export function glowingColours(): Pixels {
  return lighting.colormaps[lighting.fixedColormap];
}

export function colormap(number: number): Pixels {
  return lighting.colormaps[number];
}
