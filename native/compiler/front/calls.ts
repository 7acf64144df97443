// Calls and `new`: of the program's own functions, of the host, and of what the subset builds in.
import ts from "typescript";
import { call, element, functionValue, integer, operation } from "../form/build.ts";
import type { Operator } from "../form/operators.ts";
import type { Expression, Func } from "../form/program.ts";
import * as types from "../form/types.ts";
import { aType, BOOL, BYTES, INT, NEVER, STRING, type Type, UINT8_ARRAY, VOID } from "../form/types.ts";
import { bare, expression, expressionOf, isInNamespace, member, qualifier, type Use } from "./expressions.ts";
import { parametersOf } from "./linker.ts";
import { forUse } from "./operators.ts";
import { quote, refuse } from "./refusal.ts";
import { REFUSED, type Scope } from "./scope.ts";

type Invocation = ts.CallExpression | ts.NewExpression;

interface BuiltIn {
  readonly operator: Operator;
  readonly parameters: readonly Type[];
  readonly result: Type;
  /** For the last parameters. */
  readonly defaults?: readonly number[];
  readonly use?: Use;
}

/** A position past any end, which is then clamped. */
const END = 0x7fffffff;

const FUNCTIONS: ReadonlyMap<string, BuiltIn> = new Map<string, BuiltIn>([
  ["Math.abs", { operator: "abs", parameters: [INT], result: INT }],
  ["Math.min", { operator: "min", parameters: [INT, INT], result: INT }],
  ["Math.max", { operator: "max", parameters: [INT, INT], result: INT }],
  ["Math.imul", { operator: "wrappingMultiply", parameters: [INT, INT], result: INT, use: "truncated" }],
  ["Math.clz32", { operator: "leadingZeros", parameters: [INT], result: INT, use: "truncated" }],
  ["String.fromCharCode", { operator: "character", parameters: [INT], result: STRING }],
  ["asBytes", { operator: "asBytes", parameters: [UINT8_ARRAY], result: BYTES }],
  ["textOf", { operator: "text", parameters: [BYTES, INT, INT], result: STRING }],
  ["fail", { operator: "fail", parameters: [STRING], result: NEVER }],
  // These take the low 32 bits of their arguments in JavaScript too.
  ["fixedMul", { operator: "fixedMul", parameters: [INT, INT], result: INT, use: "wrapped" }],
  ["unsignedLess", { operator: "unsignedLess", parameters: [INT, INT], result: BOOL, use: "wrapped" }],
  ["unsignedDivide", { operator: "unsignedDivide", parameters: [INT, INT], result: INT, use: "wrapped" }],
  ["fixedQuotient", { operator: "fixedQuotient", parameters: [INT, INT], result: INT }],
]);

function methodOf(type: Type, name: string): BuiltIn | undefined {
  const item = type.kind === "list" ? type.item : INT;
  switch (`${type.kind}.${name}`) {
    case "string.slice":
      return { operator: "slice", parameters: [INT, INT], result: STRING, defaults: [0, END] };
    case "array.fill":
      return { operator: "fill", parameters: [INT, INT, INT], result: type, defaults: [0, END] };
    case "array.copyWithin":
      return { operator: "copyWithin", parameters: [INT, INT, INT], result: VOID, defaults: [END] };
    case "list.push":
      return { operator: "push", parameters: [item], result: VOID };
    case "list.pop":
      return { operator: "pop", parameters: [], result: item };
  }
}

export function callExpression(node: ts.CallExpression, scope: Scope, use: Use): Expression {
  const { linker } = scope;
  const callee = bare(node.expression);
  if (ts.isPropertyAccessExpression(callee) && !isInNamespace(callee, scope)) {
    const owner = qualifier(callee, scope);
    if (owner?.getSourceFile().isDeclarationFile) {
      return builtInFunction(`${callee.expression.getText()}.${callee.name.text}`, node, scope, use);
    }
    const method = linker.externalMethods(owner)?.find(({ name }) => name.getText() === callee.name.text);
    if (method !== undefined) return direct(linker.hostFunction(method, owner!), method.parameters, [], node, scope);
    return methodCall(callee, node, scope);
  }
  const declaration = linker.declarationOf(callee);
  const intrinsic = linker.intrinsicName(declaration);
  if (intrinsic !== undefined) return builtInFunction(intrinsic, node, scope, use);
  if (declaration !== undefined && ts.isFunctionDeclaration(declaration) && linker.modules.values.has(declaration)) {
    return direct(linker.function(declaration), declaration.parameters, [], node, scope);
  }
  return indirect(expression(callee, scope), node, scope);
}

export function newExpression(node: ts.NewExpression, scope: Scope): Expression {
  const { linker } = scope;
  const declaration = linker.declarationOf(node.expression);
  if (declaration !== undefined && ts.isClassDeclaration(declaration) && linker.modules.values.has(declaration)) {
    return direct(linker.function(declaration), parametersOf(declaration), [], node, scope);
  }
  const alias = declaration && linker.modules.values.get(declaration);
  const chosen = declaration && linker.types.chosenArrays.get(ts.getNameOfDeclaration(declaration)?.getText() ?? "");
  const result = chosen ?? types.arrayNamed(typeof alias === "function" ? alias.name : node.expression.getText()) ??
    refuse(node, `${quote(node)} is outside the subset`, "Use an integer array, a list or a top-level class.");
  return builtIn({ operator: "newArray", parameters: [INT], result }, [], node, scope);
}

function builtInFunction(name: string, node: ts.CallExpression, scope: Scope, use: Use): Expression {
  const rule = FUNCTIONS.get(name) ??
    refuse(node, `\`${name}\` can be used only in top-level code`, "Compute a table with it, or write a function.");
  return builtIn({ ...rule, operator: forUse(rule.operator, use) }, [], node, scope);
}

function methodCall(callee: ts.PropertyAccessExpression, node: ts.CallExpression, scope: Scope): Expression {
  const object = expression(callee.expression, scope);
  const { type } = object;
  const name = callee.name.text;
  if (object === REFUSED) return indirect(object, node, scope);
  const rule = methodOf(type, name);
  if (rule !== undefined) return builtIn(rule, [object], node, scope);
  if (type === STRING && name === "charCodeAt") {
    return element(object, argumentsOf(node, [INT], [], scope)[0], scope.at(node));
  }
  if (type.kind === "array" && name === "set" && node.arguments.length > 0) return copy(object, node, scope);
  const method = type.kind === "record" ? scope.linker.types.member(type, name) : undefined;
  if (method !== undefined && ts.isMethodDeclaration(method) && ts.isClassDeclaration(method.parent)) {
    return direct(scope.linker.function(method), method.parameters, [object], node, scope);
  }
  return indirect(member(object, callee, scope), node, scope);
}

function copy(array: Expression, node: ts.CallExpression, scope: Scope): Expression {
  const source = expression(node.arguments[0], scope);
  if ((source.type === BYTES ? UINT8_ARRAY : source.type) !== array.type) {
    refuse(node, `${aType(array.type)} cannot be set from ${aType(source.type)}`, "Write a loop.");
  }
  const offset = node.arguments.length > 1 ? expressionOf(INT, node.arguments[1], scope) : integer(0);
  return operation("copy", VOID, [array, source, offset], scope.at(node));
}

function builtIn(rule: BuiltIn, leading: Expression[], node: Invocation, scope: Scope): Expression {
  const operands = argumentsOf(node, rule.parameters, (rule.defaults ?? []).map(integer), scope, rule.use);
  return operation(rule.operator, rule.result, [...leading, ...operands], scope.at(node));
}

function direct(
  func: Func,
  declared: readonly ts.ParameterDeclaration[],
  leading: Expression[],
  node: Invocation,
  scope: Scope,
): Expression {
  const parameters = func.type.parameters.slice(leading.length);
  const defaults = declared.flatMap(({ initializer }, index) => {
    if (initializer === undefined || index < (node.arguments?.length ?? 0)) return [];
    const value = expressionOf(parameters[index], initializer, scope);
    return value.kind === "constant" ? value : refuse(initializer, "a default must be constant", "Pass it instead.");
  });
  return call(functionValue(func), [...leading, ...argumentsOf(node, parameters, defaults, scope)], scope.at(node));
}

function indirect(callee: Expression, node: ts.CallExpression, scope: Scope): Expression {
  if (callee.type.kind === "function") {
    return call(callee, argumentsOf(node, callee.type.parameters, [], scope), scope.at(node));
  }
  for (const argument of node.arguments) expression(argument, scope);
  refuse(node, `${quote(node.expression)} is not a function`, "Run `deno check`.");
}

function argumentsOf(
  node: Invocation,
  parameters: readonly Type[],
  defaults: readonly Expression[],
  scope: Scope,
  use?: Use,
): Expression[] {
  const given = node.arguments ?? [];
  const missing = parameters.length - given.length;
  if (missing < 0 || missing > defaults.length) {
    const cause = `${quote(node.expression)} is given ${given.length} arguments, but takes ${parameters.length}`;
    refuse(node, cause, "Pass exactly that many.");
  }
  return given.map((argument, index) => expressionOf(parameters[index], argument, scope, use))
    .concat(defaults.slice(defaults.length - missing));
}
