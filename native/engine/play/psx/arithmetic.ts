// The PlayStation multiplies and divides magnitudes, so both round towards zero, and neither saturates.
import { type Fixed, UNIT } from "../../core/fixed.ts";
import { fixedMul, fixedQuotient, unsignedLess } from "../../core/intrinsics.ts";

/** From here on its long division runs into the sign bit. */
const LARGE = 1 << 29;

export function product(a: Fixed, b: Fixed): Fixed {
  const magnitude = fixedMul(Math.abs(a) | 0, Math.abs(b) | 0);
  return (a ^ b) < 0 ? -magnitude | 0 : magnitude;
}

export function quotient(a: Fixed, b: Fixed): Fixed {
  let rest = Math.abs(a) | 0;
  let divisor = Math.abs(b) | 0;
  if (divisor === 0) return UNIT;
  if (unsignedLess(rest | divisor, LARGE) && rest >> 15 < divisor) return fixedQuotient(a, b);

  let bit = UNIT;
  for (; unsignedLess(divisor, rest); bit <<= 1) divisor <<= 1;
  let magnitude = 0;
  for (; bit !== 0 && rest !== 0; bit = bit >>> 1) {
    if (rest >= divisor) {
      rest = (rest - divisor) | 0;
      magnitude |= bit;
    }
    rest <<= 1;
  }
  return (a ^ b) < 0 ? -magnitude | 0 : magnitude;
}
