// Expressions, for where they lead. Each side of a comparison learns from its outcome.
import { known } from "../form/build.ts";
import type { Operator } from "../form/operators.ts";
import type { Expression, ExpressionOf } from "../form/program.ts";
import { INT } from "../form/types.ts";
import { apply, runsOf } from "./arithmetic.ts";
import { branchingTo, expandTest, inlinedBy } from "./calls.ts";
import { Op } from "./chunk.ts";
import { type Code, Label, type Operand } from "./code.ts";
import { deliver, inSequence, value, values } from "./expressions.ts";
import { fact, HIGHEST, LOWEST } from "./facts.ts";
import type { Frame } from "./frame.ts";

const ZERO: Operand = { value: 0 };

/** Control never runs off its end. */
export function branch(frame: Frame, condition: Expression, yes: Label, no: Label): void {
  const { code } = frame;
  if (code.facts === null) return;
  code.scoped(() => {
    if (condition.kind === "choice" || inlinedBy(frame, condition)) deliver(frame, condition, branchingTo(yes, no));
    else if (condition.kind === "sequence") inSequence(frame, condition, (last) => branch(frame, last, yes, no));
    else if (condition.kind === "operation" && condition.operator !== "pop") comparison(frame, condition, yes, no);
    else test(code, value(frame, condition), yes, no);
  });
}

function test(code: Code, { register, value }: Operand, yes: Label, no: Label): void {
  if (register !== undefined) code.fork(yes, Op.Test, register, register, 1);
  code.jump(register === undefined && value !== null && value !== false ? yes : no);
}

function comparison(frame: Frame, { operator, operands }: ExpressionOf<"operation">, yes: Label, no: Label): void {
  const [left, right] = operands;
  const inner = left.kind === "operation" && right !== undefined && known(right) === 0 ? left.operator : undefined;
  if (operator === "not") return branch(frame, left, no, yes);
  if (operator === "unsignedLess") return expandTest(frame, operator, values(frame, operands), yes, no);
  if (inner === "and" && operator === "notEqual") return anyBit(frame, values(frame, left.operands), yes, no);
  if (inner === "and" && operator === "equal") return anyBit(frame, values(frame, left.operands), no, yes);
  if (inner === "or" && operator === "notEqual") return anyNonZero(frame, left, yes, no);
  if (inner === "or" && operator === "equal") return anyNonZero(frame, left, no, yes);
  if (inner === "xor" && (operator === "less" || operator === "greaterOrEqual")) {
    const [differ, agree] = operator === "less" ? [yes, no] : [no, yes];
    return expandTest(frame, "signsDiffer", values(frame, left.operands), differ, agree);
  }
  const [a, b] = values(frame, operands);
  if (left.type === INT) compare(frame.code, operator, a, b, yes, no);
  else if (operator === "equal") same(frame.code, a, b, yes, no);
  else same(frame.code, a, b, no, yes);
}

function same(code: Code, a: Operand, b: Operand, yes: Label, no: Label): void {
  if (a.register === undefined && b.register === undefined) return code.jump(a.value === b.value ? yes : no);
  if (a.register === undefined) return same(code, b, a, yes, no);
  if (b.value === true) return test(code, a, yes, no);
  if (b.value === null || b.value === false) return test(code, a, no, yes);
  code.fork(yes, Op.Eq, 1, code.operand(a), code.operand(b));
  code.jump(no);
}

/** Of two integers. */
export function compare(code: Code, operator: Operator, a: Operand, b: Operand, yes: Label, no: Label): void {
  if (operator === "notEqual") return compare(code, "equal", a, b, no, yes);
  if (operator === "greater") return compare(code, "less", b, a, yes, no);
  if (operator === "greaterOrEqual") return compare(code, "less", a, b, no, yes);
  if (operator === "lessOrEqual") return compare(code, "less", b, a, no, yes);
  if (code.facts === null) return;
  const [x, y] = [code.factOf(a), code.factOf(b)];
  const isLess = operator === "less";
  if (isLess ? x.high < y.low : x.low === y.high && x.high === y.low) return code.jump(yes);
  if (isLess ? x.low >= y.high : x.high < y.low || y.high < x.low) return code.jump(no);

  const [first, second] = code.scoped(() => [code.operand(a), code.operand(b)]);
  const before = code.facts.slice();
  assume(code, operator, a, b);
  code.fork(yes, isLess ? Op.Lt : Op.Eq, 1, first, second);
  code.facts = before;
  assume(code, isLess ? "greaterOrEqual" : "notEqual", a, b);
  code.jump(no);
}

/** Notes that a comparison of two integers holds. */
export function assume(code: Code, operator: Operator, a: Operand, b: Operand): void {
  const [x, y] = [code.factOf(a), code.factOf(b)];
  if (operator === "greater" || operator === "greaterOrEqual") {
    assume(code, operator === "greater" ? "less" : "lessOrEqual", b, a);
  } else if (operator === "less" || operator === "lessOrEqual") {
    const gap = Number(operator === "less");
    code.learn(a, fact(LOWEST, y.high - gap));
    code.learn(b, fact(x.low + gap, HIGHEST));
  } else if (operator === "equal") {
    code.learn(a, y);
    code.learn(b, x);
  } else if (operator === "notEqual" && y.low === y.high) {
    code.learn(a, fact(x.low + Number(x.low === y.low), x.high - Number(x.high === y.low)));
  }
}

/** Whether two integers have a bit in common. Multiplying brings each run of a mask's bits to the top. */
function anyBit(frame: Frame, [a, b]: readonly Operand[], yes: Label, no: Label): void {
  const { code } = frame;
  if (code.numberOf(b) === undefined) [a, b] = [b, a];
  const mask = code.numberOf(b);
  if (mask === undefined) {
    return compare(code, "equal", code.keep((into) => apply(frame, "and", [a, b], into)), ZERO, no, yes);
  }
  for (const [from, to] of runsOf(mask, code.factOf(a).bits)) {
    code.scoped(() => {
      const top = code.keep((into) => apply(frame, "wrappingMultiply", [a, { value: 1 << (32 - to) }], into));
      const tests: [Operator, number][] = to - from === 1
        ? [["less", 0]]
        : from === 0
        ? [["notEqual", 0]]
        : [["less", 0], ["greaterOrEqual", 1 << (32 - to + from)]];
      for (const [operator, value] of tests) {
        const next = new Label();
        compare(code, operator, top, { value }, yes, next);
        code.place(next);
      }
    });
  }
  code.jump(no);
}

function termsOf(union: Expression): Expression[] {
  return union.kind === "operation" && union.operator === "or" ? union.operands.flatMap(termsOf) : [union];
}

function anyNonZero(frame: Frame, union: Expression, yes: Label, no: Label): void {
  for (const term of values(frame, termsOf(union))) {
    const next = new Label();
    compare(frame.code, "equal", term, ZERO, next, yes);
    frame.code.place(next);
  }
  frame.code.jump(no);
}
