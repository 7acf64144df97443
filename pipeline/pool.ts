// Runs actions in Workers, so that they use every core and can be stopped even in a loop that never yields.
import { BuildError, UsageError } from "./errors.ts";
import type { Order, Reply } from "./worker.ts";

export interface Outcome {
  value: unknown;
  warnings: string[];
}

/** How long a cancelled action has to stop its child processes. */
const GRACE_MS: number = 300;

export class Pool {
  readonly #idle: Worker[] = [];
  readonly #queue: (() => void)[] = [];
  #free: number;

  constructor(readonly size: number, private readonly signal: AbortSignal) {
    this.#free = size;
  }

  /** Waits for one of the pool's places, which is held until it is disposed of. */
  async place(): Promise<Disposable> {
    if (this.#free > 0) this.#free--;
    else await new Promise<void>((wake) => this.#queue.push(wake));
    return {
      [Symbol.dispose]: () => {
        const next = this.#queue.shift();
        if (next) next();
        else this.#free++;
      },
    };
  }

  /** The caller holds a place. */
  async run(order: Order, onProgress: (fraction: number) => void): Promise<Outcome> {
    this.signal.throwIfAborted();
    const worker = this.#idle.pop() ?? new Worker(import.meta.resolve("./worker.ts"), { type: "module" });
    const ended = Promise.withResolvers<Exclude<Reply, { kind: "progress" | "start" }>>();
    let grace: ReturnType<typeof setTimeout> | undefined;
    const cancel = (): void => {
      worker.postMessage("cancel");
      grace = setTimeout(() => ended.resolve({ kind: "crashed", stack: "cancelled" }), GRACE_MS);
    };
    const helpers: Worker[] = [];
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.kind === "progress") return onProgress(data.fraction);
      if (data.kind !== "start") return ended.resolve(data);
      const helper = new Worker(data.module, { type: "module" });
      helpers.push(helper);
      helper.onerror = worker.onerror;
      helper.postMessage(data.port, [data.port]);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      ended.resolve({ kind: "crashed", stack: `${event.message}\n    at ${event.filename}:${event.lineno}` });
    };
    this.signal.addEventListener("abort", cancel);
    worker.postMessage(order);
    const reply = await ended.promise;
    this.signal.removeEventListener("abort", cancel);
    clearTimeout(grace);
    worker.onmessage = null;
    for (const helper of helpers) helper.terminate();
    if (reply.kind === "done" && !this.signal.aborted) this.#idle.push(worker);
    else worker.terminate();
    // Whatever a cancelled action claims, its work may be half done.
    this.signal.throwIfAborted();
    switch (reply.kind) {
      case "done":
        return { value: reply.json === undefined ? undefined : JSON.parse(reply.json), warnings: reply.warnings };
      case "refused":
        throw new BuildError(reply.problem);
      case "misused":
        throw new UsageError(reply.message);
      case "crashed":
        throw Object.assign(new Error(reply.stack.split("\n")[0]), { stack: reply.stack });
    }
  }

  close(): void {
    for (const worker of this.#idle.splice(0)) worker.terminate();
  }
}
