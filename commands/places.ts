// Where things are: the project's own files, and the user's in the current folder.
import { join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { absolute } from "../pipeline/disk.ts";

export const PROJECT_FOLDER: string = absolute(fileURLToPath(import.meta.resolve("../")));

export function defaultCacheFolder(): string {
  return absolute(".cache");
}

/** How the user runs a command: as a task in a checkout, and through the installed program anywhere else. */
export function commandName(name: string): string {
  return `${Deno.cwd() === PROJECT_FOLDER ? "deno task" : "doomsmith"} ${name}`;
}

/** The command line that starts this program again. */
export function ownCommandLine(args: string[]): string[] {
  const [config, entry] = ["deno.json", "pipeline.ts"].map((name) => join(PROJECT_FOLDER, name));
  return [Deno.execPath(), "run", "-A", "--no-lock", "--config", config, entry, ...args];
}

/** A path as the user would write it: relative if it lies below the current folder. */
export function shown(path: string): string {
  return path.startsWith(Deno.cwd() + sep) ? relative(Deno.cwd(), path) : path;
}
