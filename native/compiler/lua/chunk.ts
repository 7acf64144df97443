// Lua 5.0.2 bytecode as a Game Wave loads it: 32-bit integers for numbers, and a header of its own.
import { Buffer } from "node:buffer";

// deno-fmt-ignore
export enum Op {
  Move, LoadK, LoadBool, LoadNil, GetUpval, GetGlobal, GetTable, SetGlobal, SetUpval, SetTable, NewTable, Self,
  Add, Sub, Mul, Div, Pow, Unm, Not, Concat, Jmp, Eq, Lt, Le, Test, Call, TailCall, Return,
  ForLoop, TForLoop, TForPrep, SetList, SetListO, Close, Closure,
}

export type Constant = number | string | undefined;

export interface Prototype {
  readonly source: string;
  readonly upvalues: number;
  readonly parameters: number;
  readonly isVararg: boolean;
  readonly frameSize: number;
  readonly lines: readonly number[];
  readonly constants: readonly Constant[];
  readonly children: readonly Prototype[];
  readonly code: readonly number[];
}

export const HEADER: Uint8Array = Uint8Array.fromHex("1b5a42430a1a50010001010404040608090904765edf01");

/** An operand from this up is a constant. */
export const REGISTERS: number = 250;
/** So many constants can stand as operands. */
export const NEAR_CONSTANTS: number = 512 - REGISTERS;
export const LARGEST_BX: number = (1 << 18) - 1;
export const JUMP_BIAS: number = LARGEST_BX >> 1;
/** SETLIST stores this many items at most, from a multiple of it. */
export const BATCH: number = 32;

export enum Tag {
  Nil = 0,
  Number = 3,
  String = 4,
}

export interface Instruction {
  readonly op: Op;
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly bx: number;
}

/** A long operand, Bx, is given as `c` with a `b` of 0. */
export function encode(op: Op, a: number, b: number, c: number): number {
  return (op | c << 6 | b << 15 | a << 24) >>> 0;
}

export function decode(word: number): Instruction {
  return { op: word & 63, a: word >>> 24, b: word >> 15 & 511, c: word >> 6 & 511, bx: word >> 6 & LARGEST_BX };
}

/** NEWTABLE's operand for at least so many array slots. It has three bits of precision. */
export function sizeCode(slots: number): number {
  return slots < 8 ? slots : 8 + sizeCode(Math.ceil(slots / 2));
}

export function slotsOf(code: number): number {
  return (code & 7) << (code >> 3);
}

export function writeChunk(main: Prototype): Uint8Array {
  const bytes = [...HEADER];
  const word = (value: number): void => void bytes.push(value, value >> 8, value >> 16, value >> 24);

  function text(value: string): void {
    word(value.length + 1);
    for (const byte of Buffer.from(`${value}\0`, "latin1")) bytes.push(byte);
  }

  function list<T>(items: readonly T[], write: (item: T) => void): void {
    word(items.length);
    items.forEach(write);
  }

  function constant(value: Constant): void {
    bytes.push(value === undefined ? Tag.Nil : typeof value === "number" ? Tag.Number : Tag.String);
    if (typeof value === "number") word(value);
    if (typeof value === "string") text(value);
  }

  function prototype(func: Prototype): void {
    text(func.source);
    word(0);
    bytes.push(func.upvalues, func.parameters, Number(func.isVararg), func.frameSize);
    list(func.lines, word);
    // No names of locals, and none of upvalues.
    word(0);
    word(0);
    list(func.constants, constant);
    list(func.children, prototype);
    list(func.code, word);
  }

  prototype(main);
  return Uint8Array.from(bytes);
}
