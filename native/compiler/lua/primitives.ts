// What the runtime cannot say in the subset: the methods of `vm` in runtime/libraries.ts.
import { Op, sizeCode, slotsOf } from "./chunk.ts";
import { type Code, Label, Meeting, NOTHING, type Operand } from "./code.ts";
import type { Frame } from "./frame.ts";

/** An array keeps its length in a field, which `unpack` also goes by. */
export const LENGTH: Operand = { value: "n" };
const PACKING: Operand = { value: "packing" };

/** Every size of table that NEWTABLE can make, up to more than the console's memory. */
const SIZES = [...new Set(Array.from({ length: 8 * 19 }, (_, code) => slotsOf(code)))].sort((a, b) => a - b);

/** Item 0 and the length are hashed, and one node must stay free. The rest lie in the array part. */
export function newArrayTable(code: Code, length: number, into: number): Operand {
  return code.write(Op.NewTable, into, sizeCode(Math.max(length - 1, 0)), 2);
}

function newTableAmong(code: Code, sizes: readonly number[], slots: Operand, meeting: Meeting, into: number): void {
  if (sizes.length === 1) return meeting.arrive(newArrayTable(code, sizes[0] + 1, into));
  const half = sizes.length >> 1;
  const larger = new Label();
  code.scoped(() => code.fork(larger, Op.Le, 0, code.operand(slots), code.operand({ value: sizes[half - 1] })));
  newTableAmong(code, sizes.slice(0, half), slots, meeting, into);
  code.place(larger);
  newTableAmong(code, sizes.slice(half), slots, meeting, into);
}

export function primitive({ code }: Frame, name: string, given: readonly Operand[], into: number): Operand {
  switch (name) {
    case "table": {
      const meeting = new Meeting(code, into);
      newTableAmong(code, SIZES, given[0], meeting, into);
      return meeting.result();
    }
    case "setLength":
    case "setListLength":
      code.set(given[0], LENGTH, given[1]);
      return NOTHING;
    case "packingOf":
      return code.get(given[0], PACKING, into);
    case "setPacking":
      code.set(given[0], PACKING, given[1]);
      return NOTHING;
    case "characters": {
      const base = code.top;
      code.push((next) => code.write(Op.GetGlobal, next, 0, 0, undefined, { constant: "string" }));
      code.get({ register: base }, { value: "char" }, base);
      code.push((next) => code.write(Op.GetGlobal, next, 0, 0, undefined, { constant: "unpack" }));
      code.push(() => given[0]);
      code.emit(Op.Call, base + 1, 2, 0);
      return code.write(Op.Call, base, 0, 2);
    }
    default:
      throw new Error(`The runtime asks for vm.${name}, which does not exist.`);
  }
}
