// A function's body as C.
import { known, leaves } from "../form/build.ts";
import type { Expression, Func, Label, Loop, Statement, Variable } from "../form/program.ts";
import { Expressions } from "./expressions.ts";
import { bound, declaration, indent, integerLiteral, Names } from "./syntax.ts";
import type { Unit } from "./unit.ts";

/** A loop or switch that is being written, with the labels of any jumps that C can make only by `goto`. */
interface Target {
  readonly label: Label;
  readonly isLoop: boolean;
  break?: string;
  continue?: string;
}

export class Body {
  /** Declared, in order. */
  readonly parameters: string[];
  readonly lines: string[];
  private readonly expressions: Expressions;
  private readonly targets: Target[] = [];
  private readonly labels: Names = new Names();
  private names: Names;

  constructor(func: Func, private readonly unit: Unit) {
    this.expressions = new Expressions(unit);
    this.names = new Names(unit.names);
    this.parameters = func.parameters.map((parameter) => this.declare(parameter));
    const lines = func.body!.flatMap((statement) => this.statement(statement));
    this.lines = indent([...this.expressions.temporaries, ...lines]);
  }

  private declare(variable: Variable): string {
    const type = this.unit.types.of(variable.type);
    const name = this.names.claim(variable.name);
    this.expressions.variables.set(variable, name);
    return declaration(type, name);
  }

  private scoped<T>(work: () => T): T {
    const outer = this.names;
    this.names = new Names(outer);
    const result = work();
    this.names = outer;
    return result;
  }

  private block(statements: readonly Statement[]): string[] {
    return this.scoped(() => indent(statements.flatMap((statement) => this.statement(statement))));
  }

  /** The lines that `write` makes of an expression, after the steps that it needs. */
  private using(expression: Expression, write: (text: string) => string[]): string[] {
    const [steps, code] = this.expressions.apart(() => this.expressions.value(expression));
    return [...steps.map((step) => `${step};`), ...write(bound(code))];
  }

  private effects(expression: Expression): string[] {
    return this.expressions.apart(() => this.expressions.discard(expression))[0];
  }

  private statement(statement: Statement): string[] {
    switch (statement.kind) {
      case "let":
        return this.using(statement.value, (value) => [`${this.declare(statement.variable)} = ${value};`]);
      case "evaluate":
        return this.effects(statement.value).map((step) => `${step};`);
      case "return":
        return statement.value === null ? ["return;"] : this.using(statement.value, (value) => [`return ${value};`]);
      case "if":
        return this.using(statement.condition, (test) => this.branches(test, statement.whenTrue, statement.whenFalse));
      case "loop":
        return this.scoped(() => this.loop(statement));
      case "switch":
        return this.using(statement.value, (value) => this.switch(value, statement));
      default:
        return [this.jump(statement.kind, statement.label)];
    }
  }

  private branches(test: string, whenTrue: readonly Statement[], whenFalse: readonly Statement[]): string[] {
    const [first, second] = [this.block(whenTrue), this.block(whenFalse)];
    if (second.length === 0) {
      const isShort = first.length === 1 && whenTrue[0].kind !== "let" && whenTrue[0].kind !== "if";
      return isShort ? [`if (${test}) ${first[0].trim()}`] : [`if (${test}) {`, ...first, "}"];
    }
    if (whenFalse.length > 1 || whenFalse[0].kind !== "if" || !second[0].startsWith("  if (")) {
      return [`if (${test}) {`, ...first, "} else {", ...second, "}"];
    }
    const [chained, ...rest] = second.map((line) => line.slice(2));
    return [`if (${test}) {`, ...first, `} else ${chained}`, ...rest];
  }

  private loop(loop: Loop): string[] {
    const start = loop.start.flatMap((statement) => this.statement(statement));
    const test = this.expressions.whole(loop.condition).text;
    const step = loop.step === null ? "" : this.effects(loop.step).join(", ");
    const target: Target = { label: loop.label, isLoop: true };
    this.targets.push(target);
    let body = this.block(loop.body);
    this.targets.pop();
    if (target.continue) body = indent(["{", ...body, "}", `${target.continue}:;`]);

    const first = start.length === 1 ? start.pop()! : ";";
    const head = first === ";" && step === ""
      ? `while (${test}) {`
      : `for (${first} ${known(loop.condition) === true ? "" : test}; ${step}) {`;
    const lines = loop.testsFirst ? [head, ...body, "}"] : ["do {", ...body, `} while (${test});`];
    return [...start.length > 0 ? ["{", ...indent([...start, ...lines]), "}"] : lines, ...exit(target)];
  }

  private switch(value: string, { label, cases }: Extract<Statement, { kind: "switch" }>): string[] {
    const target: Target = { label, isLoop: false };
    this.targets.push(target);
    const lines = cases.flatMap(({ values, body }, index) => {
      const labels = values.map((value) => value === null ? "default:" : `case ${integerLiteral(value).text}:`);
      const falls = !leaves(body) && index < cases.length - 1;
      const last = falls ? ["  DS_FALL_THROUGH;", "}"] : ["}"];
      return [...labels.slice(0, -1), `${labels.at(-1)} {`, ...this.block(body), ...last];
    });
    this.targets.pop();
    return [`switch (${value}) {`, ...indent(lines), "}", ...exit(target)];
  }

  private jump(kind: "break" | "continue", label: Label): string {
    const innermost = this.targets.findLast(({ isLoop }) => isLoop || kind === "break")!;
    if (innermost.label === label) return `${kind};`;
    const target = this.targets.find((target) => target.label === label)!;
    return `goto ${target[kind] ??= this.labels.claim(`${kind}_${label.description ?? "outer"}`)};`;
  }
}

function exit(target: Target): string[] {
  return target.break ? [`${target.break}:;`] : [];
}
