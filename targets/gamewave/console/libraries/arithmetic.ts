// zmath, and bit, which only the last engines have.
import type { Library } from "../lua/machine.ts";
import { Fault, type Value } from "../lua/values.ts";
import { int } from "./checks.ts";

function remainder(a: Value, b: Value): number {
  if (int(b) === 0) throw new Fault(`${a} is divided by 0`);
  return int(a) % int(b) | 0;
}

export const ZMATH: Library = { Mod: remainder };

/** One emulator looks at only two operands. */
export const BIT: Library = {
  bnot: (a) => ~int(a),
  band: (a, b) => int(a) & int(b),
  bor: (a, b) => int(a) | int(b),
  bxor: (a, b) => int(a) ^ int(b),
  lshift: (a, count) => int(a) << int(count),
  rshift: (a, count) => int(a) >>> int(count) | 0,
  arshift: (a, count) => int(a) >> int(count),
  mod: remainder,
};
