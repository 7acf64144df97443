// Momentum, friction and gravity. Nothing here hurts or acts: what a thing must do is left in `deferred`.
import { type Fixed, UNIT } from "../../core/fixed.ts";
import { blockmap, END_OF_BLOCK, type Line, LineFlag, lineHas } from "../../data/geometry.ts";
import { Flag } from "../../rules/kind.ts";
import { cutsBox, fitsUpright, measureProbe, narrowProbe, occupy, overlaps, probe, startProbe } from "../collision.ts";
import { firstColumn, firstLineIn, firstRow, firstThingIn, lastColumn, lastRow, OVERHANG } from "../grid.ts";
import { floatTowards, isHeadingForSky, STOP_SPEED } from "../motion.ts";
import { hasBack } from "../opening.ts";
import { Deferred, type Thing } from "../thing.ts";
import { passesOrMeets } from "./contact.ts";

export const LONGEST_STEP: Fixed = 16 * UNIT;
export const GRAVITY: Fixed = 2 * UNIT;
/** In 256ths. */
export const FRICTION: number = 0xd2;
/** Above 128 units a tick the steps do not add up to the whole, and only a wall would end them. */
const MOST_STEPS = 4096;

export function coast(thing: Thing): void {
  let restX = thing.momentumX & ~7;
  let restY = thing.momentumY & ~7;
  let dx = restX;
  let dy = restY;
  while ((Math.abs(dx) | 0) > LONGEST_STEP || (Math.abs(dy) | 0) > LONGEST_STEP) {
    dx >>= 1;
    dy >>= 1;
  }
  for (let steps = 0; (restX !== 0 || restY !== 0) && steps < MOST_STEPS; steps++) {
    restX = (restX - dx) | 0;
    restY = (restY - dy) | 0;
    const x = (thing.x + dx) | 0;
    const y = (thing.y + dy) | 0;
    startProbe(thing, x, y);
    measureProbe();
    if (!thing.is(Flag.NoClip) && !(isClear(thing, x, y) && fitsUpright(thing))) {
      stopShort(thing);
      return;
    }
    occupy(thing, x, y);
  }
  if (!thing.is(Flag.Missile | Flag.Charging)) slowDown(thing);
}

function stopShort(thing: Thing): void {
  thing.struck = probe.met;
  if (thing.is(Flag.Missile)) {
    thing.deferred = isHeadingForSky() ? Deferred.Vanish : Deferred.Detonate;
    return;
  }
  if (thing.is(Flag.Charging)) thing.deferred = Deferred.EndCharge;
  thing.momentumX = 0;
  thing.momentumY = 0;
}

/** Lines and things are taken block by block, which decides whether a missile hits a wall or someone against it. */
function isClear(thing: Thing, x: Fixed, y: Fixed): boolean {
  const radius = thing.radius;
  const reach = (radius + OVERHANG) | 0;
  const right = lastColumn(x, reach);
  const top = lastRow(y, reach);
  for (let column = firstColumn(x, reach); column <= right; column++) {
    for (let row = firstRow(y, reach); row <= top; row++) {
      for (let at = firstLineIn(column, row); blockmap.lists[at] !== END_OF_BLOCK; at++) {
        const line = blockmap.lists[at];
        if (cutsBox(line, x, y, radius) && !passesLine(thing, line)) return false;
      }
      for (let other = firstThingIn(column, row); other !== null; other = other.nextInBlock) {
        if (other.is(Flag.Solid) && overlaps(thing, x, y, other) && !passesOrMeets(other)) return false;
      }
    }
  }
  return true;
}

function passesLine(thing: Thing, line: Line): boolean {
  if (!hasBack(line) || lineHas(line, LineFlag.BlocksMissiles)) return false;
  if (!thing.is(Flag.Missile) && lineHas(line, LineFlag.Blocks | LineFlag.BlocksMonsters)) return false;
  narrowProbe(line);
  return true;
}

export function slowDown(thing: Thing): void {
  // A corpse that hangs over a step slides on until it falls off.
  if (thing.z > thing.floorZ || (thing.is(Flag.Corpse) && thing.floorZ !== thing.sector.floor)) return;
  const stops = (Math.abs(thing.momentumX) | 0) < STOP_SPEED && (Math.abs(thing.momentumY) | 0) < STOP_SPEED;
  thing.momentumX = stops ? 0 : (thing.momentumX >> 8) * FRICTION;
  thing.momentumY = stops ? 0 : (thing.momentumY >> 8) * FRICTION;
}

export function riseOrFall(thing: Thing): void {
  const bursts = thing.is(Flag.Missile) && !thing.is(Flag.NoClip);
  thing.z = (thing.z + thing.momentumZ) | 0;
  if (thing.is(Flag.Floats) && thing.target !== null) floatTowards(thing, thing.target);
  if (thing.z <= thing.floorZ) {
    thing.momentumZ = Math.max(thing.momentumZ, 0);
    thing.z = thing.floorZ;
    if (bursts) {
      thing.deferred = Deferred.Detonate;
      return;
    }
  } else if (!thing.is(Flag.NoGravity)) {
    thing.momentumZ = thing.momentumZ === 0 ? -2 * GRAVITY : (thing.momentumZ - GRAVITY) | 0;
  }
  if (((thing.z + thing.height) | 0) > thing.ceilingZ) {
    thing.momentumZ = Math.min(thing.momentumZ, 0);
    thing.z = (thing.ceilingZ - thing.height) | 0;
    if (bursts) thing.deferred = Deferred.Detonate;
  }
}
