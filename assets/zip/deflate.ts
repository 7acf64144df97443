// Packs one piece of an entry. Pieces know nothing of each other and end on a byte, so any thread may pack any of
// them and the results, joined in order, are one deflate stream.
import { constants, deflateRawSync } from "node:zlib";
import { huffmanBlock, huffmanBound } from "./huffman.ts";

export const PIECE_BYTES: number = 1 << 20;
/** The room that `deflatePiece` needs. */
export const PACKED_PIECE_BYTES: number = huffmanBound(PIECE_BYTES);
/** Follows the last piece: an empty, final block. */
export const END_OF_STREAM: Uint8Array = Uint8Array.of(3, 0);

/** On game data this is within 1% of the default level's size, and faster. */
const LEVEL = 5;
/** Sound gets new codes this often, as its loudness changes. */
const BLOCK_BYTES = 1 << 15;
const TRIAL_BYTES = 1 << 14;

/** Returns the number of bytes written. `isSound` only chooses the method: any bytes come back unchanged. */
export function deflatePiece(input: Uint8Array, output: Uint8Array, isSound: boolean): number {
  if (!isSound || hasRepeats(input, output)) return zlibBlocks(input, output);
  let written = 0;
  for (let at = 0; at < input.length; at += BLOCK_BYTES) {
    const block = input.subarray(at, at + BLOCK_BYTES);
    const room = output.subarray(written);
    const size = huffmanBlock(block, room);
    // Very small means silence, which zlib packs far better; too large means that the sample misled.
    written += size < block.length * 0.6 || size > block.length * 1.01 ? zlibBlocks(block, room) : size;
  }
  return written;
}

/** Synthetic tones and mono recordings do repeat. Both methods are tried on a little from the middle. */
function hasRepeats(input: Uint8Array, scratch: Uint8Array): boolean {
  const trial = input.subarray(input.length >> 1).subarray(0, TRIAL_BYTES);
  return zlibBlocks(trial, scratch) < huffmanBlock(trial, scratch) * 0.97;
}

function zlibBlocks(input: Uint8Array, output: Uint8Array): number {
  const chunkSize = input.length + BLOCK_BYTES; // Room for any result, so it comes in one buffer of its own.
  const packed = deflateRawSync(input, { level: LEVEL, finishFlush: constants.Z_SYNC_FLUSH, chunkSize });
  output.set(packed);
  const { length } = packed;
  (packed.buffer as ArrayBuffer).transfer(0); // Frees it now. The collector would let tens of megabytes pile up.
  return length;
}
