// An SD card in memory. As on FAT, case does not matter. It can say what a power cut would leave at any moment.
import { dirname } from "node:path/posix";
import { type Part, read, type Source, sourceOf } from "../formats/source.ts";

export class CardFile implements Source {
  size: number = 0;
  /** How much would survive a power cut. */
  flushedSize: number = 0;
  #bytes: Uint8Array = new Uint8Array();
  /** Stands in for the bytes until the first change, so that a large package is never loaded. */
  #original?: Source;

  constructor(original?: Source) {
    this.#original = original;
    this.size = this.flushedSize = original?.size ?? 0;
  }

  copyTo(target: Uint8Array, at: number): void {
    (this.#original ?? sourceOf(this.#bytes)).copyTo(target, at);
  }

  resize(size: number): void {
    if (this.#original) this.#bytes = read(this.#original, "file");
    this.#original = undefined;
    if (size > this.#bytes.length) {
      const larger = new Uint8Array(2 * size);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.size = size;
    this.flushedSize = Math.min(this.flushedSize, size);
  }

  write(bytes: Uint8Array, at: number): void {
    this.resize(Math.max(this.size, at + bytes.length));
    this.#bytes.set(bytes, at);
    this.flushedSize = Math.min(this.flushedSize, at);
  }
}

export class SdCard {
  /** By path in lower case. */
  readonly files: Map<string, CardFile> = new Map();
  readonly folders: Set<string> = new Set(["/"]);
  /** What files may still grow by. */
  freeBytes: number = Infinity;
  /** Called after each change that the program makes, and in the middle of each write. */
  changed: () => void = () => {};

  constructor(files: Record<string, Part | string> = {}) {
    for (const [path, contents] of Object.entries(files)) this.put(path, contents);
  }

  put(path: string, contents: Part | string): void {
    const part = typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
    this.files.set(path.toLowerCase(), new CardFile(sourceOf(part)));
    for (let at = dirname(path); at !== "/"; at = dirname(at)) this.folders.add(at.toLowerCase());
  }

  /** A file's contents from byte `from` on, or undefined if there is no such file. */
  bytes(path: string, from: number = 0): Uint8Array | undefined {
    const file = this.files.get(path.toLowerCase());
    return file && read(file, path, from);
  }

  text(path: string, from: number = 0): string | undefined {
    const bytes = this.bytes(path, from);
    return bytes && new TextDecoder().decode(bytes);
  }

  afterPowerCut(): SdCard {
    const card = new SdCard();
    for (const [path, file] of this.files) card.put(path, read(file, path, 0, file.flushedSize));
    return card;
  }
}
