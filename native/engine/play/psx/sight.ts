// Whether one thing can see another, and what monsters remember of it until they next act.
import { type Fixed, fixedDiv, safeDivide, UNIT } from "../../core/fixed.ts";
import { type Line, segs, subsectors } from "../../data/geometry.ts";
import { Amendment } from "../../rules/amendments.ts";
import { Flag, Kind } from "../../rules/kind.ts";
import { NO_STATE } from "../../rules/states.ts";
import { isNewToSearch } from "../grid.ts";
import { terms } from "../level.ts";
import { backOf, frontOf, hasBack, isOpen, openingBottom, openingTop } from "../opening.ts";
import { canSee, clear } from "../sight.ts";
import { type Thing, things } from "../thing.ts";
import { crossingOfLine, followBeam } from "./beam.ts";

/** Only those about to act look, which is what lets the console have so many monsters. */
export function refreshSight(): void {
  for (const thing of things) {
    if (thing.tics !== 1 || !thing.isActive() || thing.kind === Kind.Player) continue;
    if (!thing.is(Flag.CountsAsKill) && thing.traits.chase === NO_STATE) continue;
    const sees = thing.target !== null && canSee(thing, thing.target);
    thing.flags = sees ? thing.flags | Flag.SeesTarget : thing.flags & ~Flag.SeesTarget;
  }
}

/** Both ends move to odd coordinates, on which walls seldom stand. */
export function hasLineOfSight(looker: Thing, other: Thing): boolean {
  return followBeam(looker.x | UNIT, looker.y | UNIT, other.x | UNIT, other.y | UNIT, seesAcross);
}

function seesAcross(subsector: number): boolean {
  const end = subsectors.firstSeg[subsector] + subsectors.segCount[subsector];
  for (let seg = subsectors.firstSeg[subsector]; seg < end; seg++) {
    if (isNewToSearch(segs.line[seg]) && !seesPast(segs.line[seg])) return false;
  }
  return true;
}

function seesPast(line: Line): boolean {
  const along = crossingOfLine(line);
  if (along < 4 || along > UNIT) return true;
  if (!hasBack(line)) return false;
  const hasStep = frontOf(line).floor !== backOf(line).floor;
  const hasLintel = frontOf(line).ceiling !== backOf(line).ceiling;
  if (!hasStep && !hasLintel) return true;
  if (!isOpen(line)) return false;
  if (hasStep) clear.bottom = Math.max(clear.bottom, slopeTo(openingBottom(line), along));
  if (hasLintel) clear.top = Math.min(clear.top, slopeTo(openingTop(line), along));
  return !clear.isShut();
}

/** It wraps at 512 units of height, so tall walls can be seen through. */
function slopeTo(z: Fixed, along: Fixed): Fixed {
  const rise = (z - clear.eye) | 0;
  return terms.has(Amendment.SteepSight) ? fixedDiv(rise, along) : safeDivide(rise << 6, along >> 2) << 8;
}
