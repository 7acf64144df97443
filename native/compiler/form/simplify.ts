// Whole-program simplification, for every back end.
import { assign, constant, integer, known, knownObject, mayAct, sequence } from "./build.ts";
import type { Expression, Global, Program, Value, Variable } from "./program.ts";
import { Survey } from "./survey.ts";
import type { Field } from "./types.ts";
import { rewrite, type Rewriter } from "./walk.ts";

function rewriteAll(survey: Survey, rewriter: Rewriter): void {
  for (const func of survey.functions) func.body = rewrite(func.body!, rewriter);
}

/**
 * Turns the fields of a class with only one instance into globals. No store can then alias them, and methods reach
 * them without `this`. A null reference goes unnoticed, so checked builds do without.
 */
export function dissolveSingletons(program: Program): void {
  const survey = new Survey(program);
  const globals = new Map<Field, Global>();
  for (const [type, [only, ...others]] of survey.instances) {
    if (others.length > 0 || survey.allocated.has(type)) continue;
    for (const field of survey.fieldsOf(type)) {
      globals.set(field, { name: `${type.name}.${field.name}`, type: field.type, initial: only.values.get(field)! });
    }
  }
  rewriteAll(survey, {
    expression(old: Expression): Expression {
      const [first, second] = old.operands;
      if (old.kind === "assign" && first.kind === "sequence") {
        return sequence(first.operands[0], assign(first.operands[1], second));
      }
      const variable = old.kind === "field" && globals.get(old.field);
      if (!variable) return old;
      const global: Expression = { kind: "global", type: old.type, variable, operands: [] };
      return mayAct(first) ? sequence(first, global) : global;
    },
  });
}

/** Replaces whatever nothing changes with its value. Each round can kill the code that changed something else. */
export function propagateConstants(program: Program): void {
  for (let progress = true; progress;) {
    progress = false;
    const survey = new Survey(program);
    const locals = new Map<Variable, Value>();
    rewriteAll(survey, {
      expression(old: Expression): Expression {
        const value = old.kind === "local" ? locals.get(old.variable) : fixedValue(old, survey);
        if (value === undefined) return old;
        progress = true;
        return typeof value === "number" ? integer(value) : constant(old.type, value);
      },
      keeps({ variable, value }): boolean {
        if (value.kind !== "constant" || survey.assigned.has(variable)) return true;
        locals.set(variable, value.value);
        return false;
      },
    });
  }
}

function fixedValue(expression: Expression, survey: Survey): Value | undefined {
  if (expression.kind === "global") {
    return survey.assigned.has(expression.variable) ? undefined : expression.variable.initial;
  }
  const datum = expression.operands.length > 0 ? knownObject(expression.operands[0]) : undefined;
  if (expression.kind === "field" && datum?.kind === "record" && !survey.assigned.has(expression.field)) {
    return datum.values.get(expression.field);
  }
  if (datum?.kind !== "list") return undefined;
  if (expression.kind === "operation" && expression.operator === "length" && !survey.isResized(datum)) {
    return datum.items.length;
  }
  const index = expression.kind === "element" ? known(expression.operands[1]) : undefined;
  return typeof index === "number" && !survey.isWritten(datum) ? datum.items[index] : undefined;
}
