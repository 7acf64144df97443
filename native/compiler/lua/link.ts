// Joins a program to the runtime, and to the host's code, which on a Game Wave is part of the same program.
import { fileURLToPath } from "node:url";
import { call, evaluate, functionValue, local } from "../form/build.ts";
import type { Func, Program } from "../form/program.ts";
import { Survey } from "../form/survey.ts";
import { describeType, hasValue } from "../form/types.ts";
import { CompileError } from "../errors.ts";
import { readProgram } from "../front/program.ts";

/** Before the runtime's names among a program's entries. */
export const RUNTIME_PREFIX: string = "runtime.";

/** A program with these is started by its chunk. Any other chunk returns its entries in a table. */
export const STARTERS: readonly string[] = ["main", "failed"];

function forward(from: Func, to: Func): void {
  const value = { ...call(functionValue(to), from.parameters.map(local), from.at), type: from.type.result };
  from.body = [hasValue(from.type.result) ? { kind: "return", value } : evaluate(value)];
}

export function linkForLua(program: Program): Program {
  const runtime = readProgram(fileURLToPath(new URL("runtime/main.ts", import.meta.url)), {}, { isPart: true });
  const entries = new Map(program.entries);
  const replaceable = [...new Survey(program).functions].filter((func) => func.replaceableAs !== undefined);
  for (const func of [...program.imports, ...runtime.imports, ...replaceable]) {
    const name = func.replaceableAs ?? func.name;
    const own = program.entries.get(name);
    if (func.library === "lua") forward(func, runtime.entries.get(name)!);
    else if (func.library === "hooks" && own === undefined) func.body = [];
    else if (own !== undefined && own !== func && (func.body !== null || ["host", "hooks"].includes(func.library!))) {
      if (own.type !== func.type) {
        const cause = `${name} is ${describeType(own.type)}, but stands in for ${describeType(func.type)}`;
        throw new CompileError([{ file: `${own.at.file}:${own.at.line}`, cause, fix: "Give it the same type." }]);
      }
      forward(func, own);
      entries.delete(name);
    }
  }
  if (STARTERS.every((name) => entries.has(name))) {
    for (const name of entries.keys()) if (!STARTERS.includes(name)) entries.delete(name);
  }
  for (const [name, func] of runtime.entries) entries.set(RUNTIME_PREFIX + name, func);
  return { ...program, entries, imports: [...runtime.imports, ...program.imports] };
}
