// What one build remembers for the next, only to save time: losing or damaging it costs some hashing and nothing else.
import { replaceText, statOf } from "./disk.ts";
import { digestText } from "./digest.ts";

interface Tables {
  /** By path. */
  digests: Record<string, { signature: string; digest: string }>;
  /** By path: what the module refers to, with relative addresses made absolute. */
  modules: Record<string, { digest: string; specifiers: string[] }>;
  /** By the path of a program. */
  versions: Record<string, { signature: string; version: string }>;
  /** By the name of a step: its key in the last build, from which a rerun is explained. */
  keys: Record<string, string>;
  /** The limit that the cache was last trimmed to. */
  trimmed: Record<"bytes", number>;
}

const BY_PATH = ["digests", "modules", "versions"] as const;

/** JSON under a checksum, so that damage of any kind reads as absence. */
export async function seal(value: unknown): Promise<string> {
  const json = JSON.stringify(value);
  return `${await digestText(json)}\n${json}`;
}

export async function unseal<T>(text: string): Promise<T | undefined> {
  const [checksum, json = ""] = text.split("\n", 2);
  return checksum === await digestText(json) ? JSON.parse(json) : undefined;
}

export async function readSealed<T>(path: string): Promise<T | undefined> {
  return statOf(path)?.isFile ? await unseal(Deno.readTextFileSync(path)) : undefined;
}

export class Memory {
  #changed: boolean = false;

  private constructor(private readonly path: string, private readonly tables: Partial<Tables>) {}

  static async open(path: string): Promise<Memory> {
    return new Memory(path, await readSealed(path) ?? {});
  }

  get<Name extends keyof Tables>(table: Name, key: keyof Tables[Name]): Tables[Name][typeof key] | undefined {
    const rows = this.tables[table] as Tables[Name] | undefined;
    return rows && Object.hasOwn(rows, key) ? rows[key] : undefined;
  }

  set<Name extends keyof Tables>(table: Name, key: keyof Tables[Name], value: Tables[Name][typeof key]): void {
    if (this.get(table, key) === value) return;
    (this.tables[table] ??= {} as Tables[Name])[key] = value;
    this.#changed = true;
  }

  /** Of two builds at once the later one wins. */
  async save(temporary: string): Promise<void> {
    if (!this.#changed) return;
    for (const rows of BY_PATH.map((table) => this.tables[table] ?? {})) {
      for (const path in rows) if (!statOf(path)) delete rows[path];
    }
    replaceText(this.path, await seal(this.tables), temporary);
  }
}
