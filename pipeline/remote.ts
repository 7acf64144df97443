// A cache shared over HTTP, in Bazel's layout: results under /ac/<key>, and files under /cas/<SHA-256>.
// It only ever saves time. Whatever comes from it is verified, and after one failure it is left alone.
import { join } from "node:path";
import { type Digest, digestFile } from "./digest.ts";
import type { Item, Tree } from "./files.ts";
import { isPlainPath } from "./graph.ts";
import { seal, unseal } from "./memory.ts";
import type { Result } from "./store.ts";

/** The longest silence that is put up with. */
const PATIENCE_MS: number = 2000;
/** A server slower than this is slower than building. */
const SLOWEST_BYTES_PER_MS: number = 500;
const LARGEST_RESULT_BYTES: number = 16 << 20;

function isTree(tree: Tree): boolean {
  const isItem = ({ path, digest, size }: Item, index: number): boolean =>
    (index === 0 ? path === "" : isPlainPath(path)) && Number.isSafeInteger(size) &&
    (digest === undefined || /^[0-9a-f]{64}$/.test(digest));
  return tree.length > 0 && tree.every(isItem);
}

function placedItems(result: Result, folder: string): Item[] {
  return Object.entries(result.outputs).flatMap(([name, tree]) =>
    tree.map((item) => ({ ...item, path: join(folder, name, item.path) }))
  );
}

/** Times a transfer: it is abandoned after a silence, or if it falls behind the slowest rate. */
class Transfer implements Disposable {
  readonly #timeout: AbortController = new AbortController();
  readonly #started: number = Date.now();
  readonly signal: AbortSignal;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #bytes: number = 0;

  constructor(cancelled: AbortSignal) {
    this.signal = AbortSignal.any([cancelled, this.#timeout.signal]);
    this.#wait();
  }

  #wait(): void {
    clearTimeout(this.#timer);
    const behind = Math.max(0, Date.now() - this.#started - this.#bytes / SLOWEST_BYTES_PER_MS);
    this.#timer = setTimeout(() => this.#timeout.abort(new Error("it is too slow to answer")), PATIENCE_MS - behind);
  }

  /** Passes bytes through, up to a limit. */
  meter(limit: number): TransformStream<Uint8Array, Uint8Array> {
    return new TransformStream({
      transform: (chunk, output) => {
        this.#bytes += chunk.length;
        this.#wait();
        output.enqueue(chunk);
        if (this.#bytes > limit) output.terminate();
      },
    });
  }

  [Symbol.dispose](): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

export class RemoteCache {
  readonly #base: URL;
  readonly #givenUp: AbortController = new AbortController();
  readonly #signal: AbortSignal;
  #uploads: Promise<unknown> = Promise.resolve();
  #writable: boolean = true;

  constructor(url: string, cancelled: AbortSignal, private readonly warn: (message: string) => void) {
    this.#base = new URL(url.replace(/\/*$/, "/"));
    this.#signal = AbortSignal.any([cancelled, this.#givenUp.signal]);
  }

  /** Fills `folder` and returns the result, if the server has all of it undamaged. */
  download(key: Digest, outputs: readonly string[], folder: string): Promise<Result | undefined> {
    return this.#attempt(async () => {
      const text = await this.#get(`ac/${key}`, LARGEST_RESULT_BYTES, (body) => new Response(body).text());
      if (text === undefined) return undefined;
      const result = await unseal<Result>(text);
      if (
        result?.key !== key || String(Object.keys(result.outputs).sort()) !== String(outputs.toSorted()) ||
        !Object.values(result.outputs).every(isTree)
      ) return this.#damaged(`ac/${key}`);
      for (const { path, digest, size, executable } of placedItems(result, folder)) {
        if (digest === undefined) {
          await Deno.mkdir(path, { recursive: true });
          continue;
        }
        const found = await this.#get(`cas/${digest}`, size, async (body) => {
          await Deno.writeFile(path, body, executable ? { mode: 0o755 } : {});
          return await digestFile(path);
        });
        if (found !== digest) return found === undefined ? undefined : this.#damaged(`cas/${digest}`);
      }
      return result;
    });
  }

  /** Goes on in the background. Files go before the result that names them, and replace any damaged copies. */
  upload(result: Result, folder: string): void {
    this.#uploads = this.#uploads.then(() =>
      this.#attempt(async () => {
        for (const { path, digest } of placedItems(result, folder)) {
          if (digest && this.#writable) await this.#put(`cas/${digest}`, (await Deno.open(path)).readable);
        }
        if (this.#writable) await this.#put(`ac/${result.key}`, new Blob([await seal(result)]).stream());
      })
    );
  }

  async finish(): Promise<void> {
    await this.#uploads;
  }

  get #name(): string {
    return `the shared cache at ${this.#base.origin}`;
  }

  #damaged(path: string): undefined {
    this.warn(`${this.#name} holds a damaged ${path.slice(0, 16)}..., so that step is built here`);
  }

  async #attempt<T>(work: () => Promise<T>): Promise<T | undefined> {
    try {
      this.#signal.throwIfAborted();
      return await work();
    } catch (error) {
      if (this.#signal.aborted) return undefined;
      this.#givenUp.abort();
      // A network error quotes the address, password and all.
      const reason = error instanceof TypeError ? "the connection failed" : (error as Error).message;
      this.warn(`going on without ${this.#name}: ${reason}`);
    }
  }

  async #get<T>(
    path: string,
    limit: number,
    read: (body: ReadableStream<Uint8Array>) => Promise<T>,
  ): Promise<T | undefined> {
    using transfer = new Transfer(this.#signal);
    const response = await fetch(new URL(path, this.#base), { signal: transfer.signal, redirect: "manual" });
    if (response.ok && response.body) return await read(response.body.pipeThrough(transfer.meter(limit)));
    await response.body?.cancel();
    if (response.status !== 404) throw new Error(`it answered with status ${response.status}`);
  }

  async #put(path: string, content: ReadableStream<Uint8Array>): Promise<void> {
    using transfer = new Transfer(this.#signal);
    const { signal } = transfer;
    const body = content.pipeThrough(transfer.meter(Infinity), { signal });
    const response = await fetch(new URL(path, this.#base), { method: "PUT", body, signal, redirect: "manual" });
    await response.body?.cancel();
    if (response.ok) return;
    this.#writable = false;
    this.warn(`nothing is uploaded to ${this.#name}: it answered with status ${response.status}`);
  }
}
