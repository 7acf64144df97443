// The view's trigonometry. On the original's screen it is the original's, whose rounding is part of the picture. On any
// other that rounding would show as wobble, so the same tables are read between their entries.
import {
  type Angle,
  angleOf,
  ARCTANGENTS,
  DEGREES_180,
  DEGREES_90,
  sine,
  SINES,
  STEP_SHIFT,
  STEPS,
  TANGENTS,
} from "../core/angles.ts";
import type { Fixed } from "../core/fixed.ts";
import { fixedMul, fixedQuotient } from "../core/intrinsics.ts";

class Precision {
  fine: boolean = false;
}

export const precision: Precision = new Precision();

/** Each entry of a table is for the middle of its step. */
const HALF_STEP = 1 << (STEP_SHIFT - 1);
const LAST_TANGENT = (STEPS >> 1) - 1;

/** How far through its step an angle is. */
function withinStep(angle: Angle): Fixed {
  return angle >> (STEP_SHIFT - 16) & 0xffff;
}

export function sineOf(angle: Angle): Fixed {
  return precision.fine ? fineSine(angle) : sine(angle);
}

function fineSine(angle: Angle): Fixed {
  const from = (angle - HALF_STEP) | 0;
  const below = SINES[from >>> STEP_SHIFT];
  return below + (((SINES[(from >>> STEP_SHIFT) + 1] - below) * withinStep(from)) >> 16);
}

export function cosineOf(angle: Angle): Fixed {
  return sineOf((angle + DEGREES_90) | 0);
}

export function tangentOf(angle: Angle): Fixed {
  return precision.fine ? fineTangent(angle) : TANGENTS[(angle + DEGREES_90) >>> STEP_SHIFT & LAST_TANGENT];
}

function fineTangent(angle: Angle): Fixed {
  const from = (angle + DEGREES_90 - HALF_STEP) | 0;
  const step = from >>> STEP_SHIFT & LAST_TANGENT;
  return TANGENTS[step] + fixedMul(TANGENTS[(step + 1) & LAST_TANGENT] - TANGENTS[step], withinStep(from));
}

/** The direction of (dx, dy). */
export function bearingOf(dx: Fixed, dy: Fixed): Angle {
  return precision.fine ? fineBearing(dx, dy) : angleOf(dx, dy);
}

function fineBearing(dx: Fixed, dy: Fixed): Angle {
  const x = Math.abs(dx) >>> 1;
  const y = Math.abs(dy) >>> 1;
  let angle = DEGREES_90 >> 1;
  if (x !== y) {
    const slope = fixedQuotient(Math.min(x, y), Math.max(x, y));
    const below = ARCTANGENTS[slope >> 5];
    angle = below + (((ARCTANGENTS[(slope >> 5) + 1] - below) * (slope & 31)) >> 5);
  }
  if (y > x) angle = DEGREES_90 - angle;
  if (dx < 0) angle = (DEGREES_180 - angle) | 0;
  return dy < 0 ? -angle | 0 : angle;
}
