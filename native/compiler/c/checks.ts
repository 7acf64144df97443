// The checks that go before an expression in a checked build. They are macros of checks.c.
import { known } from "../form/build.ts";
import type { Operator } from "../form/operators.ts";
import type { Expression } from "../form/program.ts";
import { lengthCode } from "./operations.ts";
import { Binding, bound, called, type Code, stringLiteral } from "./syntax.ts";
import type { Checks } from "./unit.ts";

/** It may use the code of an operand any number of times. */
export type Check = (codes: readonly Code[]) => string;

/** How a message shows the operation, and its exact result. */
const EXACT: Partial<Record<Operator, [shown: string, exact: (a: string, b: string) => string]>> = {
  add: ["% + %", (a, b) => `(int64_t)${a} + ${b}`],
  subtract: ["% - %", (a, b) => `(int64_t)${a} - ${b}`],
  multiply: ["% * %", (a, b) => `(int64_t)${a} * ${b}`],
  negate: ["negating %", (a) => `-(int64_t)${a}`],
  abs: ["Math.abs(%)", (a) => `(int64_t)(uint32_t)ds_abs(${a})`],
  shiftRightUnsigned: ["% >>> %", (a, b) => `(int64_t)((uint32_t)${a} >> (${b} & 31))`],
  divide: ["% / %", (a, b) => `ds_exact_quotient(${a}, ${b})`],
  remainder: ["% / %", (a, b) => `ds_exact_quotient(${a}, ${b})`],
  fixedQuotient: ["fixedQuotient(%, %)", (a, b) => `ds_exact_quotient((int64_t)${a} * 65536, ${b})`],
};

/** Operators that follow the references among their first so many operands. */
// deno-fmt-ignore
const FOLLOWED: Partial<Record<Operator, number>> = {
  length: 1, slice: 1, text: 1, fill: 1, copy: 2, copyWithin: 1, push: 1, pop: 1, shorten: 1, fail: 1, join: Infinity,
};

export function checksOf(expression: Expression, level: Checks): Check[] {
  if (level === "none" || !("at" in expression)) return [];
  const { operands, at } = expression;
  const checks: Check[] = [];
  const where = stringLiteral(`${at.file}:${at.line}`);
  function check(name: string, values: (codes: readonly Code[]) => (Code | string)[]): void {
    checks.push((codes) => called(`ds_check_${name}`, [...values(codes), where]).text);
  }
  const length = (codes: readonly Code[], index: number = 0): Code => lengthCode(operands[index], codes[index]);

  const followed = expression.kind === "operation" ? FOLLOWED[expression.operator] ?? 0 : 1;
  operands.slice(0, followed).forEach((operand, index) => {
    if (mayBeNull(operand)) check("present", (codes) => [codes[index]]);
  });
  if (expression.kind === "element") check("index", (codes) => [codes[1], length(codes)]);
  if (expression.kind !== "operation") return checks;

  const { operator } = expression;
  const divides = ["divide", "remainder", "fixedQuotient", "unsignedDivide"].includes(operator);
  if (divides && operator !== "fixedQuotient" && Number(known(operands[1])) > 0) return checks;
  if (divides) check("divisor", (codes) => [codes[1]]);
  if (operator === "pop") check("filled", (codes) => [length(codes)]);
  if (operator === "shorten") check("shorter", (codes) => [codes[1], length(codes)]);
  if (operator === "copy") check("room", (codes) => [codes[2], length(codes, 1), length(codes)]);
  if (operator === "text") check("range", (codes) => [codes[1], codes[2], length(codes)]);
  if (operator === "newArray") check("size", (codes) => [codes[0]]);
  if (operator === "character" && level === "all") check("latin1", (codes) => [codes[0]]);
  const [shown, exact] = EXACT[operator] ?? [];
  // Dividing the lowest integer by -1 would stop a processor, so that counts as memory safety.
  if (exact !== undefined && (level === "all" || operator === "divide" || operator === "remainder")) {
    checks.push((codes) => {
      const [a, b = "0"] = codes.map((code) => bound(code, Binding.Prefix));
      return `ds_check_fits(${exact(a, b)}, ${where}, "${shown}", ${a}, ${b})`;
    });
  }
  return checks;
}

function mayBeNull(reference: Expression): boolean {
  if (reference.kind === "operation") return reference.operator === "pop" || reference.operator === "asBytes";
  return reference.kind !== "constant" || reference.value === null;
}
