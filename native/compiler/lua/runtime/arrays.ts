// Arrays and lists are tables that count from 0, with their length in a field.
import type { Bytes } from "../../../engine/core/intrinsics.ts";
import { hooks, vm } from "./libraries.ts";

/** A position as `fill`, `copyWithin` and `slice` take it. */
export function clamped(position: number, length: number): number {
  return position < 0 ? Math.max(position + length, 0) : Math.min(position, length);
}

export function newArray(length: number, zero: number): Int32Array {
  hooks.limitGarbage();
  const array = vm.table(length - 1);
  vm.setLength(array, length);
  for (let index = 0; index < length; index++) array[index] = zero;
  return array;
}

export function fill(array: Int32Array, value: number, start: number, end: number): Int32Array {
  const length = array.length;
  const stop = clamped(end, length);
  for (let index = clamped(start, length); index < stop; index++) array[index] = value;
  return array;
}

export function copy(array: Int32Array, source: Int32Array, offset: number): void {
  for (let index = 0; index < source.length; index++) array[offset + index] = source[index];
}

export function copyBytes(array: Int32Array, source: Bytes, offset: number): void {
  for (let index = 0; index < source.length; index++) array[offset + index] = source[index];
}

export function copyWithin(array: Int32Array, target: number, start: number, end: number): void {
  const length = array.length;
  const first = clamped(start, length);
  const shift = clamped(target, length) - first;
  const stop = Math.min(clamped(end, length), length - shift);
  if (shift < 0) { for (let index = first; index < stop; index++) array[index + shift] = array[index]; }
  else for (let index = stop - 1; index >= first; index--) array[index + shift] = array[index];
}

export function newList(): Int32Array {
  const list = vm.table(0);
  vm.setLength(list, 0);
  return list;
}

export function push(list: Int32Array, item: number): void {
  const length = list.length;
  list[length] = item;
  vm.setLength(list, length + 1);
}

/** The item stays in the table until another takes its place. */
export function pop(list: Int32Array): number {
  const last = list.length - 1;
  vm.setLength(list, last);
  return list[last];
}

export function shorten(list: (string | null)[], length: number): void {
  // Storing nil under a key that is absent would still take a node.
  for (let index = length; index < list.length; index++) if (list[index] !== null) list[index] = null;
  vm.setListLength(list, length);
}
