// The handheld's screens. Both are stored in columns of the same height, so one way of addressing pixels serves both.
import { disc, isPsx } from "../data/disc.ts";
import { PAGE_WIDTH, Pane, screen } from "../render/screen.ts";
import { Option, options } from "../settings/options.ts";

export const TOP_WIDTH: number = 400;
export const TOUCH_WIDTH: number = 320;
export const SCREEN_HEIGHT: number = 240;

/** The values of Option.StatusBar. */
// deno-fmt-ignore
export enum BarPlace { TopScreen, AboveMap, BelowMap }

/** Each is a whole screen with a row of the page to each real row, which keeps lettering sharp. */
export const topPane: Pane = new Pane();
export const touchPane: Pane = new Pane();

export function placePanes(): void {
  topPane.place(0, 0, TOP_WIDTH, SCREEN_HEIGHT, SCREEN_HEIGHT, PAGE_WIDTH);
  touchPane.place(0, 0, TOUCH_WIDTH, SCREEN_HEIGHT, SCREEN_HEIGHT, PAGE_WIDTH);
  topPane.palette = plainPalette();
  touchPane.palette = plainPalette();
}

export function barPlace(): BarPlace {
  return options[Option.StatusBar];
}

/** The one that lettering and the status bar are drawn in. */
export function plainPalette(): number {
  return isPsx() ? disc.status.palette : 0;
}

/** Blacks out real columns from `start` up to `end`. */
export function blankColumns(start: number, end: number): void {
  screen.pixels.fill(0, start * SCREEN_HEIGHT, end * SCREEN_HEIGHT);
}
