// From TypeScript's expressions to the intermediate form's.
import ts from "typescript";
import * as build from "../form/build.ts";
import type { Expression, Func } from "../form/program.ts";
import * as types from "../form/types.ts";
import { aType, BOOL, INT, NEVER, NULL, STRING, type Type } from "../form/types.ts";
import { assignment, increment } from "./assignments.ts";
import { callExpression, newExpression } from "./calls.ts";
import { latin1 } from "./data.ts";
import { binary, joined, prefix } from "./operators.ts";
import { quote, refuse } from "./refusal.ts";
import { REFUSED, type Scope } from "./scope.ts";

/**
 * What becomes of a number. `exact`: it is used as it is. `truncated`: a bitwise operator takes its low 32 bits.
 * `wrapped`: it is a term of a sum that is truncated, so it may overflow but may not have a fraction.
 */
export type Use = "exact" | "wrapped" | "truncated";

/** Of whatever type it has. `hint` gives a type to literals that have none of their own. */
export function expression(node: ts.Expression, scope: Scope, use: Use = "exact", hint?: Type): Expression {
  return guarded(scope, () => fitted(unrounded(node, scope, use, hint), use, node));
}

export function expressionOf(type: Type, node: ts.Expression, scope: Scope, use: Use = "exact"): Expression {
  return guarded(scope, () => coerce(expression(node, scope, use, type), type, node, scope));
}

/** Evaluated only for what it does. */
export function effect(node: ts.Expression, scope: Scope): Expression {
  return guarded(scope, () => {
    if (isIncrement(node)) return increment(node, scope, false);
    if (isAssignment(node)) return assignment(node, scope, false);
    if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.CommaToken) {
      return build.sequence(effect(node.left, scope), effect(node.right, scope));
    }
    return expression(node, scope);
  });
}

export function guarded(scope: Scope, work: () => Expression): Expression {
  return scope.linker.refusals.attempt(work, REFUSED);
}

/** Constant arithmetic is done as JavaScript does it, so `0.5 * ONE` is fine. This judges the result. */
export function fitted(value: Expression, use: Use, node: ts.Node): Expression {
  const number = build.known(value);
  if (typeof number !== "number") return value;
  const fits = use === "truncated" || (use === "wrapped" ? Math.abs(number) <= 2 ** 32 : (number | 0) === number);
  if (fits && (use === "truncated" || Number.isInteger(number))) return build.integer(number | 0);
  refuse(node, `${quote(node)} is ${number}, which is not a 32-bit integer`, "Round it, or wrap it with `| 0`.");
}

export function coerce(value: Expression, type: Type, node: ts.Node, scope: Scope): Expression {
  if (value.type === type) return value;
  if (value.type === NEVER) return types.hasValue(type) ? build.sequence(value, build.zeroOf(type)) : value;
  if (value.type === NULL && types.isNullable(type)) return build.zeroOf(type);
  if (type.kind === "function" && build.knownObject(value)?.kind === "function") {
    return build.functionValue(scope.linker.adapt(build.known(value) as Func, type, node));
  }
  const fix = type === BOOL
    ? "Compare it: write `n !== 0` or `thing !== null`."
    : "Use the very type that is declared: one of the same shape will not do.";
  refuse(node, `${quote(node)} is ${aType(value.type)} where ${aType(type)} is needed`, fix);
}

/** The type that two values can both be given. */
export function commonType(a: Expression, b: Expression): Type {
  return a.type === NEVER || (a.type === NULL && b.type !== NEVER) ? b.type : a.type;
}

/** Without parentheses and the notation that only the type checker reads. */
export function bare(node: ts.Expression): ts.Expression {
  const wraps = ts.isParenthesizedExpression(node) || ts.isAsExpression(node) || ts.isNonNullExpression(node) ||
    ts.isSatisfiesExpression(node);
  return wraps ? bare(node.expression) : node;
}

/** Like `expression`, but a constant may still be any number. */
export function unrounded(wrapped: ts.Expression, scope: Scope, use: Use, hint?: Type): Expression {
  const node = bare(wrapped);
  if (ts.isOptionalChain(node)) refuse(node, "`?.` is outside the subset", "Compare with null.");
  if (ts.isIdentifier(node)) return named(node, scope);
  if (ts.isNumericLiteral(node)) return build.integer(Number(node.text));
  if (ts.isPropertyAccessExpression(node)) return property(node, scope);
  if (ts.isElementAccessExpression(node)) return element(node, scope);
  if (isIncrement(node)) return increment(node, scope, true);
  if (isAssignment(node)) return assignment(node, scope, true);
  if (ts.isBinaryExpression(node)) return binary(node, scope, use);
  if (ts.isPrefixUnaryExpression(node)) return prefix(node, scope, use);
  if (ts.isCallExpression(node)) return callExpression(node, scope, use);
  if (ts.isNewExpression(node)) return newExpression(node, scope);
  if (ts.isConditionalExpression(node)) return conditional(node, scope, use, hint);
  if (ts.isStringLiteralLike(node)) return text(node);
  if (ts.isTemplateExpression(node)) return template(node, scope);
  if (ts.isArrayLiteralExpression(node)) return list(node, scope, hint);
  switch (node.kind) {
    case ts.SyntaxKind.TrueKeyword:
      return build.TRUE;
    case ts.SyntaxKind.FalseKeyword:
      return build.FALSE;
    case ts.SyntaxKind.NullKeyword:
      return build.zeroOf(NULL);
    case ts.SyntaxKind.ThisKeyword:
      return scope.self ?? refuse(node, "`this` is used outside a class", "Pass the object as a parameter.");
    case ts.SyntaxKind.ArrowFunction:
    case ts.SyntaxKind.FunctionExpression:
      return refuse(node, "closures are outside the subset", "Declare the function at the top level.");
    case ts.SyntaxKind.ObjectLiteralExpression:
      return refuse(node, "object literals can be made only at build time", "Use a class, or a top-level table.");
    default:
      return refuse(node, `${quote(node)} is outside the subset`, "See docs/subset.md for what is inside.");
  }
}

function isIncrement(node: ts.Node): node is (ts.PrefixUnaryExpression | ts.PostfixUnaryExpression) & { use?: never } {
  return (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) &&
    (node.operator === ts.SyntaxKind.PlusPlusToken || node.operator === ts.SyntaxKind.MinusMinusToken);
}

function isAssignment(node: ts.Node): node is ts.AssignmentExpression<ts.AssignmentOperatorToken> {
  return ts.isBinaryExpression(node) && node.operatorToken.kind >= ts.SyntaxKind.FirstAssignment &&
    node.operatorToken.kind <= ts.SyntaxKind.LastAssignment;
}

function named(node: ts.Expression, scope: Scope): Expression {
  const { linker } = scope;
  const declaration = linker.declarationOf(node);
  const found = declaration && scope.locals.get(declaration);
  if (found === REFUSED) linker.refusals.taint();
  if (found !== undefined) return found;
  if (declaration !== undefined && linker.modules.values.has(declaration)) {
    if (ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration)) return linker.variable(declaration);
    if (ts.isFunctionDeclaration(declaration) && linker.intrinsicName(declaration) === undefined) {
      return build.functionValue(linker.function(declaration));
    }
  }
  if (node.getText() === "undefined") refuse(node, "there is no `undefined`", "Use null.");
  refuse(
    node,
    `${quote(node)} is not a value of the subset`,
    "Use variables, and functions declared at the top level.",
  );
}

/** The enum, namespace import or other declaration that stands before a dot, if it is a plain name. */
export function qualifier({ expression: left }: ts.PropertyAccessExpression, scope: Scope): ts.Declaration | undefined {
  if (ts.isIdentifier(left)) return scope.linker.declarationOf(left);
  return ts.isPropertyAccessExpression(left) && isInNamespace(left, scope)
    ? scope.linker.declarationOf(left)
    : undefined;
}

export function isInNamespace(node: ts.PropertyAccessExpression, scope: Scope): boolean {
  return qualifier(node, scope)?.kind === ts.SyntaxKind.SourceFile;
}

function property(node: ts.PropertyAccessExpression, scope: Scope): Expression {
  const owner = qualifier(node, scope);
  if (owner !== undefined && ts.isSourceFile(owner)) return named(node, scope);
  if (owner !== undefined && ts.isEnumDeclaration(owner)) {
    const member = (scope.linker.modules.values.get(owner) as Record<string, unknown> | undefined)?.[node.name.text];
    if (typeof member === "number") return build.integer(member);
    refuse(
      node,
      `${quote(node)} is not a member of a numeric enum`,
      "Declare the enum at the top level, with numbers.",
    );
  }
  return member(expression(node.expression, scope), node, scope);
}

export function member(object: Expression, node: ts.PropertyAccessExpression, scope: Scope): Expression {
  const name = node.name.text;
  if (object.type.kind === "record") {
    return build.field(object, scope.linker.types.field(object.type, name, node), scope.at(node));
  }
  if (name === "length" && (isIndexed(object.type) || object.type === STRING)) {
    return build.operation("length", INT, [object], scope.at(node));
  }
  refuse(node, `\`${name}\` of ${aType(object.type)} is outside the subset`, "Write a function that does it.");
}

export function isIndexed({ kind }: Type): boolean {
  return kind === "array" || kind === "list" || kind === "bytes";
}

function element(node: ts.ElementAccessExpression, scope: Scope): Expression {
  const container = expression(node.expression, scope);
  const index = expressionOf(INT, node.argumentExpression, scope);
  if (isIndexed(container.type)) return build.element(container, index, scope.at(node));
  const fix = container.type === STRING ? "Use `charCodeAt` or `slice`." : "Use an array or a list.";
  refuse(node, `${aType(container.type)} cannot be indexed`, fix);
}

function conditional(node: ts.ConditionalExpression, scope: Scope, use: Use, hint?: Type): Expression {
  const condition = expressionOf(BOOL, node.condition, scope);
  if (condition !== REFUSED && condition.kind === "constant") {
    return unrounded(condition.value ? node.whenTrue : node.whenFalse, scope, use, hint);
  }
  const a = expression(node.whenTrue, scope, use, hint);
  const b = expression(node.whenFalse, scope, use, hint);
  const type = hint?.kind === "function" ? hint : commonType(a, b);
  const [whenTrue, whenFalse] = [coerce(a, type, node.whenTrue, scope), coerce(b, type, node.whenFalse, scope)];
  return build.choice(condition, whenTrue, whenFalse);
}

function text(node: ts.LiteralLikeNode): Expression {
  return build.constant(STRING, latin1(node.text, node));
}

function template(node: ts.TemplateExpression, scope: Scope): Expression {
  const parts = node.templateSpans.flatMap((span) => [expression(span.expression, scope), text(span.literal)]);
  return joined([text(node.head), ...parts], node, scope);
}

function list(node: ts.ArrayLiteralExpression, scope: Scope, hint?: Type): Expression {
  const hinted = hint?.kind === "list" ? hint.item : undefined;
  const items = node.elements.map((item) => expression(item, scope, "exact", hinted));
  const itemType = hinted ?? items.find(({ type }) => type !== NULL)?.type ??
    refuse(node, "the list's type is not known", "Declare it, as in `const list: number[] = []`.");
  const at = scope.at(node);
  const steps: Expression[] = [];
  const made = build.operation("newList", types.listOf(itemType), [], at);
  if (items.length === 0) return made;
  const held = scope.hold(made, steps);
  items.forEach((item, index) => {
    steps.push(build.operation("push", types.VOID, [held, coerce(item, itemType, node.elements[index], scope)], at));
  });
  return build.sequence(...steps, held);
}
