import type { Files } from "../steps/folders.ts";

/** Paths are absolute, and their case does not matter. */
export class Disc {
  private readonly files: Map<string, Uint8Array | string>;

  constructor(files: Files) {
    this.files = new Map([...files].map(([path, contents]) => [path.toLowerCase(), contents]));
  }

  has(path: string): boolean {
    return this.files.has(path.toLowerCase());
  }

  read(path: string): Uint8Array | undefined {
    const file = this.files.get(path.toLowerCase());
    return typeof file === "string" ? Deno.readFileSync(file) : file;
  }
}
