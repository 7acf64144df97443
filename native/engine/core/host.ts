// Everything that the engine asks of a platform. What a platform asks of the engine is in main.ts.
import { type Bytes, external } from "./intrinsics.ts";

export interface Host {
  /** The size of a data file, or -1 past the last. File 0 is the pack or an IWAD; any others are add-ons. */
  fileSize(file: number): number;
  /** What to call that file in a message. */
  fileName(file: number): string;
  /** A range that lies inside a data file, or null if it cannot be read. */
  readFile(file: number, offset: number, count: number): Bytes | null;
  /** The same, into the start of an array that has room, so that streaming makes no garbage. False if it fails. */
  readInto(file: number, offset: number, count: number, into: Uint8Array): boolean;
  /** What was last stored under a plain file name, or null. */
  load(name: string): Bytes | null;
  /** Keeps the first `count` bytes under a plain file name. If it fails, what was there before is still there. */
  store(name: string, bytes: Uint8Array, count: number): boolean;
  /** One line, without its line end. */
  log(line: string): void;
}

export const host: Host = external<Host>();
