// A Game Wave's Lua 5.0.2. Each function is translated to JavaScript when its first closure is made.
import { decode, Op, type Prototype } from "../../../../native/compiler/lua/chunk.ts";
import { baseLibrary, coroutineLibrary, YIELD } from "./base_library.ts";
import { COLLECTED_SLOT, HANDLED_STORE, NATIVE_CALL } from "./costs.ts";
import { type Box, type Closure, closureBytes, Heap, type Held } from "./heap.ts";
import { readChunk } from "./reader.ts";
import { byteOf, stringLibrary } from "./string_library.ts";
import { Table } from "./table.ts";
import { tableLibrary } from "./table_library.ts";
import { translate } from "./translator.ts";
import { type Callable, Fault, listOf, LuaError, type Results, toNumber, typeName, type Value } from "./values.ts";

export type Library = Readonly<Record<string, (...values: Value[]) => Results | void>>;
export type Resumable = Generator<Value[], Results, Value[]>;

const DEEPEST_CALL = 4090;
/** A global's node in a table that is three quarters full. */
const GLOBAL_BYTES = 27;

class TailCall {
  constructor(readonly callee: Callable, readonly values: Value[]) {}
}

interface Translation {
  /** Instructions run, and their cost. */
  readonly counters: Float64Array;
  readonly makers: Map<boolean, (boxes: readonly Box[]) => unknown>;
}

export class Machine {
  readonly heap: Heap;
  /** What translated code returns for no results. */
  readonly nothing: Value[] = [];
  depth: number = 0;
  /** For each running function, what its registers hold that nothing else might. */
  readonly frames: (Held[] | undefined)[] = new Array(DEEPEST_CALL + 2).fill(undefined);
  private readonly globals: Map<string, Box> = new Map();
  private readonly translations: Map<Prototype, Translation> = new Map();
  /** For a function with tail calls, the form that returns them rather than making them. */
  private readonly bouncing: WeakMap<Callable, (...values: Value[]) => Results | TailCall> = new WeakMap();
  private readonly spent: Float64Array = new Float64Array(1);

  constructor({ memoryLimit = Infinity }: { memoryLimit?: number } = {}) {
    this.heap = new Heap(memoryLimit, () => [
      ...[...this.globals].flatMap(([name, box]) => [name, box]),
      ...this.frames.slice(0, this.depth + 1).flatMap((held) => held ?? []),
    ]);
    this.register("", baseLibrary(this));
    this.register("coroutine", coroutineLibrary(this));
    this.register("string", stringLibrary(this));
    this.register("table", tableLibrary(this));
    (this.global("coroutine").value as Table).set("yield", YIELD);
    // Called for most pixels, so it has a caller of its own that V8 can inline.
    (this.global("string").value as Table).set("byte", (of, at) => (this.spend(NATIVE_CALL), byteOf(of, at)));
  }

  /** Makes a global table of functions, or with no name, global functions. */
  register(name: string, library: Library): void {
    const table = new Table(this.heap);
    const { spent } = this;
    for (const [key, func] of Object.entries(library)) {
      const charged: Callable = (...values) => (spent[0] += NATIVE_CALL, func(...values) as Results);
      if (name === "") this.global(key).value = charged;
      else table.set(key, charged);
    }
    if (name !== "") this.global(name).value = table;
  }

  run(file: Uint8Array): Value[] {
    const main = readChunk(file);
    this.heap.load(main);
    // The collector cannot see a main function's code, so it waits for the script to ask or to double the heap.
    this.heap.threshold = 2 * this.heap.counted;
    return this.call(this.closure(main, []));
  }

  call(callee: Value, ...values: Value[]): Value[] {
    const { depth } = this;
    try {
      return listOf(this.callable(callee)(...values));
    } finally {
      this.frames.fill(undefined, depth + 1, this.depth + 1);
      this.depth = depth;
    }
  }

  /** A test and its jump count as one. */
  get instructions(): number {
    return this.translations.values().reduce((sum, { counters }) => sum + counters[0], 0);
  }

  /** In MIPS instructions, with the libraries' work and the collector's. */
  get cost(): number {
    const others = this.spent[0] + this.heap.slotsVisited * COLLECTED_SLOT;
    return this.translations.values().reduce((sum, { counters }) => sum + counters[1], others);
  }

  spend(cost: number): void {
    this.spent[0] += cost;
  }

  /** Instructions by source name, the most first. */
  profile(): [name: string, instructions: number][] {
    return [...this.translations].map(([{ source }, { counters }]): [string, number] => [source, counters[0]])
      .sort(([, a], [, b]) => b - a);
  }

  global(name: string): Box {
    return this.globals.getOrInsertComputed(name, () => (this.heap.allocate(GLOBAL_BYTES), { value: undefined }));
  }

  // The rest is for translated code.

  closure(code: Prototype, boxes: readonly Box[]): Closure {
    this.heap.allocate(closureBytes(boxes.length));
    const plain = this.instantiate(code, boxes, false) as Callable;
    if (!code.code.some((word) => decode(word).op === Op.TailCall)) return Object.assign(plain, { code, boxes });
    const whole: Callable = (...values) => {
      let result: Results | TailCall = plain(...values);
      while (result instanceof TailCall) {
        const { callee, values }: TailCall = result;
        // The callee stays alive, though no register holds it.
        this.hold(this.depth, 255, callee);
        result = (this.bouncing.get(callee) ?? callee)(...values);
      }
      return result;
    };
    this.bouncing.set(whole, plain);
    return Object.assign(whole, { code, boxes });
  }

  private instantiate(code: Prototype, boxes: readonly Box[], resumable: boolean): unknown {
    const { counters, makers } = this.translations.getOrInsert(code, {
      counters: new Float64Array(2),
      makers: new Map(),
    });
    return makers.getOrInsertComputed(resumable, () => {
      const globals: Box[] = [];
      for (const { op, bx } of code.code.map(decode)) {
        if (op === Op.GetGlobal || op === Op.SetGlobal) globals[bx] = this.global(code.constants[bx] as string);
      }
      return new Function("m", "Table", "K", "P", "G", "T", "U", translate(code, resumable))
        .bind(null, this, Table, code.constants, code.children, globals, counters);
    })(boxes);
  }

  *callResumably(callee: Value, values: Value[]): Resumable {
    if (callee === YIELD) return yield values;
    const { code, boxes } = this.callable(callee) as Partial<Closure>;
    if (code === undefined) return this.call(callee, ...values);
    return yield* (this.instantiate(code, boxes!, true) as (...values: Value[]) => Resumable)(...values);
  }

  tailCall(callee: Value, values: Value[]): TailCall {
    return new TailCall(this.callable(callee), values);
  }

  enter(): number {
    if (this.depth === DEEPEST_CALL) throw new LuaError("stack overflow");
    return ++this.depth;
  }

  hold(depth: number, register: number, value: Held): Held[] {
    const held = this.frames[depth] ??= [];
    held[register] = value;
    if (typeof value === "string") this.heap.intern(value);
    this.heap.collectIfDue();
    return held;
  }

  callable(value: Value): Callable {
    if (typeof value === "function") return value as Callable;
    const handler = value instanceof Table ? value.metatable?.get("__call") : undefined;
    return typeof handler === "function" ? (...values) => handler(value, ...values) : refuse("call", value);
  }

  index(table: Value, key: Value): Value {
    if (!(table instanceof Table)) refuse("index", table);
    const value = table.get(key);
    const handler = value === undefined ? table.metatable?.get("__index") : undefined;
    if (handler === undefined) return value;
    this.spend(NATIVE_CALL);
    return typeof handler === "function" ? listOf(handler(table, key))[0] : this.index(handler, key);
  }

  store(table: Value, key: Value, value: Value): void {
    if (!(table instanceof Table)) refuse("index", table);
    const handler = table.metatable?.get("__newindex");
    if (handler === undefined || table.get(key) !== undefined) return table.set(key, value);
    this.spend(NATIVE_CALL + HANDLED_STORE);
    if (typeof handler === "function") handler(table, key, value);
    else this.store(handler, key, value);
  }

  setList(table: Table, base: number, items: Value[]): void {
    for (let index = items.length; index > 0; index--) table.set(base + index, items[index - 1]);
  }

  varargs(items: Value[]): Table {
    const table = new Table(this.heap, items.length, 2);
    this.setList(table, 0, items);
    table.set("n", items.length);
    return table;
  }

  number(value: Value): number {
    return typeof value === "number" ? value : toNumber(value) ?? refuse("perform arithmetic on", value);
  }

  badLoop(): never {
    throw new LuaError("`for' needs three numbers");
  }

  divide(a: number, b: number): number {
    if (b === 0 || (b === -1 && a === -(2 ** 31))) throw new Fault(`${a} is divided by ${b}`);
    return a / b | 0;
  }

  power(a: Value, b: Value): Value {
    return this.call(this.global("__pow").value, this.number(a), this.number(b))[0];
  }

  less(a: Value, b: Value): boolean {
    if (typeof a === typeof b && (typeof a === "string" || typeof a === "number")) return a < b!;
    throw new LuaError(`attempt to compare ${typeName(a)} with ${typeName(b)}`);
  }

  join(values: Value[]): string {
    for (const value of values) {
      if (typeof value !== "string" && typeof value !== "number") refuse("concatenate", value);
    }
    return values.join("");
  }
}

function refuse(action: string, value: Value): never {
  throw new LuaError(`attempt to ${action} a ${typeName(value)} value`);
}
