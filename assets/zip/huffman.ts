// Deflate (RFC 1951) without the search for repeats. Recorded sound has next to none, so Huffman codes alone pack
// it about as tightly as zlib does, and several times faster than even zlib's own Huffman-only mode.

/** Two codes of this length and seven waiting bits still fit one 32-bit store. */
const MAX_CODE_BITS = 12;
const END_OF_BLOCK = 256;
const MAX_HEADER_BYTES = 256;
/** The header gives the lengths of the codes in a code of its own, whose lengths come in this order. */
const LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** Huffman codes are packed starting from their highest bit, and all else from its lowest. */
const REVERSED = new Uint16Array(1 << MAX_CODE_BITS);
for (let i = 1; i < REVERSED.length; i++) REVERSED[i] = REVERSED[i >> 1] >> 1 | (i & 1) << MAX_CODE_BITS - 1;

/** A Huffman code that has every symbol, counted or not. Its arrays serve block after block. */
class Code {
  readonly counts: Int32Array;
  /** For each symbol, its bits as they are written, above four bits of length. */
  readonly words: Int32Array;
  readonly #rarestFirst: Int32Array;
  readonly #weights: Int32Array;
  readonly #parents: Int32Array;
  readonly #depths: Int32Array;
  readonly #next: Int32Array = new Int32Array(MAX_CODE_BITS + 2);

  constructor(private readonly symbols: number, private readonly maxBits: number) {
    [this.counts, this.words, this.#rarestFirst] = [1, 2, 3].map(() => new Int32Array(symbols));
    [this.#weights, this.#parents, this.#depths] = [1, 2, 3].map(() => new Int32Array(2 * symbols - 1));
  }

  /** Turns `counts` into `words`, and clears them. */
  build(): void {
    const { symbols, counts, words } = this;
    const next = this.#next.fill(0);
    let total = 0;
    for (let symbol = 0; symbol < symbols; symbol++) {
      total += counts[symbol];
      this.#rarestFirst[symbol] = counts[symbol] << 9 | symbol;
    }
    counts.fill(0);
    this.#rarestFirst.sort();
    // Rare symbols are made to look commoner until no code is too long.
    for (let floor = 1 + (total >> this.maxBits); this.#growTree(floor) > this.maxBits;) floor *= 2;

    for (let leaf = 0; leaf < symbols; leaf++) {
      words[this.#rarestFirst[leaf] & 511] = this.#depths[leaf];
      next[this.#depths[leaf] + 1]++;
    }
    for (let length = 1; length <= this.maxBits; length++) next[length] = next[length - 1] + next[length] << 1;
    for (let symbol = 0; symbol < symbols; symbol++) {
      const length = words[symbol];
      words[symbol] |= REVERSED[next[length]++ << MAX_CODE_BITS - length] << 4;
    }
  }

  /** Returns the depth of the deepest leaf. */
  #growTree(floor: number): number {
    const { symbols } = this;
    const [weights, parents, depths] = [this.#weights, this.#parents, this.#depths];
    for (let leaf = 0; leaf < symbols; leaf++) weights[leaf] = Math.max(this.#rarestFirst[leaf] >> 9, floor);
    // Leaves and joined nodes are each in rising order, so the lightest is at the head of one or the other.
    for (let leaf = 0, joined = symbols, node = symbols; node < weights.length; node++) {
      weights[node] = 0;
      for (let side = 0; side < 2; side++) {
        const child = leaf < symbols && (joined === node || weights[leaf] <= weights[joined]) ? leaf++ : joined++;
        weights[node] += weights[child];
        parents[child] = node;
      }
    }
    for (let node = weights.length - 2; node >= 0; node--) depths[node] = depths[parents[node]] + 1;
    return depths[0];
  }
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
    this.#bits >>= total & 24;
    this.waiting = total & 7;
  }

  putWord(word: number): void {
    this.put(word >> 4, word & 15);
  }

  /** `putWord` for each byte, two at a time and with the state in registers: most of the time goes here. */
  putBytes(input: Uint8Array, words: Int32Array): void {
    const view = this.#view;
    const pairsEnd = input.length & ~1;
    let at = this.at | 0;
    let waiting = this.waiting | 0;
    let bits = this.#bits | 0;
    for (let i = 0; i < pairsEnd; i += 2) {
      const first = words[input[i]];
      const second = words[input[i + 1]];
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
    if (pairsEnd < input.length) this.putWord(words[input[pairsEnd]]);
  }
}

const literals = new Code(END_OF_BLOCK + 1, MAX_CODE_BITS);
const lengths = new Code(MAX_CODE_BITS + 1, 7);

/** The room that `huffmanBlock` needs for this much input. */
export function huffmanBound(inputBytes: number): number {
  return MAX_HEADER_BYTES + Math.ceil(inputBytes * MAX_CODE_BITS / 8);
}

/**
 * Writes up to 4 MiB as one block, then an empty stored block so that whatever follows starts on a byte.
 * Neither is final. Returns the number of bytes written.
 */
export function huffmanBlock(input: Uint8Array, output: Uint8Array): number {
  countSample(input, literals.counts);
  literals.build();
  const { words } = literals;
  for (let symbol = 0; symbol <= END_OF_BLOCK; symbol++) lengths.counts[words[symbol] & 15]++;
  lengths.build();

  const bits = new BitWriter(output);
  bits.put(0b100, 3); // Not final; dynamic codes.
  bits.put(0, 10); // 257 literal codes and one distance code.
  bits.put(LENGTH_ORDER.length - 4, 4);
  for (const length of LENGTH_ORDER) bits.put(length <= MAX_CODE_BITS ? lengths.words[length] & 15 : 0, 3);
  for (let symbol = 0; symbol <= END_OF_BLOCK; symbol++) bits.putWord(lengths.words[words[symbol] & 15]);
  bits.putWord(lengths.words[1]); // The distance code is never used, but some readers want there to be one.

  bits.putBytes(input, words);
  bits.putWord(words[END_OF_BLOCK]);

  bits.put(0, 3);
  bits.put(0, -bits.waiting & 7);
  bits.put(0, 16);
  bits.put(0xffff, 16);
  return bits.at;
}

/** Counts every other stereo frame, which costs about 0.1% in size. */
function countSample(input: Uint8Array, counts: Int32Array): void {
  for (let i = 0; i + 4 <= input.length; i += 8) {
    counts[input[i]]++;
    counts[input[i + 1]]++;
    counts[input[i + 2]]++;
    counts[input[i + 3]]++;
  }
}
