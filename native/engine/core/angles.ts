// Angles are a whole turn in 32 bits, so they wrap by themselves. East is 0 and they grow anticlockwise.
import type { Fixed } from "./fixed.ts";
import { unsignedDivide, unsignedLess } from "./intrinsics.ts";

export type Angle = number;

export const DEGREES_45: Angle = 1 << 29;
export const DEGREES_90: Angle = 1 << 30;
export const DEGREES_180: Angle = 1 << 31;
export const DEGREES_270: Angle = 3 << 30;

/** The tables divide a turn into this many steps, which are an angle's top 13 bits. */
export const STEPS: number = 8192;
export const STEP_SHIFT: number = 19;

// This value of pi, and rounding to single precision in just these places, give the original's tables exactly.
const TURN = 2 * 3.141592657;
const radians = (step: number): number => Math.fround((step + 0.5) * TURN / STEPS);

/** A turn and a quarter, so that cosines are the same table a quarter further on. */
export const SINES: Int32Array = Int32Array.from(
  { length: STEPS * 5 / 4 },
  (_, step) => 65536 * Math.sin(radians(step)),
);

/** From -90 to 90 degrees. */
export const TANGENTS: Int32Array = Int32Array.from(
  { length: STEPS / 2 },
  (_, step) => Math.fround(65536 * Math.tan(radians(step - STEPS / 4))),
);

/** The angle of each slope from 0 to 1, in 2048ths. */
export const ARCTANGENTS: Int32Array = Int32Array.from(
  { length: 2049 },
  (_, slope) => 2 ** 32 * Math.fround(Math.atan(slope / 2048) / TURN),
);

export function sine(angle: Angle): Fixed {
  return SINES[angle >>> STEP_SHIFT];
}

export function cosine(angle: Angle): Fixed {
  return SINES[(angle >>> STEP_SHIFT) + (STEPS >> 2)];
}

/** The angle of a slope of at most 1. */
function shallowAngle(rise: Fixed, run: Fixed): Angle {
  if (unsignedLess(run, 512)) return ARCTANGENTS[2048];
  const slope = unsignedDivide(rise << 3, run >>> 8);
  return ARCTANGENTS[unsignedLess(slope, 2048) ? slope : 2048];
}

/** The direction of (dx, dy). Half of the octants come out one short, as they did in the original. */
export function angleOf(dx: Fixed, dy: Fixed): Angle {
  const x = Math.abs(dx) | 0;
  const y = Math.abs(dy) | 0;
  if (x > y) {
    const angle = shallowAngle(y, x);
    if (dx >= 0) return dy >= 0 ? angle : -angle;
    return dy >= 0 ? (DEGREES_180 - 1 - angle) | 0 : DEGREES_180 + angle;
  }
  if (x === 0 && y === 0) return 0;
  const angle = shallowAngle(x, y);
  if (dx >= 0) return dy >= 0 ? DEGREES_90 - 1 - angle : DEGREES_270 + angle;
  return dy >= 0 ? DEGREES_90 + angle : DEGREES_270 - 1 - angle;
}

/** The eighth of a turn that a map's angle in degrees falls in. */
export function angleFromDegrees(degrees: number): Angle {
  return Math.imul(DEGREES_45, (degrees / 45) | 0);
}
