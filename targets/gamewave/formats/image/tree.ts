// The folders and files of a disc image, and the pieces that all its file systems are built from.
import { Buffer } from "node:buffer";

export const SECTOR: number = 2048;
/** Every date on the disc, so that the same files always give the same image. */
export const DATE = { year: 2005, month: 10, day: 1 } as const;

export class Entry {
  /** Sorted by name. A file has none. */
  readonly children: Entry[] = [];
  /** The root is its own. */
  readonly parent: Entry;

  /** A folder has no `file`. */
  constructor(readonly name: string, parent?: Entry, readonly file?: { path: string; size: number }) {
    this.parent = parent ?? this;
    parent?.children.push(this);
  }
}

/** Breadth first, from the root. */
export function listTree(sizes: ReadonlyMap<string, number>): Entry[] {
  const root = new Entry("");
  for (const [path, size] of sizes) {
    const [, ...names] = path.split("/");
    const name = names.pop()!;
    const folder = names.reduce(
      (parent, name) => parent.children.find((child) => child.name === name) ?? new Entry(name, parent),
      root,
    );
    new Entry(name, folder, { path, size });
  }
  const entries = [root];
  for (const { children } of entries) entries.push(...children.sort((a, b) => a.name < b.name ? -1 : 1));
  return entries;
}

export function sectorsFor(size: number): number {
  return Math.ceil(size / SECTOR);
}

/** Hands out the image's sectors in order, and keeps what has been written to them. */
export class Sectors {
  readonly written: Map<number, Uint8Array> = new Map();

  constructor(public count: number) {}

  reserve(size: number): number {
    this.count += sectorsFor(size);
    return this.count - sectorsFor(size);
  }

  write(sector: number, bytes: Uint8Array): void {
    this.written.set(sector, bytes);
  }
}

export type Piece = ArrayLike<number>;

/** A descriptor that is zero but for the fields at these offsets, which is how the standards list them. */
export function descriptor(size: number, fields: Record<number, Piece>): Uint8Array {
  const bytes = new Uint8Array(size);
  for (const [offset, piece] of Object.entries(fields)) bytes.set(piece, Number(offset));
  return bytes;
}

export function littleEndian(value: number, size: number): number[] {
  return Array.from({ length: size }, (_, index) => Math.floor(value / 256 ** index) % 256);
}

export function bigEndian(value: number, size: number): number[] {
  return littleEndian(value, size).reverse();
}

export function ascii(text: string): Uint8Array {
  return Buffer.from(text, "latin1");
}
