// The editions that a command can see: ours, and those in editions/ under the current folder.
import { join } from "node:path";
import { absolute } from "../pipeline/disk.ts";
import { BuildError } from "../pipeline/errors.ts";
import { suggest } from "../pipeline/spelling.ts";
import type { Entry } from "../targets/catalogue.ts";
import { commandName, PROJECT_FOLDER } from "./places.ts";

export const USER_EDITIONS: string = absolute("editions");
export const EDITION_FOLDERS: string[] = [...new Set([join(PROJECT_FOLDER, "editions"), USER_EDITIONS])];

export function chooseEdition(entries: Entry[], id: string): Entry {
  const entry = entries.find(({ edition }) => edition.id === id);
  if (entry) return entry;
  const parent = entries.find(({ games }) => games.values().some((variant) => variant.id === id))?.edition.id;
  const namesake = entries.find(({ edition }) => edition.file === join(USER_EDITIONS, `${id}.ts`))?.edition.id;
  const hint = parent
    ? `That game is built with: ${commandName("build")} ${parent} --wad FILE.`
    : namesake
    ? `That file declares the id ${namesake}.`
    : suggest(id, entries.map(({ edition }) => edition.id));
  throw new BuildError({
    file: join("editions", `${id}.ts`),
    cause: `there is no edition called ${id}`,
    fix: `${hint} To see them all: ${commandName("list")}`,
  });
}
