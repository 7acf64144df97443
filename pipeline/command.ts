// What a command declares. Parsing and --help follow from it.
import { parseArgs } from "node:util";
import { absolute } from "./disk.ts";
import { UsageError } from "./errors.ts";
import { suggest } from "./spelling.ts";

export interface Flag {
  /** The placeholder in help, such as `FILE`; a switch has none. The values of `FILE` and `DIR` are made absolute. */
  value?: string;
  help: string;
  /** Keep it in the local settings file after a successful build, as the default from then on. */
  remember?: boolean;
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

export function takesPath({ value }: Flag): boolean {
  return value === "FILE" || value === "DIR";
}

const UNITS: Record<string, number> = { "": 1, k: 2 ** 10, m: 2 ** 20, g: 2 ** 30, t: 2 ** 40 };

/** A command line once parsed. */
export class Invocation {
  constructor(readonly operands: string[], private readonly values: Map<string, string[]>) {}

  has(flag: string): boolean {
    return this.values.has(flag);
  }

  /** Every value of a repeated flag. */
  texts(flag: string): string[] {
    return this.values.get(flag) ?? [];
  }

  /** The value of a flag; the last, if it is repeated. */
  text(flag: string): string | undefined {
    return this.texts(flag).at(-1);
  }

  integer(flag: string, least: number, most: number = Number.MAX_SAFE_INTEGER): number | undefined {
    const text = this.text(flag);
    if (text === undefined) return undefined;
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new UsageError(`--${flag} takes a whole number ${range}, not ${text}.`);
  }

  /** A size such as `500M` or `2GiB`. */
  bytes(flag: string): number | undefined {
    const text = this.text(flag);
    if (text === undefined) return undefined;
    const [, amount, unit] = /^(\d+(?:\.\d+)?) ?([kmgt]?)(?:i?b)?$/.exec(text.toLowerCase()) ?? [];
    if (amount === undefined) throw new UsageError(`--${flag} takes a size such as 500M or 2G, not ${text}.`);
    return Math.round(Number(amount) * UNITS[unit]);
  }

  /** The same, with values for the flags that were not given. */
  withDefaults(defaults: Record<string, string>): Invocation {
    const fallback = Object.entries(defaults).map(([flag, value]): [string, string[]] => [flag, [value]]);
    return new Invocation(this.operands, new Map([...fallback, ...this.values]));
  }
}

export function parseCommandLine({ flags, operands: expected }: Command, args: string[]): Invocation {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value }]) => [name, { type: value ? "string" : "boolean" } as const]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const values = new Map<string, string[]>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, rawName, value } = token;
    if (!Object.hasOwn(flags, name)) {
      const choices = [...Object.keys(flags), "help"].map((flag) => `--${flag}`);
      throw new UsageError(`there is no flag ${rawName}. ${suggest(rawName, choices)}`);
    }
    const flag = flags[name];
    if (!flag.value && value !== undefined) throw new UsageError(`${rawName} takes no value.`);
    if (flag.value && (!value || (!token.inlineValue && value.startsWith("--")))) {
      throw new UsageError(`${rawName} needs a value: ${rawName} ${flag.value}.`);
    }
    values.set(name, [...values.get(name) ?? [], value && takesPath(flag) ? absolute(value) : value ?? ""]);
  }
  const missing = expected[positionals.length];
  if (missing !== undefined && !missing.startsWith("[")) throw new UsageError(`${missing} is missing.`);
  if (positionals.length > expected.length && !expected.at(-1)?.includes("...")) {
    throw new UsageError(`${positionals[expected.length]} is one argument too many. Quote a path that has spaces.`);
  }
  return new Invocation(positionals, values);
}

/** Rows with their columns lined up. */
export function table(rows: string[][], indent: string = ""): string {
  const widths = rows[0]?.map((_, column) => rows.reduce((most, row) => Math.max(most, row[column].length), 0));
  return rows.map((row) => (indent + row.map((cell, column) => cell.padEnd(widths[column])).join("  ")).trimEnd())
    .join("\n");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function helpText(usage: string, summary: string, { operands, details, flags }: Command): string {
  const rows = Object.entries(flags).map(([name, { value, help }]) => [`--${name} ${value ?? ""}`, capitalised(help)]);
  const heading = `Usage: ${[usage, ...operands].join(" ")}${rows.length > 0 ? " [flags]" : ""}`;
  return [heading, `${summary}.`, details, table(rows, "  ")].filter(Boolean).join("\n\n");
}

export function sizeText(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  return power === 0 ? `${bytes} B` : `${(bytes / 1024 ** power).toFixed(1)} ${" KMG"[power]}iB`;
}

/** "1 step", "2 steps". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
