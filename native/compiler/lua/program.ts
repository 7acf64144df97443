// The chunk's main function. It makes the closures and the initial data, and ends in a tail call so that all its code
// and constants can be collected.
import type { Datum, Func, Program, Value } from "../form/program.ts";
import { BYTES } from "../form/types.ts";
import type { Home, Shared } from "./assembler.ts";
import { BATCH, Op, REGISTERS, sizeCode, writeChunk } from "./chunk.ts";
import { Code, Label, type Operand } from "./code.ts";

import { RUNTIME_PREFIX, STARTERS } from "./link.ts";
import { setItems } from "./operations.ts";
import { LENGTH, newArrayTable } from "./primitives.ts";
import { writeFunction } from "./statements.ts";
import { holdsText } from "./text_arrays.ts";
import { type LuaOptions, Unit } from "./unit.ts";

/** Upvalues are the main function's registers, and it needs the others to fill tables. The rest are globals. */
const UPVALUES = REGISTERS - BATCH - 4;
/** From this length, an array of equal items is filled by a loop. */
const LONG_FILL = 16;

type Made = Func | Datum;

export function writeLua(program: Program, options: LuaOptions): Uint8Array {
  const unit = new Unit(program, options);
  const isStarted = STARTERS.every((name) => program.entries.has(name));
  const entries = [...program.entries].filter(([name]) => !name.startsWith(RUNTIME_PREFIX));
  const roots = isStarted
    ? [unit.helper("start"), ...STARTERS.map((name) => program.entries.get(name)!)]
    : entries.map(([, func]) => func);
  const { made, functions } = gather(unit, roots);

  const ranked = [...unit.uses].sort(([, a], [, b]) => b - a).map(([shared]) => shared);
  const homes = new Map(ranked.map((shared, rank): [Shared, Home] => [shared, rank < UPVALUES ? rank : `_${rank}`]));
  const homeOf = (shared: Shared): Home => homes.get(shared)!;
  const children = [...functions.values()].map((code) => code.finish(homeOf));
  const main = new Main(unit, [...made]);
  for (const thing of made) main.make(thing, [...functions.keys()], functions.get(thing as Func)?.captures(homeOf));
  for (const thing of made) if (thing.kind !== "function") main.fill(thing);
  for (const [shared, home] of homes) main.house("kind" in shared ? shared : shared.initial, home);
  if (isStarted) main.start(roots);
  else main.offer(entries);
  return writeChunk(main.code.finish(homeOf, children));
}

/** Writes each function that is still called once the small ones are inlined, and finds all the data that they need. */
function gather(unit: Unit, roots: readonly Func[]): { made: Set<Made>; functions: Map<Func, Code> } {
  const made = new Set<Made>(roots);
  const functions = new Map<Func, Code>();
  const need = (value: Value): unknown => typeof value === "object" && value !== null && made.add(value);
  for (const thing of made) {
    if (thing.kind === "list") thing.items.forEach(need);
    if (thing.kind === "record") {
      for (const field of unit.survey.fieldsOf(thing.type)) need(thing.values.get(field)!);
    }
    if (thing.kind !== "function" || thing.body === null) continue;
    functions.set(thing, writeFunction(unit, thing));
    for (const shared of unit.uses.keys()) need("kind" in shared ? shared : shared.initial);
  }
  return { made, functions };
}

class Main {
  readonly code: Code = new Code("doomsmith", 0, () => {});
  /** A table of all that is made, so that data can refer to each other in any order. */
  private readonly all: Operand;
  private readonly numbers: Map<Made, number>;

  constructor(private readonly unit: Unit, made: readonly Made[]) {
    const { code } = this;
    code.top = UPVALUES;
    this.numbers = new Map(made.map((thing, index) => [thing, index + 1]));
    this.all = code.push((into) => code.write(Op.NewTable, into, sizeCode(made.length), 0));
  }

  make(thing: Made, functions: readonly Func[], captures: readonly number[] = []): void {
    const { code } = this;
    const create = (into: number): Operand => {
      if (thing.kind === "record") {
        return code.write(Op.NewTable, into, sizeCode(this.unit.survey.fieldsOf(thing.type).length), 0);
      }
      if (thing.kind === "array" && thing.type === BYTES) {
        return { value: thing.items.map((byte) => String.fromCharCode(byte)).join("") };
      }
      if (thing.kind !== "function") return newArrayTable(code, thing.items.length, into);
      if (thing.body === null) return this.libraryFunction(thing, into);
      const closure = code.write(Op.Closure, into, 0, functions.indexOf(thing));
      for (const register of captures) code.emit(Op.Move, 0, register);
      return closure;
    };
    code.scoped(() => code.set(this.all, { value: this.numbers.get(thing)! }, code.keep(create)));
  }

  fill(datum: Datum): void {
    const { code } = this;
    const load = (value: Value, into: number): Operand => this.load(value, into);
    if (datum.type === BYTES) return;
    code.scoped(() => {
      const table = code.push((into) => load(datum, into));
      if (datum.kind === "record") {
        return setItems(code, this.unit.survey.fieldsOf(datum.type).map((field) => datum.values.get(field)!), load);
      }
      const items = datum.items.map((item) => holdsText(datum.type) ? String.fromCharCode(item as number) : item);
      const isEven = items.length >= LONG_FILL && items.every((item) => item === items[0]);
      if (!isEven) setItems(code, items.slice(1), load);
      code.set(table, LENGTH, { value: items.length });
      if (items.length === 0) return;
      const first = code.push((into) => load(items[0], into));
      if (!isEven) return code.set(table, { value: 0 }, first);
      const [index] = [0, items.length - 1, 1].map((value) => code.push(() => ({ value })));
      const head = new Label();
      code.place(head);
      code.set(table, index, first);
      code.fork(head, Op.ForLoop, index.register!);
    });
  }

  house(value: Value, home: Home): void {
    const { code } = this;
    if (typeof home === "number") code.move(home, this.load(value, home));
    else {
      const held = code.scoped(() => code.push((into) => this.load(value, into)));
      code.emit(Op.SetGlobal, held.register!, 0, 0, { constant: home });
    }
  }

  start(calleeAndArguments: readonly Func[]): void {
    const { code } = this;
    const base = code.top;
    for (const func of calleeAndArguments) code.push((into) => this.load(func, into));
    code.emit(Op.TailCall, base, calleeAndArguments.length);
    code.emit(Op.Return, base, 0);
  }

  offer(entries: readonly [string, Func][]): void {
    const { code } = this;
    const table = code.push((into) => code.write(Op.NewTable, into, 0, 0));
    for (const [name, func] of entries) {
      code.scoped(() => code.set(table, { value: name }, code.push((into) => this.load(func, into))));
    }
    code.emit(Op.Return, table.register!, 2);
  }

  private load(value: Value, into: number): Operand {
    if (typeof value !== "object" || value === null) return { value };
    return this.code.get(this.all, { value: this.numbers.get(value)! }, into);
  }

  /** The functions of `base` are globals. */
  private libraryFunction({ library, name }: Func, into: number): Operand {
    const { code } = this;
    const global = (constant: string, to: number): Operand =>
      code.write(Op.GetGlobal, to, 0, 0, undefined, { constant });
    if (library === "base") return global(name, into);
    return code.scoped(() => code.get(code.push((to) => global(library!, to)), { value: name }, into));
  }
}
