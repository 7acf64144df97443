// The C back end: from the intermediate form to engine.c and engine.h.
import type { Func, Program } from "../form/program.ts";
import { hasValue, isCollected, NEVER } from "../form/types.ts";
import { eachExpression } from "../form/walk.ts";
import { header, hostSignature, NOTICE } from "./header.ts";
import { Body } from "./statements.ts";
import { declaration, identifier, indent, stringLiteral } from "./syntax.ts";
import { plainType } from "./types.ts";
import { type Checks, Unit } from "./unit.ts";

export interface CFiles {
  readonly "engine.c": string;
  readonly "engine.h": string;
}

function textOf(url: URL): string {
  return Deno.readTextFileSync(url).replaceAll("\r\n", "\n");
}

export function writeC(program: Program, checks: Checks): CFiles {
  const unit = new Unit(program, checks);
  const functions = [...unit.survey.functions].sort(bySource).map((func) => functionText(func, unit));
  const statics = unit.statics.definitions();
  const source = [
    NOTICE,
    '#include "engine.h"',
    "",
    textOf(new URL("./runtime.c", import.meta.url)),
    ...checks === "none" ? [] : [textOf(new URL("./checks.c", import.meta.url))],
    "// The program",
    "",
    ...unit.types.declarations(),
    ...functions.flatMap(({ prototype }) => prototype),
    "",
    ...statics,
    ...functions.flatMap(({ definition }) => definition),
    ...[...program.entries].flatMap(([name, func]) => entryText(name, func, unit)),
  ];
  return { "engine.c": `${source.join("\n")}\n`, "engine.h": `${header(program, unit.survey.functions).join("\n")}\n` };
}

function bySource({ at: a }: Func, { at: b }: Func): number {
  return a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1;
}

function functionText(func: Func, unit: Unit): { prototype: string[]; definition: string[] } {
  const { parameters, lines } = new Body(func, unit);
  const name = unit.statics.name(func);
  const signature = (name: string): string =>
    declaration(unit.types.of(func.type.result), `${name}(${parameters.join(", ") || "void"})`);
  const own = `static ${attributes(func, unit)}${signature(name)}`;
  const { replaceableAs: hook } = func;
  const either = (replaced: string, usual: string): string[] =>
    hook ? [`#ifdef REPLACE_${hook}`, replaced, "#else", usual, "#endif"] : [usual];
  return {
    prototype: either(`#define ${name} host_${hook}`, `${own};`),
    definition: [
      "",
      `// ${stringLiteral(func.at.file).slice(1, -1)}:${func.at.line}`,
      ...either(`${signature(`original_${hook}`)} {`, `${own} {`),
      ...lines,
      "}",
    ],
  };
}

function attributes(func: Func, unit: Unit): string {
  if (func.type.result === NEVER) return "__attribute__((cold)) _Noreturn ";
  // Inlined beside setjmp, it would have to keep its variables in memory.
  if (unit.program.entries.values().some((entry) => entry === func)) return "__attribute__((noinline)) ";
  return unit.checks === "none" && isPlainWork(func, unit) ? "inline " : "";
}

/** Whether it only computes: it makes nothing, and calls only functions that change nothing. Those repay inlining. */
function isPlainWork(func: Func, unit: Unit): boolean {
  let isPlain = true;
  eachExpression(func.body!, (expression) => {
    if (expression.kind === "call" && unit.effects.of(expression).writes) isPlain = false;
    if (expression.kind === "operation" && isCollected(expression.type)) isPlain = false;
  });
  return isPlain;
}

function entryText(name: string, func: Func, unit: Unit): string[] {
  const { result } = func.type;
  const call = `${unit.statics.name(func)}(${func.parameters.map(({ name }) => identifier(name)).join(", ")});`;
  const body = [
    `if (ds_inside) ${hasValue(result) ? `return ${call}` : `{ ${call} return; }`}`,
    "ds_inside = true;",
    "if (DS_FAILED()) {",
    ...indent(["engine_collect();", hasValue(result) ? "return 0;" : "return;"]),
    "}",
    hasValue(result) ? `${declaration(plainType(result), "ds_result")} = ${call}` : call,
    `ds_leave(${isCollected(result) ? "ds_result" : "NULL"});`,
    ...hasValue(result) ? ["return ds_result;"] : [],
  ];
  return ["", `${hostSignature(`engine_${name}`, func)} {`, ...indent(body), "}"];
}
