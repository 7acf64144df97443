// Finds what a bullet or a blow meets. It aims and hits in one pass, within a range of slopes.
import { type Angle, cosine, sine } from "../../core/angles.ts";
import { type Fixed, UNIT } from "../../core/fixed.ts";
import { type Line, NO_LINE, segs, subsectors } from "../../data/geometry.ts";
import { Flag } from "../../rules/kind.ts";
import { isNewToSearch } from "../grid.ts";
import { aim, clear, impact } from "../hitscan.ts";
import { backOf, frontOf, isTwoSided, openingBottom, openingTop } from "../opening.ts";
import { sectors } from "../sector.ts";
import type { Thing } from "../thing.ts";
import { product, quotient } from "./arithmetic.ts";
import { crossingOf, crossingOfLine, followBeam } from "./beam.ts";

class Shot {
  shooter: Thing | null = null;
  range: Fixed = 0;
  dx: Fixed = 0;
  dy: Fixed = 0;
  /** The slope that it takes if it finds no victim, and the first line in the way of that. */
  middle: Fixed = 0;
  wall: Line = NO_LINE;
  wallAlong: Fixed = 0;
  /** The tree gives crossings only roughly in order, so the farthest so far is held back. */
  heldLine: Line = NO_LINE;
  heldThing: Thing | null = null;
  heldAlong: Fixed = 0;
}

const shot = new Shot();

/** Fills in `aim` and `impact` from `clear`. Returns the line that it hit, if it hit no thing. */
export function traceShot(shooter: Thing, angle: Angle, range: Fixed): Line {
  shot.shooter = shooter;
  shot.range = range;
  shot.dx = (range >> 16) * cosine(angle);
  shot.dy = (range >> 16) * sine(angle);
  shot.middle = (clear.top + clear.bottom) >> 1;
  shot.wall = NO_LINE;
  shot.heldAlong = 0;
  aim.victim = null;
  aim.slope = 0;
  followBeam(shooter.x, shooter.y, (shooter.x + shot.dx) | 0, (shooter.y + shot.dy) | 0, crossesSubsector);
  if (aim.victim === null) offer(NO_LINE, null, UNIT);
  if (aim.victim !== null) return NO_LINE;
  if (shot.wall !== NO_LINE) findImpact(shot.wallAlong, 4 * UNIT, shot.middle);
  return shot.wall;
}

function crossesSubsector(subsector: number): boolean {
  for (let thing = sectors[subsectors.sector[subsector]].firstThing; thing !== null; thing = thing.nextInSector) {
    if (thing.subsector !== subsector) continue;
    // A thing is the diagonal of its box that lies more across the shot.
    const rise = (shot.dx ^ shot.dy) > 0 ? -thing.radius | 0 : thing.radius;
    const left = (thing.x - thing.radius) | 0;
    const along = crossingOf(left, (thing.y - rise) | 0, (thing.x + thing.radius) | 0, (thing.y + rise) | 0);
    if (!offer(NO_LINE, thing, along)) return false;
  }
  const end = subsectors.firstSeg[subsector] + subsectors.segCount[subsector];
  for (let seg = subsectors.firstSeg[subsector]; seg < end; seg++) {
    const line = segs.line[seg];
    if (isNewToSearch(line) && !offer(line, null, crossingOfLine(line))) return false;
  }
  return true;
}

/** Tries the nearer of this crossing and the one held back. */
function offer(line: Line, thing: Thing | null, along: Fixed): boolean {
  if (along < 0 || along > UNIT) return true;
  if (along <= shot.heldAlong) return passes(line, thing, along);
  const nearerLine = shot.heldLine;
  const nearerThing = shot.heldThing;
  const nearer = shot.heldAlong;
  shot.heldLine = line;
  shot.heldThing = thing;
  shot.heldAlong = along;
  return passes(nearerLine, nearerThing, nearer);
}

function passes(line: Line, thing: Thing | null, along: Fixed): boolean {
  if (along === 0 || along === UNIT) return true;
  return thing === null ? passesLine(line, along) : passesThing(thing, along);
}

function slopeTo(z: Fixed, along: Fixed): Fixed {
  return quotient((z - clear.eye) | 0, product(shot.range, along));
}

function noteWall(line: Line, along: Fixed): void {
  if (shot.wall !== NO_LINE) return;
  shot.wall = line;
  shot.wallAlong = along;
}

function passesLine(line: Line, along: Fixed): boolean {
  if (!isTwoSided(line)) {
    noteWall(line, along);
    shot.heldAlong = 0;
    return false;
  }
  if (frontOf(line).floor !== backOf(line).floor) {
    const slope = slopeTo(openingBottom(line), along);
    if (slope >= shot.middle) noteWall(line, along);
    clear.bottom = Math.max(clear.bottom, slope);
  }
  if (frontOf(line).ceiling !== backOf(line).ceiling) {
    const slope = slopeTo(openingTop(line), along);
    if (slope <= shot.middle) noteWall(line, along);
    clear.top = Math.min(clear.top, slope);
  }
  return !clear.isShut();
}

function passesThing(thing: Thing, along: Fixed): boolean {
  if (thing === shot.shooter || !thing.is(Flag.Shootable)) return true;
  const top = slopeTo((thing.z + thing.height) | 0, along);
  const bottom = slopeTo(thing.z, along);
  if (top < clear.bottom || bottom > clear.top) return true;
  aim.victim = thing;
  aim.slope = (((Math.min(top, clear.top) + Math.max(bottom, clear.bottom)) | 0) / 2) | 0;
  findImpact(along, 10 * UNIT, aim.slope);
  return false;
}

function findImpact(hitAlong: Fixed, standOff: Fixed, slope: Fixed): void {
  const along = hitAlong - quotient(standOff, shot.range);
  impact.x = (shot.shooter!.x + product(shot.dx, along)) | 0;
  impact.y = (shot.shooter!.y + product(shot.dy, along)) | 0;
  impact.z = (clear.eye + product(slope, product(along, shot.range))) | 0;
}
