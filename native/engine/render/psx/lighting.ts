// The PlayStation's light: a sector's level times its colour, dimmed with distance on walls and flats but not on things.
import { NO_BYTES } from "../../core/bytes.ts";
import { clamp, type Fixed } from "../../core/fixed.ts";
import { type Bytes, fixedMul, fixedQuotient } from "../../core/intrinsics.ts";
import type { Pixels } from "../../core/target.ts";
import { findLump, NO_LUMP, readLump } from "../../data/wad.ts";
import { type Player, Power } from "../../play/player.ts";
import type { Sector } from "../../play/sector.ts";
import { lens } from "../lens.ts";
import { PSX_FOCUS } from "./look.ts";
import { PsxPalette } from "./palettes.ts";
import { BRIGHTEST, DIMMEST, NEUTRAL, openShades, resetShades, rowFor, shadeIn } from "./shades.ts";

const GREY = 0x010101;
const WHITE = 255 * GREY;
/** A power blinks for its last ticks. */
const FADING = 60;

class Lighting {
  /** Red, green, blue and a spare byte for each of the sectors' colours. */
  colours: Bytes = NO_BYTES;
  /** The visor or invulnerability shows everything as it was painted. */
  even: boolean = false;
  flash: number = 0;
  dimmest: number = DIMMEST;
  brightest: number = BRIGHTEST;
  /** A wall's intensity at a scale of one. */
  intensityScale: number = 0;
}

const lighting = new Lighting();

export function loadPsxLights(): void {
  const lump = findLump("LIGHTS");
  lighting.colours = lump === NO_LUMP ? NO_BYTES : readLump(lump);
  resetShades();
}

function shows(player: Player, power: Power): boolean {
  return player.powers[power] > FADING || (player.powers[power] & 8) !== 0;
}

/** What the view is tinted with. The sky and the status bar are not. */
export function psxPaletteOf(player: Player): number {
  if (shows(player, Power.Invulnerability)) return PsxPalette.Invulnerability;
  const berserkTicks = player.powers[Power.Berserk];
  const redness = Math.max(player.painFlash, berserkTicks > 0 ? 12 - (berserkTicks >> 6) : 0);
  if (redness > 0) return PsxPalette.FirstRed + Math.min((redness + 7) >> 3, 7);
  if (shows(player, Power.RadiationSuit)) return PsxPalette.RadiationSuit;
  return player.pickupFlash > 0 ? PsxPalette.FirstGold + Math.min((player.pickupFlash + 7) >> 3, 3) : PsxPalette.World;
}

export function psxLightFor(player: Player): void {
  openShades(psxPaletteOf(player));
  lighting.even = shows(player, Power.Visor) || shows(player, Power.Invulnerability);
  lighting.flash = player.flashLight * 8;
  lighting.dimmest = lighting.even ? NEUTRAL : DIMMEST;
  lighting.brightest = lighting.even ? NEUTRAL : BRIGHTEST;
  lighting.intensityScale = fixedQuotient(PSX_FOCUS * 256, lens.focusY);
}

/** A sector's light level and colour as one number. Where there are no colours, it is the level. */
export function tintedLevel(sector: Sector): number {
  return sector.light + (sector.colour << 16);
}

/** Each channel of a colour, times `level` 256ths, plus `extra`. The first colour and any that are missing are white. */
function lightIn(colour: number, level: number, extra: number): number {
  const colours = lighting.colours;
  const at = colour * 4;
  const rgb = at === 0 || at + 3 > colours.length ? WHITE : colours[at] << 16 | colours[at + 1] << 8 | colours[at + 2];
  let light = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    light |= Math.min((((rgb >> shift & 255) * level) >> 8) + extra, 255) << shift;
  }
  return light;
}

/** The row of shades for a `tintedLevel`. */
export function psxLightOf(tinted: number): number {
  return rowFor(lighting.even ? NEUTRAL * GREY : lightIn(tinted >> 16 & 255, tinted & 255, lighting.flash));
}

export function psxColoursAtScale(light: number, scale: Fixed): Pixels {
  return shadeIn(light, clamp(fixedMul(scale, lighting.intensityScale), lighting.dimmest, lighting.brightest));
}

export function psxColoursAtDepth(light: number, depth: Fixed): Pixels {
  return shadeIn(light, clamp(BRIGHTEST - (depth >>> 17), lighting.dimmest, lighting.brightest));
}

export function psxThingColours(sector: Sector, glows: boolean): Pixels {
  return shadeIn(glows ? rowFor(BRIGHTEST * GREY) : psxLightOf(tintedLevel(sector)), NEUTRAL);
}

/** Unlike a thing, a weapon that glows keeps the sector's colour. */
export function psxWeaponColours(sector: Sector, glows: boolean): Pixels {
  if (!glows) return psxThingColours(sector, false);
  return shadeIn(rowFor(lightIn(lighting.even ? 0 : sector.colour, BRIGHTEST, 0)), NEUTRAL);
}
