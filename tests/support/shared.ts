// Public test data lives beside the project. Tests that need it are skipped where it is absent.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

export function sharedData(path: string): string {
  return fileURLToPath(new URL(`../../../shared/data/${path}`, import.meta.url));
}

/** Options for a `Deno.test` that reads the shared data. */
export const needsShared: { ignore: boolean } = { ignore: !existsSync(sharedData("")) };
