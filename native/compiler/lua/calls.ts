// Calls: inlined, made, or handed to a library.
import type { Expression, Func } from "../form/program.ts";
import { BOOL, hasValue, NEVER } from "../form/types.ts";
import { Op } from "./chunk.ts";
import { type Label, Meeting, NOTHING, type Operand } from "./code.ts";
import { branch } from "./conditions.ts";
import { compute, values } from "./expressions.ts";
import { type Exit, Frame } from "./frame.ts";
import { primitive } from "./primitives.ts";
import { statements } from "./statements.ts";
import { calleeOf } from "./unit.ts";

/** Libraries whose further results nobody asks for. */
const PLAIN_LIBRARIES = ["string", "table"];

/** The callee, if the expression is a call that should be inlined. */
export function inlinedBy(frame: Frame, expression: Expression): Func | undefined {
  const callee = calleeOf(expression);
  if (callee === undefined || frame.isInside(callee)) return undefined;
  return frame.unit.isWorthInlining(callee, frame.outermost(), frame.code.depth) ? callee : undefined;
}

/** Registers from `free` up hold arguments that the caller has no more use for. */
function inline(frame: Frame, func: Func, given: readonly Operand[], free: number, exit: Exit): void {
  const { unit, code } = frame;
  code.scoped(() => {
    const inner = new Frame(unit, code, func, exit, frame);
    func.parameters.forEach((parameter, index) => inner.bind(parameter, given[index], free));
    statements(inner, func.body!);
    if (code.facts !== null) exit(inner, null);
  });
}

export function inlineCall(frame: Frame, func: Func, call: Expression, exit: Exit): void {
  const { code } = frame;
  const free = code.top;
  code.scoped(() => inline(frame, func, values(frame, call.operands.slice(1)), free, exit));
}

export function arrivingAt(meeting: Meeting, into: number): Exit {
  return (frame, value) => meeting.arrive(value === null ? NOTHING : compute(frame, value, into));
}

export function branchingTo(yes: Label, no: Label): Exit {
  return (frame, value) => value === null ? frame.code.jump(no) : branch(frame, value, yes, no);
}

/** Inlines one of the runtime's functions. What is known of the operands usually settles most of it. */
export function expand(frame: Frame, name: string, given: readonly Operand[], into: number): Operand {
  const meeting = new Meeting(frame.code, into);
  inline(frame, frame.unit.helper(name), given, frame.code.top, arrivingAt(meeting, into));
  return meeting.result();
}

export function expandTest(frame: Frame, name: string, given: readonly Operand[], yes: Label, no: Label): void {
  inline(frame, frame.unit.helper(name), given, frame.code.top, branchingTo(yes, no));
}

export function callHelper({ code, unit }: Frame, name: string, given: readonly Operand[]): Operand {
  const base = code.top;
  for (const operand of [{ value: unit.helper(name) }, ...given]) code.push(() => operand);
  return code.call(base, Number(hasValue(unit.helper(name).type.result)));
}

export function call(frame: Frame, expression: Expression, into: number): Operand {
  const { code } = frame;
  const inlined = inlinedBy(frame, expression);
  if (inlined !== undefined) {
    const meeting = new Meeting(code, into);
    inlineCall(frame, inlined, expression, arrivingAt(meeting, into));
    return meeting.result();
  }
  const callee = calleeOf(expression);
  const library = callee?.body === null ? callee.library! : undefined;
  if (library === "vm") return primitive(frame, callee!.name, values(frame, expression.operands.slice(1)), into);

  const base = code.top;
  for (const operand of expression.operands) code.push((next) => compute(frame, operand, next));
  const keepsResults = library !== undefined && !PLAIN_LIBRARIES.includes(library);
  const result = code.call(base, keepsResults ? 3 : Number(hasValue(expression.type)));
  if (keepsResults) {
    code.top = base + 3;
    expand(frame, "keepResults", [{ register: base + 1 }, { register: base + 2 }], base + 1);
  }
  // A library may give nil for false.
  if (library !== undefined && expression.type === BOOL) { for (const _ of [1, 2]) code.write(Op.Not, base, base, 0); }
  if (expression.type === NEVER) code.emit(Op.Return, 0, 1);
  return hasValue(expression.type) ? result : NOTHING;
}
