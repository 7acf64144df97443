// The body of one thread of a DeflatePool.
import { deflatePiece } from "./deflate.ts";
import type { Piece } from "./pool.ts";

(self as unknown as Worker).onmessage = ({ data: pool }: MessageEvent<MessagePort>): void => {
  pool.onmessage = ({ data: piece }: MessageEvent<Piece>): void => {
    piece.packedSize = deflatePiece(piece.input.subarray(0, piece.size), piece.output, piece.isSound);
    pool.postMessage(piece, [piece.input.buffer, piece.output.buffer]);
  };
};
