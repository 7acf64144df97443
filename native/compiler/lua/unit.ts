// What the back end knows of the whole program.
import { knownObject } from "../form/build.ts";
import type { Datum, Expression, Func, Program, Statement, Variable } from "../form/program.ts";
import { Survey } from "../form/survey.ts";
import type { Field, Type } from "../form/types.ts";
import { eachExpression } from "../form/walk.ts";
import type { Shared } from "./assembler.ts";
import { type Fact, fact } from "./facts.ts";
import { RUNTIME_PREFIX } from "./link.ts";

export interface LuaOptions {
  /**
   * By file, the length from which the arrays that it makes are kept as text. An item then takes little more
   * than its own size rather than 8 bytes, and about twenty instructions to read rather than one.
   */
  readonly packed?: Readonly<Record<string, number>>;
  /** Folders whose code should be small rather than fast. */
  readonly cold?: readonly string[];
}

/** What code can change. A list's type stands for the length of any such list. */
export type Changeable = Variable | Field | Type;

/** The largest functions that are inlined, in expressions: in cold code, in other code, and in its loops. */
const INLINED_SIZES = [4, 32, 130];

export class Unit {
  readonly survey: Survey;
  /** All that code has used so far, and a guess at how often. */
  readonly uses: Map<Shared, number> = new Map();
  readonly carriers: Map<Func, Set<Variable>> = new Map();
  private readonly sizes: Map<Func, number>[] = INLINED_SIZES.map(() => new Map());
  private readonly changes: Map<Func, Set<Changeable>> = new Map();
  private readonly steps: Map<Func, Step> = new Map();
  private readonly ranges: Map<Datum, Fact> = new Map();

  constructor(readonly program: Program, readonly options: LuaOptions) {
    this.survey = new Survey(program);
  }

  use(shared: Shared, depth: number): void {
    this.uses.set(shared, (this.uses.get(shared) ?? 0) + 6 ** Math.min(depth, 2));
  }

  /** A function that runtime/main.ts exports. */
  helper(name: string): Func {
    return this.program.entries.get(RUNTIME_PREFIX + name)!;
  }

  slotOf(field: Field): number {
    return this.survey.fieldsOf(field.owner).indexOf(field) + 1;
  }

  /** The items of an array that nothing writes to. */
  rangeOf(datum: Datum): Fact | undefined {
    if (datum.kind !== "array" || datum.items.length === 0 || this.survey.isWritten(datum)) return undefined;
    return this.ranges.getOrInsertComputed(datum, () => {
      const sorted = Int32Array.from(datum.items).sort();
      return fact(sorted[0], sorted.at(-1)!, sorted.reduce((bits, item) => bits | item));
    });
  }

  /** `caller` is the function being written, and `depth` the number of loops around the call. */
  isWorthInlining(func: Func, caller: Func, depth: number): boolean {
    const isCold = this.options.cold?.some((folder) => `/${caller.at.file}`.includes(`/${folder}/`));
    return this.fits(func, Math.min(depth, 1) + (isCold ? 0 : 1));
  }

  private fits(func: Func, warmth: number): boolean {
    return func.body !== null && this.sizeOf(func, warmth) <= INLINED_SIZES[warmth];
  }

  /** With the functions that would be inlined in it. */
  private sizeOf(func: Func, warmth: number): number {
    const sizes = this.sizes[warmth];
    if (sizes.has(func)) return sizes.get(func)!;
    let size = 0;
    sizes.set(func, Infinity);
    eachExpression(func.body!, (expression) => {
      const callee = calleeOf(expression);
      if (expression.kind !== "local" && expression.kind !== "constant") size++;
      if (callee !== undefined && this.fits(callee, warmth)) size += this.sizeOf(callee, warmth);
    });
    sizes.set(func, size);
    return size;
  }

  /** All that some statements may change, by themselves or through calls. */
  changedBy(statements: readonly Statement[]): (thing: Changeable) => boolean {
    const { changed, callees } = this.stepOf(statements);
    const sets = [changed, ...[...callees].map((callee) => this.changedByCall(callee))];
    return (thing) => sets.some((set) => set.has(thing));
  }

  private changedByCall(func: Func): Set<Changeable> {
    return this.changes.getOrInsertComputed(func, () => {
      const all = new Set<Changeable>();
      const reached = new Set([func]);
      for (const next of reached) {
        const { changed, callees } = this.steps.getOrInsertComputed(next, () => this.stepOf(next.body ?? [], false));
        for (const thing of changed) all.add(thing);
        for (const callee of callees) reached.add(callee);
      }
      return all;
    });
  }

  private stepOf(statements: readonly Statement[], withLocals: boolean = true): Step {
    const step: Step = { changed: new Set(), callees: new Set() };
    eachExpression(statements, (expression) => {
      const [first] = expression.operands;
      if (expression.kind === "call") {
        const callee = calleeOf(expression);
        const callees = callee ? [callee] : this.survey.functions.values().filter(({ type }) => type === first.type);
        for (const func of callees) step.callees.add(func);
        if (callee?.body === null) step.callees.add(this.helper("keepResults"));
      } else if (expression.kind === "operation") {
        if (["push", "pop", "shorten"].includes(expression.operator)) step.changed.add(first.type);
      } else if (expression.kind === "assign") {
        if (first.kind === "field") step.changed.add(first.field);
        if (first.kind === "global" || (first.kind === "local" && withLocals)) step.changed.add(first.variable);
      }
    });
    return step;
  }
}

interface Step {
  readonly changed: Set<Changeable>;
  readonly callees: Set<Func>;
}

/** The function that an expression calls by name. */
export function calleeOf(expression: Expression): Func | undefined {
  return expression.kind === "call" ? knownObject(expression.operands[0]) as Func | undefined : undefined;
}
