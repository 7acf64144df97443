// What instructions cost in MIPS instructions, as counted in the console's VM built for a 32-bit MIPS.
import { BATCH, type Instruction, Op, type Prototype, REGISTERS } from "../../../../native/compiler/lua/chunk.ts";

/** Those that were not measured by themselves take the figure of their nearest kin. */
// deno-fmt-ignore
const COSTS: Readonly<Record<Op, number>> = {
  [Op.Move]: 27, [Op.LoadK]: 30, [Op.LoadBool]: 30, [Op.LoadNil]: 30, [Op.GetUpval]: 31, [Op.SetUpval]: 31,
  [Op.GetGlobal]: 56, [Op.SetGlobal]: 138, [Op.GetTable]: 66, [Op.SetTable]: 133, [Op.Self]: 79, [Op.NewTable]: 700,
  [Op.Add]: 45, [Op.Sub]: 45, [Op.Mul]: 46, [Op.Div]: 47, [Op.Pow]: 422, [Op.Unm]: 40, [Op.Not]: 35, [Op.Concat]: 400,
  [Op.Jmp]: 25, [Op.Eq]: 77, [Op.Lt]: 66, [Op.Le]: 66, [Op.Test]: 46, [Op.ForLoop]: 45,
  [Op.Call]: 130, [Op.TailCall]: 130, [Op.Return]: 100, [Op.TForLoop]: 400, [Op.TForPrep]: 56,
  [Op.SetList]: 40, [Op.SetListO]: 200, [Op.Close]: 40, [Op.Closure]: 500,
};

/** A library function's own work, beyond the CALL: `string.byte`'s. */
export const NATIVE_CALL: number = 200;
/** An estimate: Lua 5.0 makes the key before it looks for `__newindex`, and so soon rehashes. */
export const HANDLED_STORE: number = 1000;
/** For each item that `table.concat` joins, and each slot that the collector goes through. */
export const JOINED_ITEM: number = 202;
export const COLLECTED_SLOT: number = 12;

export function costOf({ op, b, c, bx }: Instruction, func: Prototype): number {
  const isNamed = (key: number): boolean => typeof func.constants[key - REGISTERS] === "string";
  if ((op === Op.GetTable && isNamed(c)) || (op === Op.SetTable && isNamed(b))) return COSTS[op] + 13;
  if (op === Op.SetList) return COSTS[op] + 40 * (bx % BATCH + 1);
  // Clearing the frame is charged here, since each call has one RETURN.
  return COSTS[op] + (op === Op.Return ? 4 * func.frameSize : 0);
}
