// The inside of a pool Worker: it runs one action at a time.
import { join } from "node:path";
import { inPlainWords } from "./disk.ts";
import { BuildError, type Problem, UsageError } from "./errors.ts";
import type { Job } from "./step.ts";

export interface Order {
  module: string;
  action: string;
  inputs: unknown;
  outputs: readonly string[];
  out: string;
  scratch: string;
  cores: number;
}

export type Reply =
  | { kind: "progress"; fraction: number }
  | { kind: "start"; module: string; port: MessagePort }
  | { kind: "done"; json: string | undefined; warnings: string[] }
  | { kind: "refused"; problem: Problem }
  | { kind: "misused"; message: string }
  | { kind: "crashed"; stack: string };

const port = self as unknown as Pick<Worker, "postMessage" | "onmessage">;
const cancellation: AbortController = new AbortController();

async function obey(order: Order): Promise<Reply> {
  const warnings: string[] = [];
  let lastPercent = -1;
  const job: Job = {
    output(name: string): string {
      if (!order.outputs.includes(name)) throw new TypeError(`${name} is not a declared output`);
      return join(order.out, name);
    },
    scratch: order.scratch,
    cores: order.cores,
    startWorker(module: URL): MessagePort {
      const { port1, port2 } = new MessageChannel();
      port.postMessage({ kind: "start", module: module.href, port: port2 } satisfies Reply, [port2]);
      return port1;
    },
    signal: cancellation.signal,
    warn: (message) => void warnings.push(message),
    progress(done: number, total: number): void {
      const percent = Math.floor(100 * done / total);
      if (percent > lastPercent) port.postMessage({ kind: "progress", fraction: done / total } satisfies Reply);
      lastPercent = percent;
    },
  };
  try {
    const value = await (await import(order.module))[order.action](order.inputs, job);
    return { kind: "done", json: JSON.stringify(value), warnings };
  } catch (thrown) {
    const error = inPlainWords(thrown, order.out);
    if (error instanceof BuildError) return { kind: "refused", problem: error.problem };
    if (error instanceof UsageError) return { kind: "misused", message: error.message };
    return { kind: "crashed", stack: error instanceof Error ? String(error.stack) : String(error) };
  }
}

port.onmessage = async ({ data }: MessageEvent<Order | "cancel">) => {
  if (data === "cancel") cancellation.abort();
  else port.postMessage(await obey(data));
};
