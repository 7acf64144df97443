// Bytes that are too many to hold, read by offset wherever they lie: in a file, in a zip or behind a decoder.
import { join } from "node:path";
import { readAt, writeAll } from "../pipeline/disk.ts";
import { BuildError } from "../pipeline/errors.ts";

export interface ByteSource {
  readonly size: number;
  /** Fills `into`. The range must lie within `size`. */
  read(offset: number, into: Uint8Array): Promise<void>;
}

/** Owns the open files and temporary files behind some sources, and gives them all up at once. */
export class Resources extends AsyncDisposableStack {
  #folder?: string;
  #count: number = 0;

  /** Temporary files go under `parent`, or under the system's folder for them. */
  constructor(private readonly parent?: string) {
    super();
  }

  temporaryPath(): string {
    this.#folder ??= this.adopt(
      Deno.makeTempDirSync({ dir: this.parent, prefix: "doomsmith-" }),
      (folder) => Deno.removeSync(folder, { recursive: true }),
    );
    return join(this.#folder, String(this.#count++));
  }
}

export async function readRange(source: ByteSource, offset: number, length: number): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = new Uint8Array(length);
  await source.read(offset, bytes);
  return bytes;
}

/** The whole source in order. Each chunk is the caller's to keep. */
export async function* chunksOf(source: ByteSource, chunkBytes: number = 1 << 18): AsyncGenerator<Uint8Array> {
  for (let offset = 0; offset < source.size; offset += chunkBytes) {
    yield await readRange(source, offset, Math.min(chunkBytes, source.size - offset));
  }
}

/** Reads are synchronous underneath: an asynchronous one costs a second copy of the data. */
function readFully(file: Deno.FsFile, path: string, offset: number, into: Uint8Array): void {
  const count = readAt(file, offset, into);
  if (count < into.length) {
    throw new BuildError({
      file: path,
      cause: `it shrank to ${offset + count} bytes or fewer while it was being read`,
      fix: "Let whatever is writing it finish, then try again.",
    });
  }
}

export function fileSource(path: string, resources: Resources): ByteSource {
  let file: Deno.FsFile;
  try {
    // Checked first, because opening a pipe would wait for ever.
    if (!Deno.statSync(path).isFile) throw new Error("it is not a file");
    file = resources.use(Deno.openSync(path));
  } catch (error) {
    throw new BuildError({
      file: path,
      cause: `it cannot be opened (${(error as Error).message.replace(/ \(os error.*/s, "")})`,
      fix: "Check the path, and that you may read the file.",
    });
  }
  return {
    size: file.statSync().size,
    read: (offset, into) => Promise.try(() => readFully(file, path, offset, into)),
  };
}

export function memorySource(bytes: Uint8Array): ByteSource {
  return {
    size: bytes.length,
    read: (offset, into) => Promise.try(() => into.set(bytes.subarray(offset, offset + into.length))),
  };
}

export function zeros(size: number): ByteSource {
  return { size, read: (_offset, into) => Promise.try(() => void into.fill(0)) };
}

export function sliceOf(source: ByteSource, start: number, size: number): ByteSource {
  return { size, read: (offset, into) => source.read(start + offset, into) };
}

export function joined(parts: ByteSource[]): ByteSource {
  return {
    size: parts.reduce((sum, part) => sum + part.size, 0),
    async read(offset, into): Promise<void> {
      let start = -offset;
      for (const part of parts) {
        const from = Math.max(start, 0);
        const to = Math.min(start + part.size, into.length);
        if (from < to) await part.read(from - start, into.subarray(from, to));
        start += part.size;
      }
    },
  };
}

/** A source of fixed-size records, each turned into one of another size. `convert` finds `to` zeroed. */
export function reframed(
  source: ByteSource,
  fromBytes: number,
  toBytes: number,
  convert: (from: Uint8Array, to: Uint8Array, index: number) => void,
): ByteSource {
  return {
    size: Math.floor(source.size / fromBytes) * toBytes,
    async read(offset, into): Promise<void> {
      const first = Math.floor(offset / toBytes);
      const count = Math.ceil((offset + into.length) / toBytes) - first;
      const from = await readRange(source, first * fromBytes, count * fromBytes);
      const to = new Uint8Array(count * toBytes);
      for (let i = 0; i < count; i++) {
        convert(
          from.subarray(i * fromBytes, (i + 1) * fromBytes),
          to.subarray(i * toBytes, (i + 1) * toBytes),
          first + i,
        );
      }
      into.set(to.subarray(offset - first * toBytes).subarray(0, into.length));
    },
  };
}

/**
 * Random access to a stream of `size` bytes, which is copied to a temporary file only as far as it is read.
 * Reading the last byte runs the stream to its end, so a checksum there is tested. The stream may reuse its buffer.
 */
export function spooled(size: number, stream: AsyncGenerator<Uint8Array>, resources: Resources): ByteSource {
  let spool: { path: string; file: Deno.FsFile } | undefined;
  let filled = 0;
  let previous = Promise.resolve();

  async function read(offset: number, into: Uint8Array): Promise<void> {
    if (!spool) {
      const path = resources.temporaryPath();
      spool = { path, file: resources.use(Deno.openSync(path, { createNew: true, read: true, append: true })) };
      resources.defer(async () => void await stream.return(undefined));
    }
    const end = offset + into.length;
    while (filled < end || end === size) {
      const { done, value } = await stream.next();
      if (done) break;
      writeAll(spool.file, value);
      filled += value.length;
    }
    readFully(spool.file, spool.path, offset, into);
  }

  // Reads take turns, and once the stream has failed they all fail.
  return { size, read: (offset, into) => previous = previous.then(() => read(offset, into)) };
}
