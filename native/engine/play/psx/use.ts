// Using the nearest line ahead, from either side.
import { playSound } from "../../audio/effects.ts";
import { cosine, sine } from "../../core/angles.ts";
import { type Fixed, safeDivide, UNIT } from "../../core/fixed.ts";
import { type Line, lineDx, lineDy, lines, lineSpecial, NO_LINE, vertices } from "../../data/geometry.ts";
import { Amendment } from "../../rules/amendments.ts";
import { figures } from "../../rules/figures.ts";
import { Sound } from "../../rules/sounds.ts";
import { terms } from "../level.ts";
import { isOpen } from "../opening.ts";
import { useLine } from "../specials/triggers.ts";
import type { Thing } from "../thing.ts";
import { linesNear, reachesInside } from "./nearby_lines.ts";

/** A line counts if its box overlaps the reach's, even where the reach passes its end. */
export function useNearestLine(body: Thing): void {
  const dx = cosine(body.angle) * (figures().reach >> 16);
  const dy = sine(body.angle) * (figures().reach >> 16);
  let nearest: Line = NO_LINE;
  let least = UNIT;
  for (const line of linesNear(body.x, body.y, dx, dy, 0, true)) {
    if (!reachesInside(line) || (lineSpecial(line) === 0 && isOpen(line))) continue;
    const x = vertices.x[lines.start[line]];
    const y = vertices.y[lines.start[line]];
    const along = crossing((x - body.x) | 0, (body.y - y) | 0, dx, dy, lineDx(line), lineDy(line));
    if (along < 0 || along > least) continue;
    if (terms.has(Amendment.ExactUse)) {
      const alongLine = crossing((body.x - x) | 0, (y - body.y) | 0, lineDx(line), lineDy(line), dx, dy);
      if (alongLine < 0 || alongLine > UNIT) continue;
    }
    nearest = line;
    least = along;
  }
  if (nearest === NO_LINE) return;
  if (lineSpecial(nearest) === 0) playSound(Sound.Noway, body);
  else useLine(nearest, body);
}

/** How far along a path a line crosses that starts so far east and south of it. Negative if they are parallel. */
function crossing(east: Fixed, south: Fixed, dx: Fixed, dy: Fixed, otherDx: Fixed, otherDy: Fixed): Fixed {
  const across = (Math.imul(otherDy >> 16, dx >> 16) - Math.imul(otherDx >> 16, dy >> 16)) | 0;
  const before = (Math.imul(otherDy >> 16, east >> 16) + Math.imul(south >> 16, otherDx >> 16)) | 0;
  return across === 0 ? -1 : safeDivide(before << 16, across);
}
