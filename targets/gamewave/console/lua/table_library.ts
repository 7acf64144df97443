// The table library.
import { JOINED_ITEM } from "./costs.ts";
import type { Library, Machine } from "./machine.ts";
import { type Table, table } from "./table.ts";
import { integer, isTrue, text, type Value } from "./values.ts";

/** What `setn` has said of tables with no field `n`. */
const lengths: WeakMap<Table, number> = new WeakMap();

export function lengthOf(list: Table): number {
  const stated = list.get("n") ?? lengths.get(list);
  if (typeof stated === "number") return stated;
  let length = 0;
  while (list.get(length + 1) !== undefined) length++;
  return length;
}

function setLength(list: Table, length: number): void {
  if (typeof list.get("n") === "number") list.set("n", length);
  else lengths.set(list, length);
}

export function tableLibrary(machine: Machine): Library {
  return {
    getn: (list) => lengthOf(table(list)),
    setn: (list, length) => setLength(table(list), integer(length)),
    concat(given, separator, from, to): string {
      const list = table(given);
      const last = integer(to, 0) || lengthOf(list);
      const between = text(separator ?? "");
      const first = integer(from, 1);
      let joined = "";
      for (let index = first; index <= last; index++) joined += (index > first ? between : "") + text(list.get(index));
      machine.spend(Math.max(last - first + 1, 0) * JOINED_ITEM);
      return joined;
    },
    insert(given, ...values): void {
      const list = table(given);
      const at = values.length > 1 ? integer(values[0]) : lengthOf(list) + 1;
      const length = Math.max(lengthOf(list) + 1, at);
      setLength(list, length);
      for (let index = length; index > at; index--) list.set(index, list.get(index - 1));
      list.set(at, values.at(-1));
    },
    remove(given, at): Value | Value[] {
      const list = table(given);
      const length = lengthOf(list);
      if (length <= 0) return [];
      const removed = list.get(integer(at, length));
      setLength(list, length - 1);
      for (let index = integer(at, length); index < length; index++) list.set(index, list.get(index + 1));
      list.set(length, undefined);
      return removed;
    },
    sort(given, order): void {
      const list = table(given);
      const less = (a: Value, b: Value): boolean => order ? isTrue(machine.call(order, a, b)[0]) : machine.less(a, b);
      const items = Array.from({ length: lengthOf(list) }, (_, index) => list.get(index + 1));
      machine.setList(list, 0, items.sort((a, b) => less(a, b) ? -1 : Number(less(b, a))));
    },
  };
}
