// Statements, but for loops.
import type { Func, Statement } from "../form/program.ts";
import { Op } from "./chunk.ts";
import { Code, Label, NOTHING, type Operand } from "./code.ts";
import { branch, compare } from "./conditions.ts";
import { character, compute, deliver, value } from "./expressions.ts";
import { type Exit, Frame } from "./frame.ts";
import { loop } from "./loops.ts";
import type { Unit } from "./unit.ts";

/** So few cases are tried one by one. */
const SHORT_SWITCH = 3;

const returning: Exit = (frame, result) =>
  frame.code.scoped(() => {
    const operand = result === null ? NOTHING : value(frame, result);
    if (operand === NOTHING) frame.code.emit(Op.Return, 0, 1);
    else frame.code.emit(Op.Return, frame.code.register(operand), 2);
  });

export function writeFunction(unit: Unit, func: Func): Code {
  const code = new Code(func.name, func.parameters.length, (shared, depth) => unit.use(shared, depth));
  const frame = new Frame(unit, code, func, returning);
  code.top = func.parameters.length;
  code.frameSize = Math.max(code.frameSize, code.top);
  func.parameters.forEach((parameter, register) => frame.bind(parameter, { register }, 0));
  statements(frame, func.body!);
  return code;
}

/** Their variables stay until the caller frees them. */
export function statements(frame: Frame, all: readonly Statement[]): void {
  for (const each of all) if (frame.code.facts !== null) statement(frame, each);
}

export function block(frame: Frame, all: readonly Statement[]): void {
  frame.code.scoped(() => statements(frame, all));
}

function statement(frame: Frame, it: Statement): void {
  const { code } = frame;
  const free = code.top;
  switch (it.kind) {
    case "let": {
      const evaluate = frame.carries(it.variable) ? character : compute;
      return frame.bind(it.variable, code.keep((into) => evaluate(frame, it.value, into)), free);
    }
    case "evaluate":
      return void compute(frame, it.value, free);
    case "return":
      return it.value === null ? frame.exit(frame, null) : deliver(frame, it.value, frame.exit);
    case "if": {
      const [yes, no, end] = [new Label(), new Label(), new Label()];
      branch(frame, it.condition, yes, no);
      code.place(yes);
      block(frame, it.whenTrue);
      code.jump(end);
      code.place(no);
      block(frame, it.whenFalse);
      return code.place(end);
    }
    case "loop":
      return code.scoped(() => loop(frame, it));
    case "switch": {
      const end = new Label();
      const labels = it.cases.map(() => new Label());
      const cases = it.cases.flatMap(({ values }, index) => values.map((key): Case => [key, labels[index]]));
      const numbered = cases.filter(([key]) => key !== null).sort(([a], [b]) => a! - b!);
      code.scoped(() => dispatch(code, value(frame, it.value), numbered, new Map(cases).get(null) ?? end));
      frame.jumps.set(it.label, { break: end });
      it.cases.forEach(({ body }, index) => {
        code.place(labels[index]);
        block(frame, body);
      });
      return code.place(end);
    }
    default:
      return code.jump(frame.jumps.get(it.label)![it.kind]!);
  }
}

type Case = [key: number | null, label: Label];

/** There is no computed jump, so it searches. */
function dispatch(code: Code, subject: Operand, cases: readonly Case[], otherwise: Label): void {
  if (cases.length === 0) return code.jump(otherwise);
  const [lower, rest] = [new Label(), new Label()];
  const split = cases.length > SHORT_SWITCH ? cases.length >> 1 : 1;
  if (split === 1) compare(code, "equal", subject, { value: cases[0][0] }, cases[0][1], rest);
  else {
    compare(code, "less", subject, { value: cases[split][0] }, lower, rest);
    code.place(lower);
    dispatch(code, subject, cases.slice(0, split), otherwise);
  }
  code.place(rest);
  dispatch(code, subject, cases.slice(split), otherwise);
}
