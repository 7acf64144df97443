// Each piece of mutable state is described once, by code of the form `this.x = archive.int(this.x)`. Run one way it
// writes words, and the other way it reads them. Saves, snapshots and checksums are all made of those words.
import { clamp } from "../core/fixed.ts";

const LONGEST_TEXT = 1024;

export class Archive {
  words: Int32Array = new Int32Array(1024);
  /** How many words there are. */
  length: number = 0;
  reading: boolean = false;
  /** A snapshot, which also holds what is only seen or heard. A save holds the simulation alone. */
  whole: boolean = false;
  private position: number = 0;

  startWriting(whole: boolean): void {
    this.reading = false;
    this.whole = whole;
    this.length = 0;
  }

  startReading(whole: boolean): void {
    this.reading = true;
    this.whole = whole;
    this.position = 0;
  }

  /** Makes room for this many words in all. */
  reserve(count: number): void {
    if (count <= this.words.length) return;
    const larger = new Int32Array(Math.max(count, this.words.length * 2));
    larger.set(this.words, 0);
    this.words = larger;
  }

  int(value: number): number {
    if (this.reading) return this.position < this.length ? this.words[this.position++] : 0;
    // Growing is kept apart, so that the usual case saves no registers.
    if (this.length === this.words.length) return this.growFor(value);
    this.words[this.length++] = value;
    return value;
  }

  private growFor(value: number): number {
    this.reserve(this.length + 1);
    this.words[this.length++] = value;
    return value;
  }

  /** Passes over words that mean nothing now. A save leaves them as they were, so later ones keep their places. */
  skip(count: number): void {
    if (this.whole) return;
    if (this.reading) this.position += count;
    else {
      this.reserve(this.length + count);
      this.length += count;
    }
  }

  /** Checksums catch damage. Clamping is for a forged file, which must not be able to make an index stray. */
  range(value: number, lowest: number, highest: number): number {
    return clamp(this.int(value), lowest, highest);
  }

  index(value: number, count: number): number {
    return this.range(value, 0, count - 1);
  }

  /** The length of a list whose items follow, each at least a word long. */
  count(value: number): number {
    return this.range(value, 0, this.reading ? Math.max(this.length - this.position - 1, 0) : value);
  }

  flag(value: boolean): boolean {
    return this.int(value ? 1 : 0) !== 0;
  }

  ints(array: Int32Array): void {
    for (let i = 0; i < array.length; i++) array[i] = this.int(array[i]);
  }

  /** The array's length must be a multiple of four. */
  bytes(array: Uint8Array): void {
    for (let i = 0; i < array.length; i += 4) {
      const word = this.int(array[i] | array[i + 1] << 8 | array[i + 2] << 16 | array[i + 3] << 24);
      array[i] = word;
      array[i + 1] = word >> 8;
      array[i + 2] = word >> 16;
      array[i + 3] = word >> 24;
    }
  }

  /** Builds a new string only if it differs, so that rewinding makes no garbage. */
  text(value: string): string {
    const length = this.range(Math.min(value.length, LONGEST_TEXT), 0, LONGEST_TEXT);
    let result = value.length > length ? value.slice(0, length) : value;
    for (let i = 0; i < length; i++) {
      const held = i < result.length ? result.charCodeAt(i) : -1;
      const code = this.index(held, 256);
      if (code !== held) result = result.slice(0, i) + String.fromCharCode(code);
    }
    return result;
  }
}

const blank = new Archive();

/** It has no words, so describing something with it sets each field to zero. */
export function blankArchive(): Archive {
  blank.startReading(true);
  return blank;
}
