// Deflate (RFC 1951) without the search for repeats. Recorded sound has next to none, so Huffman codes alone pack
// it as tightly as zlib does, and several times faster than even zlib's own Huffman-only mode.

/** Two codes of this length and seven waiting bits still fit one 32-bit store. */
const MAX_CODE_BITS = 12;
const END_OF_BLOCK = 256;
const SYMBOLS = 257;
const HEADER_BYTES = 160;

/** The room that `huffmanBlock` needs for this much input. */
export function huffmanBound(inputBytes: number): number {
  return HEADER_BYTES + Math.ceil(inputBytes * MAX_CODE_BITS / 8);
}

/**
 * Writes `input` as one block, then an empty stored block so that whatever follows starts on a byte.
 * Neither is final. Returns the number of bytes written.
 */
export function huffmanBlock(input: Uint8Array, output: Uint8Array): number {
  const lengths = codeLengths(sampleCounts(input));
  const codes = canonicalCodes(lengths);
  const bits = new BitWriter(output);

  bits.put(0b100, 3); // Not final; dynamic codes.
  bits.put(0, 10); // 257 literal codes and one distance code.
  bits.put(15, 4); // All 19 code-length codes follow.
  for (let i = 0; i < 19; i++) bits.put(i < 3 ? 0 : 4, 3); // No repeat codes, and four bits for each length.
  for (const length of lengths) bits.put(reversed(length, 4), 4);
  bits.put(reversed(1, 4), 4); // The distance code, never used.

  bits.putBytes(input, codes);
  bits.put(codes[END_OF_BLOCK] >> 4, lengths[END_OF_BLOCK]);

  bits.put(0, 3);
  bits.put(0, -bits.waiting & 7);
  bits.put(0, 16);
  bits.put(0xffff, 16);
  return bits.at;
}

class BitWriter {
  at: number = 0;
  waiting: number = 0;
  #bits: number = 0;
  readonly #view: DataView;

  constructor(output: Uint8Array) {
    this.#view = new DataView(output.buffer, output.byteOffset, output.length);
  }

  put(value: number, count: number): void {
    const total = this.waiting + count;
    this.#bits |= value << this.waiting;
    this.#view.setInt32(this.at, this.#bits, true);
    this.at += total >> 3;
    this.#bits >>>= total & ~7;
    this.waiting = total & 7;
  }

  /** `put` for each byte's code, two at a time and with the state in registers: nearly all the time goes here. */
  putBytes(input: Uint8Array, codes: Int32Array): void {
    const view = this.#view;
    const pairsEnd = input.length & ~1;
    let at = this.at | 0;
    let waiting = this.waiting | 0;
    let bits = this.#bits | 0;
    for (let i = 0; i < pairsEnd; i += 2) {
      const first = codes[input[i]];
      const second = codes[input[i + 1]];
      bits |= (first >> 4 | second >> 4 << (first & 15)) << waiting;
      waiting = waiting + (first & 15) + (second & 15) | 0;
      view.setInt32(at, bits, true);
      at = at + (waiting >> 3) | 0;
      bits >>= waiting & 24;
      waiting &= 7;
    }
    this.at = at;
    this.waiting = waiting;
    this.#bits = bits;
    if (pairsEnd < input.length) this.put(codes[input[pairsEnd]] >> 4, codes[input[pairsEnd]] & 15);
  }
}

/** Counts one stereo frame in four, which costs about 0.1% in size. Symbols that it misses still get a code. */
function sampleCounts(input: Uint8Array): Int32Array {
  const counts = new Int32Array(SYMBOLS);
  for (let i = 0; i + 4 <= input.length; i += 16) {
    counts[input[i]]++;
    counts[input[i + 1]]++;
    counts[input[i + 2]]++;
    counts[input[i + 3]]++;
  }
  return counts;
}

/** Huffman's code lengths. Rare symbols are made to look commoner until no code is too long. */
function codeLengths(counts: Int32Array): Uint8Array {
  const rarestFirst = counts.map((count, symbol) => count << 9 | symbol).sort();
  const total = counts.reduce((sum, count) => sum + count);
  const root = 2 * SYMBOLS - 2;
  const weights = new Int32Array(root + 1);
  const parents = new Int32Array(root + 1);
  const depths = new Uint8Array(root + 1);

  for (let floor = 1 + (total >> MAX_CODE_BITS);; floor *= 2) {
    for (let i = 0; i < SYMBOLS; i++) weights[i] = Math.max(rarestFirst[i] >> 9, floor);
    // Leaves and joined nodes are each in rising order, so the lightest is at the head of one or the other.
    for (let leaf = 0, joined = SYMBOLS, node = SYMBOLS; node <= root; node++) {
      weights[node] = 0;
      for (let side = 0; side < 2; side++) {
        const child = leaf < SYMBOLS && (joined === node || weights[leaf] <= weights[joined]) ? leaf++ : joined++;
        weights[node] += weights[child];
        parents[child] = node;
      }
    }
    for (let node = root - 1; node >= 0; node--) depths[node] = depths[parents[node]] + 1;
    if (depths[0] <= MAX_CODE_BITS) break;
  }

  const lengths = new Uint8Array(SYMBOLS);
  for (let i = 0; i < SYMBOLS; i++) lengths[rarestFirst[i] & 511] = depths[i];
  return lengths;
}

/** For each symbol, its code in the order that it is written, above four bits of length. */
function canonicalCodes(lengths: Uint8Array): Int32Array {
  const next = new Int32Array(MAX_CODE_BITS + 2);
  for (const length of lengths) next[length + 1]++;
  for (let length = 1; length <= MAX_CODE_BITS; length++) next[length] = next[length - 1] + next[length] << 1;
  const codes = new Int32Array(SYMBOLS);
  lengths.forEach((length, symbol) => codes[symbol] = reversed(next[length]++, length) << 4 | length);
  return codes;
}

function reversed(value: number, bitCount: number): number {
  let result = 0;
  for (let i = 0; i < bitCount; i++) result = result << 1 | value >> i & 1;
  return result;
}
