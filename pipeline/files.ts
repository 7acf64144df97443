// Digests of files and folders, with a shortcut by size and times that is taken only where it is safe.
import { join, sep } from "node:path";
import { type Digest, digestFile } from "./digest.ts";
import { namesIn, signatureOf, statOf } from "./disk.ts";
import type { Memory } from "./memory.ts";

/** A file, or a folder if it has no digest. */
export interface Item {
  /** Below the root, written with `/`; the root itself is "". */
  path: string;
  digest?: Digest;
  size: number;
  executable: boolean;
}

/** A file, or a folder and all that is in it, parents first. Empty if nothing is there. */
export type Tree = Item[];

/** The signature of each path at the moment it was looked at. */
export type Sightings = Map<string, string>;

/** Outputs of this size are not worth copying, nor reading twice. */
export const LARGE_BYTES: number = 32 << 20;

/** FAT keeps times to two seconds. */
const COARSE_TICK_MS: number = 2100;
/** Elsewhere the limit is Deno, which gives ctime in whole seconds. */
const FINE_TICK_MS: number = 1050;

function isOlderThanTick(time: Date | null, info: Deno.FileInfo, now: number): boolean {
  const tick = info.mtime?.getMilliseconds() ? FINE_TICK_MS : COARSE_TICK_MS;
  return time === null || now - time.getTime() > tick;
}

/** Whether any write after `now` is sure to change the file's signature. */
function isSettled(info: Deno.FileInfo, now: number): boolean {
  // A date in the future, as unpacked archives often have, says nothing; ctime still does.
  const written = info.mtime && info.mtime.getTime() > now + COARSE_TICK_MS ? null : info.mtime;
  return isOlderThanTick(written, info, now) && isOlderThanTick(info.ctime, info, now);
}

/** Dates a large output a little in the past, so that a write shows even in the second in which it was made. */
export function backdate(path: string): void {
  const past = new Date(Date.now() - 2 * COARSE_TICK_MS);
  Deno.utimeSync(path, past, past);
}

export function sameContent(a: Tree, b: Tree): boolean {
  return a.length === b.length &&
    a.every(({ path, digest }, index) => path === b[index].path && digest === b[index].digest);
}

export class Files {
  /** Several steps often ask for one large file at once. */
  readonly #hashing: Map<string, Promise<Digest>> = new Map();

  constructor(private readonly memory: Memory, private readonly signal: AbortSignal) {}

  async digest(path: string, info: Deno.FileInfo, signature: string = signatureOf(info)): Promise<Digest> {
    const known = this.memory.get("digests", path);
    if (known?.signature === signature) return known.digest;
    if (!isSettled(info, Date.now())) return await digestFile(path, this.signal);
    const id = `${signature} ${path}`;
    if (!this.#hashing.has(id)) this.#hashing.set(id, digestFile(path, this.signal));
    const digest = await this.#hashing.get(id)!;
    this.memory.set("digests", path, { signature, digest });
    return digest;
  }

  /** Links are followed. Sockets, devices and broken links are no part of a tree. */
  async tree(root: string, options: { exclude?: string[]; sightings?: Sightings } = {}): Promise<Tree> {
    const tree: Tree = [];
    const visit = async (place: string, path: string, ancestors: string[]): Promise<void> => {
      const info = statOf(place);
      options.sightings?.set(place, lookAt(place, info));
      if (info?.isFile) {
        const executable = ((info.mode ?? 0) & 0o100) !== 0;
        tree.push({ path, digest: await this.digest(place, info), size: info.size, executable });
      } else if (info?.isDirectory) {
        const real = Deno.realPathSync(place);
        if (ancestors.includes(real)) return;
        tree.push({ path, size: 0, executable: false });
        for (const name of namesIn(place)) {
          const child = place + sep + name;
          if (options.exclude?.includes(child)) continue;
          await visit(child, path === "" ? name : `${path}/${name}`, [...ancestors, real]);
        }
      }
    };
    await visit(root, "", []);
    return tree;
  }

  /** Takes on trust the digests of large, backdated files that we have just put under `root`. */
  adopt(root: string, tree: Tree): void {
    for (const { path, digest, size } of tree) {
      const info = size >= LARGE_BYTES ? statOf(join(root, path)) : undefined;
      if (digest && info?.size === size && isOlderThanTick(info.mtime, info, Date.now())) {
        this.memory.set("digests", join(root, path), { signature: signatureOf(info), digest });
      }
    }
  }
}

/** The signature of a file, or the listing of a folder. */
export function lookAt(path: string, info: Deno.FileInfo | undefined = statOf(path)): string {
  return info?.isDirectory ? `folder of ${namesIn(path).join("/")}` : signatureOf(info);
}
