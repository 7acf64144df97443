import type { Bytes } from "./intrinsics.ts";
import { LINE_FEED, textOf, trim } from "./text.ts";

const CARRIAGE_RETURN = 13;

/** Reads a text file however it was saved: with any of the three line ends, and with or without a byte order mark. */
export class LineReader {
  /** Where `line` last started, from 1. */
  lineNumber: number = 0;
  private linesPassed: number = 0;
  private at: number = 0;

  constructor(private readonly bytes: Bytes) {
    if (bytes.length >= 3 && bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) this.at = 3;
  }

  isAtEnd(): boolean {
    return this.at >= this.bytes.length;
  }

  /** Without the blanks at its ends. */
  line(): string {
    this.lineNumber = this.linesPassed + 1;
    const start = this.at;
    while (!this.isAtEnd() && this.bytes[this.at] !== LINE_FEED && this.bytes[this.at] !== CARRIAGE_RETURN) this.at++;
    const line = textOf(this.bytes, start, this.at);
    this.character();
    return trim(line);
  }

  /** Any line end is one line feed. -1 at the end. */
  character(): number {
    if (this.isAtEnd()) return -1;
    const code = this.bytes[this.at++];
    if (code !== LINE_FEED && code !== CARRIAGE_RETURN) return code;
    if (code === CARRIAGE_RETURN && !this.isAtEnd() && this.bytes[this.at] === LINE_FEED) this.at++;
    this.linesPassed++;
    return LINE_FEED;
  }
}
