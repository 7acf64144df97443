// A packed array is an empty table whose metatable reads and writes another, with two items in each slot. So the same
// code serves both kinds of array, and only the maps that need packing pay for it.
// A slot is high * 65536 + low, where both are signed.
import { newArray } from "./arrays.ts";
import { signExtend } from "./integers.ts";
import { base, vm } from "./libraries.ts";

const UNIT = 65536;

const signedHandlers = new Int32Array(0);
const unsignedHandlers = new Int32Array(0);

function readSigned(array: Int32Array, index: number): number {
  const slot = (index / 2) | 0;
  const word = vm.slotsOf(array)[slot];
  const low = signExtend(word, UNIT);
  return slot + slot === index ? low : (((word - low) | 0) / UNIT) | 0;
}

function readUnsigned(array: Int32Array, index: number): number {
  const item = readSigned(array, index);
  return item < 0 ? item + UNIT : item;
}

function write(array: Int32Array, index: number, value: number): number {
  const slots = vm.slotsOf(array);
  const slot = (index / 2) | 0;
  const word = slots[slot];
  const low = signExtend(word, UNIT);
  slots[slot] = slot + slot === index ? (word - low + signExtend(value, UNIT)) | 0 : (Math.imul(value, UNIT) + low) | 0;
  return value;
}

export function newColdArray(length: number, shortestPacked: number, isSigned: boolean): Int32Array {
  if (length < shortestPacked) return newArray(length, 0);
  const handlers = isSigned ? signedHandlers : unsignedHandlers;
  if (isSigned) base.rawset(handlers, "__index", readSigned);
  else base.rawset(handlers, "__index", readUnsigned);
  base.rawset(handlers, "__newindex", write);
  const array = vm.table(0);
  vm.setLength(array, length);
  vm.setSlots(array, newArray(((length + 1) / 2) | 0, 0));
  base.setmetatable(array, handlers);
  return array;
}
