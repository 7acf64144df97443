// Everything that can change a step's result, in one record. Its digest is the step's key.
import { basename, join } from "node:path";
import { CodeScanner, type StepCode } from "./code.ts";
import { type Digest, digestText } from "./digest.ts";
import { signatureOf, statOf } from "./disk.ts";
import { BuildError } from "./errors.ts";
import type { Files, Sightings, Tree } from "./files.ts";
import { mapLeaves, referencesOf } from "./graph.ts";
import type { Memory } from "./memory.ts";
import { spawn } from "./process.ts";
import { type Origin, Ref, type Step } from "./step.ts";
import type { Result } from "./store.ts";
import { requireTool, type Tool } from "./tools.ts";

/** Each part by a label that reads well in an explanation. No part holds a path, so keys travel between machines. */
export type Parts = Record<string, string>;

export interface Fingerprint {
  key: Digest;
  parts: Parts;
  /** The inputs as the action receives them. */
  inputs: unknown;
  /** The user's files as they were when hashed, to notice an edit that is undone before the step ends. */
  sightings: Sightings;
  code: StepCode;
  /** Whether it is free of the user's private files, however indirectly. */
  shareable: boolean;
}

/** A step that has ended well, as later steps see it. */
export interface Finished {
  result: Result;
  /** Holds its outputs. */
  folder: string;
  shareable: boolean;
}

interface Resolved {
  given: unknown;
  /** By what follows the input's label. */
  parts: Parts;
  shareable: boolean;
}

function treeParts(name: string, tree: Tree): Parts {
  return Object.fromEntries(tree.map(({ path, digest }) => [` (${name}${path && "/"}${path})`, digest ?? "folder"]));
}

/** The path or value that a reference to a finished step stands for. */
export function givenFor(origin: Extract<Origin, { step: Step }>, { result, folder }: Finished): unknown {
  return origin.kind === "value" ? result.value : join(folder, origin.name);
}

export class Fingerprinter {
  readonly #code: CodeScanner;
  readonly #versions: Map<string, Promise<string>> = new Map();

  /** `sightings` receives every input and source file that is looked at. */
  constructor(private readonly files: Files, private readonly memory: Memory, private readonly sightings?: Sightings) {
    this.#code = new CodeScanner(files, memory);
  }

  /** `finished` holds the steps that this one needs, by name. */
  async take(step: Step, finished: Map<string, Finished>): Promise<Fingerprint> {
    const code = await this.#code.scan(step.module);
    const sightings: Sightings = new Map();
    const resolved: Resolved[] = [];
    const parts: Parts = {
      // Deno's zlib and V8 shape the output too.
      "Deno's version": Deno.version.deno,
      "the action": `${step.action} ${JSON.stringify(step.outputs)}`,
    };
    for (const [path, digest] of Object.entries(code.parts)) parts[`code ${path}`] = digest;
    try {
      for (const { label, origin } of referencesOf(step)) {
        const input = await this.#resolve(origin, finished, sightings);
        for (const [suffix, part] of Object.entries(input.parts)) parts[`input ${label}${suffix}`] = part;
        resolved.push(input);
      }
    } finally {
      for (const [path, seen] of [...code.sightings, ...sightings]) {
        if (this.sightings?.has(path) === false) this.sightings.set(path, seen);
      }
    }
    let next = 0;
    const inputs = mapLeaves(step.inputs, (leaf, label) => {
      if (leaf instanceof Ref) return resolved[next++].given;
      parts[`setting ${label}`] = `${typeof leaf} ${leaf}`;
      return leaf;
    });
    // Labels alone would not tell an empty list from a missing one.
    const shape = mapLeaves(step.inputs, (leaf) => leaf instanceof Ref ? 0 : String(leaf));
    const key = await digestText(JSON.stringify([parts, shape, resolved.map((input) => input.parts)]));
    return { key, parts, inputs, sightings, code, shareable: resolved.every((input) => input.shareable) };
  }

  async #resolve(origin: Origin, finished: Map<string, Finished>, sightings: Sightings): Promise<Resolved> {
    switch (origin.kind) {
      case "file":
      case "tree": {
        if (origin.kind === "file" && statOf(origin.path)?.isFile === false) {
          throw new BuildError({ file: origin.path, cause: "it is not a file", fix: "Name the file itself." });
        }
        const exclude = origin.kind === "tree" ? origin.exclude : [];
        const tree = await this.files.tree(origin.path, { exclude, sightings });
        if (tree.length === 0) throw missing(origin.path);
        return { given: origin.path, parts: treeParts(basename(origin.path), tree), shareable: origin.shareable };
      }
      case "stamp": {
        const info = statOf(origin.path);
        sightings.set(origin.path, signatureOf(info));
        if (!info) throw missing(origin.path);
        return { given: origin.path, parts: { [` (${origin.path})`]: signatureOf(info) }, shareable: false };
      }
      case "tool": {
        const path = requireTool(origin.tool);
        if (!this.#versions.has(path)) this.#versions.set(path, this.#version(path, origin.tool));
        return { given: path, parts: { [` (${basename(path)})`]: await this.#versions.get(path)! }, shareable: true };
      }
      default: {
        const from = finished.get(origin.step.name)!;
        // Only content counts, not the key of the step that made it: that is what cuts a rebuild off early.
        const parts = origin.kind === "output"
          ? treeParts(origin.name, from.result.outputs[origin.name])
          : { "": JSON.stringify(from.result.value ?? null) };
        return { given: givenFor(origin, from), parts, shareable: from.shareable };
      }
    }
  }

  async #version(path: string, { versionArguments }: Tool): Promise<string> {
    // A wrapper script can stay the same while the program behind it changes, and the other way round: count both.
    const signature = await this.files.digest(path, Deno.statSync(path));
    if (versionArguments === undefined) return signature;
    const known = this.memory.get("versions", path);
    if (known?.signature === signature && !isScript(path)) return known.version;
    const { stdout, stderr } = await spawn(path, versionArguments).output();
    const decoder = new TextDecoder();
    const version = await digestText(signature + decoder.decode(stdout) + decoder.decode(stderr));
    if (known?.version !== version) this.memory.set("versions", path, { signature, version });
    return version;
  }
}

function isScript(path: string): boolean {
  using file = Deno.openSync(path);
  const start = new Uint8Array(2);
  file.readSync(start);
  return String.fromCharCode(...start) === "#!" || /\.(cmd|bat)$/i.test(path);
}

function missing(path: string): BuildError {
  return new BuildError({ file: path, cause: "there is no such file or folder", fix: "Check the path." });
}

const DIFFERENCES_SHOWN: number = 3;

/** Why two fingerprints differ, in words. */
export function differences(before: Parts, after: Parts): string {
  const found = [...new Set([...Object.keys(after), ...Object.keys(before)])]
    .filter((label) => before[label] !== after[label])
    .map((label) => `${label} ${!(label in before) ? "is new" : !(label in after) ? "is gone" : "changed"}`);
  if (found.length === 0) return "its settings changed";
  const more = found.length - DIFFERENCES_SHOWN;
  return found.slice(0, DIFFERENCES_SHOWN).join("; ") + (more > 0 ? `; and ${more} more` : "");
}
