// Textures with holes, which hang in the openings between sectors. They are drawn among the sprites, from far to near.
import { unsignedDivide } from "../core/intrinsics.ts";
import { textureColumn } from "./facing.ts";
import { lens } from "./lens.ts";
import { coloursAtScale } from "./lighting.ts";
import type { Occluder } from "./occluders.ts";
import { openings } from "./openings.ts";
import { drawColumns, loadBrush } from "./posts.ts";
import { isPsxView } from "./psx/look.ts";
import { drawPsxGrille } from "./psx/masked.ts";
import { grilleOf } from "./surfaces.ts";

/** Draws those of these columns that have not been drawn yet. */
export function drawGrille(wall: Occluder, start: number, end: number): void {
  if (isPsxView()) {
    drawPsxGrille(wall, start, end);
    return;
  }
  const patch = grilleOf(wall.grille);
  for (let x = start; x < end; x++) {
    if (openings.tops[wall.undrawn + x] >= openings.bottoms[wall.undrawn + x]) continue;
    const scale = wall.scale + (x - wall.start) * wall.scaleStep;
    const column = textureColumn(wall.offset, wall.distance, (wall.turn + lens.angles[x]) | 0) & (patch.width - 1);
    loadBrush(coloursAtScale(wall.light, scale), wall.anchor, lens.horizon, scale, unsignedDivide(-1, scale));
    drawColumns(patch, x, x + 1, column << 16, 0, wall.undrawn);
    openings.bottoms[wall.undrawn + x] = 0;
  }
}
