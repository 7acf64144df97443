// A monster walks in one of eight directions, and tries the others in turn when it is blocked.
import { type Fixed, UNIT } from "../../core/fixed.ts";
import { dice } from "../../core/random.ts";
import { isPsx } from "../../data/disc.ts";
import { lineSpecial, NO_LINE } from "../../data/geometry.ts";
import { Amendment } from "../../rules/amendments.ts";
import { figures } from "../../rules/figures.ts";
import { Flag } from "../../rules/kind.ts";
import { overlaps, probe, tryMove } from "../collision.ts";
import { OVERHANG } from "../grid.ts";
import { terms } from "../level.ts";
import { useLine } from "../specials/triggers.ts";
import { Heading, type Thing } from "../thing.ts";

const DIAGONAL = 47000;
/** By Heading. North is the same table six places on. */
const EASTWARD = Int32Array.of(UNIT, DIAGONAL, 0, -DIAGONAL, -UNIT, -DIAGONAL, 0, DIAGONAL);
/** A target nearer than this along an axis counts as level with the monster. */
const LEVEL_WITH = 10 * UNIT;

export function nextStepX(monster: Thing): Fixed {
  return (monster.x + Math.imul(monster.traits.speed, EASTWARD[monster.heading])) | 0;
}

export function nextStepY(monster: Thing): Fixed {
  return (monster.y + Math.imul(monster.traits.speed, EASTWARD[(monster.heading + 6) & 7])) | 0;
}

/** True if it moved, or did something that may let it move. */
export function step(monster: Thing): boolean {
  if (monster.heading === Heading.None) return false;
  if (tryMove(monster, nextStepX(monster), nextStepY(monster))) {
    monster.flags &= ~Flag.Hovering;
    if (!monster.is(Flag.Floats)) monster.z = monster.floorZ;
    return true;
  }
  if (monster.is(Flag.Floats) && probe.hasRoom) {
    monster.z = (monster.z + (monster.z < probe.floor ? figures().floatSpeed : -figures().floatSpeed)) | 0;
    monster.flags |= Flag.Hovering;
    return true;
  }
  if (isPsx()) {
    if (probe.shutLine === NO_LINE || lineSpecial(probe.shutLine) === 0) return false;
    monster.heading = Heading.None;
    return useLine(probe.shutLine, monster);
  }
  let triedDoor = false;
  if (probe.specials.length > 0) monster.heading = Heading.None;
  while (probe.specials.length > 0) if (useLine(probe.specials.pop()!, monster)) triedDoor = true;
  return triedDoor;
}

/** A bit for each heading that has failed in this choice. The original tries them again, to the same end. */
let blocked = 0;

function setsOff(monster: Thing, heading: Heading, barred: Heading): boolean {
  if (heading === Heading.None || heading === barred || (blocked & 1 << heading) !== 0) return false;
  const leavesNoMark = isHarmless(monster);
  monster.heading = heading;
  if (!step(monster)) {
    blocked = leavesNoMark ? blocked | headingsShut(monster) : 0;
    return false;
  }
  monster.steps = dice.roll() & 15;
  return true;
}

/** After a step that failed: its heading, and those to each side that lead into the same thing. */
function headingsShut(monster: Thing): number {
  const heading = monster.heading;
  const obstacle = probe.obstacle;
  let shut = 1 << heading;
  // A search can miss a thing that sticks further out of its block.
  if (heading === Heading.None || obstacle === null || obstacle.radius > OVERHANG || isPsx()) return shut;
  for (let turn = -2; turn <= 2; turn++) {
    monster.heading = (heading + turn) & 7;
    if (turn !== 0 && overlaps(monster, nextStepX(monster), nextStepY(monster), obstacle)) shut |= 1 << monster.heading;
  }
  monster.heading = heading;
  return shut;
}

/** Walks on until its steps run out or it is blocked. */
export function pursue(monster: Thing, target: Thing): void {
  if (terms.has(Amendment.StepsWrap) && monster.steps === -128) monster.steps = 128;
  if (--monster.steps < 0) chooseHeading(monster, target);
  else {
    const leavesNoMark = isHarmless(monster);
    if (!step(monster)) chooseHeading(monster, target, leavesNoMark ? headingsShut(monster) : 0);
  }
}

/** Whether a step that fails changes nothing. */
function isHarmless(monster: Thing): boolean {
  return !monster.is(Flag.Charging | Flag.Missile | Flag.PicksUp);
}

/** Straight for the target if it can, and back the way that it came only as a last resort. */
export function chooseHeading(monster: Thing, target: Thing, alreadyBlocked: number = 0): void {
  blocked = alreadyBlocked;
  const before = monster.heading;
  const back: Heading = before === Heading.None ? before : before ^ 4;
  const dx = (target.x - monster.x) | 0;
  const dy = (target.y - monster.y) | 0;
  const across = dx > LEVEL_WITH ? Heading.East : dx < -LEVEL_WITH ? Heading.West : Heading.None;
  const along = dy > LEVEL_WITH ? Heading.North : dy < -LEVEL_WITH ? Heading.South : Heading.None;
  if (across !== Heading.None && along !== Heading.None) {
    const north = dx > 0 ? Heading.NorthEast : Heading.NorthWest;
    const south = dx > 0 ? Heading.SouthEast : Heading.SouthWest;
    if (setsOff(monster, dy < 0 ? south : north, back)) return;
  }
  const alongFirst = dice.roll() > 200 || (Math.abs(dy) | 0) > (Math.abs(dx) | 0);
  if (setsOff(monster, alongFirst ? along : across, back) || setsOff(monster, alongFirst ? across : along, back)) {
    return;
  }
  if (setsOff(monster, before, Heading.None)) return;
  const anticlockwise = (dice.roll() & 1) !== 0;
  for (let i = 0; i < 7; i++) if (setsOff(monster, anticlockwise ? i : 7 - i, back)) return;
  // The last try is always made, because it leaves the probe as the original would.
  blocked = 0;
  if (setsOff(monster, anticlockwise ? Heading.SouthEast : Heading.East, back)) return;
  if (!setsOff(monster, back, Heading.None)) monster.heading = Heading.None;
}
