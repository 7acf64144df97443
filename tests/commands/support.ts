import { createHash } from "node:crypto";
import { join } from "node:path";
import { namesIn } from "../../pipeline/disk.ts";
import { succeeded } from "../support/cli.ts";

/** The text of an edition called `mine`. */
export function variant(base, fields = "") {
  return `import { command, extend, n3ds } from "doomsmith";
    import base from "doomsmith/editions/${base}.ts";
    export default extend(base, { id: "mine", targets: [n3ds({ uniqueId: 0xd0100 })],
      ${fields} });`;
}

export function stepsThatRan(ending) {
  return JSON.parse(succeeded(ending)).steps.filter(({ status }) => status === "ran").map(({ name }) => name).sort();
}

/** The content of everything under a path, and when it was written. */
export function snapshot(path, withTimes = true) {
  const { isFile, mtime } = Deno.statSync(path);
  if (isFile) return [createHash("sha256").update(Deno.readFileSync(path)).digest("hex"), withTimes && mtime];
  return Object.fromEntries(namesIn(path).map((name) => [name, snapshot(join(path, name), withTimes)]));
}
