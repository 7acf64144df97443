// Puts finished outputs where the user wants them. All are made ready aside before the first is renamed into place.
import { dirname, join } from "node:path";
import { digestText } from "./digest.ts";
import { remove, statOf } from "./disk.ts";
import { backdate, LARGE_BYTES, sameContent, type Tree } from "./files.ts";
import type { Store } from "./store.ts";

export interface Delivery {
  from: string;
  to: string;
  tree: Tree;
}

/** A large file is linked where the disk allows it. Writing to the link damages the cache's copy, which is noticed. */
async function placeFile(from: string, to: string, size: number): Promise<void> {
  if (size < LARGE_BYTES) return await Deno.copyFile(from, to);
  await Deno.link(from, to).catch(async () => {
    await Deno.copyFile(from, to);
    backdate(to);
  });
}

export async function deliver(deliveries: Delivery[], folder: string, store: Store): Promise<void> {
  using _alone = await store.lock("deliver");
  // The name belongs to the lock, so anything found there was left by a build that was killed.
  const staging = join(folder, `.staging-${(await digestText(store.root)).slice(0, 12)}`);
  remove(staging);
  const due: Delivery[] = [];
  for (const delivery of deliveries) {
    if (!sameContent(delivery.tree, await store.files.tree(delivery.to))) due.push(delivery);
  }
  if (due.length === 0) return;
  try {
    Deno.mkdirSync(staging, { recursive: true });
    for (const [index, { from, to, tree }] of due.entries()) {
      for (const { path, digest, size } of tree) {
        const staged = join(staging, `${index}`, path);
        if (digest === undefined) Deno.mkdirSync(staged);
        else await placeFile(join(from, path), staged, size);
      }
      Deno.mkdirSync(dirname(to), { recursive: true });
    }
    store.signal.throwIfAborted();
    // Nothing from here on yields, so Ctrl-C cannot leave a mixture of two builds.
    for (const [index, { to, tree }] of due.entries()) {
      const old = statOf(to);
      if (old && (old.isDirectory || tree[0].digest === undefined)) Deno.renameSync(to, join(staging, `old-${index}`));
      Deno.renameSync(join(staging, `${index}`), to);
    }
  } finally {
    remove(staging);
  }
  for (const { from, to, tree } of due) for (const root of [from, to]) store.files.adopt(root, tree);
}
