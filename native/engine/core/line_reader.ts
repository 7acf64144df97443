import { asBytes, type Bytes } from "./intrinsics.ts";
import { LINE_FEED, textOf, trim } from "./text.ts";

const CARRIAGE_RETURN = 13;
const QUESTION_MARK = 63;

/** What Notepad calls Unicode is UTF-16 with a byte order mark. It becomes Latin-1, and all else stays as it is. */
function narrowed(bytes: Bytes): Bytes {
  if (bytes.length < 2 || bytes[0] + bytes[1] !== 0xff + 0xfe) return bytes;
  const low = bytes[0] === 0xff ? 0 : 1;
  const text = new Uint8Array((bytes.length >> 1) - 1);
  for (let i = 0; i < text.length; i++) text[i] = bytes[2 * i + 3 - low] === 0 ? bytes[2 * i + 2 + low] : QUESTION_MARK;
  return asBytes(text);
}

/** Reads a text file however it was saved: with any of the three line ends, and with or without a byte order mark. */
export class LineReader {
  /** Where `line` last started, from 1. */
  lineNumber: number = 0;
  private linesPassed: number = 0;
  private at: number = 0;
  private readonly bytes: Bytes;

  constructor(bytes: Bytes) {
    this.bytes = narrowed(bytes);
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
