// The console checks almost nothing. Here, whatever it would not survive is a Fault.
import { Fault, integer, typeName, type Value } from "../lua/values.ts";

/** An id, a size or a flag. */
export function int(value: Value, usual?: number): number {
  if (typeof value === "boolean") throw new Fault(`a ${typeName(value)} is passed where 1 or 0 is needed`);
  return integer(value, usual);
}

/** One of the engine's fixed tables. The lowest free id is the next, so a stale one soon means something else. */
export class Slots<T> {
  private readonly items: (T | undefined)[];

  constructor(private readonly what: string, size: number) {
    this.items = Array(size).fill(undefined);
  }

  add(item: T): number {
    const id = this.items.indexOf(undefined);
    if (id < 0) throw new Fault(`more than ${this.items.length} of ${this.what} are in use`);
    this.items[id] = item;
    return id;
  }

  get(id: Value): T {
    const item = this.items[int(id)];
    if (item === undefined) throw new Fault(`there is no ${this.what} ${id}`);
    return item;
  }

  remove(id: Value): T {
    const item = this.get(id);
    this.items[int(id)] = undefined;
    return item;
  }

  all(): T[] {
    return this.items.filter((item) => item !== undefined);
  }
}
