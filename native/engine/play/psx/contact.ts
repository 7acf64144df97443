// What things do to each other when they meet. A test only notes the meeting, and the mover acts on it afterwards.
import { type Fixed, UNIT } from "../../core/fixed.ts";
import { Amendment } from "../../rules/amendments.ts";
import { Flag, Kind } from "../../rules/kind.ts";
import { crossSpecials, fits, fitsUpright, isLevelWith, occupy, probe, stopCharging, strike } from "../collision.ts";
import { hurt } from "../damage.ts";
import { terms } from "../level.ts";
import { isOfUse, touchPickup } from "../pickups.ts";
import { type Thing, things } from "../thing.ts";

/** For a thing that the probe overlaps. Of several items, only the last is picked up. */
export function passesOrMeets(other: Thing): boolean {
  const mover = probe.thing!;
  if (!other.is(Flag.Solid | Flag.Pickup | Flag.Shootable)) return true;
  if (mover.is(Flag.Charging)) {
    probe.met = other;
    return false;
  }
  if (mover.is(Flag.Missile)) {
    const shooter = mover.target;
    if (other === shooter || !isLevelWith(mover, other)) return true;
    if (shooter !== null && shooter.kind === other.kind && other.kind !== Kind.Player) return false;
    if (other.is(Flag.Shootable)) probe.met = other;
    return !other.is(Flag.Solid | Flag.Shootable);
  }
  if (!other.is(Flag.Pickup) || !mover.is(Flag.PicksUp)) return !other.is(Flag.Solid);
  if (!terms.has(Amendment.UsefulPickups) || isOfUse(other, mover)) probe.met = other;
  return true;
}

/** Moves a thing if it fits. A player's own slide sets off the lines that they cross. */
export function tryPsxMove(thing: Thing, x: Fixed, y: Fixed): boolean {
  probe.hasRoom = false;
  probe.fromX = thing.x;
  probe.fromY = thing.y;
  const moves = fits(thing, x, y) && (thing.is(Flag.NoClip) || fitsUpright(thing));
  if (moves) {
    occupy(thing, x, y);
    if (thing.player === null && !thing.is(Flag.NoClip | Flag.Teleporting)) crossSpecials(thing);
  }
  return meetAfterProbe(thing, moves);
}

/** If the meeting makes a monster take a step, it is that step's outcome that is returned, and demos count on it. */
export function meetAfterProbe(thing: Thing, outcome: boolean): boolean {
  probe.succeeded = outcome;
  if (probe.met !== null) meet(thing, probe.met);
  return probe.succeeded;
}

export function meet(mover: Thing, other: Thing): void {
  if (mover.is(Flag.Missile)) strike(other, mover, mover.target);
  else if (mover.is(Flag.Charging)) {
    strike(other, mover, mover);
    stopCharging(mover);
  } else touchPickup(other, mover);
}

/** Clears a place for an arrival. Even those who survive it are no longer in the way. */
export function telefrag(arrival: Thing, x: Fixed, y: Fixed): void {
  for (const other of things) {
    if (other === arrival || !other.is(Flag.Shootable) || !other.isActive()) continue;
    const apart = (other.radius + arrival.radius + 4 * UNIT) | 0;
    if ((Math.abs(other.x - x) | 0) > apart || (Math.abs(other.y - y) | 0) > apart) continue;
    hurt(other, arrival, arrival, 10000);
    other.flags &= ~(Flag.Solid | Flag.Shootable);
  }
}

/** Only a player kills what stands there. */
export function tryArriving(thing: Thing, x: Fixed, y: Fixed): boolean {
  thing.flags |= Flag.Teleporting;
  if (thing.player !== null) telefrag(thing, x, y);
  const arrives = tryPsxMove(thing, x, y);
  thing.flags &= ~Flag.Teleporting;
  return arrives;
}
