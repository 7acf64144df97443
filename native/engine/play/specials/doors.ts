import { playSectorSound } from "../../audio/effects.ts";
import { UNIT } from "../../core/fixed.ts";
import { DoorStyle } from "../../rules/line_specials.ts";
import { Sound } from "../../rules/sounds.ts";
import { Behaviour, DOWN, type Effect, startMover, UP, WAITING } from "../effect.ts";
import { TICS_PER_SECOND } from "../level.ts";
import type { Sector } from "../sector.ts";
import type { Thing } from "../thing.ts";
import { lowestCeilingAround, nextIdle } from "./neighbours.ts";
import { Force, movePlane, Plane, Progress } from "./planes.ts";

const SPEED = 2 * UNIT;
const FAST_SPEED = 8 * UNIT;
const OPEN_TICS = 150;
const HALF_MINUTE = 30 * TICS_PER_SECOND;

function makeDoor(sector: Sector, style: DoorStyle, direction: number, fast: boolean): Effect {
  const door = startMover(Behaviour.Door, sector, style, direction, fast ? FAST_SPEED : SPEED);
  if (style !== DoorStyle.CloseThenOpen) door.high = (lowestCeilingAround(sector) - 4 * UNIT) | 0;
  return door;
}

function setOff(door: Effect, direction: number): void {
  door.direction = direction;
  const fast = door.speed === FAST_SPEED;
  const opening = fast ? Sound.Bdopn : Sound.Doropn;
  const closing = fast ? Sound.Bdcls : Sound.Dorcls;
  playSectorSound(direction === UP ? opening : closing, door.sector);
}

export function startDoors(tag: number, style: DoorStyle, fast: boolean): boolean {
  let started = false;
  for (let sector = nextIdle(tag, null); sector !== null; sector = nextIdle(tag, sector)) {
    const door = makeDoor(sector, style, UP, fast);
    if (style === DoorStyle.Close || style === DoorStyle.CloseThenOpen) setOff(door, DOWN);
    else if (door.high !== sector.ceiling) setOff(door, UP);
    started = true;
  }
  return started;
}

/** A door that is pushed. One that will close again turns round if it is already moving. */
export function pushDoor(sector: Sector, style: DoorStyle, fast: boolean, pusher: Thing): void {
  const moving = sector.mover;
  if (moving === null || style === DoorStyle.Open) setOff(makeDoor(sector, style, UP, fast), UP);
  else if (moving.behaviour !== Behaviour.Door) return;
  else if (moving.direction === DOWN) moving.direction = UP;
  else if (pusher.player !== null) moving.direction = DOWN;
}

export function closeDoorLater(sector: Sector): void {
  const door = makeDoor(sector, DoorStyle.OpenThenClose, WAITING, false);
  door.high = sector.ceiling;
  door.countdown = HALF_MINUTE;
}

export function openDoorLater(sector: Sector): void {
  const door = makeDoor(sector, DoorStyle.OpenLater, WAITING, false);
  door.countdown = 10 * HALF_MINUTE;
}

export function runDoor(door: Effect): void {
  const style: DoorStyle = door.style;
  if (door.direction === WAITING) {
    if (!door.isDue()) return;
    setOff(door, style === DoorStyle.OpenThenClose ? DOWN : UP);
    if (style === DoorStyle.OpenLater) door.style = DoorStyle.OpenThenClose;
    return;
  }
  door.low = door.sector.floor;
  const progress = movePlane(door, Plane.Ceiling, Force.Waits);
  if (progress === Progress.Blocked && style !== DoorStyle.Close) setOff(door, UP);
  if (progress !== Progress.Arrived) return;

  // A door that a push sent the wrong way for its style stays there, still busy.
  if (door.direction === UP) {
    if (style === DoorStyle.OpenThenClose) wait(door, OPEN_TICS);
    else if (style === DoorStyle.Open || style === DoorStyle.CloseThenOpen) door.finish();
  } else if (style === DoorStyle.CloseThenOpen) wait(door, HALF_MINUTE);
  else if (style === DoorStyle.OpenThenClose || style === DoorStyle.Close) {
    if (door.speed === FAST_SPEED) playSectorSound(Sound.Bdcls, door.sector);
    door.finish();
  }
}

function wait(door: Effect, tics: number): void {
  door.direction = WAITING;
  door.countdown = tics;
}
