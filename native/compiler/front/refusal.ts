// How the front end says that something is outside the subset.
import { relative } from "node:path";
import type ts from "typescript";
import type { Problem } from "../../../pipeline/errors.ts";
import { CompileError } from "../errors.ts";

/** Abandons one expression, statement or value. The rest of the program is still read, so that a run lists them all. */
export class Refusal extends Error {
  constructor(readonly node: ts.Node, cause: string, readonly fix: string) {
    super(cause);
  }
}

export function refuse(node: ts.Node, cause: string, fix: string): never {
  throw new Refusal(node, cause, fix);
}

export function lineOf(node: ts.Node): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;
}

/** The start of a node's source, to quote in a message. */
export function quote(node: ts.Node): string {
  const [line] = node.getText().split("\n");
  return `\`${line.length > 48 ? `${line.slice(0, 45)}...` : line}\``;
}

/** A path as the user would type it. */
export function shownPath(path: string): string {
  const near = relative(".", path);
  return near.startsWith("..") ? path : near;
}

export class Refusals {
  private readonly problems: Map<string, Problem> = new Map();
  private faults: number = 0;

  /** Runs `work`, or records why it was refused. A refusal that follows from one inside it is left out. */
  attempt<T>(work: () => T, instead: T): T {
    const before = this.faults;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (this.faults++ === before) this.record(error);
      return instead;
    }
  }

  /** Notes a use of something that was refused earlier. */
  taint(): void {
    this.faults++;
  }

  throwIfAny(): void {
    if (this.problems.size === 0) return;
    const order = new Intl.Collator("en", { numeric: true });
    throw new CompileError([...this.problems.values()].sort((a, b) => order.compare(a.file, b.file)));
  }

  private record({ node, message: cause, fix }: Refusal): void {
    const file = `${shownPath(node.getSourceFile().fileName)}:${lineOf(node)}`;
    this.problems.set(`${file} ${cause}`, { file, cause, fix });
  }
}
