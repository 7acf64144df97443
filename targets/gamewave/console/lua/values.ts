// What a Lua script can hold, and the two ways in which it can go wrong.
import type { Table } from "./table.ts";

/** `undefined` is nil. A number is a 32-bit integer, and a string has one character for each byte. */
export type Value = undefined | boolean | number | string | Table | Callable | Userdata;
/** An array stands for any number of results but one. */
export type Results = Value | Value[];
export type Callable = (...values: Value[]) => Results;

/** Something of a library's own, which a script can only pass around. */
export class Userdata {}

/** An error that `pcall` catches. */
export class LuaError extends Error {
  override readonly name: string = "LuaError";

  constructor(readonly value: Value) {
    super(String(value));
  }
}

/** What would crash a console, or has no known result on one. No script can catch it. */
export class Fault extends Error {
  override readonly name: string = "Fault";
}

export function listOf(results: Results): Value[] {
  return Array.isArray(results) ? results : [results];
}

export function isTrue(value: Value): boolean {
  return value !== undefined && value !== false;
}

export function typeName(value: Value): string {
  if (value === undefined) return "nil";
  if (typeof value !== "object") return typeof value;
  return value instanceof Userdata ? ("resume" in value ? "thread" : "userdata") : "table";
}

export function toNumber(value: Value): number | undefined {
  if (typeof value === "number") return value;
  if (typeof value !== "string" || !/^\s*[-+]?\d+\s*$/.test(value)) return undefined;
  return Math.max(-(2 ** 31), Math.min(Number(value), 2 ** 31 - 1)) | 0;
}

export function badArgument(wanted: string, value: Value): never {
  throw new LuaError(`bad argument (${wanted} expected, got ${typeName(value)})`);
}

/** Checks a library's argument. With `usual`, it may be left out. */
export function integer(value: Value, usual?: number): number {
  return toNumber(value ?? usual) ?? badArgument("number", value);
}

export function text(value: Value): string {
  return typeof value === "string" ? value : typeof value === "number" ? String(value) : badArgument("string", value);
}
