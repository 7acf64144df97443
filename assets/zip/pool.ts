// Deflates on several cores. Deno's asynchronous zlib runs on the calling thread, so that takes Workers.
import { crc32 } from "node:zlib";
import type { Job } from "../../pipeline/step.ts";
import type { ByteSource } from "../byte_source.ts";
import { END_OF_STREAM, PACKED_PIECE_BYTES, PIECE_BYTES } from "./deflate.ts";

/** More threads would only wait for the one that reads and writes, and each costs memory. */
const MAX_THREADS = 4;
/** Pieces queued for each thread, so that none idles while the main thread is busy. */
const QUEUE_DEPTH = 4;

/** Its buffers are moved to a thread and back, then used again: memory does not grow with the data. */
export interface Piece {
  input: Uint8Array<ArrayBuffer>;
  size: number;
  isSound: boolean;
  output: Uint8Array<ArrayBuffer>;
  packedSize: number;
}

interface Thread {
  port: MessagePort;
  /** A thread answers in the order that it was asked. */
  waiting: ((piece: Piece) => void)[];
}

export class DeflatePool implements Disposable {
  readonly #threads: Thread[];
  readonly #spare: Piece[] = [];

  constructor(job: Pick<Job, "cores" | "startWorker">) {
    const module = new URL("./worker.ts", import.meta.url);
    this.#threads = Array.from({ length: Math.min(job.cores, MAX_THREADS) }, () => threadAt(job.startWorker(module)));
  }

  /** Hands `write` the deflate stream of `source`, in order and on loan. Returns the CRC-32 of the source. */
  async deflate(
    source: ByteSource,
    isSound: boolean,
    write: (packed: Uint8Array, inputBytes: number) => void,
  ): Promise<number> {
    const underWay: Promise<Piece>[] = [];
    const finishOldest = async (): Promise<void> => {
      const piece = await underWay.shift()!;
      write(piece.output.subarray(0, piece.packedSize), piece.size);
      this.#spare.push(piece);
    };

    let crc = 0;
    for (let offset = 0; offset < source.size; offset += PIECE_BYTES) {
      if (underWay.length === this.#threads.length * QUEUE_DEPTH) await finishOldest();
      const { input, output } = this.#spare.pop() ??
        { input: new Uint8Array(PIECE_BYTES), output: new Uint8Array(PACKED_PIECE_BYTES) };
      const bytes = input.subarray(0, source.size - offset);
      await source.read(offset, bytes);
      crc = crc32(bytes, crc);
      underWay.push(this.#send({ input, size: bytes.length, isSound, output, packedSize: 0 }));
    }
    while (underWay.length > 0) await finishOldest();
    write(END_OF_STREAM, 0);
    return crc;
  }

  #send(piece: Piece): Promise<Piece> {
    const thread = this.#threads.reduce((best, next) => next.waiting.length < best.waiting.length ? next : best);
    thread.port.postMessage(piece, [piece.input.buffer, piece.output.buffer]);
    return new Promise((resolve) => thread.waiting.push(resolve));
  }

  [Symbol.dispose](): void {
    for (const { port } of this.#threads) port.close();
  }
}

function threadAt(port: MessagePort): Thread {
  const thread: Thread = { port, waiting: [] };
  port.onmessage = ({ data }: MessageEvent<Piece>): void => thread.waiting.shift()!(data);
  return thread;
}
