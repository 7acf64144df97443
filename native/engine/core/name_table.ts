import type { Bytes } from "./intrinsics.ts";
import { fold, hashText, upperCode } from "./text.ts";

const BUCKETS = 2048;

/** Numbers names in the order that they are added, and finds the newest with a given name. */
export class NameTable {
  readonly names: string[] = [];
  /** Chains of positions, each stored plus one so that zero ends a chain. */
  private readonly newest: Int32Array = new Int32Array(BUCKETS);
  private readonly older: number[] = [];

  clear(): void {
    this.names.length = 0;
    this.older.length = 0;
    this.newest.fill(0);
  }

  add(name: string): number {
    const bucket = hashText(name) & (BUCKETS - 1);
    this.names.push(name);
    this.older.push(this.newest[bucket]);
    this.newest[bucket] = this.names.length;
    return this.names.length - 1;
  }

  /** -1 if there is none. */
  find(name: string): number {
    return this.follow(this.newest[hashText(name) & (BUCKETS - 1)], name);
  }

  /** The same for an eight-byte name in a lump, without making a string of it. */
  findAt(bytes: Bytes, at: number): number {
    let length = 0;
    let hash = 0;
    while (length < 8 && bytes[at + length] !== 0) hash = fold(hash, upperCode(bytes[at + length++]));
    for (let chain = this.newest[hash & (BUCKETS - 1)]; chain !== 0; chain = this.older[chain - 1]) {
      const name = this.names[chain - 1];
      let same = 0;
      while (same < name.length && same < length && name.charCodeAt(same) === upperCode(bytes[at + same])) same++;
      if (same === length && same === name.length) return chain - 1;
    }
    return -1;
  }

  /** The next older entry with the same name, or -1. */
  previous(position: number): number {
    return this.follow(this.older[position], this.names[position]);
  }

  private follow(chain: number, name: string): number {
    while (chain !== 0 && this.names[chain - 1] !== name) chain = this.older[chain - 1];
    return chain - 1;
  }
}
