// The program's address space, and what devices see of it: only bytes that have been flushed from the cache.
import { hex } from "../formats/executable.ts";
import { sameBytes } from "../formats/source.ts";
import { Access, type Processor } from "./processor.ts";
import { demand } from "./violation.ts";

export type Ram = Uint8Array<ArrayBuffer>;

interface Region {
  start: number;
  bytes: Ram;
  access: Access;
  /** For linear memory, what has reached the RAM itself. */
  flushed?: Ram;
}

export const LINEAR_PHYSICAL: number = 0x20000000;

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export class Memory {
  readonly #regions: Region[] = [];

  constructor(private readonly processor: Processor) {}

  isFree(start: number, size: number): boolean {
    return this.#regions.every((region) => start + size <= region.start || start >= region.start + region.bytes.length);
  }

  map(start: number, bytes: Ram, access: Access): Ram {
    this.processor.map(start, bytes, access);
    this.#regions.push({ start, bytes, access });
    return bytes;
  }

  mapLinear(start: number, size: number): void {
    this.map(start, new Uint8Array(size), Access.ReadWrite);
    // Stale RAM is not zero, so even a black screen has to be flushed.
    this.#regions.at(-1)!.flushed = new Uint8Array(size).fill(0xa5);
  }

  unmap(start: number, bytes: Ram): void {
    const index = this.#regions.findIndex((region) => region.start === start && region.bytes === bytes);
    demand(index >= 0, "system call", `that block is not mapped at ${hex(start)}`);
    this.#regions.splice(index, 1);
    this.processor.unmap(start, bytes.length);
  }

  /** A live view of memory that the program handed to the system. */
  bytes(address: number, size: number, access: Access = Access.Read): Ram {
    if (size === 0) return new Uint8Array();
    const region = this.#regionOf(address, size);
    demand((region.access & access) === access, "memory", `the system cannot write to read-only ${hex(address)}`);
    return region.bytes.subarray(address - region.start, address - region.start + size);
  }

  view(address: number, size: number, access?: Access): DataView {
    return viewOf(this.bytes(address, size, access));
  }

  flush(address: number, size: number): void {
    const { flushed, start } = this.#regionOf(address, size);
    flushed?.set(this.bytes(address, size), address - start);
  }

  /** What a device reads. The program must have flushed all of it, and not touched it since. */
  forDevice(address: number, size: number, what: string): Ram {
    const { flushed, start } = this.#regionOf(address, size);
    demand(flushed, "memory", `${what} at ${hex(address)} is not in linear memory`);
    const seen = flushed.subarray(address - start, address - start + size);
    demand(sameBytes(seen, this.bytes(address, size)), "cache", `${what} has bytes that were not flushed`);
    return seen;
  }

  #regionOf(address: number, size: number): Region {
    const found = this.#regions.find(({ start, bytes }) => address >= start && address + size <= start + bytes.length);
    demand(found, "memory", `the system was given ${size} bytes at ${hex(address)}, which are not mapped`);
    return found;
  }
}
