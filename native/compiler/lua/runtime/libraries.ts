// What the runtime needs of Lua. Nothing is typed there, so an Int32Array stands for any array or list.
import { external } from "../../../engine/core/intrinsics.ts";

import type { Packing } from "./packed.ts";

interface Primitives {
  /** An empty table with room for at least so many items from key 1. */
  table(slots: number): Int32Array;
  setLength(array: Int32Array, length: number): void;
  setListLength(list: (string | null)[], length: number): void;
  /** Null for an array that is not packed. */
  packingOf(array: Int32Array): Packing | null;
  setPacking(array: Int32Array, packing: Packing): void;
  /** The items from key 1 up to the length, as a string. */
  characters(array: Int32Array): string;
}

interface Base {
  error(message: string, level: number): never;
  pcall(work: () => void): boolean;
  rawset(table: Int32Array, key: string, handler: (array: Int32Array, index: number, value: number) => number): void;
  setmetatable(table: Int32Array, metatable: Int32Array): void;
}

interface Strings {
  byte(text: string, position: number): number;
  len(text: string): number;
  sub(text: string, first: number, last: number): string;
}

interface Tables {
  /** A `last` of 0 means the end. */
  concat(parts: readonly string[], separator: string, first: number, last: number): string;
}

interface Hooks {
  /** Called before the runtime allocates, so that a host can keep the collector's threshold down. */
  limitGarbage(): void;
}

/** Each is the entry module's export of that name, or else does nothing. */
export const hooks: Hooks = external<Hooks>();
/** The back end writes these in place: see primitives.ts. */
export const vm: Primitives = external<Primitives>();
export const base: Base = external<Base>();
export const string: Strings = external<Strings>();
export const table: Tables = external<Tables>();
