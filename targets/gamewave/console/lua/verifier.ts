// The checks that the console's loader makes of each function.
import {
  BATCH,
  decode,
  type Instruction,
  JUMP_BIAS,
  Op,
  type Prototype,
  REGISTERS,
} from "../../../../native/compiler/lua/chunk.ts";
import { Fault } from "./values.ts";

export function verify(func: Prototype): void {
  const code = func.code.map(decode);
  const isSound = func.frameSize <= REGISTERS && code.at(-1)?.op === Op.Return &&
    [0, code.length].includes(func.lines.length);
  const bad = code.findIndex((instruction, pc) => instruction.a >= func.frameSize || !isValid(func, code, pc));
  if (!isSound || bad >= 0) {
    throw new Fault(`bad code in ${func.source}${bad < 0 ? "" : `: ${Op[code[bad].op]} at ${bad}`}`);
  }
}

function isValid(func: Prototype, code: readonly Instruction[], pc: number): boolean {
  const { op, a, b, c, bx } = code[pc];
  const next = code[pc + 1];
  const register = (index: number): boolean => index < func.frameSize;
  const operand = (x: number): boolean => register(x) || (x >= REGISTERS && x - REGISTERS < func.constants.length);
  const skips = pc + 2 < code.length;
  const jumpFollows = skips && next.op === Op.Jmp;
  const lands = code[pc + 1 + bx - JUMP_BIAS] !== undefined;
  switch (op) {
    case Op.Move:
    case Op.LoadNil:
    case Op.Unm:
    case Op.Not:
      return register(b);
    case Op.LoadK:
      return bx < func.constants.length;
    case Op.LoadBool:
      return c === 0 || skips;
    case Op.GetUpval:
    case Op.SetUpval:
      return b < func.upvalues;
    case Op.GetGlobal:
    case Op.SetGlobal:
      return typeof func.constants[bx] === "string";
    case Op.GetTable:
      return register(b) && operand(c);
    case Op.Self:
      return register(a + 1) && register(b) && operand(c);
    case Op.SetTable:
    case Op.Add:
    case Op.Sub:
    case Op.Mul:
    case Op.Div:
    case Op.Pow:
      return operand(b) && operand(c);
    case Op.Concat:
      return b < c && register(c);
    case Op.Eq:
    case Op.Lt:
    case Op.Le:
      return operand(b) && operand(c) && jumpFollows;
    case Op.Test:
      return register(b) && jumpFollows;
    case Op.Call:
    case Op.TailCall: {
      const takesOpen = next?.op === Op.SetListO || ([Op.Call, Op.TailCall, Op.Return].includes(next?.op) && !next.b);
      return register(a + b - 1) && (c === 0 ? takesOpen : register(a + c - 2));
    }
    case Op.Return:
      return register(a + b - 2);
    case Op.Jmp:
    case Op.TForPrep:
      return lands;
    case Op.ForLoop:
      return register(a + 2) && lands;
    case Op.TForLoop:
      return register(a + c + 5) && jumpFollows;
    case Op.SetList:
      return register(a + bx % BATCH + 1);
    case Op.Closure: {
      const count = func.children[bx]?.upvalues;
      return pc + count < code.length &&
        code.slice(pc + 1, pc + 1 + count).every(({ op }) => op === Op.Move || op === Op.GetUpval);
    }
    default:
      return op in Op;
  }
}
