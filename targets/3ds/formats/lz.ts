// Nintendo's two LZSS variants. In both, a flag byte precedes each eight tokens, top bit first, and 0 is a literal.
import { alignUp, layout, LayoutError, u32 } from "../../../pipeline/layout.ts";
import { joinBytes } from "./source.ts";

interface Dialect {
  minDistance: number;
  maxDistance: number;
  longest(distance: number): number;
  /** The match's bytes, most significant first. */
  encode(length: number, distance: number): number[];
  decode(nextByte: () => number): { length: number; distance: number };
}

const MIN_MATCH: number = 3;

const LZ11: Dialect = {
  // A distance of 1 would break a decoder that writes 16 bits at a time.
  minDistance: 2,
  maxDistance: 0x1000,
  longest: () => 0x10110,
  encode(length, distance): number[] {
    const [bits, size] = length <= 0x10
      ? [length - 1, 2]
      : length <= 0x110
      ? [length - 0x11, 3]
      : [0x10000 + length - 0x111, 4];
    const word = bits << 12 | distance - 1;
    return [word >>> 24, word >> 16, word >> 8, word].slice(-size);
  },
  decode(nextByte): { length: number; distance: number } {
    let word = nextByte() << 8 | nextByte();
    const form = word >> 12;
    if (form <= 1) word = word << 8 | nextByte();
    if (form === 1) word = (word & 0xfffff) << 8 | nextByte();
    return { length: (word >> 12) + ([0x11, 0x111][form] ?? 1), distance: (word & 0xfff) + 1 };
  },
};

const BACKWARD: Dialect = {
  minDistance: 3,
  maxDistance: 0x1002,
  longest: (distance) => Math.min(18, distance),
  encode: (length, distance) => [(length - 3) << 4 | (distance - 3) >> 8, distance - 3],
  decode(nextByte): { length: number; distance: number } {
    const word = nextByte() << 8 | nextByte();
    return { length: (word >> 12) + 3, distance: (word & 0xfff) + 3 };
  },
};

interface Encoded {
  stream: Uint8Array;
  /** The first point at which the stream so far plus the input still unread is smallest. */
  best: { written: number; read: number };
}

/** Greedy: the longest match, and the nearest of equals. Earlier positions are chained by a hash of three bytes. */
function encode(plain: Uint8Array, dialect: Dialect): Encoded {
  const { minDistance, maxDistance } = dialect;
  const newest = new Int32Array(1 << 16).fill(-maxDistance - 1);
  const older = new Int32Array(0x2000);
  const bucket = (at: number): number =>
    Math.imul(plain[at] | plain[at + 1] << 8 | plain[at + 2] << 16, 0x9e3779b1) >>> 16;
  const stream = new Uint8Array(plain.length + (plain.length >> 3) + 1);
  const best = { written: 0, read: 0 };
  let [written, flagsAt] = [0, 0];

  for (let at = 0, token = 0; at < plain.length; token++) {
    const limit = Math.min(dialect.longest(maxDistance), plain.length - at);
    let length = MIN_MATCH - 1;
    let distance = 0;
    for (let from = newest[bucket(at)]; at - from <= maxDistance && length < limit; from = older[from & 0x1fff]) {
      if (plain[from + length] !== plain[at + length] || at - from < minDistance) continue;
      const most = Math.min(limit, dialect.longest(at - from));
      let same = 0;
      while (same < most && plain[from + same] === plain[at + same]) same++;
      if (same > length) {
        length = same;
        distance = at - from;
      }
    }

    if (token % 8 === 0) flagsAt = written++;
    if (distance === 0) stream[written++] = plain[at];
    else {
      stream[flagsAt] |= 0x80 >> token % 8;
      for (const byte of dialect.encode(length, distance)) stream[written++] = byte;
    }
    for (const end = at + (distance === 0 ? 1 : length); at < end; at++) {
      const key = bucket(at);
      older[at & 0x1fff] = newest[key];
      newest[key] = at;
    }
    if (written - at < best.written - best.read) {
      best.written = written;
      best.read = at;
    }
  }
  return { stream: stream.subarray(0, written), best };
}

function decode(stream: Uint8Array, size: number, dialect: Dialect): Uint8Array {
  const plain = new Uint8Array(size);
  let consumed = 0;
  const nextByte = (): number => {
    if (consumed >= stream.length) throw new LayoutError("its compressed data ends too soon");
    return stream[consumed++];
  };
  for (let at = 0, token = 0, flags = 0; at < size; token++) {
    if (token % 8 === 0) flags = nextByte();
    if (flags & 0x80 >> token % 8) {
      const { length, distance } = dialect.decode(nextByte);
      if (distance > at || at + length > size) throw new LayoutError("its compressed data is damaged");
      for (const end = at + length; at < end; at++) plain[at] = plain[at - distance];
    } else plain[at++] = nextByte();
  }
  return plain;
}

const Lz11Header = layout("LZ11 header", "little-endian", { sizeAndTag: u32 });
const LZ11_TAG: number = 0x11;

export function compressLz11(plain: Uint8Array): Uint8Array {
  return joinBytes([Lz11Header.write({ sizeAndTag: plain.length * 256 + LZ11_TAG }), encode(plain, LZ11).stream], 4);
}

export function expandLz11(packed: Uint8Array): Uint8Array {
  const { sizeAndTag } = Lz11Header.read(packed);
  if (sizeAndTag % 256 !== LZ11_TAG) throw new LayoutError("its compressed data is not LZ11");
  return decode(packed.subarray(Lz11Header.size), sizeAndTag >>> 8, LZ11);
}

/** `extent` has the size of the footer with its padding in the top byte, and that plus the stream below. */
const Footer = layout("compressed code's footer", "little-endian", { extent: u32, growth: u32 });
const MAX_EXTENT: number = 1 << 24;

/**
 * Compresses a title's code, or gives undefined if it is better stored plain. The console expands it in place, from
 * the end. Stopping the stream where the saving is greatest keeps the output from overtaking the input.
 */
export function compressCode(plain: Uint8Array): Uint8Array | undefined {
  const { stream, best } = encode(plain.toReversed(), BACKWARD);
  const untouched = plain.subarray(0, plain.length - best.read);
  const size = alignUp(untouched.length + best.written, 4) + Footer.size;
  const extent = size - untouched.length;
  if (size >= plain.length || extent >= MAX_EXTENT) return undefined;
  const tail = extent - best.written;
  return joinBytes([
    untouched,
    stream.subarray(0, best.written).reverse(),
    new Uint8Array(tail - Footer.size).fill(0xff),
    Footer.write({ extent: tail * MAX_EXTENT + extent, growth: plain.length - size }),
  ]);
}

export function expandCode(packed: Uint8Array): Uint8Array {
  const footer = Footer.read(packed, packed.length - Footer.size);
  const [tail, extent] = [footer.extent >>> 24, footer.extent % MAX_EXTENT];
  // Eight tokens take 17 bytes and give at most 144.
  if (extent > packed.length || tail > extent || footer.growth > extent * 8) {
    throw new LayoutError("the footer of its compressed code is damaged");
  }
  const stream = packed.subarray(packed.length - extent, packed.length - tail).toReversed();
  const expanded = decode(stream, extent + footer.growth, BACKWARD).reverse();
  return joinBytes([packed.subarray(0, packed.length - extent), expanded]);
}
