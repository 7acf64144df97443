// The C for each primitive, given C for its operands.
import { known, knownObject } from "../form/build.ts";
import { type Operator, WRAPPING } from "../form/operators.ts";
import type { Expression, ExpressionOf } from "../form/program.ts";
import { type ArrayType, type ListType, type RecordType, STRING } from "../form/types.ts";
import { Binding, bound, called, type Code, identifier, infix, integerLiteral, prefixed, primary } from "./syntax.ts";
import { elementType } from "./types.ts";
import type { Unit } from "./unit.ts";

// deno-fmt-ignore
export const SYMBOLS: Readonly<Partial<Record<Operator, string>>> = {
  add: "+", subtract: "-", multiply: "*", and: "&", or: "|", xor: "^",
  less: "<", lessOrEqual: "<=", greater: ">", greaterOrEqual: ">=",
};

// deno-fmt-ignore
const HELPERS: Readonly<Partial<Record<Operator, string>>> = {
  wrappingAdd: "ds_add", wrappingSubtract: "ds_subtract", wrappingMultiply: "ds_multiply", wrappingNegate: "ds_negate",
  abs: "ds_abs", wrappingAbs: "ds_abs", min: "ds_min", max: "ds_max", leadingZeros: "ds_leading_zeros",
  fixedMul: "ds_fixed_mul", fixedQuotient: "ds_fixed_quotient",
  unsignedLess: "ds_unsigned_less", unsignedDivide: "ds_unsigned_divide",
  decimal: "ds_decimal", character: "ds_character", slice: "ds_slice", text: "ds_text", fail: "ds_fail",
};

export function operationCode(expression: ExpressionOf<"operation">, codes: readonly Code[], unit: Unit): Code {
  const { type, operands } = expression;
  const [a, b] = codes;
  // Damaged data can break a promise, and wrapping costs under 2% more than leaving the result undefined.
  // Constants are left unfolded only where they overflow, which a C compiler would refuse.
  const wraps = unit.checks !== "all" || operands.every(({ kind }) => kind === "constant");
  const operator = wraps && WRAPPING[expression.operator] || expression.operator;
  if (operator in SYMBOLS) return infix(a, SYMBOLS[operator]!, b);
  if (operator in HELPERS) return called(HELPERS[operator]!, codes);
  switch (operator) {
    case "negate":
      return prefixed("-", a);
    case "complement":
      return prefixed("~", a);
    case "not":
      return prefixed("!", a);
    case "shiftLeft":
      return called("ds_shift_left", [a, shiftCount(operands[1], b)]);
    case "shiftRight":
      return infix(a, ">>", shiftCount(operands[1], b));
    case "shiftRightUnsigned":
    case "wrappingShiftRightUnsigned":
      return called("ds_shift_unsigned", [a, shiftCount(operands[1], b)]);
    case "divide":
    case "remainder":
      // Division by a constant becomes a multiplication, on any processor.
      if (Number(known(operands[1])) > 0) return infix(a, operator === "divide" ? "/" : "%", b);
      return called(`ds_${operator}`, codes);
    case "equal":
    case "notEqual":
      if (operands[0].type !== STRING || operands.some((operand) => known(operand) === null)) {
        return infix(a, operator === "equal" ? "==" : "!=", b);
      }
      return operator === "equal" ? called("ds_same", codes) : prefixed("!", called("ds_same", codes));
    case "length":
      return lengthCode(operands[0], a);
    case "join":
      return called("ds_join", [String(codes.length), ...codes]);
    case "asBytes":
      return prefixed("(const uint8_t *)", a);
    case "newRecord":
    case "newList": {
      const made = type as RecordType | ListType;
      const size = `sizeof(struct ${unit.types.name(made)})`;
      return prefixed(`(${unit.types.of(type)})`, called("ds_allocate", ["1", size, unit.types.tracer(made)]));
    }
    case "newArray":
      return prefixed(`(${unit.types.of(type)})`, called("ds_allocate", [a, `sizeof(${elementType(type)})`, "NULL"]));
    case "fill":
      return called(`ds_fill_${(type as ArrayType).element}`, codes);
    case "copy":
    case "copyWithin":
      return called(operator === "copy" ? "ds_copy" : "ds_copy_within", [
        ...codes,
        `sizeof(${elementType(operands[0].type)})`,
      ]);
    case "push":
    case "pop":
      return called(`${unit.types.name(operands[0].type as ListType)}_${operator}`, codes);
    case "shorten":
      return { text: `${lengthCode(operands[0], a).text} = ${bound(b)}`, binding: Binding.Comma };
    default:
      throw new Error(`no C for ${operator}`);
  }
}

function shiftCount(count: Expression, code: Code): Code {
  const value = known(count);
  return typeof value === "number" ? integerLiteral(value & 31) : infix(code, "&", integerLiteral(31));
}

export function lengthCode(container: Expression, code: Code): Code {
  const datum = knownObject(container);
  if (datum?.kind === "array") return integerLiteral(datum.items.length);
  return container.type.kind === "list" ? memberCode(code, "length") : called("engine_length", [code]);
}

/** `(&a)->b` is written `a.b`. */
export function memberCode(object: Code, name: string): Code {
  const isAddress = object.binding === Binding.Prefix && object.text.startsWith("&");
  return primary((isAddress ? `${object.text.slice(1)}.` : `${bound(object, Binding.Primary)}->`) + identifier(name));
}

export function elementCode({ operands }: Expression, [container, index]: readonly Code[], unit: Unit): Code {
  const { type } = operands[0];
  if (type === STRING) return called("ds_code", [container, index]);
  if (type.kind !== "list") return primary(`${bound(container, Binding.Primary)}[${bound(index)}]`);
  const list = knownObject(operands[0]);
  const run = list?.kind === "list" ? unit.statics.run(list) : undefined;
  if (run !== undefined) {
    const row = run.first === 0 ? index : infix(integerLiteral(run.first), "+", index);
    return prefixed("&", primary(`${run.array}[${bound(row)}]`));
  }
  const items = list?.kind === "list" ? unit.statics.items(list) : undefined;
  return primary(`${items ?? memberCode(container, "items").text}[${bound(index)}]`);
}
