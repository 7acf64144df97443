// Turns top-level declarations into functions, globals and constants, each when reachable code first mentions it.
import { basename, dirname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { call, constant, evaluate, functionValue, local, sealed } from "../form/build.ts";
import type { Expression, Func, Position, Statement, Variable } from "../form/program.ts";
import { aType, describeType, functionOf, type FunctionType, INT, type Type, VOID } from "../form/types.ts";
import { Data } from "./data.ts";
import type { Modules } from "./modules.ts";
import { lineOf, Refusals, refuse } from "./refusal.ts";
import { Scope } from "./scope.ts";
import { constructorBody, functionBody } from "./statements.ts";
import { Types } from "./types.ts";

const INTRINSICS = fileURLToPath(new URL("../../engine/core/intrinsics.ts", import.meta.url));

/** A class stands for its constructor. */
export type Callable = ts.FunctionDeclaration | ts.MethodDeclaration | ts.ClassDeclaration;

export function parametersOf(declaration: Callable | ts.MethodSignature): readonly ts.ParameterDeclaration[] {
  if (!ts.isClassDeclaration(declaration)) return declaration.parameters;
  return declaration.members.find(ts.isConstructorDeclaration)?.parameters ?? [];
}

export class Linker {
  readonly refusals: Refusals = new Refusals();
  readonly data: Data = new Data(this);
  readonly types: Types;
  private readonly functions: Map<ts.Node, Func> = new Map();
  private readonly adapters: Map<Func, Map<Type, Func>> = new Map();
  private readonly variables: Map<ts.Node, Expression> = new Map();
  private readonly functionDeclarations: Map<unknown, ts.FunctionDeclaration> = new Map();
  private readonly paths: Map<ts.SourceFile, string> = new Map();
  private readonly work: (() => void)[] = [];

  constructor(readonly modules: Modules, chosenApart: boolean) {
    this.types = new Types(modules, chosenApart, (field) => this.data.addField(field));
    for (const [declaration, value] of modules.values) {
      if (ts.isFunctionDeclaration(declaration)) this.functionDeclarations.set(value, declaration);
    }
  }

  /** Queues work, so that neither a deep call graph nor a long chain of data needs a deep stack. */
  later(job: () => void): void {
    this.work.push(job);
  }

  finish(): void {
    for (const job of this.work) this.refusals.attempt(job, undefined);
    this.refusals.throwIfAny();
  }

  position(node: ts.Node): Position {
    const file = this.paths.getOrInsertComputed(
      node.getSourceFile(),
      ({ fileName }) => relative(dirname(this.modules.entry.fileName), fileName).replaceAll("\\", "/"),
    );
    return { file, line: lineOf(node) };
  }

  /** What a name, or a name in a namespace import, was declared as. */
  declarationOf(node: ts.Node): ts.Declaration | undefined {
    const symbol = this.modules.checker.getSymbolAtLocation(node);
    return symbol && this.resolve(symbol);
  }

  resolve(symbol: ts.Symbol): ts.Declaration | undefined {
    return (symbol.flags & ts.SymbolFlags.Alias ? this.modules.checker.getAliasedSymbol(symbol) : symbol)
      .valueDeclaration;
  }

  /** The name of a function of intrinsics.ts. */
  intrinsicName(declaration: ts.Node | undefined): string | undefined {
    if (declaration === undefined || !ts.isFunctionDeclaration(declaration)) return undefined;
    return resolve(declaration.getSourceFile().fileName) === INTRINSICS ? declaration.name!.text : undefined;
  }

  /** The methods that the host supplies, if this declares an `external` object. */
  externalMethods(declaration: ts.Node | undefined): ts.MethodSignature[] | undefined {
    if (declaration === undefined || !ts.isVariableDeclaration(declaration)) return undefined;
    const { initializer } = declaration;
    if (!this.modules.values.has(declaration) || !initializer || !ts.isCallExpression(initializer)) return undefined;
    if (this.intrinsicName(this.declarationOf(initializer.expression)) !== "external") return undefined;
    return this.modules.checker.getTypeAtLocation(declaration).getProperties().map(({ name, valueDeclaration }) =>
      valueDeclaration && ts.isMethodSignature(valueDeclaration)
        ? valueDeclaration
        : refuse(declaration, `the host's \`${name}\` is not a method`, "Declare it as one.")
    );
  }

  hostFunction(method: ts.MethodSignature, owner: ts.Node): Func {
    return this.functions.getOrInsertComputed(method, () => ({
      ...this.newFunction(method, method.name.getText(), this.types.ofSignature(method), []),
      library: (owner as ts.VariableDeclaration).name.getText(),
    }));
  }

  /** A method takes `this` first. A constructor allocates its object and returns it. */
  function(declaration: Callable): Func {
    return this.functions.getOrInsertComputed(declaration, () => {
      const func = this.declareFunction(declaration);
      this.later(() => {
        const scope = new Scope(this, func, parametersOf(declaration));
        const body = ts.isClassDeclaration(declaration)
          ? constructorBody(declaration, scope)
          : functionBody(declaration, scope);
        func.body = sealed(func, body);
      });
      return func;
    });
  }

  functionHolding(value: unknown): Func | undefined {
    const declaration = this.functionDeclarations.get(value);
    return declaration && this.function(declaration);
  }

  /** TypeScript lets a function ignore arguments, and a caller ignore a result. Back ends get an exact match. */
  adapt(func: Func, type: FunctionType, node: ts.Node): Func {
    if (func.type === type) return func;
    const fits = func.type.parameters.every((parameter, index) => parameter === type.parameters[index]) &&
      (type.result === VOID || type.result === func.type.result);
    if (!fits) {
      const cause = `${func.name} is ${aType(func.type)}, not ${aType(type)}`;
      refuse(node, cause, "Give it the same parameters and result.");
    }
    return this.adapters.getOrInsert(func, new Map()).getOrInsertComputed(type, () => {
      const parameters = type.parameters.map((type, index) => ({
        name: func.parameters[index]?.name ?? "extra",
        type,
      }));
      const value = call(functionValue(func), parameters.slice(0, func.parameters.length).map(local), func.at);
      const body: Statement[] = [type.result === VOID ? evaluate(value) : { kind: "return", value }];
      return { kind: "function", name: `${func.name}.adapter`, type, parameters, body, at: func.at };
    });
  }

  /** A top-level `const` becomes its value. A number is left as it is, to be judged where it is used. */
  variable(declaration: ts.VariableDeclaration | ts.BindingElement): Expression {
    return this.variables.getOrInsertComputed(declaration, () => {
      const value = this.modules.values.get(declaration);
      const isConstant = ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const;
      if (isConstant && typeof value === "number") return constant(INT, value);
      const type = this.types.ofDeclaration(declaration);
      const name = qualifiedName(declaration);
      const initial = this.data.convert(value, type, { declaration, name, path: declaration.name.getText() });
      if (isConstant) return constant(type, initial);
      return { kind: "global", type, variable: { name, type, initial }, operands: [] };
    });
  }

  private declareFunction(declaration: Callable): Func {
    if (ts.isClassDeclaration(declaration)) {
      const parameters = parametersOf(declaration).map((parameter) => this.types.ofDeclaration(parameter));
      const type = functionOf(parameters, this.types.ofDeclaration(declaration));
      return this.newFunction(declaration, `${declaration.name!.text}.new`, type, []);
    }
    const type = this.types.ofSignature(declaration);
    if (ts.isFunctionDeclaration(declaration)) {
      const func = this.newFunction(declaration, qualifiedName(declaration), type, []);
      const comment = declaration.getFullText().slice(0, declaration.getLeadingTriviaWidth());
      if (!/\/\*\*(?:(?!\*\/).)*@replaceable\b/s.test(comment)) return func;
      requireHostTypes(func, declaration);
      return { ...func, replaceableAs: declaration.name!.text };
    }
    const owner = this.types.ofDeclaration(declaration.parent as ts.ClassDeclaration);
    const name = `${describeType(owner)}.${declaration.name.getText()}`;
    return this.newFunction(declaration, name, type, [{ name: "this", type: owner }]);
  }

  private newFunction(
    declaration: Callable | ts.MethodSignature,
    name: string,
    declared: FunctionType,
    hidden: Variable[],
  ): Func {
    const parameters = hidden.concat(
      parametersOf(declaration).map(({ name }, index) => {
        if (!ts.isIdentifier(name)) refuse(name, "destructuring is outside the subset", "Name the parameter.");
        return { name: name.text, type: declared.parameters[index] };
      }),
    );
    const type = functionOf(parameters.map(({ type }) => type), declared.result);
    return { kind: "function", name, type, parameters, body: null, at: this.position(declaration) };
  }
}

function qualifiedName(declaration: ts.NamedDeclaration): string {
  return `${basename(declaration.getSourceFile().fileName, ".ts")}.${declaration.name?.getText() ?? "default"}`;
}

/** A host knows nothing of how records, lists and functions are stored. */
export function requireHostTypes(func: Func, node: ts.Node): void {
  const opaque = [...func.type.parameters, func.type.result].find(({ kind }) =>
    kind === "record" || kind === "list" || kind === "function"
  );
  if (opaque === undefined) return;
  refuse(
    node,
    `${aType(opaque)} cannot pass to or from the host`,
    "Use numbers, booleans, strings or arrays.",
  );
}
