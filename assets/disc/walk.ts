// Lists the files under a folder that could be part of a rip. It runs on every build, so it opens none of them.
import { join } from "node:path";
import { absolute } from "../../pipeline/disk.ts";
import { BuildError } from "../../pipeline/errors.ts";
import { formatOf, isHidden } from "./formats.ts";

const MAX_ENTRIES = 200_000;

/** `root` may also be one file of a rip. A root that does not exist has no files. */
export function ripFilesUnder(root: string, { deep = true }: { deep?: boolean } = {}): string[] {
  const found: string[] = [];
  // By real path, so that a folder is entered once however many links lead to it, loops included.
  const entered = new Set<string>();
  let entryCount = 0;

  const queue = [absolute(root)];
  for (const path of queue) {
    for (const entry of entriesOf(path)) {
      if (++entryCount > MAX_ENTRIES) {
        const cause = `it has over ${MAX_ENTRIES} files and folders in it`;
        throw new BuildError({ file: root, cause, fix: "Point --disc-dir at the folder that holds your rips." });
      }
      if (isHidden(entry.name) || !deep && !entry.isFile) continue;
      if (!entry.isFile) queue.push(join(path, entry.name));
      else if (formatOf(entry.name)) found.push(join(path, entry.name));
    }
  }
  return found;

  /** A link to a file is noted here, and has no entries. */
  function entriesOf(path: string): Deno.DirEntry[] {
    try {
      if (Deno.statSync(path).isFile) {
        if (formatOf(path)) found.push(path);
        return [];
      }
      const real = Deno.realPathSync(path);
      if (entered.has(real)) return [];
      entered.add(real);
      return [...Deno.readDirSync(path)].sort((a, b) => a.name < b.name ? -1 : 1);
    } catch {
      return []; // A dangling link or someone else's folder must not hide the discs beside it.
    }
  }
}
