// Finds the code that a step can run, without loading it.
import { fileURLToPath } from "node:url";
import { signatureOf, statOf } from "./disk.ts";
import type { Files, Sightings } from "./files.ts";
import type { Memory } from "./memory.ts";

// A parser would cost more to import than a whole build with nothing to do. These patterns may find too much,
// which only adds to a key; they miss only an address that is computed at run time.
const REFERENCES: RegExp[] = [
  /(?:^|;)\s*(?:import|export)\b(?!\s+type\s)[^;=]*?\bfrom\s*["']([^"'\n]+)["']/gm,
  /(?:^|;)\s*import\s*["']([^"'\n]+)["']/gm,
  /\b(?:import|import\.meta\.resolve)\(\s*["']([^"'\n]+)["']/g,
];
const RELATIVE_URL: RegExp = /\bnew URL\(\s*["']([^"'\n:]+)["']\s*,\s*import\.meta\.url/g;
const MODULE: RegExp = /\.[cm]?[jt]sx?$/;

export function specifiersIn(text: string): string[] {
  const found = (pattern: RegExp) => Array.from(text.matchAll(pattern), (match) => match[1]);
  return [...new Set([...REFERENCES.flatMap(found), ...found(RELATIVE_URL).map((url) => `./${url}`)])];
}

export interface StepCode {
  /** The digest of each file, by its path from the step's module, and the version of each package. */
  parts: Record<string, string>;
  sightings: Sightings;
  /** False if a file was written after this build began, when a Worker may have loaded it already. */
  settled: boolean;
}

/** Undefined for what looks like an import but is only text in a string or a comment. */
function locate(specifier: string): string | undefined {
  if (specifier.startsWith("file:")) return specifier;
  try {
    return import.meta.resolve(specifier);
  } catch {
    return undefined;
  }
}

/** The way from one module's folder to another module. It is the same wherever the project lies. */
function route(from: string, to: string): string {
  let shared = from.lastIndexOf("/") + 1;
  let up = "";
  for (; !to.startsWith(from.slice(0, shared)); up += "../") shared = from.lastIndexOf("/", shared - 2) + 1;
  return up + to.slice(shared);
}

interface Module {
  path: string;
  digest: string;
  signature: string;
  written: number;
  /** The addresses of what it refers to. */
  urls: string[];
}

/** Each file is read once a build, as a Worker loads it once. */
export class CodeScanner {
  readonly #began: number = Date.now();
  readonly #modules: Map<string, Promise<Module | undefined>> = new Map();
  readonly #scans: Map<string, Promise<StepCode>> = new Map();

  constructor(private readonly files: Files, private readonly memory: Memory) {}

  scan(moduleUrl: string): Promise<StepCode> {
    return this.#scans.getOrInsertComputed(moduleUrl, () => this.#walk(moduleUrl));
  }

  async #walk(moduleUrl: string): Promise<StepCode> {
    const code: StepCode = { parts: {}, sightings: new Map(), settled: true };
    const urls = new Set([moduleUrl]);
    for (const url of urls) {
      if (!url.startsWith("file:")) {
        // The import map pins each package, so its address holds its version. Built-ins go with Deno's.
        if (!url.startsWith("node:")) code.parts[url] = "";
        continue;
      }
      const module = await this.#modules.getOrInsertComputed(url, () => this.#read(url));
      if (!module) continue;
      code.parts[route(moduleUrl, url)] = module.digest;
      code.sightings.set(module.path, module.signature);
      if (module.written > this.#began && module.written <= Date.now()) code.settled = false;
      for (const next of module.urls) urls.add(next);
    }
    return code;
  }

  async #read(url: string): Promise<Module | undefined> {
    const path = fileURLToPath(url);
    const info = statOf(path);
    if (!info?.isFile) return undefined;
    const signature = signatureOf(info);
    const digest = await this.files.digest(path, info, signature);
    let known = this.memory.get("modules", path);
    if (known?.digest !== digest) {
      const found = MODULE.test(path) ? specifiersIn(Deno.readTextFileSync(path)) : [];
      known = { digest, specifiers: found.map((named) => named.startsWith(".") ? new URL(named, url).href : named) };
      if (signatureOf(statOf(path)) === signature) this.memory.set("modules", path, known);
    }
    const urls = known.specifiers.flatMap((specifier) => locate(specifier) ?? []);
    return { path, digest, signature, written: info.mtime?.getTime() ?? 0, urls };
  }
}
