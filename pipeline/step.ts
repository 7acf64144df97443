// The vocabulary of a build: steps, and the references that join them into a graph. Declaring does no work.
import { fileURLToPath } from "node:url";
import { absolute } from "./disk.ts";
import type { Tool } from "./tools.ts";

/** What an action is given besides its inputs. It runs in a Worker, so it may block. */
export interface Job {
  /** Where to write the declared output `name`, a file or a folder. Its parent folder exists. */
  output(name: string): string;
  /** An empty folder that is deleted afterwards. */
  readonly scratch: string;
  /** How many cores the action may use, through Workers or child processes of its own. */
  readonly cores: number;
  /**
   * Starts a Worker that lasts as long as the action. Its first message is the other end of the port returned.
   * In Deno 2.9, one that the action started by itself would wait a second for a debugger.
   */
  startWorker(module: URL): MessagePort;
  /** Fires when the build is cancelled. Pass it to `run`. */
  readonly signal: AbortSignal;
  /** Shown on this build, and on every later one that reuses the result. */
  warn(message: string): void;
  progress(done: number, total: number): void;
}

/** Where a reference leads. */
export type Origin =
  | { kind: "file"; path: string; shareable: boolean }
  | { kind: "tree"; path: string; shareable: boolean; exclude: string[] }
  | { kind: "stamp"; path: string }
  | { kind: "tool"; tool: Tool }
  | { kind: "output"; step: Step; name: string }
  | { kind: "value"; step: Step };

/** Stands in a step's inputs for a `T` that the action receives: usually a path. */
export class Ref<T = string> {
  declare private readonly resolvesTo: T;

  constructor(readonly origin: Origin) {}
}

/** `T` as JSON data, any part of which may be a reference. */
export type Inputs<T> = Ref<T> | (T extends object ? { readonly [K in keyof T]: Inputs<T[K]> } : T);

/** A user's file, keyed by its name and content. Nothing made from it is uploaded unless it is `shareable`. */
export function file(path: string, options: { shareable?: boolean } = {}): Ref {
  return new Ref({ kind: "file", path: absolute(path), shareable: options.shareable ?? false });
}

/** A user's file or folder, keyed by all that is in it. `exclude` lists paths that are no part of it. */
export function folder(path: string, options: { shareable?: boolean; exclude?: string[] } = {}): Ref {
  const exclude = (options.exclude ?? []).map((excluded) => absolute(excluded));
  return new Ref({ kind: "tree", path: absolute(path), shareable: options.shareable ?? false, exclude });
}

/** A file or folder of this project that a step reads as data: `source(import.meta.resolve("./link.ld"))`. */
export function source(url: string): Ref {
  return folder(fileURLToPath(url), { shareable: true });
}

/** A file keyed by its place, size and times, for steps that only glance at large files in order to recognise them. */
export function stamp(path: string): Ref {
  return new Ref({ kind: "stamp", path: absolute(path) });
}

/** The path of an external program, keyed by its version. */
export function tool(wanted: Tool): Ref {
  return new Ref({ kind: "tool", tool: wanted });
}

/** A module that is loaded only when one of its actions has to run. */
export interface Code<Module = unknown> {
  readonly url: string;
  readonly load: () => Promise<Module>;
}

/**
 * Names the module that holds a step's action: `lazy(import.meta, () => import("./pack.ts"))`.
 * The module, all that it imports, and the files that it names by `import.meta` are in the step's key.
 */
export function lazy<Module>(meta: ImportMeta, load: () => Promise<Module>): Code<Module> {
  // A real import() gives the types and survives refactoring; its text gives the address without loading it.
  const specifier = /import\(\s*["']([^"']+)["']\s*\)/.exec(String(load))?.[1];
  if (specifier === undefined) throw new TypeError(`lazy() needs a literal import(), not ${load}`);
  return { url: meta.resolve(specifier), load };
}

type InputsOf<Action> = Action extends (inputs: infer I, job: Job) => unknown ? I : never;
type ValueOf<Action> = Action extends (inputs: never, job: Job) => infer V ? Awaited<V> : never;

export interface Step<Value = unknown, Output extends string = string> {
  /** Unique in a build, such as `freedoom:pack`. Steps declared alike under one name are one step. */
  readonly name: string;
  readonly module: string;
  readonly action: string;
  readonly inputs: unknown;
  readonly outputs: readonly Output[];
  /** The path of an output, for a later step to read. */
  output(name: Output): Ref;
  /** What the action returned, as JSON data. */
  readonly value: Ref<Value>;
}

/** Declares that `code`'s export `action`, a function of `(inputs, job)`, writes `outputs`. */
export function step<Module, Name extends keyof Module & string, const Output extends string = never>(declaration: {
  name: string;
  code: Code<Module>;
  action: Name;
  inputs: NoInfer<Inputs<InputsOf<Module[Name]>>>;
  outputs?: readonly Output[];
}): Step<ValueOf<Module[Name]>, Output> {
  const { name, code, action, inputs, outputs = [] } = declaration;
  const declared: Step<ValueOf<Module[Name]>, Output> = {
    name,
    module: code.url,
    action,
    inputs,
    outputs,
    output: (name) => new Ref({ kind: "output", step: declared, name }),
    get value(): Ref<ValueOf<Module[Name]>> {
      return new Ref({ kind: "value", step: declared });
    },
  };
  return declared;
}

/** What a build is asked for. Nothing is delivered unless every step succeeds. */
export interface Plan {
  /** Step outputs, by their path under the output folder, written with `/`. A folder is replaced whole. */
  deliver: Record<string, Ref>;
  /** Steps that must succeed although nothing delivered needs them, such as a verification. */
  checks?: Step[];
  /** Told to the user after a successful build. */
  notes?: string[];
}

/** Lets a plan depend on what a step finds out. The step is cached like any other. */
export interface Planner {
  evaluate<Value>(step: Step<Value>): Promise<Value>;
}
