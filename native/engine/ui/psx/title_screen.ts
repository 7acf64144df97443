// Draws the logos, the title and the credits.
import { clamp } from "../../core/fixed.ts";
import { type Art, disc } from "../../data/disc.ts";
import { attraction, FADING_TICS, LOGO_TICS, RISING_TICS, Scene, TitleStyle } from "../../game/psx/title.ts";
import { fillMargins, fillPane } from "../../render/draw.ts";
import { FIRE_HEIGHT, FIRE_WIDTH } from "../../render/psx/fire.ts";
import { dipBrush, FULL_BRIGHTNESS, Sheet, tileSheet } from "../../render/psx/sheet.ts";
import { wholeScreen } from "../../render/screen.ts";
import { largeFont } from "../font.ts";
import { BLACK } from "../pictures.ts";
import { centredX, centredY, drawArt, drawBackground, sheetFor } from "./art.ts";

const LOGO_FADING_TICS = 16;
const FIRE_TOP = 116;
/** When the two layers of the Master Edition's title start to fade in, and how long each takes. */
const LOWER_LAYER_STARTS = 30;
const UPPER_LAYER_STARTS = 90;
const LAYER_TICS = 64;

const fireSheet = new Sheet(FIRE_WIDTH, FIRE_HEIGHT, attraction.fire.heat);

function brightness(tics: number, duration: number): number {
  return ((clamp(tics, 0, duration) * FULL_BRIGHTNESS) / duration) | 0;
}

export function drawAttraction(): void {
  const pane = wholeScreen;
  const tics = attraction.tics;
  if (attraction.scene === Scene.Menu) drawBackground(pane, disc.menuBack);
  else if (attraction.scene === Scene.Credits) {
    const page = disc.credits[attraction.page];
    drawBackground(pane, page.background);
    drawArt(pane, page.words, page.words.x, pane.rows - tics, FULL_BRIGHTNESS, page.additive);
  } else {
    fillPane(pane, BLACK);
    if (attraction.scene === Scene.Title) drawTitle(tics);
    else drawCentred(disc.logos[attraction.page], brightness(LOGO_TICS - tics, LOGO_FADING_TICS));
  }
}

function drawCentred(art: Art, light: number): void {
  drawArt(wholeScreen, art, centredX(wholeScreen, art), centredY(wholeScreen, art), light);
}

function drawFire(top: number, additive: boolean): void {
  dipBrush(disc.firePalette, FULL_BRIGHTNESS, additive);
  tileSheet(wholeScreen, fireSheet, top);
}

function drawTitle(tics: number): void {
  const pane = wholeScreen;
  const x = centredX(pane, disc.title);
  if (disc.titleStyle === TitleStyle.Rising) {
    drawArt(pane, disc.title, x, Math.max(RISING_TICS - tics, 0));
    drawFire(FIRE_TOP, false);
  } else if (disc.titleStyle === TitleStyle.Fading) {
    drawFire(pane.rows - FIRE_HEIGHT, false);
    drawCentred(disc.title, brightness(tics, FADING_TICS));
  } else if (disc.titleStyle === TitleStyle.Paired) {
    drawFire(FIRE_TOP, false);
    drawPair(brightness(tics, FADING_TICS));
  } else {
    drawArt(pane, disc.title, x, 0, brightness(tics - LOWER_LAYER_STARTS, LAYER_TICS));
    drawFire(FIRE_TOP, true);
    const light = brightness(tics - UPPER_LAYER_STARTS, LAYER_TICS);
    drawArt(pane, disc.secondTitle, centredX(pane, disc.secondTitle), 0, light, true);
  }
  // A picture that the fire burns behind would end in a hard edge with flames beyond it.
  if (disc.titleStyle !== TitleStyle.Rising) fillMargins(pane, BLACK);
  if (sheetFor(disc.title).width === 0) largeFont.drawCentred(pane, "Press any button", 64);
}

/** Evenly spaced, and centred in what the flames leave clear. */
function drawPair(light: number): void {
  const pane = wholeScreen;
  const secondWidth = sheetFor(disc.secondTitle).width;
  const gap = (Math.max(pane.columns - sheetFor(disc.title).width - secondWidth, 0) / 3) | 0;
  const lift = (FIRE_HEIGHT / 6) | 0;
  drawArt(pane, disc.title, gap, centredY(pane, disc.title) - lift, light);
  drawArt(pane, disc.secondTitle, pane.columns - gap - secondWidth, centredY(pane, disc.secondTitle) - lift, light);
}
