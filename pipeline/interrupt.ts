// Turns Ctrl-C into a signal, so that work stops in good order.

export class Interrupted extends Error {
  override readonly name: string = "Interrupted";

  /** `status` is what a shell reports for a process that the signal ended. */
  constructor(readonly status: number) {
    super("interrupted");
  }
}

const STATUSES: [Deno.Signal, number][] = Deno.build.os === "windows"
  ? [["SIGINT", 130]]
  : [["SIGINT", 130], ["SIGTERM", 143]];

/** A second Ctrl-C exits at once. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const listeners = STATUSES.map(([name, status]) => {
    let heard = 0;
    // A parent that passes the signal on makes one key press arrive twice in quick succession.
    const listener = () =>
      (heard ||= Date.now()) < Date.now() - 500 ? Deno.exit(status) : controller.abort(new Interrupted(status));
    Deno.addSignalListener(name, listener);
    return () => Deno.removeSignalListener(name, listener);
  });
  try {
    return await work(controller.signal);
  } catch (error) {
    // Children get Ctrl-C too, and may report their death first.
    throw controller.signal.aborted ? controller.signal.reason : error;
  } finally {
    for (const stopListening of listeners) stopListening();
  }
}
