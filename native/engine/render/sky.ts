// The sky is a texture that turns with the eye and never comes nearer.
import { UNIT } from "../core/fixed.ts";
import { fixedQuotient } from "../core/intrinsics.ts";
import { isSequel } from "../data/game.ts";
import { findTexture, NO_TEXTURE } from "../data/textures.ts";
import { findFlat, type Lump, NO_LUMP } from "../data/wad.ts";
import { level, terms } from "../play/level.ts";
import { renamed } from "../rules/texts.ts";
import { camera } from "./camera.ts";
import { lens, PAGE_FOCUS } from "./lens.ts";
import { colormap } from "./lighting.ts";
import { openings } from "./openings.ts";
import { isPsxView } from "./psx/look.ts";
import { drawWallRun, WALL_SHIFT } from "./runs.ts";
import { screen, strideDown, strideRight } from "./screen.ts";
import { wallOf } from "./surfaces.ts";

/** The texture's row that lies on the horizon. */
const HORIZON_ROW = 100;
/** A whole turn is 1024 columns. */
const COLUMN_SHIFT = 22;

class Sky {
  /** A floor or ceiling with this flat shows the sky. */
  flat: Lump = NO_LUMP;
  texture: number = NO_TEXTURE;
}

export const sky: Sky = new Sky();

export function chooseSky(): void {
  if (isPsxView()) {
    sky.flat = level.skyFlat;
    sky.texture = NO_TEXTURE;
    return;
  }
  const number = !isSequel() ? terms.episode : terms.map < 12 ? 1 : terms.map < 21 ? 2 : 3;
  sky.flat = findFlat("F_SKY1");
  sky.texture = findTexture(renamed(`SKY${number}`));
  if (sky.texture === NO_TEXTURE) sky.texture = findTexture(renamed("SKY1"));
}

/** Fills a set of rows in `openings`. Neither light nor invulnerability changes the sky. */
export function drawSky(start: number, end: number, offset: number): void {
  const columns = wallOf(sky.texture);
  const colours = colormap(0);
  const step = fixedQuotient(PAGE_FOCUS * UNIT, lens.focusY) << WALL_SHIFT;
  const origin = ((HORIZON_ROW << (16 + WALL_SHIFT)) - Math.imul(lens.horizon, step)) | 0;
  const down = strideDown();
  for (let x = start; x < end; x++) {
    const top = openings.tops[offset + x];
    const count = openings.bottoms[offset + x] - top;
    if (count <= 0) continue;
    const texels = columns[(camera.angle + lens.angles[x]) >>> COLUMN_SHIFT & (columns.length - 1)];
    const at = lens.corner + x * strideRight() + top * down;
    drawWallRun(screen.pixels, at, down, count, texels, (origin + Math.imul(top, step)) | 0, step, colours);
  }
}
