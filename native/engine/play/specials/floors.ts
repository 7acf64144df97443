// Floors that move once: singly, as stairs, or as a pillar and its pool.
import { playSectorSound } from "../../audio/effects.ts";
import { type Fixed, HIGHEST, UNIT } from "../../core/fixed.ts";
import { isPsx } from "../../data/disc.ts";
import { type Line, lines, sectorLinks, sides } from "../../data/geometry.ts";
import { NO_TEXTURE, textures } from "../../data/textures.ts";
import { NO_LUMP } from "../../data/wad.ts";
import { figures } from "../../rules/figures.ts";
import { FloorStyle } from "../../rules/line_specials.ts";
import { Sound } from "../../rules/sounds.ts";
import { Behaviour, DOWN, type Effect, startMover, UP } from "../effect.ts";
import { backOf, frontOf, hasBack, isTwoSided } from "../opening.ts";
import type { Sector } from "../sector.ts";
import {
  highestFloorAround,
  lowestCeilingAround,
  lowestFloorAround,
  neighbourAcross,
  nextFloorUp,
  nextIdle,
} from "./neighbours.ts";
import { Force, movePlane, Plane, Progress, rumble } from "./planes.ts";

/** A floor's style is its Force. */
function moveFloor(
  sector: Sector,
  direction: number,
  goal: Fixed,
  speed: Fixed,
  force: Force = Force.Waits,
): Effect {
  const floor = startMover(Behaviour.Floor, sector, force, direction, speed);
  floor.low = goal;
  floor.high = goal;
  return floor;
}

export function runFloor(floor: Effect): void {
  const progress = movePlane(floor, Plane.Floor, floor.style);
  rumble(floor, isPsx() ? 3 : 7);
  if (progress !== Progress.Arrived) return;
  if (floor.newFlat !== NO_LUMP) {
    floor.sector.floorFlat = floor.newFlat;
    floor.sector.special = floor.newSpecial;
  }
  if (!isPsx()) playSectorSound(Sound.Pstop, floor.sector);
  floor.finish();
}

/** Only Up24AndChange needs the line. */
export function startFloors(tag: number, style: FloorStyle, line: Line): boolean {
  let started = false;
  for (let sector = nextIdle(tag, null); sector !== null; sector = nextIdle(tag, sector)) {
    const direction = style <= FloorStyle.DownToLowestAndChange ? DOWN : UP;
    const isFast = style === FloorStyle.FastDownToHighest || style === FloorStyle.FastUpToNext;
    const speed = (isFast ? 4 : 1) * figures().floorSpeed;
    const force = style === FloorStyle.UpAndCrush ? Force.Crushes : Force.Waits;
    const floor = moveFloor(sector, direction, goalOf(sector, style), speed, force);
    if (style === FloorStyle.DownToLowestAndChange) copyNeighbourOnArrival(floor);
    if (style === FloorStyle.Up24AndChange) {
      sector.floorFlat = frontOf(line).floorFlat;
      sector.special = frontOf(line).special;
    }
    started = true;
  }
  return started;
}

function goalOf(sector: Sector, style: FloorStyle): Fixed {
  switch (style) {
    case FloorStyle.DownToHighest:
      return highestFloorAround(sector);
    case FloorStyle.FastDownToHighest:
      return (highestFloorAround(sector) + (highestFloorAround(sector) === sector.floor ? 0 : 8 * UNIT)) | 0;
    case FloorStyle.DownToLowest:
    case FloorStyle.DownToLowestAndChange:
      return lowestFloorAround(sector);
    case FloorStyle.UpToCeiling:
      return Math.min(lowestCeilingAround(sector), sector.ceiling);
    case FloorStyle.UpAndCrush:
      return (goalOf(sector, FloorStyle.UpToCeiling) - 8 * UNIT) | 0;
    case FloorStyle.UpToNext:
    case FloorStyle.FastUpToNext:
      return nextFloorUp(sector);
    case FloorStyle.Up512:
      return (sector.floor + 512 * UNIT) | 0;
    case FloorStyle.UpByTexture:
      return (sector.floor + shortestLowerTexture(sector)) | 0;
    default:
      return (sector.floor + 24 * UNIT) | 0;
  }
}

/** On the PC, a side without one counts as having the first texture in the list. */
function lowerHeight(side: number): Fixed {
  return isPsx() && sides.lower[side] === NO_TEXTURE ? HIGHEST : textures[sides.lower[side]].height << 16;
}

function shortestLowerTexture(sector: Sector): Fixed {
  let shortest = HIGHEST;
  for (let at = sector.firstLine; at < sector.endLine; at++) {
    const line = sectorLinks.lines[at];
    if (!isTwoSided(line)) continue;
    shortest = Math.min(shortest, lowerHeight(lines.frontSide[line]));
    shortest = Math.min(shortest, lowerHeight(lines.backSide[line]));
  }
  return shortest;
}

/** The original searches as many lines as the neighbour that it last looked at has, and so may stop early. */
function copyNeighbourOnArrival(floor: Effect): void {
  const sector = floor.sector;
  let end = sector.endLine;
  for (let at = sector.firstLine; at < end; at++) {
    const other = neighbourAcross(sectorLinks.lines[at], sector);
    if (other === null) continue;
    if (other.floor === floor.low) {
      floor.newFlat = other.floorFlat;
      floor.newSpecial = other.special;
      return;
    }
    if (!isPsx()) end = Math.min(sector.firstLine + other.endLine - other.firstLine, sector.endLine);
  }
  floor.newFlat = sector.floorFlat;
}

/** Each step is the sector with the same flat behind the first line that faces into the step before. */
export function startStairs(tag: number, stepHeight: number): boolean {
  const speed = stepHeight === 8 ? figures().slowStairs : figures().fastStairs;
  const force = isPsx() ? Force.Waits : Force.HurtsAndWaits;
  let started = false;
  // As in the original, the search for another staircase goes on from the top step of the last.
  for (let step = nextIdle(tag, null); step !== null; step = nextIdle(tag, step)) {
    let height = (step.floor + stepHeight * UNIT) | 0;
    moveFloor(step, UP, height, speed, force);
    let at = step.firstLine;
    while (at < step.endLine) {
      const line = sectorLinks.lines[at++];
      if (!isTwoSided(line) || frontOf(line) !== step || backOf(line).floorFlat !== step.floorFlat) continue;
      // A step that is busy is passed over, but still adds to the height.
      height = (height + stepHeight * UNIT) | 0;
      if (backOf(line).mover !== null) continue;
      step = backOf(line);
      moveFloor(step, UP, height, speed, force);
      at = step.firstLine;
    }
    started = true;
  }
  return started;
}

/** The tagged pillar sinks, and the pool round it rises, to the floor beyond the pool. */
export function startDonuts(tag: number): boolean {
  let started = false;
  for (let pillar = nextIdle(tag, null); pillar !== null; pillar = nextIdle(tag, pillar)) {
    started = true;
    const pool = pillar.firstLine < pillar.endLine
      ? neighbourAcross(sectorLinks.lines[pillar.firstLine], pillar)
      : null;
    if (pool === null) break;
    for (let at = pool.firstLine; at < pool.endLine; at++) {
      const line = sectorLinks.lines[at];
      if (!hasBack(line) || backOf(line) === pillar) continue;
      const rising = moveFloor(pool, UP, backOf(line).floor, figures().floorSpeed >> 1);
      rising.newFlat = backOf(line).floorFlat;
      moveFloor(pillar, DOWN, backOf(line).floor, figures().floorSpeed >> 1);
      break;
    }
  }
  return started;
}
