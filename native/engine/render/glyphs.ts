// What changes when a frame is shown as text, as on a Game Wave. The host fills this in.
import { GAME_WAVE } from "../core/target.ts";

class Glyphs {
  /** Not every character can be drawn, so a pixel is the code of a palette index rather than the index itself. */
  readonly codes: Uint8Array = new Uint8Array(256);
  readonly indices: Uint8Array = new Uint8Array(256);
  /** A coarse view is left narrow, because the host will show it in wider glyphs. */
  stretchView: boolean = false;
  /** Outside the view, the frame up to this pixel is still the last one. The engine lowers it to what it redraws. */
  intactEnd: number = 0;
}

export const glyphs: Glyphs = new Glyphs();

/** On an indexed screen. */
export function pixelOfIndex(index: number): number {
  return GAME_WAVE ? glyphs.codes[index] : index;
}

export function indexOfPixel(pixel: number): number {
  return GAME_WAVE ? glyphs.indices[pixel] : pixel;
}
