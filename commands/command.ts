// What a command declares. Parsing, --help and the reporting of errors follow from it.
import type { Flag } from "../targets/target.ts";

/** A command line once parsed. */
export interface Invocation {
  operands: string[];
  /** The value of a flag that takes one; the last, if it is repeated. `FILE` and `DIR` values are absolute. */
  text(flag: string): string | undefined;
  /** Every value of a repeated flag. */
  texts(flag: string): string[];
  /** The value of a flag as a whole number in a range. Anything else is a `UsageError`. */
  integer(flag: string, least: number, most?: number): number | undefined;
  has(flag: string): boolean;
}

export interface Command {
  /** The operands as help shows them, such as `["EDITION"]`. `[NAME]` is optional, and `...` may repeat. */
  operands: string[];
  /** Shown by --help, under the summary. */
  details?: string;
  flags: Record<string, Flag>;
  /** Returns the exit status, if it is not 0. A `BuildError` exits 1, and a `UsageError` 2. */
  run(invocation: Invocation): Promise<number | void>;
}
