// Makes expressions and statements, folding what is already known.
import { type Operator, OPERATORS } from "./operators.ts";
import type { Expression, Func, Position, Statement, Value, Variable } from "./program.ts";
import { BOOL, type Field, type FunctionType, hasValue, INT, NEVER, STRING, type Type, VOID } from "./types.ts";

export function constant(type: Type, value: Value): Expression {
  return { kind: "constant", type, value, operands: [] };
}

export function integer(value: number): Expression {
  return constant(INT, value);
}

export const TRUE: Expression = constant(BOOL, true);
export const FALSE: Expression = constant(BOOL, false);

export function zeroOf(type: Type): Expression {
  return constant(type, type === INT ? 0 : type === BOOL ? false : null);
}

/** The value of a constant, and undefined for anything else. */
export function known(expression: Expression): Value | undefined {
  return expression.kind === "constant" ? expression.value : undefined;
}

/** The function or datum that a constant refers to. */
export function knownObject(expression: Expression): Extract<Value, object> | undefined {
  const value = known(expression);
  return typeof value === "object" && value !== null ? value : undefined;
}

export function local(variable: Variable): Expression {
  return { kind: "local", type: variable.type, variable, operands: [] };
}

export function field(record: Expression, field: Field, at: Position): Expression {
  return { kind: "field", type: field.type, field, at, operands: [record] };
}

export function element(container: Expression, index: Expression, at: Position): Expression {
  const type = container.type.kind === "list" ? container.type.item : INT;
  return { kind: "element", type, at, operands: [container, index] };
}

export function call(callee: Expression, operands: readonly Expression[], at: Position): Expression {
  return { kind: "call", type: (callee.type as FunctionType).result, at, operands: [callee, ...operands] };
}

export function functionValue(func: Func): Expression {
  return constant(func.type, func);
}

export function assign(place: Expression, value: Expression): Expression {
  return { kind: "assign", type: VOID, operands: [place, value] };
}

export function sequence(...operands: Expression[]): Expression {
  return operands.length === 1 ? operands[0] : { kind: "sequence", type: operands.at(-1)!.type, operands };
}

export function choice(condition: Expression, whenTrue: Expression, whenFalse: Expression): Expression {
  if (condition.kind === "constant") return condition.value ? whenTrue : whenFalse;
  const [first, second] = [known(whenTrue), known(whenFalse)];
  if (first === true && second === false) return condition;
  // `x && OFF` and `x || ON` are settled too, if x does nothing.
  if (first !== undefined && first === second && !mayAct(condition)) return whenTrue;
  return { kind: "choice", type: whenTrue.type, operands: [condition, whenTrue, whenFalse] };
}

/** Whether evaluating it could change anything, taking every call to do so. */
export function mayAct(expression: Expression): boolean {
  return expression.kind === "call" || expression.kind === "assign" ||
    (expression.kind === "operation" && OPERATORS[expression.operator].effect === "writes") ||
    expression.operands.some(mayAct);
}

/** The right operand that leaves the left as it is. */
// deno-fmt-ignore
const IDENTITIES: Partial<Record<Operator, number>> = {
  add: 0, wrappingAdd: 0, subtract: 0, wrappingSubtract: 0, multiply: 1, wrappingMultiply: 1, divide: 1,
  or: 0, xor: 0, and: -1, shiftLeft: 0, shiftRight: 0, wrappingShiftRightUnsigned: 0,
};

export function operation(operator: Operator, type: Type, operands: readonly Expression[], at: Position): Expression {
  const values = operands.map(known);
  const folded = values.includes(undefined) ? undefined : fold(operator, values as Value[]);
  if (folded !== undefined) return constant(type, folded);
  if (values[1] !== undefined && values[1] === IDENTITIES[operator]) return operands[0];
  return { kind: "operation", operator, type, operands, at };
}

function fold(operator: Operator, values: readonly Value[]): Value | undefined {
  const [a, b] = values;
  switch (operator) {
    case "equal":
      return a === b;
    case "notEqual":
      return a !== b;
    case "not":
      return !a;
    case "join":
    case "decimal":
      return values.includes(null) ? undefined : values.join("");
    case "length":
      if (typeof a === "string") return a.length;
      return typeof a === "object" && a?.kind === "array" ? a.items.length : undefined;
  }
  const result = OPERATORS[operator].fold?.(a as number, b as number);
  if (typeof result !== "number") return result;
  return (result | 0) === result ? result | 0 : undefined;
}

export function evaluate(value: Expression): Statement {
  return { kind: "evaluate", value };
}

export function branch(condition: Expression, whenTrue: () => Statement[], whenFalse: () => Statement[]): Statement[] {
  if (condition.kind === "constant") return condition.value ? whenTrue() : whenFalse();
  return [{ kind: "if", condition, whenTrue: whenTrue(), whenFalse: whenFalse() }];
}

/** Whether control plainly cannot run off the end of the statements. */
export function leaves(statements: readonly Statement[]): boolean {
  const last = statements.at(-1);
  switch (last?.kind) {
    case "return":
    case "break":
    case "continue":
      return true;
    case "evaluate":
      return last.value.type === NEVER;
    case "if":
      return leaves(last.whenTrue) && leaves(last.whenFalse);
    default:
      return false;
  }
}

/** Translates a run of statements, up to the first that leaves. */
export function reachable<T>(sources: readonly T[], translate: (source: T) => readonly Statement[]): Statement[] {
  const statements: Statement[] = [];
  for (const source of sources) {
    statements.push(...translate(source));
    if (leaves(statements)) break;
  }
  return statements;
}

/** Closes a body that must not run off its end, as it could after a `switch` with no `default`. */
export function sealed(func: Func, body: Statement[]): Statement[] {
  if (func.type.result === VOID || leaves(body)) return body;
  const message = `${func.name} ${hasValue(func.type.result) ? "ended without a result" : "returned"}`;
  return [...body, evaluate(operation("fail", NEVER, [constant(STRING, message)], func.at))];
}
