// `deno task compile`: checks a module against the subset, and writes its C or its bytecode if asked.
import { parseArgs } from "node:util";
import { BuildError, UsageError } from "../../pipeline/errors.ts";
import type { Checks } from "./c/unit.ts";
import { compileToC, compileToLua, saveC } from "./compile.ts";
import { readProgram } from "./front/program.ts";

const USAGE =
  "deno task compile MODULE.ts [--out FOLDER|FILE.zbc] [--checks none|memory|all] [--set CONSTANT=VALUE]...";

function constantOf(setting: string): [string, number | boolean] {
  const [, name, value] = setting.match(/^(\w+)=(-?\d+|true|false)$/) ?? [];
  if (name === undefined) throw new UsageError(`--set ${setting} does not give an integer, true or false`);
  return [name, JSON.parse(value)];
}

try {
  const { values: { out, checks, set }, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      out: { type: "string" },
      checks: { type: "string", default: "none" },
      set: { type: "string", multiple: true, default: [] },
    },
  });
  if (positionals.length !== 1) throw new UsageError("name one module");
  if (!["none", "memory", "all"].includes(checks)) throw new UsageError(`there is no --checks ${checks}`);
  const constants = Object.fromEntries(set.map(constantOf));
  if (out === undefined) readProgram(positionals[0], constants, { isPart: true });
  else if (out.endsWith(".zbc")) Deno.writeFileSync(out, compileToLua({ entry: positionals[0], constants }));
  else saveC(compileToC({ entry: positionals[0], constants, checks: checks as Checks }), out);
} catch (error) {
  const isUsage = error instanceof UsageError || String((error as { code?: string }).code).startsWith("ERR_PARSE_ARGS");
  if (!isUsage && !(error instanceof BuildError)) throw error;
  console.error(`error: ${(error as Error).message}${isUsage ? `\nusage: ${USAGE}` : ""}`);
  Deno.exit(isUsage ? 2 : 1);
}
