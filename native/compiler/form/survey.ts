// What a program's entries can reach, and which parts of it can change.
import { knownObject } from "./build.ts";
import type { Operator } from "./operators.ts";
import type { Datum, Expression, Func, Global, Program, RecordDatum, Value, Variable } from "./program.ts";
import type { Field, RecordType, Type } from "./types.ts";
import { eachExpression } from "./walk.ts";

/** Operators that change a list's length. */
const RESIZING: readonly Operator[] = ["push", "pop", "shorten"];

export class Survey {
  /** These sets are in order of discovery, which depends on nothing but the source. */
  readonly functions: Set<Func> = new Set();
  readonly globals: Set<Global> = new Set();
  readonly data: Set<Datum> = new Set();
  readonly fields: Set<Field> = new Set();
  readonly instances: Map<RecordType, RecordDatum[]> = new Map();
  /** Types of which the running program makes more. */
  readonly allocated: Set<Type> = new Set();
  /** Variables and fields that are assigned to, other than by their declarations. */
  readonly assigned: Set<Variable | Field> = new Set();

  /** Data that are used other than by reading them directly, so that any code of their type could reach them. */
  private readonly escaped: Set<Datum> = new Set();
  /** Data that are changed directly, and types that are changed through a reference. */
  private readonly stored: Set<Datum | Type> = new Set();
  private readonly resized: Set<Datum | Type> = new Set();
  private readonly pending: Value[] = [];

  constructor(program: Program) {
    this.pending.push(...program.entries.values());
    for (const value of this.pending) {
      if (typeof value !== "object" || value === null) continue;
      if (value.kind === "function") this.addFunction(value);
      else this.addDatum(value);
    }
  }

  /** Whether an item of an array or list can change. A host can write to any array that it is given. */
  isWritten(datum: Datum): boolean {
    return this.isResized(datum) || this.stored.has(datum) ||
      (this.escaped.has(datum) && (datum.type.kind === "array" || this.stored.has(datum.type)));
  }

  isResized(datum: Datum): boolean {
    return this.resized.has(datum) || (this.escaped.has(datum) && this.resized.has(datum.type));
  }

  fieldsOf(record: RecordType): Field[] {
    return record.fields.filter((field) => this.fields.has(field));
  }

  private addFunction(func: Func): void {
    if (func.body === null || this.functions.has(func)) return;
    this.functions.add(func);
    eachExpression(func.body, (expression, user) => this.addExpression(expression, user));
  }

  private addExpression(expression: Expression, user: Expression | null): void {
    const [first] = expression.operands;
    switch (expression.kind) {
      case "constant":
        if (user !== null && usesDirectly(user, expression)) this.pending.push(expression.value);
        else this.hold(expression.value);
        break;
      case "global":
        if (!this.globals.has(expression.variable)) this.hold(expression.variable.initial);
        this.globals.add(expression.variable);
        break;
      case "field":
        if (this.fields.has(expression.field)) break;
        this.fields.add(expression.field);
        for (const { values } of this.instances.get(expression.field.owner) ?? []) {
          this.hold(values.get(expression.field)!);
        }
        break;
      case "operation":
        if (expression.operator === "newRecord") this.allocated.add(expression.type);
        if (RESIZING.includes(expression.operator)) this.resized.add(targetOf(first));
        break;
      case "assign":
        if (first.kind === "local" || first.kind === "global") this.assigned.add(first.variable);
        else if (first.kind === "field") this.assigned.add(first.field);
        else this.stored.add(targetOf(first.operands[0]));
    }
  }

  private addDatum(datum: Datum): void {
    if (this.data.has(datum)) return;
    this.data.add(datum);
    if (datum.kind === "list") { for (const item of datum.items) this.hold(item); }
    if (datum.kind !== "record") return;
    this.instances.getOrInsert(datum.type, []).push(datum);
    for (const field of this.fieldsOf(datum.type)) this.hold(datum.values.get(field)!);
  }

  private hold(value: Value): void {
    if (typeof value !== "object" || value === null) return;
    if (value.kind !== "function") this.escaped.add(value);
    this.pending.push(value);
  }
}

function targetOf(container: Expression): Datum | Type {
  return knownObject(container) as Datum | undefined ?? container.type;
}

/** Whether the operand is used on the spot, in a way that the survey follows, and no reference to it is kept. */
function usesDirectly(user: Expression, operand: Expression): boolean {
  if (user.kind === "element") return true;
  if (user.kind !== "operation") return false;
  if (user.operator === "copy") return operand !== user.operands[0];
  return operand === user.operands[0] && (user.operator === "length" || RESIZING.includes(user.operator));
}
