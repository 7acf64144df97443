import { playSectorSound } from "../../audio/effects.ts";
import { UNIT } from "../../core/fixed.ts";
import { figures } from "../../rules/figures.ts";
import { DoorStyle } from "../../rules/line_specials.ts";
import { Sound } from "../../rules/sounds.ts";
import { Behaviour, DOWN, type Effect, startMover, UP, WAITING } from "../effect.ts";
import type { Sector } from "../sector.ts";
import type { Thing } from "../thing.ts";
import { lowestCeilingAround, nextIdle } from "./neighbours.ts";
import { Force, movePlane, Plane, Progress } from "./planes.ts";

function halfMinute(): number {
  return 30 * figures().second;
}

function isFast(door: Effect): boolean {
  return door.speed !== figures().doorSpeed;
}

function makeDoor(sector: Sector, style: DoorStyle, direction: number, fast: boolean): Effect {
  const door = startMover(Behaviour.Door, sector, style, direction, (fast ? 4 : 1) * figures().doorSpeed);
  if (style !== DoorStyle.CloseThenOpen) door.high = (lowestCeilingAround(sector) - 4 * UNIT) | 0;
  return door;
}

function setOff(door: Effect, direction: number): void {
  door.direction = direction;
  const fast = isFast(door);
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
  door.countdown = halfMinute();
}

export function openDoorLater(sector: Sector): void {
  const door = makeDoor(sector, DoorStyle.OpenLater, WAITING, false);
  door.countdown = 10 * halfMinute();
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
    if (style === DoorStyle.OpenThenClose) wait(door, figures().doorWait);
    else if (style === DoorStyle.Open || style === DoorStyle.CloseThenOpen) door.finish();
  } else if (style === DoorStyle.CloseThenOpen) wait(door, halfMinute());
  else if (style === DoorStyle.OpenThenClose || style === DoorStyle.Close) {
    if (isFast(door)) playSectorSound(Sound.Bdcls, door.sector);
    door.finish();
  }
}

function wait(door: Effect, tics: number): void {
  door.direction = WAITING;
  door.countdown = tics;
}
