// Packages may be far larger than memory. A writer therefore returns a Source that only says where each byte comes
// from, and a reader takes one. Game data is touched when it is hashed and when it is saved, a chunk at a time.
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { readAt, writeAll } from "../../../pipeline/disk.ts";
import { alignUp, LayoutError } from "../../../pipeline/layout.ts";

export interface Source {
  readonly size: number;
  /** Fills `target` with the bytes from `at` on. The caller keeps the range inside the source. */
  copyTo(target: Uint8Array, at: number): void;
}

export type Part = Source | Uint8Array;

/** Small enough to stay in the processor's cache between reading and hashing. A multiple of every block size. */
const CHUNK_SIZE: number = 256 * 1024;

export function sourceOf(part: Part): Source {
  if (!(part instanceof Uint8Array)) return part;
  return { size: part.length, copyTo: (target, at) => target.set(part.subarray(at, at + target.length)) };
}

/** The file is opened for each read, so there is nothing to close. */
export function fileSource(path: string): Source {
  return {
    size: Deno.statSync(path).size,
    copyTo(target: Uint8Array, at: number): void {
      using file = Deno.openSync(path);
      const count = readAt(file, at, target);
      if (count < target.length) throw new LayoutError(`it shrank to ${at + count} bytes while it was being read`);
    },
  };
}

/** A range of a source. `name` says what should be there if the source ends too soon. */
export function slice(source: Source, name: string, at: number, size: number = source.size - at): Source {
  if (at < 0 || size < 0 || at + size > source.size) {
    throw new LayoutError(`its ${name} ends at byte ${at + Math.max(size, 0)}, but there are ${source.size} bytes`);
  }
  return { size, copyTo: (target, from) => source.copyTo(target, at + from) };
}

/** No table, program or picture in a package comes near this, so a larger size is damage. */
const MAX_READ: number = 256 * 1024 * 1024;

/** A range of a source, in memory. */
export function read(source: Source, name: string, at: number = 0, size: number = source.size - at): Uint8Array {
  const range = slice(source, name, at, size);
  if (size > MAX_READ) throw new LayoutError(`its ${name} claims ${size} bytes, and the limit is ${MAX_READ}`);
  const bytes = new Uint8Array(size);
  range.copyTo(bytes, 0);
  return bytes;
}

export function readRecord<T>(
  source: Source,
  record: { size: number; read(bytes: Uint8Array): T },
  name: string,
  at: number = 0,
): T {
  return record.read(read(source, name, at, record.size));
}

/** The parts end to end, each followed by zeros up to a multiple of `alignment`. */
export function join(parts: readonly Part[], alignment: number = 1): Source {
  const sources = parts.map(sourceOf);
  const starts = [0];
  for (const source of sources) starts.push(starts.at(-1)! + alignUp(source.size, alignment));
  return {
    size: starts.at(-1)!,
    copyTo(target: Uint8Array, at: number): void {
      const end = at + target.length;
      for (let index = starts.findLastIndex((start) => start <= at); starts[index] < end; index++) {
        const from = Math.max(at, starts[index]);
        const to = Math.max(from, Math.min(end, starts[index] + sources[index].size));
        if (to > from) sources[index].copyTo(target.subarray(from - at, to - at), from - starts[index]);
        target.fill(0, to - at, starts[index + 1] - at);
      }
    },
  };
}

/** As `join`, for parts that belong in memory. */
export function joinBytes(parts: readonly Part[], alignment: number = 1): Uint8Array {
  return read(join(parts, alignment), "contents");
}

/** Each chunk is overwritten by the next. */
export function* chunks(source: Source): Generator<Uint8Array> {
  const buffer = new Uint8Array(Math.min(source.size, CHUNK_SIZE));
  for (let at = 0; at < source.size; at += CHUNK_SIZE) {
    const chunk = buffer.subarray(0, source.size - at);
    source.copyTo(chunk, at);
    yield chunk;
  }
}

export function sha256(part: Part): Uint8Array {
  const hash = createHash("sha256");
  for (const chunk of part instanceof Uint8Array ? [part] : chunks(part)) hash.update(chunk);
  return new Uint8Array(hash.digest());
}

export function save(source: Source, path: string): void {
  using file = Deno.createSync(path);
  for (const chunk of chunks(source)) writeAll(file, chunk);
}

/** As `save`, for a source that is slow to read: another thread writes each chunk while the next is read. */
export async function saveInBackground(source: Source, path: string): Promise<void> {
  using file = await Deno.create(path);
  let [chunk, spare] = [new Uint8Array(4 * CHUNK_SIZE), new Uint8Array(4 * CHUNK_SIZE)];
  let writing = Promise.resolve();
  for (let at = 0; at < source.size; at += chunk.length, [chunk, spare] = [spare, chunk]) {
    const bytes = chunk.subarray(0, source.size - at);
    try {
      source.copyTo(bytes, at);
    } finally {
      await writing;
    }
    writing = file.write(bytes).then((written) => writeAll(file, bytes.subarray(written)));
  }
  await writing;
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return Buffer.compare(a, b) === 0;
}

/** One stored hash or copy, compared with what it describes. */
export interface Check {
  name: string;
  good: boolean;
}

export function checkHash(name: string, part: Part, expected: Uint8Array): Check {
  return { name, good: sameBytes(sha256(part), expected) };
}

export function requireGood(checks: Check[]): void {
  const failed = checks.filter(({ good }) => !good).map(({ name }) => name);
  if (failed.length > 0) throw new LayoutError(`it fails the check of its ${failed.join(", ")}`);
}
