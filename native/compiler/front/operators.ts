// Unary and binary operators. Here JavaScript's arithmetic is held to what 32-bit integers can repeat exactly.
import ts from "typescript";
import { choice, constant, FALSE, integer, known, operation, sequence, TRUE } from "../form/build.ts";
import { type Operator, WRAPPING } from "../form/operators.ts";
import type { Expression } from "../form/program.ts";
import { aType, BOOL, INT, STRING, type Type } from "../form/types.ts";
import * as lower from "./expressions.ts";
import type { Use } from "./expressions.ts";
import { quote, refuse } from "./refusal.ts";
import { REFUSED, type Scope } from "./scope.ts";

interface Arithmetic {
  readonly operator: Operator;
  readonly type: Type;
  /** What it does with its operands. A sum passes on what is done with it. */
  readonly operands: "exact" | "truncated" | "summed";
  /** JavaScript's own result, where constants need not be 32-bit integers. */
  readonly exactly?: (a: number, b: number) => number;
}

const ARITHMETIC: Readonly<Record<string, Arithmetic>> = {
  "+": { operator: "add", type: INT, operands: "summed", exactly: (a, b) => a + b },
  "-": { operator: "subtract", type: INT, operands: "summed", exactly: (a, b) => a - b },
  "*": { operator: "multiply", type: INT, operands: "exact", exactly: (a, b) => a * b },
  "/": { operator: "divide", type: INT, operands: "exact", exactly: (a, b) => a / b },
  "%": { operator: "remainder", type: INT, operands: "exact", exactly: (a, b) => a % b },
  "&": { operator: "and", type: INT, operands: "truncated" },
  "|": { operator: "or", type: INT, operands: "truncated" },
  "^": { operator: "xor", type: INT, operands: "truncated" },
  "<<": { operator: "shiftLeft", type: INT, operands: "truncated" },
  ">>": { operator: "shiftRight", type: INT, operands: "truncated" },
  ">>>": { operator: "shiftRightUnsigned", type: INT, operands: "truncated", exactly: (a, b) => a >>> b },
  "<": { operator: "less", type: BOOL, operands: "exact" },
  "<=": { operator: "lessOrEqual", type: BOOL, operands: "exact" },
  ">": { operator: "greater", type: BOOL, operands: "exact" },
  ">=": { operator: "greaterOrEqual", type: BOOL, operands: "exact" },
};

function operandUse(symbol: string, use: Use): Use {
  const operands = ARITHMETIC[symbol]?.operands ?? "exact";
  return operands !== "summed" ? operands : use === "exact" ? "exact" : "wrapped";
}

/** The operator that wraps, where the use allows it. */
export function forUse(operator: Operator, use: Use): Operator {
  return use === "exact" || operator === "multiply" ? operator : WRAPPING[operator] ?? operator;
}

export function binary(node: ts.BinaryExpression, scope: Scope, use: Use): Expression {
  const symbol = ts.tokenToString(node.operatorToken.kind)!;
  if (symbol === ",") return sequence(lower.effect(node.left, scope), lower.expression(node.right, scope, use));
  const left = lower.guarded(scope, () => lower.unrounded(node.left, scope, operandUse(symbol, use)));
  return combine(symbol, left, node, scope, use);
}

/** Applies an operator to a left operand that has been read already, as a compound assignment's has. */
export function combine(
  symbol: string,
  left: Expression,
  node: ts.BinaryExpression,
  scope: Scope,
  use: Use,
): Expression {
  if (symbol === "&&" || symbol === "||") return logical(symbol, left, node, scope);
  const inner = operandUse(symbol, use);
  const right = lower.guarded(scope, () => lower.unrounded(node.right, scope, inner));
  const rule = ARITHMETIC[symbol];
  const [a, b] = [known(left), known(right)];
  if (typeof a === "number" && typeof b === "number") {
    if (symbol === "**") return integer(a ** b);
    if (rule?.exactly) return integer(rule.exactly(a, b));
  }
  const operands = [lower.fitted(left, inner, node.left), lower.fitted(right, inner, node.right)];
  const typed = (type: Type): Expression[] =>
    [node.left, node.right].map((side, index) => lower.coerce(operands[index], type, side, scope));

  if (symbol === "===" || symbol === "!==") {
    const type = lower.commonType(
      operands[0].kind === "constant" && right.type.kind === "function" ? right : left,
      right,
    );
    return operation(symbol === "===" ? "equal" : "notEqual", BOOL, typed(type), scope.at(node));
  }
  if (symbol === "+" && (left.type === STRING || right.type === STRING)) return joined(operands, node, scope);
  if (rule === undefined) {
    const fix = symbol === "==" || symbol === "!=" ? `Write \`${symbol}=\`.` : "Write it out with other operators.";
    refuse(node, `the operator \`${symbol}\` is outside the subset`, fix);
  }
  if (symbol === "/" && use !== "truncated") {
    refuse(node, `${quote(node)} may have a fraction`, "Write `(a / b) | 0`.");
  }
  if (symbol === ">>>" && use === "exact" && b === 0) {
    refuse(node, `${quote(node)} may not fit in 32 signed bits`, "Use `unsignedLess` or `unsignedDivide`.");
  }
  return operation(forUse(rule.operator, use), rule.type, typed(INT), scope.at(node));
}

function logical(symbol: "&&" | "||", value: Expression, node: ts.BinaryExpression, scope: Scope): Expression {
  const left = lower.guarded(scope, () => lower.coerce(value, BOOL, node.left, scope));
  if (known(left) === (symbol === "||")) return left;
  const right = lower.expressionOf(BOOL, node.right, scope);
  if (left === REFUSED) return REFUSED;
  return symbol === "&&" ? choice(left, right, FALSE) : choice(left, TRUE, right);
}

export function prefix(node: ts.PrefixUnaryExpression, scope: Scope, use: Use): Expression {
  const at = scope.at(node);
  switch (node.operator) {
    case ts.SyntaxKind.ExclamationToken:
      return operation("not", BOOL, [lower.expressionOf(BOOL, node.operand, scope)], at);
    case ts.SyntaxKind.TildeToken:
      return operation("complement", INT, [lower.expressionOf(INT, node.operand, scope, "truncated")], at);
    case ts.SyntaxKind.MinusToken: {
      const operand = lower.coerce(
        lower.unrounded(node.operand, scope, operandUse("-", use)),
        INT,
        node.operand,
        scope,
      );
      const value = known(operand);
      return typeof value === "number" ? integer(-value) : operation(forUse("negate", use), INT, [operand], at);
    }
    default:
      return lower.expressionOf(INT, node.operand, scope, use);
  }
}

/** Strings and numbers as one string, which is allocated once however it was bracketed. */
export function joined(parts: readonly Expression[], node: ts.Node, scope: Scope): Expression {
  const at = scope.at(node);
  const strings = parts.flatMap((part) => {
    if (part.type === INT) return operation("decimal", STRING, [part], at);
    if (part.type !== STRING) {
      refuse(node, `${aType(part.type)} cannot be put into a string`, "Use strings and numbers.");
    }
    if (part.kind === "operation" && part.operator === "join") return part.operands;
    return known(part) === "" ? [] : part;
  });
  return strings.length > 1 ? operation("join", STRING, strings, at) : strings[0] ?? constant(STRING, "");
}
