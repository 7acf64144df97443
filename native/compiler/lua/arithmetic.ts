// Integer primitives on a machine that can only add, subtract, multiply and divide.
import { type Operator, OPERATORS } from "../form/operators.ts";
import { callHelper, expand } from "./calls.ts";
import { Op } from "./chunk.ts";
import type { Operand } from "./code.ts";
import { type Fact, fact, isWithin, resultOf, trailingZeros } from "./facts.ts";
import type { Frame } from "./frame.ts";

// deno-fmt-ignore
const INSTRUCTIONS: Partial<Record<Operator, Op>> = {
  add: Op.Add, wrappingAdd: Op.Add, subtract: Op.Sub, wrappingSubtract: Op.Sub,
  multiply: Op.Mul, wrappingMultiply: Op.Mul, divide: Op.Div,
};

/** A mask in more pieces than this is left to the general routine. */
const MOST_RUNS = 3;
const FRACTION = fact(-65535, 65535);

export function apply(frame: Frame, operator: Operator, operands: readonly Operand[], into: number): Operand {
  const { code } = frame;
  const [x, y] = operands.map((operand) => code.numberOf(operand));
  const isKnown = x !== undefined && (operands.length === 1 || y !== undefined);
  const folded = isKnown ? OPERATORS[operator].fold!(x, y!) as number : NaN;
  if ((folded | 0) === folded) return { value: folded | 0 };
  const known = resultOf(operator, ...operands.map((operand) => code.factOf(operand)));
  if (known.low === known.high) return { value: known.low };
  const [a, b] = operands.map((operand, index): Operand =>
    [x, y][index] === undefined ? operand : { value: [x, y][index]! }
  );
  return code.learn(code.scoped(() => lower(frame, operator, a, b, into, known)), known);
}

function lower(frame: Frame, operator: Operator, a: Operand, b: Operand, into: number, known: Fact): Operand {
  const { code } = frame;
  const step = (inner: Operator, ...operands: Operand[]): Operand =>
    code.keep((to) => apply(frame, inner, operands, to));
  const op = INSTRUCTIONS[operator];
  if (op !== undefined) {
    const identity = op === Op.Add || op === Op.Sub ? 0 : 1;
    if (b.value === identity) return a;
    if (a.value === identity && (op === Op.Add || op === Op.Mul)) return b;
    if (op === Op.Div && b.value === 0) return expand(frame, "fail", [{ value: "division by zero" }], into);
    return code.write(op, into, code.operand(a), code.operand(b), known);
  }
  const isDisjoint = b !== undefined && (code.factOf(a).bits & code.factOf(b).bits) === 0;
  switch (operator) {
    case "negate":
    case "wrappingNegate":
      return code.write(Op.Unm, into, code.register(a), 0, known);
    case "complement":
      return apply(frame, "wrappingSubtract", [{ value: -1 }, a], into);
    case "remainder":
      if (code.factOf(a).low >= 0 && code.factOf(a).high < code.factOf(b).low) return a;
      return apply(frame, "subtract", [a, step("multiply", step("divide", a, b), b)], into);
    case "and":
      return a.register === undefined ? and(frame, b, a, into) : and(frame, a, b, into);
    case "or":
    case "xor": {
      if (isDisjoint) return apply(frame, "wrappingAdd", [a, b], into);
      const common = step("wrappingMultiply", step("and", a, b), { value: operator === "or" ? 1 : 2 });
      return apply(frame, "wrappingAdd", [a, step("wrappingSubtract", b, common)], into);
    }
    case "shiftRight": {
      const count = Number(b.value) & 31;
      const isExact = b.register === undefined && count < 31 && trailingZeros(code.factOf(a).bits) >= count;
      return isExact ? apply(frame, "divide", [a, { value: 1 << count }], into) : expand(frame, operator, [a, b], into);
    }
    case "fixedMul":
      return fixedMul(frame, a, b, into);
    case "wrappingAbs":
      return expand(frame, "abs", [a], into);
    case "wrappingShiftRightUnsigned":
      return expand(frame, "shiftRightUnsigned", [a, b], into);
    case "leadingZeros":
      return callHelper(frame, operator, [a]);
    case "fixedQuotient":
      return callHelper(frame, operator, [a, b]);
    default:
      return expand(frame, operator, [a, b], into);
  }
}

function fixedMul(frame: Frame, a: Operand, b: Operand, into: number): Operand {
  const { code } = frame;
  const [x, y] = [code.factOf(a), code.factOf(b)];
  if (Math.max(-x.low, x.high) * Math.max(-y.low, y.high) < 2 ** 31) return expand(frame, "mulSmall", [a, b], into);
  if (trailingZeros(x.bits) >= 16) return expand(frame, "mulWhole", [a, b], into);
  if (trailingZeros(y.bits) >= 16) return expand(frame, "mulWhole", [b, a], into);
  if (isWithin(y, FRACTION)) return expand(frame, "mulFraction", [a, b], into);
  if (isWithin(x, FRACTION)) return expand(frame, "mulFraction", [b, a], into);
  const pair = a.register === undefined ? [b, a] : [a, b];
  return code.depth > 0 ? expand(frame, "fixedMul", pair, into) : callHelper(frame, "fixedMul", pair);
}

/** The runs of ones in a mask, each from one bit up to another. Bits that cannot be set join or lengthen them. */
export function runsOf(mask: number, possible: number): [from: number, to: number][] {
  const runs: [number, number][] = [];
  const wide = mask | ~possible;
  for (let from = 0, to = 0; from < 32; from = ++to) {
    while (to < 32 && (wide >> to & 1) === 1) to++;
    const wanted = (2 ** to - 2 ** from) & mask & possible;
    const lowest = trailingZeros(wanted);
    if (wanted !== 0) runs.push((wanted & wanted - 1) === 0 ? [lowest, lowest + 1] : [from, to]);
  }
  return runs;
}

function and(frame: Frame, a: Operand, b: Operand, into: number): Operand {
  const { code } = frame;
  const { bits } = code.factOf(a);
  const runs = typeof b.value === "number" ? runsOf(b.value, bits) : undefined;
  if (runs === undefined || runs.length > MOST_RUNS) {
    return code.depth > 0 ? expand(frame, "and", [a, b], into) : callHelper(frame, "and", [a, b]);
  }
  if ((bits & ~(b.value as number)) === 0) return a;

  const below = (bit: number, to: number): Operand =>
    bit === 32 ? a : expand(frame, bit === 31 ? "withoutSign" : "lowBits", [a, { value: 1 << bit }], to);

  function run([from, to]: [number, number], target: number): Operand {
    if (from === 0) return below(to, target);
    if (to === from + 1) return expand(frame, "oneBit", [a, { value: 1 << from }, { value: 1 << (31 - from) }], target);
    return code.scoped(() =>
      expand(frame, "highBits", [code.keep((next) => below(to, next)), { value: 1 << from }], target)
    );
  }

  if (runs.length === 1) return run(runs[0], into);
  const [last, ...others] = runs.map((bounds) => code.keep((next) => run(bounds, next)));
  const sum = others.reduce((x, y) => code.keep((next) => apply(frame, "wrappingAdd", [x, y], next)));
  return apply(frame, "wrappingAdd", [sum, last], into);
}
