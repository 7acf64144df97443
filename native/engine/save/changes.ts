// Stores a list of words as its differences from another. See docs/saves.md for the bytes.
import type { ByteBuffer } from "../core/bytes.ts";
import type { Bytes } from "../core/intrinsics.ts";
import type { Archive } from "./archive.ts";

/** Enough for the largest pool of things. */
const MOST_WORDS = 1 << 22;

/** Makes an archive hold a baseline's words, and zeros after them. */
export function startFrom(archive: Archive, baseline: Archive): void {
  archive.reserve(baseline.length);
  archive.words.fill(0);
  for (let i = 0; i < baseline.length; i++) archive.words[i] = baseline.words[i];
}

function pushNumber(out: ByteBuffer, value: number): void {
  let left = value;
  for (; (left & ~127) !== 0; left >>>= 7) out.push(left | 128);
  out.push(left);
}

export function writeChanges(out: ByteBuffer, archive: Archive, baseline: Archive): void {
  pushNumber(out, archive.length);
  let last = -1;
  for (let i = 0; i < archive.length; i++) {
    const change = (archive.words[i] - (i < baseline.length ? baseline.words[i] : 0)) | 0;
    if (change === 0) continue;
    // Heights and many positions are whole map units.
    const whole = (change & 0xffff) === 0;
    const value = whole ? change >> 16 : change;
    pushNumber(out, (i - last) * 2 + (whole ? 1 : 0));
    pushNumber(out, value << 1 ^ value >> 31);
    last = i;
  }
  out.push(0);
}

export class ChangeReader {
  constructor(private readonly bytes: Bytes, private at: number) {}

  /** Zero past the end. */
  private number(): number {
    let value = 0;
    for (let shift = 0; shift < 32 && this.at < this.bytes.length; shift += 7) {
      const byte = this.bytes[this.at++];
      value |= (byte & 127) << shift;
      if (byte < 128) break;
    }
    return value;
  }

  /** Leaves the archive ready to be read. */
  read(archive: Archive, baseline: Archive): void {
    startFrom(archive, baseline);
    const length = this.number() & (MOST_WORDS - 1);
    archive.reserve(length);
    archive.length = length;
    let i = -1;
    for (let step = this.number(); step > 1 && step >> 1 < length - i; step = this.number()) {
      i += step >> 1;
      const folded = this.number();
      const value = folded >>> 1 ^ -(folded & 1);
      archive.words[i] = (archive.words[i] + ((step & 1) !== 0 ? value << 16 : value)) | 0;
    }
    archive.startReading(false);
  }
}
