// What a host with two screens and a stylus calls, besides all that is in ../main.ts. It needs HANDHELD and COLUMN_ORDER.
import type { Pixels } from "../core/target.ts";
import { draw } from "../main.ts";
import { screen } from "../render/screen.ts";
import { drawNotice } from "./notice.ts";
import { chooseEye, shiftFor } from "./top_screen.ts";
import { drawTouchScreen } from "./touch_screen.ts";

export * from "../main.ts";
export { noteFrameCost } from "./detail.ts";
export { announce } from "./notice.ts";
export { setStylus } from "./stylus.ts";

/**
 * Draws a frame on both screens. `depth` is the 3D slider, from 0 to FULL_TRAVEL. Returns whether the right eye has a
 * picture of its own: if not, `right` is untouched and both eyes are to see `left`.
 */
export function drawScreens(left: Pixels, right: Pixels, touch: Pixels, depth: number): boolean {
  const shift = shiftFor(depth);
  drawEye(left, -shift);
  if (shift > 0) drawEye(right, shift);
  screen.pixels = touch;
  drawTouchScreen();
  return shift > 0;
}

function drawEye(pixels: Pixels, shift: number): void {
  chooseEye(shift);
  draw(pixels);
  drawNotice();
  chooseEye(0);
}
