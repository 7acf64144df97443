// Fills in index.html for an edition, and makes its icon.
import { join } from "node:path";
import { encode } from "fast-png";
import type { Manifest } from "../../native/hosts/web/manifest.ts";
import type { Job } from "../../pipeline/step.ts";
import { type PackParts, versionOf } from "./data.ts";

interface Page {
  /** The folder of the template. */
  host: string;
  script: string;
  words: { title: string; description: string; publisher: string };
  edition: Pick<Manifest, "id" | "resolution">;
  data: PackParts;
  icon: { size: number; rgba: string };
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function writePage({ host, script, words, edition, data, icon }: Page, job: Job): void {
  const manifest: Manifest = { ...edition, ...data };
  const values: Record<string, string> = {
    ...words,
    manifest: JSON.stringify(manifest),
    script: `game.js?${versionOf(Deno.readFileSync(script))}`,
  };
  // One pass, so that words which look like a placeholder stay words.
  const page = Deno.readTextFileSync(join(host, "index.html"))
    .replace(/\{\{ ?(\w+) ?\}\}/g, (_, name) => escaped(values[name]));
  Deno.writeTextFileSync(job.output("index.html"), page);
  const picture = { width: icon.size, height: icon.size, data: Deno.readFileSync(icon.rgba) };
  Deno.writeFileSync(job.output("icon.png"), encode(picture));
}
