// The front end: from an entry module to the intermediate form.
import ts from "typescript";
import type { Func, Program } from "../form/program.ts";
import { Linker, requireHostTypes } from "./linker.ts";
import { loadModules, type TargetConstants } from "./modules.ts";

export interface Reading {
  /** A module that is only a part of a program may export and import functions of any type. */
  readonly isPart?: boolean;
  /** Gives each array type that the target chooses, such as `Pixels`, an identity of its own. */
  readonly chosenApart?: boolean;
}

/** Throws a CompileError that lists everything reachable that is outside the subset. */
export function readProgram(
  entryPath: string,
  targetConstants: TargetConstants,
  { isPart = false, chosenApart = false }: Reading = {},
): Program {
  const modules = loadModules(entryPath, targetConstants);
  const { checker, values } = modules;
  const linker = new Linker(modules, chosenApart);
  const entries = new Map<string, Func>();
  const enums = new Map<string, Map<string, number>>();
  const constants = new Map<string, number>();
  const imports: Func[] = [];

  for (const symbol of checker.getExportsOfModule(checker.getSymbolAtLocation(modules.entry)!)) {
    const declaration = linker.resolve(symbol);
    if (declaration === undefined) continue;
    const value = values.get(declaration);
    if (ts.isFunctionDeclaration(declaration)) {
      linker.later(() => {
        entries.set(symbol.name, linker.function(declaration));
        if (!isPart) requireHostTypes(linker.function(declaration), declaration);
      });
    } else if (ts.isEnumDeclaration(declaration)) {
      enums.set(symbol.name, new Map(Object.entries(value as object).filter(([, member]) => isInteger(member))));
    } else if (isInteger(value) && ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const) {
      constants.set(symbol.name, value);
    }
  }
  for (const declaration of values.keys()) {
    linker.later(() => {
      for (const method of linker.externalMethods(declaration) ?? []) {
        imports.push(linker.hostFunction(method, declaration));
        if (!isPart) requireHostTypes(imports.at(-1)!, method);
      }
    });
  }
  linker.finish();
  return { entries, imports, enums, constants, chosenArrays: linker.types.chosenArrays };
}

function isInteger(value: unknown): value is number {
  return typeof value === "number" && (value | 0) === value;
}
