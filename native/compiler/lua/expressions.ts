// Expressions, for their values.
import { call as callOf, functionValue, integer, known, operation as operationOf } from "../form/build.ts";
import type { Expression, ExpressionOf, Func } from "../form/program.ts";
import { BOOL, BYTES, INT, STRING, type Type } from "../form/types.ts";
import { apply } from "./arithmetic.ts";
import { arrivingAt, call, expand, inlineCall, inlinedBy } from "./calls.ts";
import { Op } from "./chunk.ts";
import { Label, Meeting, NOTHING, type Operand } from "./code.ts";
import { branch } from "./conditions.ts";
import { ELEMENTS, isWithin } from "./facts.ts";
import type { Exit, Frame } from "./frame.ts";
import { operation } from "./operations.ts";
import { holdsText, isTextItem } from "./text_arrays.ts";

/** An item of a text array, or a variable that carries one, as the string that it is. */
export function character(frame: Frame, expression: Expression, into: number): Operand {
  if (expression.kind === "local") return compute(frame, expression, into);
  return frame.code.scoped(() => {
    const [table, index] = values(frame, expression.operands);
    return frame.code.get(table, index, into);
  });
}

export function value(frame: Frame, expression: Expression): Operand {
  return frame.code.keep((into) => compute(frame, expression, into));
}

/** From left to right. A variable is copied if a later one of them, or one that `follows`, assigns to it. */
export function values(frame: Frame, expressions: readonly Expression[], follows: Expression[] = []): Operand[] {
  return expressions.map((expression, index) => {
    const result = value(frame, expression);
    const later = [...expressions.slice(index + 1), ...follows];
    const isAtRisk = result.register !== undefined && frame.disturbs(later, result.register);
    return isAtRisk ? frame.code.push(() => result) : result;
  });
}

export function compute(frame: Frame, expression: Expression, into: number): Operand {
  const { code } = frame;
  if (code.facts === null) return NOTHING;
  return code.scoped((): Operand => {
    switch (expression.kind) {
      case "constant":
        return { value: expression.value };
      case "local":
        return frame.variables.get(expression.variable)!;
      case "global":
        return code.load(expression.variable, into);
      case "field":
        return code.get(value(frame, expression.operands[0]), { value: frame.unit.slotOf(expression.field) }, into);
      case "element":
        return element(frame, expression, into);
      case "call":
        return call(frame, expression, into);
      case "assign":
        assign(frame, expression);
        return NOTHING;
      case "sequence":
        return inSequence(frame, expression, (last) => compute(frame, last, into));
      case "choice": {
        const meeting = new Meeting(code, into);
        deliver(frame, expression, arrivingAt(meeting, into));
        return meeting.result();
      }
      case "operation":
        return expression.type === BOOL ? truth(frame, expression, into) : operation(frame, expression, into);
    }
  });
}

/** Hands an expression to an exit, or each of its alternatives, so that they need not meet first. */
export function deliver(frame: Frame, expression: Expression, exit: Exit): void {
  const { code } = frame;
  if (code.facts === null) return;
  const inlined = inlinedBy(frame, expression);
  if (inlined !== undefined) return inlineCall(frame, inlined, expression, exit);
  if (expression.kind !== "choice") return exit(frame, expression);
  const labels = [new Label(), new Label()];
  branch(frame, expression.operands[0], labels[0], labels[1]);
  labels.forEach((label, index) => {
    code.place(label);
    deliver(frame, expression.operands[index + 1], exit);
  });
}

/** Runs all but the last operand. A temporary lasts as long as the sequence that assigns to it. */
export function inSequence<T>(frame: Frame, { operands }: Expression, finish: (last: Expression) => T): T {
  const { code, variables } = frame;
  const temporaries = operands.slice(0, -1).flatMap((step) => {
    const [place, first] = step.operands;
    const free = code.top;
    if (step.kind === "assign" && place.kind === "local" && !variables.has(place.variable)) {
      frame.bind(place.variable, value(frame, first), free, false);
      return place.variable;
    }
    compute(frame, step, free);
    return [];
  });
  const result = finish(operands.at(-1)!);
  for (const temporary of temporaries) variables.delete(temporary);
  return result;
}

function truth(frame: Frame, condition: Expression, into: number): Operand {
  const { code } = frame;
  const meeting = new Meeting(code, into);
  const labels = [new Label(), new Label()];
  branch(frame, condition, labels[0], labels[1]);
  labels.forEach((label, index) => {
    code.place(label);
    meeting.arrive({ value: index === 0 });
  });
  return meeting.result();
}

/** A function of Lua's own, as runtime/libraries.ts declares it. */
export function callString(frame: Frame, name: string, operands: readonly Expression[], into: number): Operand {
  const func: Func = frame.unit.program.imports.find((func) => func.library === "string" && func.name === name)!;
  return compute(frame, callOf(functionValue(func), operands, func.at), into);
}

/** Strings count from 1. */
function plusOne(index: Expression, { at }: ExpressionOf<"element">): Expression {
  const sign = index.kind !== "operation" ? 0 : index.operator === "add" ? 1 : index.operator === "subtract" ? -1 : 0;
  const amount = sign === 0 ? undefined : known(index.operands[1]);
  if (typeof amount !== "number") return operationOf("add", INT, [index, integer(1)], at);
  return operationOf("add", INT, [index.operands[0], integer(sign * amount + 1)], at);
}

function element(frame: Frame, expression: ExpressionOf<"element">, into: number): Operand {
  const { code, unit } = frame;
  const [container, position] = expression.operands;
  const { type } = container;
  if (type === STRING || type === BYTES) {
    return code.learn(callString(frame, "byte", [container, plusOne(position, expression)], into), ELEMENTS.uint8);
  }
  if (holdsText(type)) {
    const item = code.keep((next) => character(frame, expression, next));
    return code.learn(expand(frame, "codeOf", [item], into), ELEMENTS.uint8);
  }
  const [table, index] = values(frame, expression.operands);
  const datum = typeof table.value === "object" && table.value?.kind === "array" ? table.value : undefined;
  const range = datum && unit.rangeOf(datum);
  const item = range && datum.items[code.numberOf(index) ?? -1];
  if (item !== undefined) return { value: item };
  return code.get(table, index, into, range ?? (type.kind === "array" ? ELEMENTS[type.element] : undefined));
}

/** An integer as an array of some type would hold it. */
export function stored(frame: Frame, type: Type, given: Operand): Operand {
  const { code } = frame;
  if (type.kind !== "array") return given;
  const range = ELEMENTS[type.element];
  const size = { value: range.high - range.low + 1 };
  const narrow = isWithin(code.factOf(given), range)
    ? given
    : code.keep((into) =>
      range.low === 0
        ? apply(frame, "and", [given, { value: range.high }], into)
        : expand(frame, "signExtend", [given, { value: 2 ** 32 / size.value }], into)
    );
  return holdsText(type) ? code.keep((into) => expand(frame, "character", [narrow], into)) : narrow;
}

function assign(frame: Frame, { operands: [place, source] }: Expression): void {
  const { code, unit } = frame;
  if (place.kind === "local") {
    const register = frame.variables.get(place.variable)!.register!;
    code.move(register, (frame.carries(place.variable) ? character : compute)(frame, source, register));
  } else if (place.kind === "global") {
    code.emit(Op.SetUpval, code.register(value(frame, source)), 0, 0, { shared: place.variable });
  } else if (place.kind === "field") {
    const [record, given] = values(frame, [place.operands[0], source]);
    code.set(record, { value: unit.slotOf(place.field) }, given);
  } else if (isTextItem(place) && (source.kind === "local" ? frame.carries(source.variable) : isTextItem(source))) {
    const [table, index] = values(frame, place.operands, [source]);
    code.set(table, index, code.keep((into) => character(frame, source, into)));
  } else {
    const [table, index, given] = values(frame, [...place.operands, source]);
    code.set(table, index, stored(frame, place.operands[0].type, given));
  }
}
