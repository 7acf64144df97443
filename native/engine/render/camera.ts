// Where the eye is, and where everything else is at this moment between two tics. Nothing here writes to the game.
import type { Angle } from "../core/angles.ts";
import { type Fixed, UNIT } from "../core/fixed.ts";
import { fixedMul } from "../core/intrinsics.ts";
import { session } from "../game/session.ts";
import { level } from "../play/level.ts";
import type { Player } from "../play/player.ts";
import type { Sector } from "../play/sector.ts";
import type { Thing } from "../play/thing.ts";
import { cosineOf, sineOf } from "./precision.ts";
import { isPsxView } from "./psx/look.ts";

/** In a stereo pair, what is this many units away lies in the screen. So does the weapon. */
export const CONVERGENCE: number = 40;

class Camera {
  x: Fixed = 0;
  y: Fixed = 0;
  z: Fixed = 0;
  angle: Angle = 0;
  cosine: Fixed = 0;
  sine: Fixed = 0;
  /** How far right the weapon is from this eye, for each unit that it is ahead. */
  weaponShift: Fixed = 0;
  /** Whose eyes these are. */
  owner: Thing | null = null;
  /** Tells what has been worked out for this view from what is left from earlier ones. */
  visit: number = 0;
}

export const camera: Camera = new Camera();

/** Angles take the short way round. */
export function betweenTics(last: number, now: number): number {
  return between(last, now, session.fraction);
}

/** The same for a player's body, eyes and weapon, which on the PlayStation move more often than the world. */
export function betweenMoves(last: number, now: number): number {
  return between(last, now, session.playerFraction);
}

export function between(last: number, now: number, fraction: Fixed): number {
  return last === now ? now : (now - fixedMul((now - last) | 0, UNIT - fraction)) | 0;
}

export function floorNow(sector: Sector): Fixed {
  return sector.movedAt === level.time ? betweenTics(sector.lastFloor, sector.floor) : sector.floor;
}

export function ceilingNow(sector: Sector): Fixed {
  return sector.movedAt === level.time ? betweenTics(sector.lastCeiling, sector.ceiling) : sector.ceiling;
}

/** `eyeOffset` moves the eye to the right without turning it. */
export function placeCamera(player: Player, eyeOffset: Fixed): void {
  const thing = player.thing!;
  camera.owner = thing;
  camera.angle = (betweenMoves(thing.lastAngle, thing.angle) + player.lookAhead) | 0;
  camera.cosine = cosineOf(camera.angle);
  camera.sine = sineOf(camera.angle);
  camera.x = (betweenMoves(thing.lastX, thing.x) + fixedMul(eyeOffset, camera.sine)) | 0;
  camera.y = (betweenMoves(thing.lastY, thing.y) - fixedMul(eyeOffset, camera.cosine)) | 0;
  camera.z = betweenMoves(player.lastViewZ, player.viewZ);
  if (isPsxView() && thing.sector.movedAt === level.time && thing.z === thing.sector.floor) {
    // A lift carries the eye at the world's pace, or the two would judder against each other.
    camera.z = (camera.z - betweenMoves(thing.lastZ, thing.z) + floorNow(thing.sector)) | 0;
  }
  camera.weaponShift = (-eyeOffset / CONVERGENCE) | 0;
  camera.visit = (camera.visit + 1) | 0;
}

/** How far ahead of the eye a point is, given its offset from the eye. */
export function depthOf(dx: Fixed, dy: Fixed): Fixed {
  return (fixedMul(dx, camera.cosine) + fixedMul(dy, camera.sine)) | 0;
}
