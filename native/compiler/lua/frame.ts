// One function's body as it is written, by itself or inside a caller's.
import type { Expression, Func, Label as Jump, Variable } from "../form/program.ts";
import { eachExpression } from "../form/walk.ts";
import { evaluate } from "../form/build.ts";
import type { Code, Label, Operand } from "./code.ts";
import { carriersOf } from "./text_arrays.ts";
import type { Unit } from "./unit.ts";

/** Writes a `return`. */
export type Exit = (frame: Frame, value: Expression | null) => void;

export class Frame {
  readonly variables: Map<Variable, Operand> = new Map();
  readonly jumps: Map<Jump, { readonly break: Label; readonly continue?: Label }> = new Map();
  /** The registers of its own variables that are assigned to. A caller's cannot change while this runs. */
  private readonly changing: Set<number> = new Set();

  constructor(
    readonly unit: Unit,
    readonly code: Code,
    readonly func: Func,
    readonly exit: Exit,
    readonly caller: Frame | null = null,
  ) {}

  /** Whether a variable holds an item of a text array as it is. */
  carries(variable: Variable): boolean {
    return this.unit.carriers.getOrInsertComputed(this.func, carriersOf).has(variable);
  }

  outermost(): Func {
    return this.caller?.outermost() ?? this.func;
  }

  isInside(func: Func): boolean {
    return this.func === func || (this.caller?.isInside(func) ?? false);
  }

  /**
   * Gives a variable its first value. One that never changes may stand for a constant or share a register, and any
   * may take over a register from `free` up, which nothing else refers to.
   */
  bind(
    variable: Variable,
    value: Operand,
    free: number,
    changes: boolean = this.unit.survey.assigned.has(variable),
  ): void {
    const { register } = value;
    const isOwn = register !== undefined && register >= free;
    const isShared = !changes && (register === undefined || !this.changing.has(register));
    const place = isOwn || isShared ? value : this.code.push(() => value);
    if (changes) this.changing.add(place.register!);
    else if (isOwn || !isShared) this.changing.delete(place.register!);
    this.variables.set(variable, place);
  }

  /** Whether any of the expressions assigns to the variable in a register. */
  disturbs(expressions: readonly Expression[], register: number): boolean {
    let found = false;
    if (!this.changing.has(register)) return false;
    eachExpression(expressions.map(evaluate), ({ kind, operands: [place] }) => {
      found ||= kind === "assign" && place.kind === "local" &&
        this.variables.get(place.variable)?.register === register;
    });
    return found;
  }
}
