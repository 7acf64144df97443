// Parses a program's modules and runs their top-level code, apart from any other copy of them in this process.
import { dirname, resolve } from "node:path";
import { compileFunction } from "node:vm";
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
  const loaded = new Map<ts.SourceFile, Record<string, unknown>>();
  function load(file: ts.SourceFile): Record<string, unknown> {
    if (loaded.has(file)) return loaded.get(file)!;
    const exports = {};
    loaded.set(file, exports);
    run(file, exports, (specifier) => load(imported(program, file, specifier)), constants);
    return exports;
  }
  load(entry);

  const values = new Map<ts.Node, unknown>();
  for (const [file, exports] of loaded) {
    const held = (exports[PEEK] as () => unknown[])();
    declaredNames(file).forEach((name, index) => values.set(name.parent, held[index]));
  }
  return { checker, entry, values };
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

function run(file: ts.SourceFile, exports: object, load: (name: string) => unknown, constants: TargetConstants): void {
  const names = declaredNames(file).map((name) => name.text);
  const { outputText } = ts.transpileModule(`${file.text}\n;export const ${PEEK} = () => [${names}];`, {
    compilerOptions: { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.CommonJS, removeComments: true },
    jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
  });
  try {
    compileFunction(outputText, ["exports", "require", "globalThis"])(exports, load, { doomsmithTarget: constants });
  } catch (error) {
    if (error instanceof CompileError) throw error;
    throw new CompileError([{
      file: shownPath(file.fileName),
      cause: `its top-level code threw ${error}`,
      fix: `Run \`deno run ${shownPath(file.fileName)}\` to see where.`,
    }]);
  }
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
