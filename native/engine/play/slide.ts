// A player who runs into a wall slides along it.
import { angleOf, cosine, DEGREES_180, sine } from "../core/angles.ts";
import { type Fixed, roughLength, UNIT } from "../core/fixed.ts";
import { fixedMul, unsignedLess } from "../core/intrinsics.ts";
import { type Line, lineDx, lineDy, LineFlag, lineHas, NO_LINE } from "../data/geometry.ts";
import { HIGHEST_STEP, tryMove } from "./collision.ts";
import { hasBack, openingBottom, openingTop } from "./opening.ts";
import { castRay, crossings } from "./ray.ts";
import { lineSide } from "./sides.ts";
import type { Thing } from "./thing.ts";

/** The part of the move by which it stops short of the wall. */
const MARGIN = UNIT >> 5;

let wall: Line = NO_LINE;
let wallFraction: Fixed = 0;

export function slide(thing: Thing): void {
  for (let attempt = 0; attempt < 2 && findWall(thing); attempt++) {
    const toWall = wallFraction - MARGIN;
    if (toWall > 0 && !tryStep(thing, fixedMul(thing.momentumX, toWall), fixedMul(thing.momentumY, toWall))) break;
    const left = UNIT - wallFraction;
    if (left <= 0) return;
    turnAlongWall(thing, fixedMul(thing.momentumX, left), fixedMul(thing.momentumY, left));
    if (tryStep(thing, thing.momentumX, thing.momentumY)) return;
  }
  if (!tryStep(thing, 0, thing.momentumY)) tryStep(thing, thing.momentumX, 0);
}

export function tryStep(thing: Thing, dx: Fixed, dy: Fixed): boolean {
  return tryMove(thing, (thing.x + dx) | 0, (thing.y + dy) | 0);
}

/** Follows the three leading corners. */
function findWall(thing: Thing): boolean {
  const leadX = thing.momentumX > 0 ? thing.radius : -thing.radius | 0;
  const leadY = thing.momentumY > 0 ? thing.radius : -thing.radius | 0;
  wall = NO_LINE;
  wallFraction = UNIT + 1;
  followCorner(thing, (thing.x + leadX) | 0, (thing.y + leadY) | 0);
  followCorner(thing, (thing.x - leadX) | 0, (thing.y + leadY) | 0);
  followCorner(thing, (thing.x + leadX) | 0, (thing.y - leadY) | 0);
  return wall !== NO_LINE;
}

function followCorner(thing: Thing, x: Fixed, y: Fixed): void {
  const count = castRay(x, y, (x + thing.momentumX) | 0, (y + thing.momentumY) | 0, false);
  for (let i = 0; i < count && crossings[i].fraction < wallFraction; i++) {
    if (!stops(crossings[i].line, thing)) continue;
    wall = crossings[i].line;
    wallFraction = crossings[i].fraction;
  }
}

function stops(line: Line, thing: Thing): boolean {
  if (!lineHas(line, LineFlag.TwoSided)) return lineSide(thing.x, thing.y, line) === 0;
  if (!hasBack(line)) return true;
  const top = openingTop(line);
  const bottom = openingBottom(line);
  return ((top - bottom) | 0) < thing.height || ((top - thing.z) | 0) < thing.height ||
    ((bottom - thing.z) | 0) > HIGHEST_STEP;
}

function turnAlongWall(thing: Thing, dx: Fixed, dy: Fixed): void {
  if (lineDx(wall) === 0 || lineDy(wall) === 0) {
    thing.momentumX = lineDx(wall) === 0 ? 0 : dx;
    thing.momentumY = lineDx(wall) === 0 ? dy : 0;
    return;
  }
  const along = angleOf(lineDx(wall), lineDy(wall)) ^ (lineSide(thing.x, thing.y, wall) === 1 ? DEGREES_180 : 0);
  let between = (angleOf(dx, dy) - along) | 0;
  if (unsignedLess(DEGREES_180, between)) between ^= DEGREES_180;
  const speed = fixedMul(roughLength(dx, dy), cosine(between));
  thing.momentumX = fixedMul(speed, cosine(along));
  thing.momentumY = fixedMul(speed, sine(along));
}
