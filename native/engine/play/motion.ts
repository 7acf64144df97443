// Momentum, friction and gravity.
import { playSound } from "../audio/effects.ts";
import { clamp, type Fixed, UNIT } from "../core/fixed.ts";
import { fixedMul } from "../core/intrinsics.ts";
import { NO_LINE } from "../data/geometry.ts";
import { figures } from "../rules/figures.ts";
import { Flag } from "../rules/kind.ts";
import { Sound } from "../rules/sounds.ts";
import { soulsBounceOffFloors } from "../rules/versions.ts";
import { probe, stopCharging } from "./collision.ts";
import { level } from "./level.ts";
import { detonate } from "./missiles.ts";
import { backOf } from "./opening.ts";
import { remove } from "./pool.ts";
import { stopRunning } from "./poses.ts";
import { slide, tryStep } from "./slide.ts";
import type { Thing } from "./thing.ts";
import { EYE_HEIGHT } from "./view_height.ts";

const TOP_SPEED = 30 * UNIT;
export const STOP_SPEED: Fixed = UNIT >> 4;
const FRICTION = 0xe800;
const GRAVITY = UNIT;

export function moveAcross(thing: Thing): void {
  if (thing.momentumX === 0 && thing.momentumY === 0) {
    stopCharging(thing);
    return;
  }
  thing.momentumX = clamp(thing.momentumX, -TOP_SPEED, TOP_SPEED);
  thing.momentumY = clamp(thing.momentumY, -TOP_SPEED, TOP_SPEED);
  let dx = thing.momentumX;
  let dy = thing.momentumY;
  // As in the original, only a fast move to the north or east is made in halves.
  if (dx > TOP_SPEED >> 1 || dy > TOP_SPEED >> 1) {
    if (!advance(thing, (dx / 2) | 0, (dy / 2) | 0)) return;
    dx >>= 1;
    dy >>= 1;
  }
  if (advance(thing, dx, dy)) applyFriction(thing);
}

/** False if the thing is lost in the sky. */
function advance(thing: Thing, dx: Fixed, dy: Fixed): boolean {
  if (tryStep(thing, dx, dy)) return true;
  if (thing.player !== null) slide(thing);
  else if (!thing.is(Flag.Missile)) {
    thing.momentumX = 0;
    thing.momentumY = 0;
  } else if (isHeadingForSky()) {
    remove(thing);
    return false;
  } else detonate(thing);
  return true;
}

/** For a missile that the latest probe stopped. */
export function isHeadingForSky(): boolean {
  return probe.ceilingLine !== NO_LINE && backOf(probe.ceilingLine).ceilingFlat === level.skyFlat;
}

function applyFriction(thing: Thing): void {
  if (thing.is(Flag.Missile | Flag.Charging) || thing.z > thing.floorZ) return;
  const speed = Math.max(Math.abs(thing.momentumX) | 0, Math.abs(thing.momentumY) | 0);
  // A corpse that hangs over a step slides on until it falls off.
  if (thing.is(Flag.Corpse) && speed > UNIT >> 2 && thing.floorZ !== thing.sector.floor) return;
  const player = thing.player;
  if (speed >= STOP_SPEED || (player !== null && (player.command.forward !== 0 || player.command.sideways !== 0))) {
    thing.momentumX = fixedMul(thing.momentumX, FRICTION);
    thing.momentumY = fixedMul(thing.momentumY, FRICTION);
    return;
  }
  if (player !== null) stopRunning(player);
  thing.momentumX = 0;
  thing.momentumY = 0;
}

export function moveUpOrDown(thing: Thing): void {
  const player = thing.player;
  if (player !== null && thing.z < thing.floorZ) {
    // The eyes follow a step up gently.
    player.eyeHeight = (player.eyeHeight - thing.floorZ + thing.z) | 0;
    player.eyeSpeed = (EYE_HEIGHT - player.eyeHeight) >> 3;
  }
  thing.z = (thing.z + thing.momentumZ) | 0;
  if (thing.is(Flag.Floats) && !thing.is(Flag.Charging | Flag.Hovering) && thing.target !== null) {
    floatTowards(thing, thing.target);
  }

  if (thing.z <= thing.floorZ) {
    land(thing);
    if (detonatesOnContact(thing)) return;
  } else if (!thing.is(Flag.NoGravity)) {
    thing.momentumZ = thing.momentumZ === 0 ? -2 * GRAVITY : (thing.momentumZ - GRAVITY) | 0;
  }

  if (((thing.z + thing.height) | 0) > thing.ceilingZ) {
    thing.momentumZ = Math.min(thing.momentumZ, 0);
    thing.z = (thing.ceilingZ - thing.height) | 0;
    if (thing.is(Flag.Charging)) thing.momentumZ = -thing.momentumZ | 0;
    detonatesOnContact(thing);
  }
}

export function floatTowards(thing: Thing, target: Thing): void {
  const rise = (target.z + (thing.height >> 1) - thing.z) | 0;
  if (rise !== 0 && thing.distanceTo(target) < Math.imul(Math.abs(rise) | 0, 3)) {
    thing.z = (thing.z + (rise < 0 ? -figures().floatSpeed : figures().floatSpeed)) | 0;
  }
}

function land(thing: Thing): void {
  const charging = thing.is(Flag.Charging);
  if (charging && soulsBounceOffFloors()) thing.momentumZ = -thing.momentumZ | 0;
  if (thing.player !== null && thing.momentumZ < -8 * GRAVITY) {
    thing.player.eyeSpeed = thing.momentumZ >> 3;
    playSound(Sound.Oof, thing);
  }
  thing.momentumZ = Math.max(thing.momentumZ, 0);
  thing.z = thing.floorZ;
  if (charging && !soulsBounceOffFloors()) thing.momentumZ = -thing.momentumZ;
}

function detonatesOnContact(thing: Thing): boolean {
  if (!thing.is(Flag.Missile) || thing.is(Flag.NoClip)) return false;
  detonate(thing);
  return true;
}
