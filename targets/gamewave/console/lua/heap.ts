// Counts memory as a 32-bit Lua 5.0 would use it, garbage included. JavaScript does the real collecting.
import type { Prototype } from "../../../../native/compiler/lua/chunk.ts";
import { Table } from "./table.ts";
import { type Callable, Fault, type Value } from "./values.ts";

/** A variable that closures share. */
export interface Box {
  value: Value;
}

/** A function of the script's, as opposed to a library's. */
export interface Closure extends Callable {
  readonly code: Prototype;
  readonly boxes: readonly Box[];
}

export type Held = Value | Box | Prototype;

/** What a fresh state holds that this machine has no counterpart of. */
const STATE_BYTES = 12_000;
const STRING_BYTES = 21;
const BOX_BYTES = 20;

export function closureBytes(upvalues: number): number {
  return 24 + 4 * upvalues;
}

function prototypeBytes({ code, lines, constants, children }: Prototype): number {
  return 90 + 4 * (code.length + lines.length + children.length) + 8 * constants.length;
}

export class Heap {
  /** Lua's own count, and the size at which it next collects. */
  counted: number = STATE_BYTES;
  threshold: number = 2 * STATE_BYTES;
  /** The greatest `size` so far. */
  peak: number = 0;
  collections: number = 0;
  /** Table slots that all collections have gone through. */
  slotsVisited: number = 0;
  private reserved: number = 0;
  private strings: Set<string> = new Set();

  constructor(private readonly limit: number, private readonly roots: () => Held[]) {}

  /** All that is in use, by Lua or by the libraries. */
  get size(): number {
    return this.counted + this.reserved;
  }

  allocate(bytes: number): void {
    this.counted += bytes;
    this.peak = Math.max(this.peak, this.size);
    if (this.size > this.limit) throw new Fault(`out of memory: ${this.size} bytes are in use, of ${this.limit}`);
  }

  /** For what a library holds outside Lua's count, such as a texture. */
  reserve(bytes: number): void {
    this.reserved += bytes;
    this.allocate(0);
  }

  release(bytes: number): void {
    this.reserved -= bytes;
  }

  intern(text: string): void {
    if (this.strings.has(text)) return;
    this.strings.add(text);
    this.allocate(STRING_BYTES + text.length);
  }

  load(prototype: Prototype): void {
    this.allocate(prototypeBytes(prototype));
    for (const value of [prototype.source, ...prototype.constants]) if (typeof value === "string") this.intern(value);
    for (const child of prototype.children) this.load(child);
  }

  collectIfDue(): void {
    if (this.counted >= this.threshold) this.collect();
  }

  collect(): void {
    const mark = ++this.collections;
    const seen = new Set<Held>();
    const waiting = this.roots();
    const reach = (held: Held): unknown => held !== undefined && typeof held !== "number" && waiting.push(held);
    this.strings = new Set();
    this.counted = STATE_BYTES;
    while (waiting.length > 0) {
      const held = waiting.pop();
      if (held instanceof Table) {
        if (held.mark === mark) continue;
        held.mark = mark;
        this.counted += held.bytes;
        this.slotsVisited += held.array.length;
        for (let index = 0; index < held.array.length; index++) reach(held.array[index]);
        reach(held.zero);
        reach(held.metatable);
        held.hash?.forEach((value, key) => value !== undefined && waiting.push(key, value));
      } else if (typeof held === "string") {
        if (!this.strings.has(held)) this.counted += STRING_BYTES + held.length;
        this.strings.add(held);
      } else if (held instanceof Object && !seen.has(held)) {
        seen.add(held);
        this.counted += this.visit(held, reach);
      }
    }
    this.threshold = 2 * this.counted;
  }

  private visit(held: Held & object, reach: (held: Held) => void): number {
    if (typeof held === "function") {
      const { code, boxes = [] } = held as Partial<Closure>;
      [code, ...boxes].forEach(reach);
      return closureBytes(boxes.length);
    }
    if ("constants" in held) {
      [held.source, ...held.constants, ...held.children].forEach(reach);
      return prototypeBytes(held);
    }
    if ("value" in held) reach(held.value);
    return BOX_BYTES;
  }
}
