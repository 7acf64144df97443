// Moves a player, who slides along walls as a point that keeps its distance from them.
import { cosine, sine } from "../../core/angles.ts";
import { clamp, type Fixed, UNIT } from "../../core/fixed.ts";
import { type Line, LineFlag, lineHas, lines, lineSpecial, NO_LINE, vertices } from "../../data/geometry.ts";
import { Amendment } from "../../rules/amendments.ts";
import { Flag } from "../../rules/kind.ts";
import { HIGHEST_STEP } from "../collision.ts";
import { level, terms } from "../level.ts";
import { hasBack, openingBottom, openingTop } from "../opening.ts";
import { lineSide } from "../sides.ts";
import { crossLine } from "../specials/triggers.ts";
import type { Thing } from "../thing.ts";
import { product, quotient } from "./arithmetic.ts";
import { tryPsxMove } from "./contact.ts";
import { LONGEST_STEP } from "./motion.ts";
import { linesNear } from "./nearby_lines.ts";

/** In map units. It is the half diagonal of a player's box. */
const CLEARANCE = 23;
const HEADROOM = 56 * UNIT;
/** The share of a move by which it stops short of a wall. */
const CAUTION = UNIT >> 4;
const MOST_WALLS = 3;

class Slide {
  /** Where it has got to, and what is left of the move. */
  x: Fixed = 0;
  y: Fixed = 0;
  dx: Fixed = 0;
  dy: Fixed = 0;
  /** The share of that which is free, and the direction of the wall that ends it. */
  free: Fixed = 0;
  wallX: Fixed = 0;
  wallY: Fixed = 0;
}

const slide = new Slide();

export function movePlayer(body: Thing, vblanks: number): void {
  // If the slide fails, Doom falls back on a step in proportion to the frame's length.
  const share = terms.has(Amendment.FinalMovement) ? 0 : vblanks;
  const stepX = fallBackStep(body.momentumX, share);
  const stepY = fallBackStep(body.momentumY, share);
  planSlide(body);
  if ((slide.x === body.x && slide.y === body.y) || !tryPsxMove(body, slide.x, slide.y)) {
    const movesY = tryPsxMove(body, body.x, (body.y + stepY) | 0);
    const movesX = !movesY && tryPsxMove(body, (body.x + stepX) | 0, body.y);
    body.momentumX = movesX ? stepX : 0;
    body.momentumY = movesY ? stepY : 0;
  }
  // The line goes off even if the move did not happen.
  const line = level.crossedLine;
  if (line !== NO_LINE) crossLine(line, lineSide(body.x, body.y, line) ^ 1, body);
}

function fallBackStep(momentum: Fixed, quarters: number): Fixed {
  return clamp(quarters === 0 ? momentum : (momentum >> 2) * quarters, -LONGEST_STEP, LONGEST_STEP);
}

function planSlide(body: Thing): void {
  slide.x = body.x;
  slide.y = body.y;
  slide.dx = body.momentumX;
  slide.dy = body.momentumY;
  for (let walls = 0; walls < MOST_WALLS; walls++) {
    slide.free = UNIT;
    if (!body.is(Flag.NoClip)) {
      for (const line of linesNear(slide.x, slide.y, slide.dx, slide.dy, CLEARANCE * UNIT, false)) {
        if (isWall(line, body)) clipTo(line);
      }
    }
    if (slide.free < CAUTION) level.crossedLine = NO_LINE;
    const share = slide.free === UNIT ? UNIT : Math.max(slide.free - CAUTION, 0);
    const dx = product(share, slide.dx);
    const dy = product(share, slide.dy);
    slide.x = (slide.x + dx) | 0;
    slide.y = (slide.y + dy) | 0;
    if (share === UNIT) {
      body.momentumX = dx;
      body.momentumY = dy;
      level.crossedLine = firstSpecialCrossed(body.x, body.y, slide.x, slide.y);
      return;
    }
    const along = dot(slide.dx - dx, slide.dy - dy, slide.wallX, slide.wallY);
    slide.dx = product(along, slide.wallX);
    slide.dy = product(along, slide.wallY);
  }
  slide.x = body.x;
  slide.y = body.y;
  body.momentumX = 0;
  body.momentumY = 0;
}

function isWall(line: Line, body: Thing): boolean {
  if (!hasBack(line) || lineHas(line, LineFlag.Blocks)) return true;
  const bottom = openingBottom(line);
  return ((bottom - body.z) | 0) > HIGHEST_STEP || ((openingTop(line) - bottom) | 0) < HEADROOM;
}

function dot(x: Fixed, y: Fixed, otherX: Fixed, otherY: Fixed): Fixed {
  return (product(x, otherX) + product(y, otherY)) | 0;
}

/** Within a unit of a line counts as on it. The line is taken to go on for ever. */
function clipTo(line: Line): void {
  let normalX = sine(lines.angle[line] << 16);
  let normalY = -cosine(lines.angle[line] << 16);
  let corner = lines.start[line];
  const apart = dot((slide.x - vertices.x[corner]) | 0, (slide.y - vertices.y[corner]) | 0, normalX, normalY);
  if (apart <= UNIT) {
    if (apart >= -UNIT || !hasBack(line)) return;
    corner = lines.end[line];
    normalX = -normalX;
    normalY = -normalY;
  }
  const x = (slide.x - normalX * CLEARANCE - vertices.x[corner]) | 0;
  const y = (slide.y - normalY * CLEARANCE - vertices.y[corner]) | 0;
  const before = dot(x, y, normalX, normalY);
  const after = dot((x + slide.dx) | 0, (y + slide.dy) | 0, normalX, normalY);
  if (before < -UNIT || after >= -UNIT) return;
  const free = before <= UNIT ? 0 : quotient(before, (before - after) | 0);
  if (before > UNIT && free >= slide.free) return;
  slide.free = free;
  slide.wallX = -normalY;
  slide.wallY = normalX;
}

function isInFront(x: Fixed, y: Fixed, startX: Fixed, startY: Fixed, endX: Fixed, endY: Fixed): boolean {
  return dot((x - startX) | 0, (y - startY) | 0, (endY - startY) | 0, (startX - endX) | 0) >= 0;
}

function firstSpecialCrossed(fromX: Fixed, fromY: Fixed, toX: Fixed, toY: Fixed): Line {
  for (const line of linesNear(fromX, fromY, (toX - fromX) | 0, (toY - fromY) | 0, 0, false)) {
    if (lineSpecial(line) === 0) continue;
    const x1 = vertices.x[lines.start[line]];
    const y1 = vertices.y[lines.start[line]];
    const x2 = vertices.x[lines.end[line]];
    const y2 = vertices.y[lines.end[line]];
    if (isInFront(fromX, fromY, x1, y1, x2, y2) === isInFront(toX, toY, x1, y1, x2, y2)) continue;
    if (isInFront(x1, y1, fromX, fromY, toX, toY) !== isInFront(x2, y2, fromX, fromY, toX, toY)) return line;
  }
  return NO_LINE;
}
