// Loops. Each is tested at its foot, by FORLOOP if it counts, and what it reads every time round is loaded before it.
import { evaluate, knownObject } from "../form/build.ts";
import { type Operator, OPERATORS } from "../form/operators.ts";
import type { Expression, Loop, Statement, Variable } from "../form/program.ts";
import { BYTES, INT } from "../form/types.ts";
import { eachDeclaration, eachExpression } from "../form/walk.ts";
import { apply } from "./arithmetic.ts";
import type { Shared } from "./assembler.ts";
import { inlinedBy } from "./calls.ts";
import { Op } from "./chunk.ts";
import { Label, type Operand } from "./code.ts";
import { assume, branch, compare } from "./conditions.ts";
import { compute, value } from "./expressions.ts";
import { ANY, type Fact, fact, HIGHEST, LOWEST, resultOf } from "./facts.ts";
import type { Frame } from "./frame.ts";
import { block, statements } from "./statements.ts";
import type { Changeable } from "./unit.ts";

type Changes = (thing: Changeable) => boolean;

/** Nothing more is loaded ahead once a frame has this many registers. */
const CROWDED = 120;
/** What turns a comparison's limit into FORLOOP's, and which way the loop must count. */
const LIMITS: Partial<Record<Operator, [offset: number, direction: number]>> = {
  less: [-1, 1],
  lessOrEqual: [0, 1],
  greater: [1, -1],
  greaterOrEqual: [0, -1],
};

interface Count {
  readonly variable: Variable;
  readonly operator: Operator;
  readonly limit: Expression;
  readonly step: Expression;
}

export function loop(frame: Frame, it: Loop): void {
  const { code, unit } = frame;
  statements(frame, it.start);
  if (code.facts === null) return;
  const steps = it.step === null
    ? []
    : it.step.kind === "sequence" && !hasTemporaries(frame, it.step)
    ? it.step.operands
    : [it.step];
  const repeated = [...it.body, ...steps.map(evaluate), evaluate(it.condition)];
  const changes = unit.changedBy(repeated);
  const count = countOf(frame, it, steps, changes);
  const [enter, head, next, end] = [new Label(), new Label(), new Label(), new Label()];

  let counter = 0;
  let limit: Operand | undefined;
  if (count !== undefined) {
    const start = frame.variables.get(count.variable)!;
    const index = start.register === code.top - 1 ? start : code.push(() => start);
    counter = index.register!;
    frame.bind(count.variable, index, counter);
    const given = code.scoped(() => {
      const bound = value(frame, count.limit);
      compare(code, count.operator, index, bound, enter, end);
      return bound;
    });
    code.place(enter);
    limit = code.push((into) => apply(frame, "add", [given, { value: LIMITS[count.operator]![0] }], into));
    code.push((into) => {
      const { operator, operands } = count.step.operands[1] as Extract<Expression, { kind: "operation" }>;
      const size = code.scoped(() => value(frame, operands[1]));
      return operator === "add" ? size : apply(frame, "negate", [size], into);
    });
  } else if (it.testsFirst) {
    branch(frame, it.condition, enter, end);
    code.place(enter);
  }

  code.depth++;
  const hoisted = hoist(frame, repeated.slice(0, count ? -1 : undefined), changes);
  widen(frame, repeated, changes);
  code.place(head);
  if (count !== undefined) {
    assume(code, LIMITS[count.operator]![1] > 0 ? "lessOrEqual" : "greaterOrEqual", { register: counter }, limit!);
  } else if (it.testsFirst) assumeCondition(frame, it.condition);
  frame.jumps.set(it.label, { break: end, continue: next });
  block(frame, it.body);
  code.place(next);
  for (const step of steps) if (step !== count?.step) compute(frame, step, code.top);
  if (count !== undefined) code.fork(head, Op.ForLoop, counter);
  else branch(frame, it.condition, head, end);
  code.depth--;
  for (const shared of hoisted) code.hoisted.delete(shared);
  code.place(end);
}

function hasTemporaries(frame: Frame, { operands }: Expression): boolean {
  return operands.some(({ kind, operands: [place] }) =>
    kind === "assign" && place.kind === "local" && !frame.variables.has(place.variable)
  );
}

function isFixed(expression: Expression, changes: Changes): boolean {
  const inner = expression.operands.every((operand) => isFixed(operand, changes));
  switch (expression.kind) {
    case "constant":
      return true;
    case "local":
    case "global":
      return !changes(expression.variable);
    case "field":
      return inner && !changes(expression.field);
    case "operation":
      if (expression.operator === "length") return inner && !changes(expression.operands[0].type);
      return inner && OPERATORS[expression.operator].fold !== undefined;
    default:
      return false;
  }
}

/** A constant, or a variable from outside the loop that the loop leaves alone. */
function fixedOperand(frame: Frame, expression: Expression, changes: Changes): Operand | undefined {
  if (expression.kind === "constant") return { value: expression.value };
  return expression.kind === "local" && !changes(expression.variable)
    ? frame.variables.get(expression.variable)
    : undefined;
}

/** What an assignment adds to its own variable, if that is all it does. */
function increaseBy(frame: Frame, { operands: [place, sum] }: Expression, changes: Changes): Fact {
  if (sum.kind !== "operation" || (sum.operator !== "add" && sum.operator !== "subtract")) return ANY;
  const [old, amount] = sum.operands;
  const size = fixedOperand(frame, amount, changes);
  if (old.kind !== "local" || place.kind !== "local" || old.variable !== place.variable || size === undefined) {
    return ANY;
  }
  return resultOf(sum.operator, fact(0, 0), frame.code.factOf(size));
}

function mentions(expression: Expression, variable: Variable): boolean {
  return expression.kind === "local"
    ? expression.variable === variable
    : expression.operands.some((operand) => mentions(operand, variable));
}

/** FORLOOP leaves its counter short, so the counter must be the loop's own. */
function countOf(frame: Frame, it: Loop, steps: readonly Expression[], changes: Changes): Count | undefined {
  const { condition } = it;
  if (!it.testsFirst || condition.kind !== "operation" || LIMITS[condition.operator] === undefined) return undefined;
  const [counter, limit] = condition.operands;
  if (counter.kind !== "local" || !isFixed(limit, changes)) return undefined;
  const { variable } = counter;
  const [step, ...others] = steps.filter((each) => mentions(each, variable));
  const isOwn = it.start.some((statement) => statement.kind === "let" && statement.variable === variable);
  if (!isOwn || step?.kind !== "assign" || others.length > 0 || !mentions(step.operands[0], variable)) return undefined;
  const { low, high } = increaseBy(frame, step, changes);
  const isOnCourse = LIMITS[condition.operator]![1] > 0 ? low > 0 : high < 0;
  return isOnCourse ? { variable, operator: condition.operator, limit, step } : undefined;
}

/** Forgets what the loop may make untrue. A variable that only grows, or only shrinks, keeps one bound. */
function widen(frame: Frame, repeated: readonly Statement[], changes: Changes): void {
  const { code } = frame;
  // Variables of the loop's own have no register yet, though an earlier copy of this code may have given them one.
  eachDeclaration(repeated, ({ variable }) => frame.variables.delete(variable));
  eachExpression(repeated, (expression) => {
    const [place] = expression.operands;
    const held = expression.kind === "assign" && place.kind === "local" && frame.variables.get(place.variable);
    if (!held || code.facts === null) return;
    const [{ low, high }, increase] = [code.factOf(held), increaseBy(frame, expression, changes)];
    code.facts[held.register!] = fact(increase.low >= 0 ? low : LOWEST, increase.high <= 0 ? high : HIGHEST);
  });
}

function assumeCondition(frame: Frame, condition: Expression): void {
  if (condition.kind !== "operation" || condition.operands.length !== 2 || condition.operands[0].type !== INT) return;
  const [a, b] = condition.operands.map((side) => fixedOperand(frame, side, () => false));
  if (a !== undefined && b !== undefined) assume(frame.code, condition.operator, a, b);
}

/** Loads what an innermost loop reads each time round and never changes. Returns what it loaded. */
function hoist(frame: Frame, repeated: readonly Statement[], changes: Changes): Shared[] {
  const { code } = frame;
  if (code.facts === null || !isWorthHoisting(repeated)) return [];
  const read = new Set<Shared>();
  const bodies = new Set([repeated]);
  for (const body of bodies) {
    eachExpression(body, (expression, user) => {
      const inlined = inlinedBy(frame, expression);
      const datum = knownObject(expression);
      if (inlined !== undefined) bodies.add(inlined.body!);
      if (expression.kind === "global" && !changes(expression.variable)) read.add(expression.variable);
      if (datum !== undefined && datum.type !== BYTES && user?.kind === "element") read.add(datum);
    });
  }
  const fresh = [...read].filter((shared) => !code.hoisted.has(shared)).slice(0, Math.max(CROWDED - code.top, 0));

  for (const shared of fresh) code.hoist(shared);
  return fresh;
}

/** A loop that may leave early, or skip most of its body, would load more than it saved. */
function isWorthHoisting(body: readonly Statement[]): boolean {
  return body.every((it) =>
    it.kind === "if"
      ? isWorthHoisting([...it.whenTrue, ...it.whenFalse])
      : it.kind !== "return" && it.kind !== "break" && it.kind !== "switch"
  );
}
