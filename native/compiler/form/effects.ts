// Which operands must be evaluated in order, for a back end whose language leaves the order open.
import { knownObject } from "./build.ts";
import { OPERATORS } from "./operators.ts";
import type { Expression, Func, Variable } from "./program.ts";
import { eachExpression } from "./walk.ts";

export interface Effect {
  /** Of anything but locals. A broken promise counts as reading, and failing or calling the host as writing. */
  readonly reads: boolean;
  readonly writes: boolean;
  readonly localsRead: readonly Variable[];
  readonly localsWritten: readonly Variable[];
}

export const READS_MEMORY: Effect = { reads: true, writes: false, localsRead: [], localsWritten: [] };

/** Whether the result could depend on which of the two comes first. */
export function conflict(a: Effect, b: Effect): boolean {
  return disturbs(a, b) || disturbs(b, a);
}

function disturbs(a: Effect, b: Effect): boolean {
  return (a.writes && (b.reads || b.writes)) || a.localsWritten.some((variable) => b.localsRead.includes(variable));
}

export class Effects {
  /** Functions that write nothing but their own locals. */
  private readonly pure: Set<Func>;
  private readonly cache: Map<Expression, Effect> = new Map();

  constructor(functions: Iterable<Func>) {
    this.pure = new Set([...functions].filter((func) => func.replaceableAs === undefined));
    for (let before = Infinity; this.pure.size < before;) {
      before = this.pure.size;
      for (const func of this.pure) {
        eachExpression(func.body!, (expression) => this.writesItself(expression) && this.pure.delete(func));
      }
    }
  }

  of(expression: Expression): Effect {
    return this.cache.getOrInsertComputed(expression, () => {
      const parts = expression.operands.map((operand) => this.of(operand));
      const place = expression.kind === "assign" ? expression.operands[0] : undefined;
      return {
        reads: readsItself(expression) || parts.some((part) => part.reads),
        writes: this.writesItself(expression) || parts.some((part) => part.writes),
        localsRead: expression.kind === "local" ? [expression.variable] : parts.flatMap((part) => part.localsRead),
        localsWritten: parts.flatMap((part) => part.localsWritten).concat(
          place?.kind === "local" ? place.variable : [],
        ),
      };
    });
  }

  private writesItself(expression: Expression): boolean {
    switch (expression.kind) {
      case "assign":
        return expression.operands[0].kind !== "local";
      case "call":
        return !this.pure.has(knownObject(expression.operands[0]) as Func);
      case "operation":
        return OPERATORS[expression.operator].effect === "writes";
      default:
        return false;
    }
  }
}

function readsItself(expression: Expression): boolean {
  if (expression.kind !== "operation") return ["global", "field", "element", "call"].includes(expression.kind);
  return OPERATORS[expression.operator].effect === "reads" ||
    ["divide", "remainder", "fixedQuotient", "unsignedDivide", "text"].includes(expression.operator);
}
