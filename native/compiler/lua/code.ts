// Writes instructions, and follows what is known of each register along the way. Registers are a stack.
//
// Whatever computes a value takes `into`, a register that it may write only after all its reading is done. It leaves
// `top` as it found it, and returns where the value is: a constant, a variable, `into`, or a register above `top`.
import type { Value } from "../form/program.ts";
import { Assembly, type Line, type Shared } from "./assembler.ts";
import { Op } from "./chunk.ts";
import { ANY, both, either, type Fact, fact } from "./facts.ts";

export type Operand =
  | { readonly register: number; readonly value?: undefined }
  | { readonly register?: undefined; readonly value: Value };

export class Label {
  readonly line: Line = { op: Op.Move, a: 0, b: 0, c: 0, isLabel: true };
  /** What all the jumps to it so far agree on. */
  facts: Fact[] | null = null;
}

export class Code extends Assembly {
  top: number = 0;
  /** By register. Null where control cannot reach, and then nothing is written. */
  facts: Fact[] | null = [];
  /** How many loops enclose the code being written. */
  depth: number = 0;
  /** What has been loaded ahead of a loop. */
  readonly hoisted: Map<Shared, { readonly register: number; readonly line: Line }> = new Map();

  constructor(name: string, parameters: number, private readonly onUse: (shared: Shared, depth: number) => void) {
    super(name, parameters);
  }

  emit(op: Op, a: number, b: number = 0, c: number = 0, more?: Partial<Line>): void {
    if (this.facts === null) return;
    this.lines.push({ op, a, b, c, ...more });
    this.frameSize = Math.max(this.frameSize, this.top, a + 1);
    if (more?.shared) this.onUse(more.shared, this.depth);
    if (op === Op.Return) this.facts = null;
  }

  /** An instruction whose result is in `into`. */
  write(op: Op, into: number, b: number, c: number, known: Fact = ANY, more?: Partial<Line>): Operand {
    this.emit(op, into, b, c, more);
    if (this.facts !== null) this.facts[into] = known;
    return { register: into };
  }

  factOf({ register, value }: Operand): Fact {
    if (register !== undefined) return this.facts?.[register] ?? ANY;
    return typeof value === "number" ? fact(value, value) : ANY;
  }

  /** An integer's value, if it can have only one. */
  numberOf(operand: Operand): number | undefined {
    const { low, high } = this.factOf(operand);
    return low === high ? low : undefined;
  }

  learn(operand: Operand, known: Fact): Operand {
    if (operand.register !== undefined && this.facts !== null) {
      this.facts[operand.register] = both(this.factOf(operand), known);
    }
    return operand;
  }

  move(into: number, from: Operand): Operand {
    const { register, value } = from;
    const known = this.factOf(from);
    if (register === into) return from;
    if (register !== undefined) return this.write(Op.Move, into, register, 0, known);
    if (value === null) return this.write(Op.LoadNil, into, into, 0);
    if (typeof value === "boolean") return this.write(Op.LoadBool, into, Number(value), 0);
    if (typeof value === "object") return this.move(into, this.load(value, into));
    return this.write(Op.LoadK, into, 0, 0, known, { constant: value });
  }

  load(shared: Shared, into: number): Operand {
    const hoisted = this.hoisted.get(shared);
    if (hoisted === undefined || this.facts === null) return this.write(Op.GetUpval, into, 0, 0, ANY, { shared });
    if (hoisted.line.isLabel) this.onUse(shared, this.depth - 1);
    Object.assign(hoisted.line, { isLabel: false, shared });
    return { register: hoisted.register };
  }

  /** Sets a register aside for something. It is loaded here if later code turns out to want it. */
  hoist(shared: Shared): void {
    const register = this.push((into) => this.write(Op.GetUpval, into, 0, 0, ANY, { isLabel: true })).register!;
    this.hoisted.set(shared, { register, line: this.lines.at(-1)! });
  }

  /** Computes a value, and keeps its register if it needs one. */
  keep(compute: (into: number) => Operand): Operand {
    const result = compute(this.top);
    this.top = Math.max(this.top, (result.register ?? -1) + 1);
    return result;
  }

  /** Computes a value in the next register. */
  push(compute: (into: number) => Operand): Operand {
    const result = this.move(this.top, compute(this.top));
    this.top++;
    return result;
  }

  /** Frees the registers that some work takes. */
  scoped<T>(work: () => T): T {
    const { top } = this;
    const result = work();
    this.top = top;
    return result;
  }

  register(operand: Operand): number {
    const { register, value } = operand;
    const load = (into: number): Operand =>
      typeof value === "object" && value !== null ? this.load(value, into) : this.move(into, operand);
    return register ?? this.keep(load).register!;
  }

  /** A register or a near constant. */
  operand(operand: Operand): number {
    const { value } = operand;
    const isPlain = value === null || typeof value === "number" || typeof value === "string";
    return (isPlain && this.facts !== null ? this.near(value ?? undefined) : undefined) ?? this.register(operand);
  }

  get(table: Operand, key: Operand, into: number, known: Fact = ANY): Operand {
    return this.scoped(() => this.write(Op.GetTable, into, this.register(table), this.operand(key), known));
  }

  set(table: Operand, key: Operand, value: Operand): void {
    this.scoped(() => this.emit(Op.SetTable, this.register(table), this.operand(key), this.operand(value)));
  }

  /** Calls the function at `base` with all the registers above it, which it frees. */
  call(base: number, results: number): Operand {
    this.top = Math.max(this.top, base + 1);
    const result = this.write(Op.Call, base, this.top - base, results + 1);
    this.frameSize = Math.max(this.frameSize, base + results);
    if (this.facts !== null) this.facts.length = base + 1;
    this.top = base;
    return result;
  }

  /** A jump that may be taken, by a test or a loop. */
  fork(label: Label, op: Op, a: number, b: number = 0, c: number = 0): void {
    this.emit(op, a, b, c, { to: label.line });
    label.facts = merge(label.facts, this.facts);
  }

  jump(label: Label): void {
    this.fork(label, Op.Jmp, 0);
    this.facts = null;
  }

  place(label: Label): void {
    this.facts = merge(label.facts, this.facts);
    if (this.facts !== null) this.lines.push(label.line);
  }
}

function merge(a: Fact[] | null, b: Fact[] | null): Fact[] | null {
  if (a === null || b === null) return (a ?? b)?.slice() ?? null;
  return a.map((known, register) => either(known, b[register] ?? ANY));
}

/** Where several paths meet, each with a value. If only one turns out to be possible, its value stays where it is. */
export class Meeting {
  private readonly end: Label = new Label();
  private readonly arrivals: { value: Operand; facts: Fact[]; from: number; to: number }[] = [];

  constructor(private readonly code: Code, private readonly into: number) {}

  arrive(value: Operand): void {
    const { code } = this;
    if (code.facts === null) return;
    const before = { value, facts: code.facts.slice(), from: code.lines.length };
    if (value !== NOTHING) code.move(this.into, value);
    code.jump(this.end);
    this.arrivals.push({ ...before, to: code.lines.length });
  }

  result(): Operand {
    const { code, arrivals: [first, second] } = this;
    if (first === undefined || second !== undefined || first.to !== code.lines.length) {
      code.place(this.end);
      return first === undefined || first.value === NOTHING ? NOTHING : { register: this.into };
    }
    code.lines.length = first.from;
    code.facts = first.facts;
    return first.value;
  }
}

/** What has no value. */
export const NOTHING: Operand = { value: null };
