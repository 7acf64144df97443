import { playSectorSound } from "../../audio/effects.ts";
import { UNIT } from "../../core/fixed.ts";
import { figures } from "../../rules/figures.ts";
import { CeilingStyle } from "../../rules/line_specials.ts";
import { Sound } from "../../rules/sounds.ts";
import { Behaviour, DOWN, type Effect, setStopped, startMover, UP } from "../effect.ts";
import { highestCeilingAround, nextIdle } from "./neighbours.ts";
import { Force, movePlane, Plane, Progress, rumble } from "./planes.ts";

function isCrusher(style: CeilingStyle): boolean {
  return style >= CeilingStyle.Crusher;
}

function speedOf(style: CeilingStyle): number {
  return (style === CeilingStyle.FastCrusher ? 2 : 1) * figures().ceilingSpeed;
}

export function startCeilings(tag: number, style: CeilingStyle): boolean {
  if (isCrusher(style)) setStopped(Behaviour.Ceiling, tag, false);
  let started = false;
  for (let sector = nextIdle(tag, null); sector !== null; sector = nextIdle(tag, sector)) {
    const ceiling = startMover(Behaviour.Ceiling, sector, style, DOWN, speedOf(style));
    if (style === CeilingStyle.UpToHighest) {
      ceiling.direction = UP;
      ceiling.high = highestCeilingAround(sector);
    } else if (style !== CeilingStyle.DownToFloor) ceiling.low = (sector.floor + 8 * UNIT) | 0;
    started = true;
  }
  return started;
}

export function runCeiling(ceiling: Effect): void {
  const style: CeilingStyle = ceiling.style;
  const force = isCrusher(style) && ceiling.direction === DOWN ? Force.Crushes : Force.Waits;
  const progress = movePlane(ceiling, Plane.Ceiling, force);
  if (style !== CeilingStyle.SilentCrusher) rumble(ceiling);
  if (progress === Progress.Blocked && style !== CeilingStyle.FastCrusher && style !== CeilingStyle.DownToFloor) {
    ceiling.speed = figures().ceilingSpeed >> 3;
  }
  if (progress !== Progress.Arrived) return;
  if (style === CeilingStyle.SilentCrusher) playSectorSound(Sound.Pstop, ceiling.sector);
  ceiling.speed = speedOf(style);
  ceiling.direction = -ceiling.direction;
  if (!isCrusher(style)) ceiling.finish();
}
