// From TypeScript's statements to the intermediate form's. Code that a constant rules out is not read at all.
import ts from "typescript";
import * as build from "../form/build.ts";
import type { Case, Expression, Label, Loop, Statement, Variable } from "../form/program.ts";
import { aType, BOOL, hasValue, INT, NULL, type RecordType } from "../form/types.ts";
import { effect, expression, expressionOf, guarded, isIndexed } from "./expressions.ts";
import { quote, refuse } from "./refusal.ts";
import { REFUSED, type Scope } from "./scope.ts";

export function functionBody(node: ts.FunctionDeclaration | ts.MethodDeclaration, scope: Scope): Statement[] {
  return statement(node.body ?? refuse(node, "overloads are outside the subset", "Give each its own name."), scope);
}

export function constructorBody(node: ts.ClassDeclaration, scope: Scope): Statement[] {
  const type = scope.func.type.result as RecordType;
  const variable: Variable = { name: "this", type };
  const self = scope.self = build.local(variable);
  scope.isConstructor = true;
  const constructor = node.members.find(ts.isConstructorDeclaration);
  const fields = [
    ...constructor?.parameters.filter((parameter) => ts.isParameterPropertyDeclaration(parameter, constructor)) ?? [],
    ...node.members.filter(ts.isPropertyDeclaration),
  ];
  const initialisers = fields.flatMap((member) =>
    scope.linker.refusals.attempt(() => {
      if (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static) {
        refuse(member, "static members are outside the subset", "Declare it at the top level.");
      }
      const field = scope.linker.types.field(type, member.name.getText(), member);
      const value = scope.locals.get(member) ??
        (member.initializer && expressionOf(field.type, member.initializer, scope));
      return value ? [build.evaluate(build.assign(build.field(self, field, scope.at(member)), value))] : [];
    }, [])
  );
  const body = constructor?.body ? statement(constructor.body, scope) : [];
  return [
    { kind: "let", variable, value: build.operation("newRecord", type, [], scope.at(node)) },
    ...initialisers,
    ...body,
    ...build.leaves(body) ? [] : [{ kind: "return", value: self } as const],
  ];
}

function block(nodes: readonly ts.Statement[], scope: Scope): Statement[] {
  return build.reachable(nodes, (node) => statement(node, scope));
}

function statement(node: ts.Statement, scope: Scope): Statement[] {
  return scope.linker.refusals.attempt(() => {
    if (ts.isBlock(node)) return block(node.statements, scope);
    if (ts.isExpressionStatement(node)) return [build.evaluate(effect(node.expression, scope))];
    if (ts.isVariableStatement(node)) return declarations(node.declarationList, scope);
    if (ts.isIfStatement(node)) return ifStatement(node, scope);
    if (ts.isReturnStatement(node)) return returnStatement(node, scope);
    if (ts.isBreakOrContinueStatement(node)) return [jump(node, scope)];
    if (ts.isSwitchStatement(node)) return [switchStatement(node, scope)];
    if (ts.isForOfStatement(node)) return [forOf(node, scope)];
    if (ts.isForStatement(node) || ts.isWhileStatement(node) || ts.isDoStatement(node)) return [loop(node, scope)];
    if (ts.isLabeledStatement(node)) return statement(node.statement, scope);
    if (ts.isEmptyStatement(node) || ts.isTypeAliasDeclaration(node) || ts.isInterfaceDeclaration(node)) return [];
    if (ts.isThrowStatement(node) || ts.isTryStatement(node)) {
      refuse(node, "exceptions are outside the subset", "Call `fail`, or return a value that tells.");
    }
    const fix = ts.isForInStatement(node) ? "Use `for of`." : "Declare it at the top level.";
    refuse(node, `${quote(node)} is outside the subset`, fix);
  }, []);
}

function declarations(list: ts.VariableDeclarationList, scope: Scope): Statement[] {
  return list.declarations.flatMap((node) => {
    const value = guarded(scope, () => initialValue(node, scope));
    const isFixed = value === REFUSED || (list.flags & ts.NodeFlags.Const && value.kind === "constant");
    if (!isFixed) return declare(node, value, scope);
    discard(node, value, scope);
    return [];
  });
}

/** Lets a declaration, and all that it destructures, stand for a constant. */
function discard(node: ts.VariableDeclaration | ts.BindingElement, value: Expression, scope: Scope): void {
  scope.locals.set(node, value);
  if (ts.isIdentifier(node.name)) return;
  for (const part of node.name.elements) if (ts.isBindingElement(part)) discard(part, value, scope);
}

function requirePlain(node: ts.VariableDeclaration): void {
  if (!ts.isIdentifier(node.name)) refuse(node, "destructuring is outside the subset", "Declare each on its own.");
  if (!(node.parent.flags & ts.NodeFlags.BlockScoped)) refuse(node, "`var` is outside the subset", "Write `let`.");
}

function initialValue(node: ts.VariableDeclaration, scope: Scope): Expression {
  requirePlain(node);
  const declared = node.type || !node.initializer ? scope.linker.types.ofDeclaration(node) : undefined;
  if (node.initializer === undefined) return build.zeroOf(declared!);
  if (declared !== undefined) return expressionOf(declared, node.initializer, scope);
  const value = expression(node.initializer, scope);
  if (hasValue(value.type) && value.type !== NULL) return value;
  refuse(node, `the type of ${quote(node.name)} is not known`, "Declare it.");
}

function declare(node: ts.VariableDeclaration, value: Expression, scope: Scope): Statement {
  const variable: Variable = { name: node.name.getText(), type: value.type };
  scope.locals.set(node, build.local(variable));
  return { kind: "let", variable, value };
}

function ifStatement(node: ts.IfStatement, scope: Scope): Statement[] {
  const condition = expressionOf(BOOL, node.expression, scope);
  return build.branch(
    condition === REFUSED ? scope.temporary(BOOL) : condition,
    () => statement(node.thenStatement, scope),
    () => node.elseStatement ? statement(node.elseStatement, scope) : [],
  );
}

function returnStatement(node: ts.ReturnStatement, scope: Scope): Statement[] {
  const { result } = scope.func.type;
  if (scope.isConstructor) return [{ kind: "return", value: scope.self! }];
  if (hasValue(result)) {
    const source = node.expression ?? refuse(node, "there is no `undefined`", "Return a value.");
    return [{ kind: "return", value: expressionOf(result, source, scope) }];
  }
  const last = node.expression ? [build.evaluate(effect(node.expression, scope))] : [];
  return build.leaves(last) ? last : [...last, { kind: "return", value: null }];
}

function jump(node: ts.BreakOrContinueStatement, scope: Scope): Statement {
  const kind = ts.isBreakStatement(node) ? "break" : "continue";
  const target = scope.targets.findLast(({ name, isLoop }) =>
    node.label ? name === node.label.text : isLoop || kind === "break"
  );
  return { kind, label: target?.label ?? refuse(node, `${quote(node)} leaves no loop or switch`, "Use a function.") };
}

function inside<T>(node: ts.Statement, scope: Scope, work: (label: Label) => T): T {
  const name = ts.isLabeledStatement(node.parent) ? node.parent.label.text : undefined;
  const label = Symbol(name);
  scope.targets.push({ label, name, isLoop: !ts.isSwitchStatement(node) });
  try {
    return work(label);
  } finally {
    scope.targets.pop();
  }
}

function loop(node: ts.ForStatement | ts.WhileStatement | ts.DoStatement, scope: Scope): Loop {
  const { initializer, incrementor, condition: test }: Partial<ts.ForStatement> = ts.isForStatement(node)
    ? node
    : { condition: node.expression };
  const start = initializer === undefined
    ? []
    : ts.isVariableDeclarationList(initializer)
    ? declarations(initializer, scope)
    : [build.evaluate(effect(initializer, scope))];
  return inside(node, scope, (label) => ({
    kind: "loop",
    label,
    start,
    testsFirst: !ts.isDoStatement(node),
    condition: test ? expressionOf(BOOL, test, scope) : build.TRUE,
    body: statement(node.statement, scope),
    step: incrementor ? effect(incrementor, scope) : null,
  }));
}

/** As in JavaScript, the container is evaluated once and its length before every turn. */
function forOf(node: ts.ForOfStatement, scope: Scope): Loop {
  if (!ts.isVariableDeclarationList(node.initializer)) {
    refuse(node, "`for of` must declare its variable", "Write `for (const item of list)`.");
  }
  const [item] = node.initializer.declarations;
  const source = guarded(scope, () => {
    requirePlain(item);
    const value = expression(node.expression, scope);
    if (isIndexed(value.type)) return value;
    refuse(node, `\`for of\` cannot go through ${aType(value.type)}`, "Use a counted loop.");
  });
  const at = scope.at(node);
  const items: Variable = { name: "items", type: source.type };
  const counter: Variable = { name: "index", type: INT };
  const [container, index] = [build.local(items), build.local(counter)];
  const first = declare(item, build.element(container, index, at), scope);
  if (source === REFUSED) discard(item, REFUSED, scope);
  return inside(node, scope, (label) => ({
    kind: "loop",
    label,
    start: [
      { kind: "let", variable: items, value: source },
      { kind: "let", variable: counter, value: build.integer(0) },
    ],
    testsFirst: true,
    condition: build.operation("less", BOOL, [index, build.operation("length", INT, [container], at)], at),
    body: [first, ...statement(node.statement, scope)],
    step: build.assign(index, build.operation("add", INT, [index, build.integer(1)], at)),
  }));
}

function switchStatement(node: ts.SwitchStatement, scope: Scope): Statement {
  const value = expressionOf(INT, node.expression, scope);
  const seen = new Set<number>();
  function caseValue(label: ts.Expression): number {
    const number = build.known(expressionOf(INT, label, scope));
    if (typeof number !== "number") refuse(label, `the case ${quote(label)} is not constant`, "Use `if`.");
    if (seen.has(number)) refuse(label, `the case ${quote(label)} repeats the value ${number}`, "Remove it.");
    seen.add(number);
    return number;
  }
  return inside(node, scope, (label) => {
    const cases: Case[] = [];
    let values: (number | null)[] = [];
    for (const clause of node.caseBlock.clauses) {
      values.push(
        ts.isCaseClause(clause) ? scope.linker.refusals.attempt(() => caseValue(clause.expression), 0) : null,
      );
      if (clause.statements.length === 0 && clause !== node.caseBlock.clauses.at(-1)) continue;
      cases.push({ values, body: block(clause.statements, scope) });
      values = [];
      // A later case could be entered without passing these declarations.
      for (const { declarationList } of clause.statements.filter(ts.isVariableStatement)) {
        for (const declaration of declarationList.declarations) scope.locals.delete(declaration);
      }
    }
    return { kind: "switch", label, value, cases };
  });
}
