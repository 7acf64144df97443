// Expressions as C. C leaves the order of operands open, so one whose value could depend on it is first put in a
// temporary. Such steps become statements where they can, and go before a comma where they cannot.
import { integer, known } from "../form/build.ts";
import { conflict, type Effect, READS_MEMORY } from "../form/effects.ts";
import type { Expression, Variable } from "../form/program.ts";
import { hasValue, type Type } from "../form/types.ts";
import { type Check, checksOf } from "./checks.ts";
import { elementCode, memberCode, operationCode, SYMBOLS } from "./operations.ts";
import { Binding, bound, called, type Code, declaration, infix, prefixed, primary } from "./syntax.ts";
import type { Unit } from "./unit.ts";

export class Expressions {
  /** Declarations for the top of the function. */
  readonly temporaries: string[] = [];
  readonly variables: Map<Variable, string> = new Map();
  private steps: string[] = [];

  constructor(private readonly unit: Unit) {}

  /** Runs `work`, and gives the steps that must come before its result. */
  apart<T>(work: () => T): [steps: string[], result: T] {
    const outer = this.steps;
    const steps = this.steps = [];
    const result = work();
    this.steps = outer;
    return [steps, result];
  }

  /** As one C expression, for a place where it may be evaluated any number of times. */
  whole(expression: Expression): Code {
    const [steps, code] = this.apart(() => this.value(expression));
    return steps.length === 0 ? code : { text: [...steps, code.text].join(", "), binding: Binding.Comma };
  }

  /** Adds the steps that do what the expression does. */
  discard(expression: Expression): void {
    if (expression.kind === "sequence") return expression.operands.forEach((operand) => this.discard(operand));
    if (expression.kind === "constant" || expression.kind === "local") return;
    const code = this.value(expression);
    const isAction = !hasValue(expression.type) || (this.unit.effects.of(expression).writes && isCall(expression));
    this.steps.push(isAction ? code.text : prefixed("(void)", code).text);
  }

  value(expression: Expression): Code {
    const { unit } = this;
    switch (expression.kind) {
      case "constant":
        return unit.statics.value(expression.value);
      case "local":
        return primary(this.variables.getOrInsertComputed(expression.variable, ({ type }) => this.temporary(type)));
      case "global":
        return primary(unit.statics.name(expression.variable));
      case "choice":
        return this.choice(expression);
      case "assign":
        return this.assignment(expression.operands[0], expression.operands[1]);
      case "sequence":
        for (const operand of expression.operands.slice(0, -1)) this.discard(operand);
        return this.value(expression.operands.at(-1)!);
      default:
        return this.combine(expression, this.operands(expression, expression.operands));
    }
  }

  private combine(expression: Expression, codes: readonly Code[]): Code {
    switch (expression.kind) {
      case "field":
        return memberCode(codes[0], expression.field.name);
      case "element":
        return elementCode(expression, codes, this.unit);
      case "operation":
        return operationCode(expression, codes, this.unit);
      case "call":
        return called(bound(codes[0], Binding.Primary), codes.slice(1));
      default:
        return this.value(expression);
    }
  }

  /** Code for each operand, which C may evaluate in any order. The steps so far then include the user's checks. */
  private operands(user: Expression, operands: readonly Expression[]): Code[] {
    const checks: Check[] = checksOf(user, this.unit.checks);
    const effects: Effect[] = operands.map((operand) => this.unit.effects.of(operand));
    // A list's items may move, and C may load their address whenever it likes.
    if (user.kind === "element" && operands[0].type.kind === "list") effects.push(READS_MEMORY);
    const codes = operands.map((operand, index) => {
      const code = this.value(operand);
      if (known(operand) === null && index === 0) return prefixed(`(${this.unit.types.of(operand.type)})`, code);
      const isRepeated = checks.length > 0 && !["constant", "local"].includes(operand.kind);
      const isOrdered = effects.some((later, position) => position > index && conflict(effects[index], later));
      return isRepeated || isOrdered ? this.held(code, operand.type) : code;
    });
    this.steps.push(...checks.map((check) => check(codes)));
    return codes;
  }

  private held(code: Code, type: Type): Code {
    if (/^ds_\d+$/.test(code.text)) return code;
    const name = this.temporary(type);
    this.steps.push(`${name} = ${bound(code)}`);
    return primary(name);
  }

  private temporary(type: Type): string {
    const name = `ds_${this.temporaries.length + 1}`;
    this.temporaries.push(`${declaration(this.unit.types.of(type), name)};`);
    return name;
  }

  private choice({ operands: [test, whenTrue, whenFalse] }: Expression): Code {
    const condition = this.value(test);
    if (known(whenFalse) === false) return infix(condition, "&&", this.whole(whenTrue));
    if (known(whenTrue) === true) return infix(condition, "||", this.whole(whenFalse));
    const [first, second] = [whenTrue, whenFalse].map((branch) => {
      const code = this.whole(branch);
      return hasValue(branch.type) || isCall(branch) ? code : prefixed("(void)", code);
    });
    return {
      text: `${bound(condition, Binding.Or)} ? ${bound(first, Binding.Or)} : ${bound(second)}`,
      binding: Binding.Choice,
    };
  }

  private assignment(place: Expression, value: Expression): Code {
    const update = this.update(place, value);
    const codes = this.operands(place, [...place.operands, update?.operand ?? narrowed(place, value)]);
    const [target, source] = [this.combine(place, codes).text, bound(codes.at(-1)!)];
    const symbol = update?.symbol ?? "";
    const isStep = source === "1" && (symbol === "+" || symbol === "-");
    return { text: isStep ? target + symbol + symbol : `${target} ${symbol}= ${source}`, binding: Binding.Comma };
  }

  /** The parts of an assignment that can be written like `a += b`. */
  private update(place: Expression, value: Expression): { symbol: string; operand: Expression } | undefined {
    if (this.unit.checks !== "none" || value.kind !== "operation" || value.type.kind !== "int") return undefined;
    const symbol = SYMBOLS[value.operator];
    const { writes, localsWritten } = this.unit.effects.of(value);
    if (symbol === undefined || writes || localsWritten.length > 0 || !same(place, value.operands[0])) return undefined;
    return { symbol, operand: narrowed(place, value.operands[1]) };
  }
}

function isCall(expression: Expression): boolean {
  return expression.kind === "call" ||
    (expression.kind === "operation" && ["fill", "pop", "push", "fail"].includes(expression.operator));
}

/** Whether two expressions are plainly the same. */
function same(a: Expression, b: Expression): boolean {
  const detail = (node: Expression): unknown =>
    "variable" in node
      ? node.variable
      : "field" in node
      ? node.field
      : "operator" in node
      ? node.operator
      : known(node);
  return a.kind === b.kind && detail(a) === detail(b) && a.operands.length === b.operands.length &&
    a.operands.every((operand, index) => same(operand, b.operands[index]));
}

/** A constant as a narrow array will hold it, since C compilers object to one that changes on the way. */
function narrowed(place: Expression, value: Expression): Expression {
  const type = place.kind === "element" ? place.operands[0].type : undefined;
  if (type?.kind !== "array") return value;
  if (value.kind === "choice") {
    return {
      ...value,
      operands: value.operands.map((operand, index) => index > 0 ? narrowed(place, operand) : operand),
    };
  }
  const number = known(value);
  if (typeof number !== "number") return value;
  const spare = 32 - Number(type.element.replace(/\D/g, ""));
  return integer(type.element.startsWith("u") ? number << spare >>> spare : number << spare >> spare);
}
