// What a PlayStation game shows while nobody plays: its logos once, then the title, demos and credits in turn, and the
// main menu's scene for as long as someone is at it. A tic here is two of the console's fields.
import { stopAllSounds } from "../../audio/effects.ts";
import { pauseMusic } from "../../audio/music.ts";
import { cdTrackOf, loopCdTrack, playCdTrack, setReverb, stopPsxMusic } from "../../audio/psx/cues.ts";
import { CdRole, disc } from "../../data/disc.ts";
import { findLump, NO_LUMP } from "../../data/wad.ts";
import { Fire } from "../../render/psx/fire.ts";
import { readPicture } from "../../render/psx/picture.ts";
import { PSX_PAGE_HEIGHT } from "../../render/screen.ts";
import type { Archive } from "../../save/archive.ts";
import { openDemo, stopDemo } from "../demo.ts";
import { beginGame } from "../flow.ts";
import { Phase, session } from "../session.ts";

// deno-fmt-ignore
export enum Scene { Logo, Title, Credits, Menu }

/** The values of `disc.titleStyle`. */
export enum TitleStyle {
  /** The picture rises behind a fire, which then dies. */
  Rising,
  /** The picture fades in, and a fire starts behind it. */
  Fading,
  /** The same with two pictures side by side. */
  Paired,
  /** Two pictures fade in one over the other, with a dying fire between them. */
  Layered,
}

export const LOGO_TICS: number = 105;
export const RISING_TICS: number = PSX_PAGE_HEIGHT + 10;
export const FADING_TICS: number = 32;

const STARVING_STARTS = RISING_TICS - 49;
const IDLE_TICS = 900;
/** The title is step 0. Every other step is a demo. */
const CREDITS_STEP = 2;

class Attraction {
  scene: Scene = Scene.Title;
  /** Which logo or page of credits. */
  page: number = 0;
  /** On this page, or since the menu was last used. */
  tics: number = 0;
  step: number = 0;
  readonly fire: Fire = new Fire();

  describe(archive: Archive): void {
    this.scene = archive.index(this.scene, Scene.Menu + 1);
    const pages = this.scene === Scene.Logo ? disc.logos.length : disc.credits.length;
    this.page = archive.index(this.page, Math.max(pages, 1));
    if (pages === 0 && (this.scene === Scene.Logo || this.scene === Scene.Credits)) this.scene = Scene.Menu;
    this.tics = archive.index(this.tics, 0x10000);
    this.step = archive.index(this.step, disc.demoCount + CREDITS_STEP + 1);
    if (session.phase === Phase.Title && this.scene === Scene.Title) this.fire.describe(archive);
  }
}

export const attraction: Attraction = new Attraction();

export function isShowing(scene: Scene): boolean {
  return session.phase === Phase.Title && attraction.scene === scene;
}

function show(scene: Scene, page: number): void {
  stopDemo();
  stopAllSounds();
  pauseMusic(false);
  setReverb(0, 0);
  session.phase = Phase.Title;
  session.paused = false;
  attraction.scene = scene;
  attraction.page = page;
  attraction.tics = 0;
}

/** From this logo on, and then the title. */
export function showLogos(first: number): void {
  stopPsxMusic();
  if (first < disc.logos.length) show(Scene.Logo, first);
  else showTitle();
}

function showTitle(): void {
  show(Scene.Title, 0);
  attraction.step = 0;
  attraction.fire.light(readPicture(findLump("SKY09")));
  playCdTrack(cdTrackOf(disc.titleTrack));
}

export function showMenuScene(): void {
  show(Scene.Menu, 0);
  loopCdTrack(cdTrackOf(CdRole.Menu));
}

/** False if no page from this one on has its words. */
function showCredits(first: number): boolean {
  for (let page = first; page < disc.credits.length; page++) {
    if (findLump(disc.credits[page].words.lump) === NO_LUMP) continue;
    show(Scene.Credits, page);
    return true;
  }
  return false;
}

function playDemo(number: number): boolean {
  stopDemo();
  if (number > disc.demoCount || openDemo(`DEMO${number}`) !== "") return false;
  beginGame();
  return true;
}

/** What the disc lacks is passed over. */
export function nextPsxAttraction(): void {
  while (attraction.step < Math.max(disc.demoCount + 1, CREDITS_STEP)) {
    const step = ++attraction.step;
    if (step === CREDITS_STEP ? showCredits(0) : playDemo(step < CREDITS_STEP ? step : step - 1)) {
      loopCdTrack(cdTrackOf(CdRole.Credits));
      return;
    }
  }
  showTitle();
}

export function runPsxTitle(): void {
  const tics = ++attraction.tics;
  if (attraction.scene === Scene.Logo) {
    if (tics >= LOGO_TICS) showLogos(attraction.page + 1);
  } else if (attraction.scene === Scene.Credits) {
    const isOver = tics > PSX_PAGE_HEIGHT + disc.credits[attraction.page].scroll;
    if (isOver && !showCredits(attraction.page + 1)) nextPsxAttraction();
  } else if (attraction.scene === Scene.Menu) {
    if (tics >= IDLE_TICS) showTitle();
  } else if (tics < IDLE_TICS + (disc.titleStyle === TitleStyle.Rising ? RISING_TICS : 0)) tendFire(tics);
  else nextPsxAttraction();
}

function tendFire(tics: number): void {
  if (disc.titleStyle === TitleStyle.Fading || disc.titleStyle === TitleStyle.Paired) {
    if (tics <= FADING_TICS) return;
  } else if (tics >= RISING_TICS || (tics >= STARVING_STARTS && (tics & 1) === 0)) attraction.fire.starve();
  attraction.fire.spread();
}
