import { dice } from "../../core/random.ts";
import { Behaviour, DOWN, type Effect, startEffect, UP } from "../effect.ts";
import type { Sector } from "../sector.ts";
import { brightestAround, darkestAround, nextIdle, nextTagged } from "./neighbours.ts";

/** A strobe's tics of darkness, which are also its style. */
export const FAST_STROBE: number = 15;
export const SLOW_STROBE: number = 35;
const STROBE_FLASH = 5;
const FLICKER_TICS = 4;
const GLOW_STEP = 8;

/** It goes between the sector's light and its darkest neighbour's, and uses up the sector's special. */
function startLight(behaviour: Behaviour, sector: Sector, countdown: number): Effect {
  const light = startEffect(behaviour, sector, darkestAround(sector), sector.light);
  light.countdown = countdown;
  sector.special = 0;
  return light;
}

export function startFlicker(sector: Sector): void {
  const light = startLight(Behaviour.Flicker, sector, FLICKER_TICS);
  light.low += 16;
}

export function runFlicker(light: Effect): void {
  if (!light.isDue()) return;
  const dip = (dice.roll() & 3) * 16;
  light.sector.light = light.sector.light - dip < light.low ? light.low : light.high - dip;
  light.countdown = FLICKER_TICS;
}

export function startBlink(sector: Sector): void {
  startLight(Behaviour.Blink, sector, (dice.roll() & 64) + 1);
}

export function runBlink(light: Effect): void {
  if (!light.isDue()) return;
  const wasBright = light.sector.light === light.high;
  light.sector.light = wasBright ? light.low : light.high;
  light.countdown = (dice.roll() & (wasBright ? 7 : 64)) + 1;
}

export function startStrobe(sector: Sector, darkTics: number, inStep: boolean): void {
  const light = startLight(Behaviour.Strobe, sector, inStep ? 1 : dice.upTo(8));
  light.style = darkTics;
  if (light.low === light.high) light.low = 0;
}

export function runStrobe(light: Effect): void {
  if (!light.isDue()) return;
  const wasDark = light.sector.light === light.low;
  light.sector.light = wasDark ? light.high : light.low;
  light.countdown = wasDark ? STROBE_FLASH : light.style;
}

export function startGlow(sector: Sector): void {
  const light = startLight(Behaviour.Glow, sector, 0);
  light.direction = DOWN;
}

export function runGlow(light: Effect): void {
  const next = light.sector.light + light.direction * GLOW_STEP;
  if (light.direction === UP ? next >= light.high : next <= light.low) light.direction = -light.direction;
  else light.sector.light = next;
}

export function startStrobes(tag: number): void {
  for (let sector = nextIdle(tag, null); sector !== null; sector = nextIdle(tag, sector)) {
    startStrobe(sector, SLOW_STROBE, false);
  }
}

/** 0 asks for the brightest neighbour. The first sector's answer then serves for the rest, as in the original. */
export function setLights(tag: number, light: number): void {
  for (let sector = nextTagged(tag, null); sector !== null; sector = nextTagged(tag, sector)) {
    if (light === 0) light = brightestAround(sector);
    sector.light = light;
  }
}

export function dimLights(tag: number): void {
  for (let sector = nextTagged(tag, null); sector !== null; sector = nextTagged(tag, sector)) {
    sector.light = darkestAround(sector);
  }
}
