// Textures that repeat all the way down a column and may have holes: those that hang in openings, and very tall walls.
import type { Fixed } from "../../core/fixed.ts";
import { type Bytes, fixedMul, fixedQuotient } from "../../core/intrinsics.ts";
import { LineFlag, lineHas, segs } from "../../data/geometry.ts";
import { Blend } from "../../rules/kind.ts";
import { textureColumn } from "../facing.ts";
import { lens } from "../lens.ts";
import type { Occluder } from "../occluders.ts";
import { openings } from "../openings.ts";
import { strideDown, strideRight } from "../screen.ts";
import { wallOf } from "../surfaces.ts";
import { drawBlendedRun, OPAQUE } from "./blending.ts";
import { psxColoursAtScale } from "./lighting.ts";

/** `anchor` is the texture's row at eye level. */
export function drawMaskedColumn(
  x: number,
  top: number,
  bottom: number,
  texels: Bytes,
  anchor: Fixed,
  scale: Fixed,
  light: number,
  blend: number,
): void {
  const step = fixedQuotient(1 << 16, scale);
  const at = lens.corner + x * strideRight() + top * strideDown();
  const position = (anchor + Math.imul(top - lens.horizon, step)) | 0;
  drawBlendedRun(at, bottom - top, texels, texels.length - 1, position, step, psxColoursAtScale(light, scale), blend);
}

/** Draws those of these columns that have not been drawn yet. */
export function drawPsxGrille(wall: Occluder, start: number, end: number): void {
  const columns = wallOf(wall.grille);
  const blend = lineHas(segs.line[wall.seg], LineFlag.Translucent) ? Blend.Half : OPAQUE;
  for (let x = start; x < end; x++) {
    const scale = wall.scale + (x - wall.start) * wall.scaleStep;
    const top = Math.max(openings.tops[wall.undrawn + x], lens.horizon - fixedMul(wall.rise, scale));
    const bottom = openings.bottoms[wall.undrawn + x];
    if (top >= bottom) continue;
    const column = textureColumn(wall.offset, wall.distance, (wall.turn + lens.angles[x]) | 0) & (columns.length - 1);
    drawMaskedColumn(x, top, bottom, columns[column], wall.anchor, scale, wall.light, blend);
    openings.bottoms[wall.undrawn + x] = 0;
  }
}
