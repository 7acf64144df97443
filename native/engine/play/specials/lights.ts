import { dice } from "../../core/random.ts";
import { isPsx } from "../../data/disc.ts";
import { figures } from "../../rules/figures.ts";
import { Behaviour, DOWN, type Effect, startEffect, UP } from "../effect.ts";
import type { Sector } from "../sector.ts";
import { brightestAround, darkestAround, nextIdle, nextTagged } from "./neighbours.ts";

/** It goes between the sector's light and its darkest neighbour's, and uses up the sector's special. */
function startLight(behaviour: Behaviour, sector: Sector, countdown: number): Effect {
  const light = startEffect(behaviour, sector, darkestAround(sector), sector.light);
  light.countdown = countdown;
  sector.special = 0;
  return light;
}

export function startFlicker(sector: Sector): void {
  const light = startLight(Behaviour.Flicker, sector, figures().flicker);
  light.low += 16;
}

export function runFlicker(light: Effect): void {
  if (!light.isDue()) return;
  const dip = (dice.roll() & 3) * 16;
  light.sector.light = light.sector.light - dip < light.low ? light.low : light.high - dip;
  light.countdown = figures().flicker;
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

/** Its tics of darkness are its style, and it is never bright for longer. */
export function startStrobe(sector: Sector, darkTics: number, inStep: boolean): void {
  const light = startLight(Behaviour.Strobe, sector, inStep ? 1 : dice.upTo(8));
  light.style = darkTics;
  if (light.low === light.high) light.low = 0;
}

/** The PlayStation's strobe that changes in every tick. */
export function startFlutter(sector: Sector): void {
  const light = startLight(Behaviour.Strobe, sector, 1);
  light.style = 1;
  light.low = light.high === 10 ? 0 : 10;
}

export function runStrobe(light: Effect): void {
  if (!light.isDue()) return;
  const wasDark = light.sector.light === light.low;
  light.sector.light = wasDark ? light.high : light.low;
  light.countdown = wasDark ? Math.min(figures().strobeFlash, light.style) : light.style;
}

export function startGlow(sector: Sector): void {
  const light = startLight(Behaviour.Glow, sector, 0);
  light.direction = DOWN;
}

/** The PlayStation's glow between the sector's own light and the brightest, or nearly the darkest. */
export function startDeepGlow(sector: Sector, direction: number): void {
  const light = startLight(Behaviour.Glow, sector, 0);
  light.direction = direction;
  light.low = direction === UP ? sector.light : 10;
  light.high = direction === UP ? 255 : sector.light;
}

export function runGlow(light: Effect): void {
  const next = light.sector.light + light.direction * figures().glowStep;
  if (isPsx()) {
    light.sector.light = light.direction === UP ? Math.min(next, light.high) : Math.max(next, light.low);
    if (light.sector.light !== next) light.direction = -light.direction;
  } else if (light.direction === UP ? next >= light.high : next <= light.low) light.direction = -light.direction;
  else light.sector.light = next;
}

export function startStrobes(tag: number): void {
  for (let sector = nextIdle(tag, null); sector !== null; sector = nextIdle(tag, sector)) {
    startStrobe(sector, figures().second, false);
  }
}

/** 0 asks for the brightest neighbour. The first sector's answer then serves for the rest, but only on the PC. */
export function setLights(tag: number, light: number): void {
  for (let sector = nextTagged(tag, null); sector !== null; sector = nextTagged(tag, sector)) {
    sector.light = light === 0 ? brightestAround(sector) : light;
    if (!isPsx()) light = sector.light;
  }
}

export function dimLights(tag: number): void {
  for (let sector = nextTagged(tag, null); sector !== null; sector = nextTagged(tag, sector)) {
    sector.light = darkestAround(sector);
  }
}
