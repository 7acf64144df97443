// Cuts the game pack into the scripts that native/hosts/web/pack.ts loads.
import { hash } from "node:crypto";
import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Manifest, PART_BYTES, PART_RECEIVER } from "../../native/hosts/web/manifest.ts";
import type { Job } from "../../pipeline/step.ts";

export type PackParts = Pick<Manifest, "packBytes" | "parts">;

/** Goes into a file's address, so that a browser never mixes what it cached from two builds. */
export function versionOf(contents: string | Uint8Array): string {
  return hash("sha256", contents).slice(0, 16);
}

export function splitPack({ pack }: { pack: string }, job: Job): PackParts {
  const packBytes = Deno.statSync(pack).size;
  const buffer = new Uint8Array(PART_BYTES);
  const parts: string[] = [];
  const file = openSync(pack, "r");
  try {
    Deno.mkdirSync(job.output("data"));
    for (let at = 0; at < packBytes; at += PART_BYTES) {
      const part = buffer.subarray(0, readSync(file, buffer, 0, PART_BYTES, at));
      const name = `${versionOf(part)}.js`;
      const script = `${PART_RECEIVER}("${gzipSync(part).toString("base64")}");\n`;
      Deno.writeTextFileSync(join(job.output("data"), name), script);
      parts.push(`data/${name}`);
      job.progress(at, packBytes);
    }
  } finally {
    closeSync(file);
  }
  return { packBytes, parts };
}
