// Assignment, compound assignment, `++` and `--`, all as the intermediate form's one plain assignment.
import ts from "typescript";
import { assign, integer, mayAct, operation, sequence } from "../form/build.ts";
import type { Expression } from "../form/program.ts";
import { BYTES, INT, STRING, VOID } from "../form/types.ts";
import { coerce, expression, expressionOf } from "./expressions.ts";
import { combine } from "./operators.ts";
import { quote, refuse } from "./refusal.ts";
import type { Scope } from "./scope.ts";

export function assignment(node: ts.BinaryExpression, scope: Scope, isUsed: boolean): Expression {
  const symbol = ts.tokenToString(node.operatorToken.kind)!.slice(0, -1);
  const steps: Expression[] = [];
  let place = placeOf(node.left, scope);
  if (symbol === "" && !isUsed) return store(place, expressionOf(place.type, node.right, scope));
  if (isUsed || place.operands.some(mayAct)) place = pinned(place, steps, scope);
  const value = symbol === ""
    ? expressionOf(place.type, node.right, scope)
    : coerce(combine(symbol, place, node, scope, "exact"), place.type, node, scope);
  // The place's operands are evaluated twice, but nothing happens in between: the right side comes after both.
  if (!isUsed) return sequence(...steps, store(place, value));
  const result = scope.hold(value, steps);
  return sequence(...steps, store(place, result), result);
}

export function increment(
  node: ts.PrefixUnaryExpression | ts.PostfixUnaryExpression,
  scope: Scope,
  isUsed: boolean,
): Expression {
  const steps: Expression[] = [];
  let place = coerce(placeOf(node.operand, scope), INT, node.operand, scope);
  if (place.operands.some(mayAct)) place = pinned(place, steps, scope);
  const operator = node.operator === ts.SyntaxKind.PlusPlusToken ? "add" : "subtract";
  const next = (old: Expression): Expression => operation(operator, INT, [old, integer(1)], scope.at(node));
  if (!isUsed) return sequence(...steps, store(place, next(place)));
  const isPrefix = ts.isPrefixUnaryExpression(node);
  const result = scope.hold(isPrefix ? next(place) : place, steps);
  return sequence(...steps, store(place, isPrefix ? result : next(result)), result);
}

function placeOf(node: ts.Expression, scope: Scope): Expression {
  if (ts.isArrayLiteralExpression(node) || ts.isObjectLiteralExpression(node)) {
    refuse(node, "destructuring is outside the subset", "Assign each on its own.");
  }
  const place = expression(node, scope);
  const container = place.operands[0]?.type;
  const isPlace = place.kind === "element"
    ? container !== BYTES && container !== STRING
    : place.kind === "operation"
    ? place.operator === "length" && container.kind === "list"
    : ["local", "global", "field"].includes(place.kind);
  return isPlace ? place : refuse(node, `${quote(node)} is read-only`, "Assign to a variable, field or element.");
}

/** The same place, with its operands evaluated once and for all. */
function pinned(place: Expression, steps: Expression[], scope: Scope): Expression {
  return { ...place, operands: place.operands.map((operand) => scope.hold(operand, steps)) };
}

function store(place: Expression, value: Expression): Expression {
  if (place.kind === "operation") return operation("shorten", VOID, [place.operands[0], value], place.at);
  return assign(place, value);
}
