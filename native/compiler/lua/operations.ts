// The primitives of strings, arrays, lists and records. Most are functions of the runtime.
import { zeroOf } from "../form/build.ts";
import { OPERATORS } from "../form/operators.ts";
import type { Expression, ExpressionOf, Value } from "../form/program.ts";
import { type ArrayType, BYTES, type RecordType, STRING } from "../form/types.ts";
import { apply } from "./arithmetic.ts";
import { callHelper, expand } from "./calls.ts";
import { BATCH, Op, sizeCode } from "./chunk.ts";
import type { Code, Operand } from "./code.ts";
import { callString, compute, stored, values } from "./expressions.ts";
import { ELEMENTS, NATURAL } from "./facts.ts";
import type { Frame } from "./frame.ts";
import { LENGTH } from "./primitives.ts";
import { holdsText } from "./text_arrays.ts";

export function operation(frame: Frame, expression: ExpressionOf<"operation">, into: number): Operand {
  const { code } = frame;
  const { operator, operands, type } = expression;
  if (operator === "join") return join(frame, operands, into);
  if (operator === "decimal") return join(frame, [expression], into);
  if (operator === "length" && [STRING, BYTES].includes(operands[0].type)) {
    return code.learn(callString(frame, "len", operands, into), NATURAL);
  }
  const given = values(frame, operands);
  if (OPERATORS[operator].fold !== undefined) return apply(frame, operator, given, into);
  switch (operator) {
    case "length":
      return code.get(given[0], LENGTH, into, NATURAL);
    case "newRecord":
      return newRecord(frame, type as RecordType);
    case "newArray":
      return newArray(frame, expression, given[0]);
    case "fill":
      return callHelper(frame, operator, given.with(1, stored(frame, type, given[1])));
    case "copy":
      return callHelper(frame, operands[1].type === BYTES ? "copyBytes" : operator, given);
    case "character":
    case "push":
    case "pop":
    case "fail":
      return expand(frame, operator, given, into);
    default:
      return callHelper(frame, operator, given);
  }
}

/** CONCAT writes numbers in decimal by itself. */
function join(frame: Frame, parts: readonly Expression[], into: number): Operand {
  const { code } = frame;
  const first = code.top;
  for (const part of parts) {
    const isNumber = part.kind === "operation" && part.operator === "decimal";
    code.push((next) => compute(frame, isNumber ? part.operands[0] : part, next));
  }
  while (code.top < first + 2) code.push(() => ({ value: "" }));
  return code.write(Op.Concat, into, first, code.top - 1);
}

/** Stores items from key 1 in the table in the last register. */
export function setItems<T>(code: Code, items: readonly T[], compute: (item: T, into: number) => Operand): void {
  const table = code.top - 1;
  items.forEach((item, index) => {
    code.push((into) => compute(item, into));
    if ((index + 1) % BATCH !== 0 && index + 1 < items.length) return;
    code.emit(Op.SetList, table, 0, index);
    code.top = table + 1;
  });
}

function newRecord({ code, unit }: Frame, type: RecordType): Operand {
  const fields = unit.survey.fieldsOf(type);
  const record = code.push((into) => code.write(Op.NewTable, into, sizeCode(fields.length), 0));
  setItems(code, fields, (field) => ({ value: (zeroOf(field.type) as { value: Value }).value }));
  return record;
}

function newArray(frame: Frame, { type, at }: ExpressionOf<"operation">, length: Operand): Operand {
  const [, shortest] =
    Object.entries(frame.unit.options.packed ?? {}).find(([file]) => `/${at.file}`.endsWith(`/${file}`)) ?? [];
  const { element } = type as ArrayType;
  if (holdsText(type) || shortest === undefined) {
    return callHelper(frame, "newArray", [length, { value: holdsText(type) ? "\0" : 0 }]);
  }
  const { low, high } = ELEMENTS[element];
  const width = Math.log2(high - low + 1) / 8;
  return callHelper(frame, "newColdArray", [length, { value: shortest }, { value: width }, { value: low }]);
}
