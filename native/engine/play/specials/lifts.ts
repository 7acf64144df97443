import { playSectorSound } from "../../audio/effects.ts";
import { UNIT } from "../../core/fixed.ts";
import { dice } from "../../core/random.ts";
import { type Line, lines } from "../../data/geometry.ts";
import { figures } from "../../rules/figures.ts";
import { LiftStyle } from "../../rules/line_specials.ts";
import { SectorSpecial } from "../../rules/sector_specials.ts";
import { Sound } from "../../rules/sounds.ts";
import { Behaviour, DOWN, type Effect, setStopped, startMover, UP, WAITING } from "../effect.ts";
import { frontOf } from "../opening.ts";
import type { Sector } from "../sector.ts";
import { highestFloorAround, lowestFloorAround, nextFloorUp, nextIdle } from "./neighbours.ts";
import { Force, movePlane, Plane, Progress, rumble } from "./planes.ts";

const WAIT_SECONDS = 3;

export function startLifts(line: Line, style: LiftStyle): boolean {
  const tag = lines.tag[line];
  if (style === LiftStyle.Perpetual) setStopped(Behaviour.Lift, tag, false);
  let started = false;
  for (let sector = nextIdle(tag, null); sector !== null; sector = nextIdle(tag, sector)) {
    if (onlyRises(style)) startRising(sector, style, frontOf(line));
    else startLift(sector, style);
    started = true;
  }
  return started;
}

function onlyRises(style: LiftStyle): boolean {
  return style >= LiftStyle.RaiseToNext;
}

/** It takes on the floor of the sector in front of the line. */
function startRising(sector: Sector, style: LiftStyle, model: Sector): void {
  const lift = startMover(Behaviour.Lift, sector, style, UP, figures().liftSpeed >> 1);
  sector.floorFlat = model.floorFlat;
  if (style === LiftStyle.RaiseToNext) {
    lift.high = nextFloorUp(sector);
    sector.special = SectorSpecial.None;
  } else lift.high = (sector.floor + (style === LiftStyle.Raise24 ? 24 : 32) * UNIT) | 0;
  playSectorSound(Sound.Stnmov, sector);
}

function startLift(sector: Sector, style: LiftStyle): void {
  const lift = startMover(
    Behaviour.Lift,
    sector,
    style,
    DOWN,
    (style === LiftStyle.FastDownThenUp ? 8 : 4) * figures().liftSpeed,
  );
  lift.low = lowestFloorAround(sector);
  lift.high = sector.floor;
  if (style === LiftStyle.Perpetual) {
    lift.speed = figures().liftSpeed;
    lift.high = Math.max(highestFloorAround(sector), sector.floor);
    if ((dice.roll() & 1) === 0) lift.direction = UP;
  }
  playSectorSound(Sound.Pstart, sector);
}

function setOff(lift: Effect, direction: number): void {
  lift.direction = direction;
  playSectorSound(Sound.Pstart, lift.sector);
}

export function runLift(lift: Effect): void {
  if (lift.direction === WAITING) {
    if (lift.isDue()) setOff(lift, lift.sector.floor === lift.low ? UP : DOWN);
    return;
  }
  const rising = lift.direction === UP;
  const progress = movePlane(lift, Plane.Floor, Force.Waits);
  if (rising && onlyRises(lift.style)) rumble(lift);
  if (rising && progress === Progress.Blocked) setOff(lift, DOWN);
  if (progress !== Progress.Arrived) return;
  playSectorSound(Sound.Pstop, lift.sector);
  lift.direction = WAITING;
  lift.countdown = WAIT_SECONDS * figures().second;
  if (rising && lift.style !== LiftStyle.Perpetual) lift.finish();
}
