// A table whose array and hash parts are sized as Lua 5.0 sizes them, so that its memory can be counted.
import type { Heap } from "./heap.ts";
import { badArgument, LuaError, type Value } from "./values.ts";

const HEADER_BYTES = 32;
const SLOT_BYTES = 8;
const NODE_BYTES = 20;

export class Table {
  /** Keys 1 and up. */
  array: Value[];
  /** Key 0. It takes a node like any other, but the engine's arrays read it too often for a Map. */
  zero: Value = undefined;
  hash: Map<Value, Value> | null = null;
  metatable: Table | undefined = undefined;
  /** The last collection that reached it. */
  mark: number = 0;
  private hasZero: boolean = false;

  constructor(private readonly heap: Heap, slots: number = 0, private nodes: number = 0) {
    this.array = new Array(slots).fill(undefined);
    heap.allocate(this.bytes);
  }

  get bytes(): number {
    return HEADER_BYTES + this.array.length * SLOT_BYTES + this.nodes * NODE_BYTES;
  }

  get(key: Value): Value {
    if (typeof key === "number" && key >= 0 && key <= this.array.length) {
      return key === 0 ? this.zero : this.array[key - 1];
    }
    return this.hash?.get(key);
  }

  set(key: Value, value: Value): void {
    if (typeof key === "number" && key > 0 && key <= this.array.length) {
      this.array[key - 1] = value;
      return;
    }
    if (key === undefined) throw new LuaError("table index is nil");
    // Even a nil takes a node, until the next rehash. One node always stays free.
    const isNew = key === 0 ? !this.hasZero : !this.hash?.has(key);
    if (key === 0) {
      this.zero = value;
      this.hasZero = true;
    } else (this.hash ??= new Map()).set(key, value);
    if (isNew && (this.hash?.size ?? 0) + Number(this.hasZero) >= this.nodes) this.rehash(key);
  }

  entries(): [Value, Value][] {
    const all: [Value, Value][] = this.array.map((value, index) => [index + 1, value]);
    return all.concat([[0, this.zero]], [...this.hash ?? []]).filter(([, value]) => value !== undefined);
  }

  /** The entry after a key, or nothing after the last. */
  next(key: Value): Value[] {
    const inArray = key === undefined || (typeof key === "number" && key > 0 && key <= this.array.length);
    for (let index = inArray ? key ?? 0 : Infinity; index < this.array.length; index++) {
      if (this.array[index] !== undefined) return [index + 1, this.array[index]];
    }
    const rest: Value[][] = [[0, this.zero], ...this.hash ?? []];
    const from = inArray ? 0 : rest.findIndex(([other]) => other === key) + 1;
    return rest.slice(from).find(([, value]) => value !== undefined) ?? [undefined];
  }

  /** The array part ends at the last key of the largest power of two that would be at least half full. */
  private rehash(newKey: Value): void {
    const before = this.bytes;
    const entries = this.entries();
    if (this.get(newKey) === undefined) entries.push([newKey, undefined]);
    const counts = new Int32Array(32);
    for (const [key] of entries) if (typeof key === "number" && key > 0) counts[32 - Math.clz32(key - 1)]++;
    let slots = 0;
    let inArray = 0;
    for (let power = 0, total = 0; power <= 24; power++) {
      total += counts[power];
      if (counts[power] > 0 && total * 2 >= 1 << power) [slots, inArray] = [1 << power, total];
    }
    this.array = new Array(slots).fill(undefined);
    this.nodes = entries.length === inArray ? 0 : 1 << (32 - Math.clz32(entries.length - inArray));
    this.hash = null;
    this.hasZero = entries.some(([key]) => key === 0);
    for (const [key, value] of entries) {
      if (typeof key === "number" && key > 0 && key <= slots) this.array[key - 1] = value;
      else if (key !== 0) (this.hash ??= new Map()).set(key, value);
    }
    this.heap.allocate(this.bytes - before);
  }
}

export function table(value: Value): Table {
  return value instanceof Table ? value : badArgument("table", value);
}
