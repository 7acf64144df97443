// Parses a program's modules and runs their top-level code, apart from any other copy of them in this process.
import { stripTypeScriptTypes } from "node:module";
import { dirname, resolve } from "node:path";
import vm from "node:vm";
import ts from "typescript";
import type { Problem } from "../../../pipeline/errors.ts";
import { CompileError } from "../errors.ts";
import { lineOf, shownPath } from "./refusal.ts";

export type TargetConstants = Readonly<Record<string, number | boolean>>;

export interface Modules {
  readonly checker: ts.TypeChecker;
  readonly entry: ts.SourceFile;
  /** What each top-level variable, function, class and enum holds now that loading has ended, by its declaration. */
  readonly values: ReadonlyMap<ts.Node, unknown>;
}

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  lib: ["lib.es2023.d.ts"],
  types: [],
};

/** An export added to each module, which gives the values of its declarations, exported or not. */
const PEEK = "$topLevel";

export function loadModules(entryPath: string, constants: TargetConstants): Modules {
  const program = ts.createProgram([resolve(entryPath)], OPTIONS, compilerHost());
  const entry = program.getSourceFile(resolve(entryPath));
  if (entry === undefined) {
    throw new CompileError([{ file: entryPath, cause: "there is no such module", fix: "Name a .ts file." }]);
  }
  const syntax = program.getSyntacticDiagnostics().map(syntaxProblem);
  if (syntax.length > 0) throw new CompileError(syntax);

  // Making the checker also links each node to its parent.
  const checker = program.getTypeChecker();
  return { checker, entry, values: evaluate(program, entry, constants) };
}

/** Deno has the synchronous way of linking, but does not yet declare it. */
interface LinkedModule extends vm.SourceTextModule {
  readonly moduleRequests: readonly { specifier: string }[];
  linkRequests(modules: readonly LinkedModule[]): void;
  instantiate(): void;
}

/** Runs the modules as ES modules, so that their order and any cycles behave as they do in Deno. */
function evaluate(program: ts.Program, entry: ts.SourceFile, constants: TargetConstants): Map<ts.Node, unknown> {
  const modules = new Map([[entry, moduleOf(entry, constants)]]);
  for (const [file, module] of modules) {
    const files = module.moduleRequests.map(({ specifier }) => imported(program, file, specifier));
    module.linkRequests(files.map((other) => modules.getOrInsertComputed(other, () => moduleOf(other, constants))));
  }
  const root = modules.get(entry)!;
  try {
    root.instantiate();
    // With no top-level await it runs at once, and its promise only repeats the status.
    root.evaluate().catch(() => {});
    if (root.status === "errored") throw root.error;
  } catch (error) {
    const stack = String((error as Error).stack);
    const named = [...modules.keys()].filter(({ fileName }) => stack.includes(fileName));
    const [file = entry] = named.sort((a, b) => stack.indexOf(a.fileName) - stack.indexOf(b.fileName));
    throw new CompileError([{
      file: shownPath(file.fileName),
      cause: `loading it threw ${error}`,
      fix: `Run \`deno run ${shownPath(entry.fileName)}\` to see where.`,
    }]);
  }
  const values = new Map<ts.Node, unknown>();
  for (const [file, { namespace }] of modules) {
    const held = (namespace as Record<string, () => unknown[]>)[PEEK]();
    declaredNames(file).forEach((name, index) => values.set(name.parent, held[index]));
  }
  return values;
}

/** Deno strips types twenty times as fast as the `typescript` package does. */
function moduleOf(file: ts.SourceFile, constants: TargetConstants): LinkedModule {
  const source = [
    `const globalThis = ${JSON.stringify({ doomsmithTarget: constants })};`,
    file.text,
    `;export const ${PEEK} = () => [${declaredNames(file).map(({ text }) => text)}];`,
  ].join("\n");
  const script = stripTypeScriptTypes(source, { mode: "transform" });
  return new vm.SourceTextModule(script, { identifier: file.fileName }) as LinkedModule;
}

/** JavaScript's own declarations, which are parsed once in a process. */
const libraries: Map<string, ts.SourceFile | undefined> = new Map();

function compilerHost(): ts.CompilerHost {
  const host = ts.createCompilerHost(OPTIONS);
  return {
    ...host,
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
    getSourceFile(name, options): ts.SourceFile | undefined {
      const parse = (): ts.SourceFile | undefined => host.getSourceFile(name, options);
      return name.startsWith(host.getDefaultLibLocation!()) ? libraries.getOrInsertComputed(name, parse) : parse();
    },
  };
}

function syntaxProblem({ file, start, messageText }: ts.DiagnosticWithLocation): Problem {
  return {
    file: `${shownPath(file.fileName)}:${file.getLineAndCharacterOfPosition(start).line + 1}`,
    cause: ts.flattenDiagnosticMessageText(messageText, " "),
    fix: "Correct the syntax.",
  };
}

function imported(program: ts.Program, file: ts.SourceFile, specifier: string): ts.SourceFile {
  const found = specifier.startsWith(".") && program.getSourceFile(resolve(dirname(file.fileName), specifier));
  if (found) return found;
  const statement = file.statements.find((node) => node.getText().includes(specifier)) ?? file;
  throw new CompileError([{
    file: `${shownPath(file.fileName)}:${lineOf(statement)}`,
    cause: `the module "${specifier}" cannot be found`,
    fix: "Import only the program's own .ts files, by relative paths.",
  }]);
}

function declaredNames(file: ts.SourceFile): ts.Identifier[] {
  return file.statements.flatMap((node) => {
    if (ts.getCombinedModifierFlags(node as ts.DeclarationStatement) & ts.ModifierFlags.Ambient) return [];
    if (ts.isVariableStatement(node)) return node.declarationList.declarations.flatMap(({ name }) => boundNames(name));
    const declares = ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node) || ts.isEnumDeclaration(node);
    return declares && node.name !== undefined ? [node.name] : [];
  });
}

function boundNames(name: ts.BindingName): ts.Identifier[] {
  if (ts.isIdentifier(name)) return [name];
  return name.elements.flatMap((element) => ts.isBindingElement(element) ? boundNames(element.name) : []);
}
