// The stylus. A drag of the automap takes effect at once, and a tap waits for the next tic.
import { clamp } from "../core/fixed.ts";
import { dragMap } from "./map_steering.ts";
import { SCREEN_HEIGHT, TOUCH_WIDTH } from "./panes.ts";
import { showsMap } from "./touch_screen.ts";

class Stylus {
  down: boolean = false;
  /** In real pixels: where it is, or was last. */
  x: number = 0;
  y: number = 0;
  /** It has come down since the last tic. */
  tapped: boolean = false;
  /** It came down on the automap. One that closed a menu does not go on to drag. */
  onMap: boolean = false;

  reset(): void {
    this.down = false;
    this.tapped = false;
    this.onMap = false;
  }
}

export const stylus: Stylus = new Stylus();

/** The place, in the touch screen's pixels from its top left, counts only while the stylus is down. */
export function setStylus(down: boolean, atX: number, atY: number): void {
  const x = clamp(atX, 0, TOUCH_WIDTH - 1);
  const y = clamp(atY, 0, SCREEN_HEIGHT - 1);
  stylus.onMap = down && showsMap() && (stylus.onMap || !stylus.down);
  if (down && !stylus.down) stylus.tapped = true;
  else if (stylus.onMap) dragMap(stylus.x, stylus.y, x, y);
  stylus.down = down;
  if (!down) return;
  stylus.x = x;
  stylus.y = y;
}
