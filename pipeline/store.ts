// The local cache. An entry is a folder that is filled aside and renamed into place, so it is whole or absent:
//
//   entries/<key>/out/...      the outputs, which later steps read where they lie
//   entries/<key>/result       their digests, checked whenever the entry is used; its date is the entry's last use
//   entries/<key>/fingerprint  what the key was made of, for --explain
//
// Every build holds a shared lock, and entries are evicted only under the exclusive one.
import { dirname, join } from "node:path";
import type { Digest } from "./digest.ts";
import { absolute, lock, namesIn, remove, statOf } from "./disk.ts";
import { backdate, Files, LARGE_BYTES, sameContent, type Tree } from "./files.ts";
import type { Parts } from "./fingerprint.ts";
import { Memory, readSealed, seal } from "./memory.ts";

export interface Result {
  key: Digest;
  outputs: Record<string, Tree>;
  value?: unknown;
  warnings: string[];
}

/** A folder in which an entry is being made. Disposing of it deletes whatever was not committed. */
export interface Draft extends Disposable {
  entry: string;
  out: string;
  scratch: string;
}

export interface Usage {
  entries: number;
  bytes: number;
}

export class Store {
  readonly files: Files;
  #grown: boolean = false;

  private constructor(
    readonly root: string,
    readonly memory: Memory,
    private readonly inUse: Deno.FsFile,
    readonly signal: AbortSignal,
  ) {
    this.files = new Files(memory, signal);
  }

  static async open(cacheFolder: string, signal: AbortSignal = new AbortController().signal): Promise<Store> {
    // A folder of our own, since we delete in it and the user may have named one that holds other things.
    const root = absolute(cacheFolder, "doomsmith-store");
    for (const part of ["entries", "locks", "drafts"]) Deno.mkdirSync(join(root, part), { recursive: true });
    const inUse = await lock(join(root, "lock"), { exclusive: false, signal });
    return new Store(root, await Memory.open(join(root, "memory")), inUse, signal);
  }

  #entry(key: Digest): string {
    return join(this.root, "entries", key);
  }

  outputFolder(key: Digest): string {
    return join(this.#entry(key), "out");
  }

  /** Keeps other builds from doing the same work at the same time. */
  lock(name: string, onWait?: () => void): Promise<Deno.FsFile> {
    return lock(join(this.root, "locks", name), { exclusive: true, signal: this.signal, onWait });
  }

  async find(key: Digest): Promise<Result | "absent" | "damaged"> {
    const record = join(this.#entry(key), "result");
    const result = await readSealed<Result>(record);
    if (result?.key !== key) return statOf(this.#entry(key)) ? "damaged" : "absent";
    for (const [name, tree] of Object.entries(result.outputs)) {
      if (!sameContent(tree, await this.files.tree(join(this.outputFolder(key), name)))) return "damaged";
    }
    Deno.utimeSync(record, new Date(), new Date());
    return result;
  }

  fingerprint(key: Digest): Promise<Parts | undefined> {
    return readSealed(join(this.#entry(key), "fingerprint"));
  }

  draft(outputs: readonly string[]): Draft {
    const folder = join(this.root, "drafts", crypto.randomUUID());
    const entry = join(folder, "entry");
    const draft = { entry, out: join(entry, "out"), scratch: join(folder, "scratch") };
    for (const made of [draft.scratch, draft.out, ...outputs.map((name) => dirname(join(draft.out, name)))]) {
      Deno.mkdirSync(made, { recursive: true });
    }
    return { ...draft, [Symbol.dispose]: () => remove(folder) };
  }

  async commit(draft: Draft, result: Result, parts: Parts): Promise<void> {
    const outputs = Object.entries(result.outputs);
    for (const [name, tree] of outputs) {
      for (const { path, size } of tree) if (size >= LARGE_BYTES) backdate(join(draft.out, name, path));
    }
    Deno.writeTextFileSync(join(draft.entry, "fingerprint"), await seal(parts));
    Deno.writeTextFileSync(join(draft.entry, "result"), await seal(result));
    const entry = this.#entry(result.key);
    if (statOf(entry)) Deno.renameSync(entry, join(draft.scratch, crypto.randomUUID()));
    Deno.renameSync(draft.entry, entry);
    this.#grown = true;
    for (const [name, tree] of outputs) this.files.adopt(join(this.outputFolder(result.key), name), tree);
  }

  /** The entries, most recently used first. */
  async #census(): Promise<{ key: Digest; bytes: number; used: number }[]> {
    const entries = await Promise.all(
      namesIn(join(this.root, "entries")).map(async (key) => {
        const [record, fingerprint] = ["result", "fingerprint"].map((name) => join(this.#entry(key), name));
        const result = await readSealed<Result>(record);
        if (!result) return { key, bytes: Infinity, used: 0 };
        const sizes = [...Object.values(result.outputs).flat(), statOf(record), statOf(fingerprint)];
        const bytes = sizes.reduce((sum, item) => sum + (item?.size ?? 0), 0);
        return { key, bytes, used: statOf(record)?.mtime?.getTime() ?? 0 };
      }),
    );
    return entries.sort((a, b) => b.used - a.used);
  }

  /** Evicts the entries least recently used, and what killed builds left. The caller holds the exclusive lock. */
  async #evict(limitBytes: number): Promise<Usage> {
    const freed: Usage = { entries: 0, bytes: 0 };
    let total = 0;
    for (const { key, bytes } of await this.#census()) {
      if ((total += bytes) <= limitBytes) continue;
      remove(this.#entry(key));
      freed.entries++;
      if (bytes !== Infinity) freed.bytes += bytes;
    }
    for (const part of ["drafts", "locks"]) {
      for (const name of namesIn(join(this.root, part))) remove(join(this.root, part, name));
    }
    return freed;
  }

  /** Evicts down to a size, waiting for running builds to end first. Returns what was freed. */
  async clean(keepBytes: number, onWait?: () => void): Promise<Usage> {
    this.inUse.close();
    using _alone = await lock(join(this.root, "lock"), { exclusive: true, signal: this.signal, onWait });
    if (keepBytes === 0) remove(join(this.root, "memory"));
    return await this.#evict(keepBytes);
  }

  /** Ends a build. If another is still running, trimming is left to a later one. */
  async close(limitBytes: number): Promise<void> {
    using inUse = this.inUse;
    const due = this.#grown || this.memory.get("trimmed", "bytes") !== limitBytes ||
      namesIn(join(this.root, "drafts")).length > 0;
    if (due) {
      inUse.unlockSync();
      const alone = inUse.tryLockSync(true);
      if (alone) await this.#evict(limitBytes);
      else await inUse.lock(false);
      this.memory.set("trimmed", "bytes", alone ? limitBytes : -1);
    }
    await this.memory.save(join(this.root, "drafts", crypto.randomUUID()));
  }
}
