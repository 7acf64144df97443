// Shows a build on standard error: a line for each step that ran and, on a terminal, one for those still running.
import type { Observer, StepReport } from "./runner.ts";

const ERASE_LINE: string = "\r\x1b[2K";

export function secondsText(ms: number): string {
  return `${(ms / 1000).toFixed(ms < 1000 ? 2 : 1)} s`;
}

export class Progress implements Observer, Disposable {
  readonly #live: boolean = Deno.stderr.isTerminal() && Deno.env.get("TERM") !== "dumb";
  /** What to show for each running step. */
  readonly #running: Map<string, string> = new Map();
  readonly #warned: Set<string> = new Set();

  constructor(private readonly explain: boolean = false) {}

  started(name: string): void {
    this.#running.set(name, name);
    this.#draw();
  }

  progressed(name: string, fraction: number): void {
    this.#running.set(name, `${name} ${Math.floor(fraction * 100)}%`);
    this.#draw();
  }

  waiting(name: string): void {
    this.#running.set(name, `${name} (waiting for its twin in this or another build)`);
    this.#draw();
  }

  finished({ name, status, ms, reason }: StepReport): void {
    this.#running.delete(name);
    const why = this.explain ? `: ${reason}` : "";
    if (status === "ran") this.#print(`${this.#paint(32, "ran   ")} ${name} (${secondsText(ms)})${why}`);
    else if (this.explain) this.#print(`${this.#paint(2, "cached")} ${name}${why}`);
    else this.#draw();
  }

  warned(message: string): void {
    if (!this.#warned.has(message)) this.#print(`${this.#paint(33, "warning:")} ${message}`);
    this.#warned.add(message);
  }

  [Symbol.dispose](): void {
    this.#running.clear();
    this.#draw();
  }

  #paint(colour: number, text: string): string {
    return this.#live && !Deno.noColor ? `\x1b[${colour}m${text}\x1b[0m` : text;
  }

  #print(line: string): void {
    console.error("%s", this.#live ? ERASE_LINE + line : line);
    this.#draw();
  }

  #draw(): void {
    if (!this.#live) return;
    const line = this.#running.size === 0 ? "" : `...    ${[...this.#running.values()].join(", ")}`;
    Deno.stderr.writeSync(new TextEncoder().encode(ERASE_LINE + line.slice(0, (Deno.consoleSize().columns || 80) - 1)));
  }
}
