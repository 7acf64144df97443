import { NO_BYTES } from "../../core/bytes.ts";
import type { Bytes } from "../../core/intrinsics.ts";
import type { Archive } from "../../save/archive.ts";

/** The longest wait that either format's four bytes of seven bits can give. */
export const LONGEST_WAIT: number = (1 << 28) - 1;

export function hasTag(bytes: Bytes, at: number, tag: string): boolean {
  if (at > bytes.length - tag.length) return false;
  for (let i = 0; i < tag.length; i++) if (bytes[at + i] !== tag.charCodeAt(i)) return false;
  return true;
}

/** A place in one of a song's lists of events. It cannot be made to read outside that list. */
export class Track {
  private bytes: Bytes = NO_BYTES;
  private start: number = 0;
  private end: number = 0;
  private at: number = 0;
  /** Ticks until its next event. */
  wait: number = 0;
  /** MIDI's running status. */
  status: number = 0;
  /** It has tried to read past its end, so the event in hand is not whole. */
  overran: boolean = false;

  /** The range must lie inside `bytes`. */
  open(bytes: Bytes, start: number, end: number): void {
    this.bytes = bytes;
    this.start = start;
    this.end = end;
    this.rewind();
  }

  rewind(): void {
    this.at = this.start;
    this.wait = 0;
    this.status = 0;
    this.overran = false;
  }

  hasEnded(): boolean {
    return this.at === this.end;
  }

  finish(): void {
    this.at = this.end;
  }

  byte(): number {
    if (this.at < this.end) return this.bytes[this.at++];
    this.overran = true;
    return 0;
  }

  skip(count: number): void {
    if (count > this.end - this.at) this.overran = true;
    this.at += Math.min(count, this.end - this.at);
  }

  /** Seven bits a byte, highest first, for as long as the top bit is set. */
  quantity(): number {
    let value = 0;
    for (let i = 0; i < 4; i++) {
      const byte = this.byte();
      value = value << 7 | byte & 127;
      if (byte < 128) break;
    }
    return value;
  }

  describe(archive: Archive): void {
    this.at = archive.range(this.at, this.start, this.end);
    this.wait = archive.range(this.wait, 0, LONGEST_WAIT);
    this.status = archive.index(this.status, 256);
    if (archive.reading) this.overran = false;
  }
}
