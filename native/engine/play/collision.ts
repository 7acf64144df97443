// Whether a thing fits somewhere, and what it touches there.
import { type Fixed, UNIT } from "../core/fixed.ts";
import { dice } from "../core/random.ts";
import { isPsx } from "../data/disc.ts";
import {
  blockmap,
  END_OF_BLOCK,
  type Line,
  LineFlag,
  lineHas,
  lines,
  lineSpecial,
  NO_LINE,
  vertices,
} from "../data/geometry.ts";
import { Amount, amounts } from "../rules/arsenal.ts";
import { Flag, Kind } from "../rules/kind.ts";
import { setState } from "./animation.ts";
import { hurt } from "./damage.ts";
import {
  firstColumn,
  firstLineIn,
  firstRow,
  firstThingIn,
  isNewToSearch,
  lastColumn,
  lastRow,
  OVERHANG,
  relocate,
  startLineSearch,
} from "./grid.ts";
import { terms } from "./level.ts";
import { backOf, frontOf, hasBack, openingBottom, openingTop } from "./opening.ts";
import { touchPickup } from "./pickups.ts";
import { passesOrMeets, tryPsxMove } from "./psx/contact.ts";
import type { Sector } from "./sector.ts";
import { lineSide, sectorAt, wholeSide } from "./sides.ts";
import { crossLine } from "./specials/triggers.ts";
import type { Thing } from "./thing.ts";

export const HIGHEST_STEP: Fixed = 24 * UNIT;
const MOST_PSX_SPECIALS = 8;

/**
 * The latest test of a position. There is one, as in the original: when a blow wakes a monster that then takes a step,
 * the step's test replaces the blow's, and demos count on what follows.
 */
class Probe {
  thing: Thing | null = null;
  x: Fixed = 0;
  y: Fixed = 0;
  /** Null until `measureProbe`. In a crowd most tests fail before they need it. */
  sector: Sector | null = null;
  /** The highest floor, lowest ceiling and lowest floor that the thing would overlap. */
  floor: Fixed = 0;
  ceiling: Fixed = 0;
  lowestFloor: Fixed = 0;
  /** The line that gave the ceiling, if one did. */
  ceilingLine: Line = NO_LINE;
  /** The thing that stopped it, if one did. */
  obstacle: Thing | null = null;
  /** It would fit at some other height. */
  hasRoom: boolean = false;
  /** The lines with specials that it would overlap. */
  readonly specials: Line[] = [];
  /** Where the thing was before it moved. */
  fromX: Fixed = 0;
  fromY: Fixed = 0;
  /** The PlayStation's: what it would strike or pick up, the shut door that stopped it, and how it came out. */
  met: Thing | null = null;
  shutLine: Line = NO_LINE;
  succeeded: boolean = false;
}

export const probe: Probe = new Probe();

export function startProbe(thing: Thing, x: Fixed, y: Fixed): void {
  probe.thing = thing;
  probe.x = x;
  probe.y = y;
  probe.sector = null;
  probe.obstacle = null;
  probe.ceilingLine = NO_LINE;
  probe.specials.length = 0;
  if (!isPsx()) return;
  probe.met = null;
  probe.shutLine = NO_LINE;
}

/** Gives the probe its heights, if a thing stopped it before it had them. */
export function measureProbe(): void {
  if (probe.sector !== null) return;
  const sector = sectorAt(probe.x, probe.y);
  probe.sector = sector;
  probe.floor = sector.floor;
  probe.lowestFloor = sector.floor;
  probe.ceiling = sector.ceiling;
}

/** Ignores heights. Missiles and charging souls strike what they meet, and players pick things up. */
export function fits(thing: Thing, x: Fixed, y: Fixed): boolean {
  startProbe(thing, x, y);
  const isGhost = thing.is(Flag.NoClip);
  if (!isGhost && !passesThings(thing, x, y, false)) return false;
  measureProbe();
  return isGhost || passesLines(x, y, thing.radius);
}

function passesThings(thing: Thing, x: Fixed, y: Fixed, stomping: boolean): boolean {
  const reach = (thing.radius + OVERHANG) | 0;
  const right = lastColumn(x, reach);
  const bottom = firstRow(y, reach);
  const top = lastRow(y, reach);
  for (let column = firstColumn(x, reach); column <= right; column++) {
    for (let row = bottom; row <= top; row++) {
      for (let other = firstThingIn(column, row); other !== null; other = other.nextInBlock) {
        if (!overlaps(thing, x, y, other)) continue;
        if (isPsx() ? passesOrMeets(other) : stomping ? stomp(other) : passesThing(other)) continue;
        probe.obstacle = other;
        return false;
      }
    }
  }
  return true;
}

/** Whether it would, if it stood there. */
export function overlaps(thing: Thing, x: Fixed, y: Fixed, other: Thing): boolean {
  const apart = (other.radius + thing.radius) | 0;
  return (Math.abs(other.x - x) | 0) < apart && (Math.abs(other.y - y) | 0) < apart && other !== thing;
}

/** With a missile, or with a lost soul's own head. */
export function strike(victim: Thing, weapon: Thing, culprit: Thing | null): void {
  hurt(victim, weapon, culprit, Math.imul(dice.upTo(8), weapon.traits.damage));
}

export function isLevelWith(missile: Thing, other: Thing): boolean {
  return missile.z <= other.z + other.height && missile.z + missile.height >= other.z;
}

function passesThing(other: Thing): boolean {
  const mover = probe.thing!;
  if (!other.is(Flag.Solid | Flag.Pickup | Flag.Shootable)) return true;
  if (mover.is(Flag.Charging)) {
    strike(other, mover, mover);
    // If the blow made the victim take a step, it is the victim who stops, and the soul charges on.
    stopCharging(probe.thing!);
    return false;
  }
  if (mover.is(Flag.Missile)) return missilePasses(mover, other);
  const solid = other.is(Flag.Solid);
  if (other.is(Flag.Pickup) && mover.is(Flag.PicksUp)) touchPickup(other, mover);
  return !solid;
}

export function stopCharging(soul: Thing): void {
  soul.flags &= ~Flag.Charging;
  soul.halt();
  setState(soul, soul.traits.idle);
}

function speciesOf(thing: Thing): Kind {
  return thing.kind === Kind.Knight ? Kind.Baron : thing.kind;
}

function missilePasses(missile: Thing, other: Thing): boolean {
  if (!isLevelWith(missile, other)) return true;
  const shooter = missile.target;
  if (shooter !== null && speciesOf(shooter) === speciesOf(other)) {
    if (other === shooter) return true;
    if (other.kind !== Kind.Player && amounts[Amount.Infighting] === 0) return false;
  }
  if (!other.is(Flag.Shootable)) return !other.is(Flag.Solid);
  strike(other, missile, shooter);
  return false;
}

export function passesLines(x: Fixed, y: Fixed, radius: Fixed): boolean {
  startLineSearch();
  const right = lastColumn(x, radius);
  const bottom = firstRow(y, radius);
  const top = lastRow(y, radius);
  for (let column = firstColumn(x, radius); column <= right; column++) {
    for (let row = bottom; row <= top; row++) {
      for (let at = firstLineIn(column, row); blockmap.lists[at] !== END_OF_BLOCK; at++) {
        const line = blockmap.lists[at];
        if (cutsBox(line, x, y, radius) && isNewToSearch(line) && !passesLine(line)) return false;
      }
    }
  }
  return true;
}

export function cutsBox(line: Line, x: Fixed, y: Fixed, radius: Fixed): boolean {
  const left = (x - radius) | 0;
  const right = (x + radius) | 0;
  const x1 = vertices.x[lines.start[line]];
  const x2 = vertices.x[lines.end[line]];
  if (right <= Math.min(x1, x2) || left >= Math.max(x1, x2)) return false;
  const bottom = (y - radius) | 0;
  const top = (y + radius) | 0;
  const y1 = vertices.y[lines.start[line]];
  const y2 = vertices.y[lines.end[line]];
  if (top <= Math.min(y1, y2) || bottom >= Math.max(y1, y2)) return false;
  const isSquare = x1 === x2 || y1 === y2;
  const rises = !isSquare && x1 < x2 === y1 < y2;
  if (isPsx()) {
    // Taking the line backwards settles a tie as the PlayStation does.
    const dx = -((x2 - x1) >> 16);
    const dy = -((y2 - y1) >> 16);
    return wholeSide(((rises ? left : right) - x1) | 0, (top - y1) | 0, dx, dy) !==
      wholeSide(((rises ? right : left) - x1) | 0, (bottom - y1) | 0, dx, dy);
  }
  if (isSquare) return true;
  return lineSide(rises ? left : right, top, line) !== lineSide(rises ? right : left, bottom, line);
}

function passesLine(line: Line): boolean {
  const mover = probe.thing!;
  if (!hasBack(line)) return false;
  if (!mover.is(Flag.Missile)) {
    if (lineHas(line, LineFlag.Blocks) || (mover.player === null && lineHas(line, LineFlag.BlocksMonsters))) {
      return false;
    }
  }
  if (isPsx() && (frontOf(line).floor === frontOf(line).ceiling || backOf(line).floor === backOf(line).ceiling)) {
    probe.shutLine = line;
    return false;
  }
  narrowProbe(line);
  if (lineSpecial(line) !== 0 && !(isPsx() && probe.specials.length === MOST_PSX_SPECIALS)) probe.specials.push(line);
  return true;
}

export function narrowProbe(line: Line): void {
  if (openingTop(line) < probe.ceiling) {
    probe.ceiling = openingTop(line);
    probe.ceilingLine = line;
  }
  probe.floor = Math.max(probe.floor, openingBottom(line));
  probe.lowestFloor = Math.min(probe.lowestFloor, Math.min(frontOf(line).floor, backOf(line).floor));
}

export function fitsUpright(thing: Thing): boolean {
  if (((probe.ceiling - probe.floor) | 0) < thing.height) return false;
  probe.hasRoom = true;
  if (!thing.is(Flag.Teleporting)) {
    if (((probe.ceiling - thing.z) | 0) < thing.height || ((probe.floor - thing.z) | 0) > HIGHEST_STEP) return false;
  }
  return thing.is(Flag.DropsOff | Flag.Floats) || ((probe.floor - probe.lowestFloor) | 0) <= HIGHEST_STEP;
}

export function occupy(thing: Thing, x: Fixed, y: Fixed): void {
  measureProbe();
  thing.floorZ = probe.floor;
  thing.ceilingZ = probe.ceiling;
  relocate(thing, x, y, probe.x === x && probe.y === y ? probe.sector! : sectorAt(x, y));
}

/** Moves a thing if it fits, and sets off the lines that it crosses. */
export function tryMove(thing: Thing, x: Fixed, y: Fixed): boolean {
  if (isPsx()) return tryPsxMove(thing, x, y);
  probe.hasRoom = false;
  if (!fits(thing, x, y) || (!thing.is(Flag.NoClip) && !fitsUpright(thing))) return false;
  probe.fromX = thing.x;
  probe.fromY = thing.y;
  occupy(thing, x, y);
  if (!thing.is(Flag.Teleporting | Flag.NoClip)) crossSpecials(thing);
  return true;
}

/** A teleport starts a new probe, which ends this list or, on the PlayStation, replaces it. */
export function crossSpecials(thing: Thing): void {
  while (probe.specials.length > 0) {
    const line = probe.specials.pop()!;
    const side = lineSide(probe.fromX, probe.fromY, line);
    if (side !== lineSide(thing.x, thing.y, line)) crossLine(line, side, thing);
  }
}

function stomp(other: Thing): boolean {
  const mover = probe.thing!;
  if (!other.is(Flag.Shootable)) return true;
  if (mover.player === null && terms.map !== 30) return false;
  hurt(other, mover, mover, 10000);
  return true;
}

/** Moves a thing, killing what stands there. Monsters are turned back instead, except in the last level. */
export function forceMove(thing: Thing, x: Fixed, y: Fixed): boolean {
  startProbe(thing, x, y);
  if (!passesThings(thing, x, y, true)) return false;
  occupy(thing, x, y);
  return true;
}
