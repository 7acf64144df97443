// Words zod's complaints as a cause and a fix.
import type { z } from "zod";
import type { Problem } from "./errors.ts";
import { suggest } from "./spelling.ts";

function shown(value: unknown): string {
  return typeof value === "function" ? "a function" : Deno.inspect(value, { depth: 0, strAbbreviateSize: 60 });
}

/** An error map for `parse`. Its message is a cause and a fix, on a line each. */
export function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys") {
    return `there is no such field\n${suggest(issue.keys[0], Object.keys((issue.inst as z.ZodObject).shape))}`;
  }
  if (issue.input === undefined) return "it is missing\nAdd it.";
  if (issue.code === "invalid_value") {
    return `${shown(issue.input)} is not allowed\n${suggest(String(issue.input), issue.values.map(String))}`;
  }
  if (issue.code === "invalid_type") return `expected ${issue.expected}, but found ${shown(issue.input)}`;
}

/** The first complaint, with `field` for finding its line. A misspelt field comes before the gap that it leaves. */
export function problemOf(error: z.ZodError, within: PropertyKey[] = []): Omit<Problem, "file"> & { field: string } {
  const issue = error.issues.find(({ code }) => code === "unrecognized_keys") ?? error.issues[0];
  const path = [...within, ...issue.path, ...issue.code === "unrecognized_keys" ? [issue.keys[0]] : []];
  const label = path.map((part) => typeof part === "number" ? `[${part}]` : `.${String(part)}`).join("").slice(1);
  const [cause, fix = "Correct that field."] = issue.message.split("\n");
  const field = path.findLast((part) => typeof part === "string") ?? "";
  return { cause: label === "" ? cause : `${label}: ${cause}`, fix, field };
}
