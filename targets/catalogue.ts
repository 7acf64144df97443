// Loads the editions in some folders, and checks each of them and that no two collide.
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { z } from "zod";
import { namesIn } from "../pipeline/disk.ts";
import { BuildError } from "../pipeline/errors.ts";
import { problemOf } from "../pipeline/schema_errors.ts";
import { type Declaration, type Edition, extend } from "./edition.ts";
import { editionSchema, gamesSchema } from "./schema.ts";
import { parseIn, TargetChoice } from "./target.ts";

/** An edition, and what it becomes for each game that its IWAD may turn out to be. */
export interface Entry {
  edition: Edition;
  games: Map<string, Edition>;
}

/** A name that begins with `_` is a helper that editions import, and one that begins with `.` belongs to a program. */
function editionFiles(folder: string): string[] {
  return namesIn(folder).filter((name) => /^[^._].*(?<!\.d)\.ts$/i.test(name)).map((name) => join(folder, name));
}

export async function loadEditions(folders: string[]): Promise<Entry[]> {
  const loads = await Promise.allSettled(folders.flatMap(editionFiles).map(load));
  const entries = loads.map((loaded) => {
    if (loaded.status === "rejected") throw loaded.reason;
    return loaded.value;
  });
  rejectCollisions(entries);
  return entries;
}

/** The edition of every output folder that the entries can fill. */
export function everyEdition(entries: Entry[]): Edition[] {
  return entries.flatMap(({ edition, games }) => [edition, ...games.values()]);
}

async function load(file: string): Promise<Entry> {
  const url = pathToFileURL(file).href;
  const module = await import(url).catch((error) => {
    if (error instanceof BuildError) throw error;
    const line = new RegExp(`(?:${[url, decodeURI(url)].map(RegExp.escape).join("|")}):(\\d+)`).exec(error?.stack)?.[1];
    // deno-lint-ignore no-control-regex -- Deno colours its messages.
    const cause = String(error?.message ?? error).replace(/\x1b\[[\d;]*m/g, "").split("\n")[0].replace(
      / at file:.*/,
      "",
    );
    throw new BuildError({
      file: line ? `${file}:${line}` : file,
      cause: `it cannot be loaded: ${cause}`,
      fix: 'Correct it. An edition imports its words from "doomsmith".',
    });
  });
  const declaration: Declaration | undefined = module.default;
  if (typeof declaration !== "object" || declaration === null) {
    const fix = "End it with export default defineEdition({ ... }), or begin its name with _ if it is only a helper.";
    throw new BuildError({ file, cause: "it exports no edition", fix });
  }
  const { games = {}, ...fields } = declaration;
  const edition = check(fields, file);
  parse(file, gamesSchema, games, ["games"]);
  const variants = Object.entries(games).map(([game, changes]) =>
    [game, check(extend(fields, changes), file)] as const
  );
  return { edition, games: new Map(variants) };
}

function parse<T>(file: string, schema: z.ZodType<T>, written: unknown, within: string[] = []): T {
  const { data, error } = parseIn(dirname(file), schema, written);
  if (!error) return data;
  const { field, ...problem } = problemOf(error, within);
  throw new BuildError({ file: placeOf(field, file), ...problem });
}

function check(fields: unknown, file: string): Edition {
  const edition = parse(file, editionSchema, fields);
  const targets = edition.targets.map(({ target, settings }) =>
    new TargetChoice(target, parse(file, target.schema, settings, ["targets", target.name]))
  );
  return { ...edition, targets, file };
}

/** The file, with a line if only one sets the field. */
function placeOf(field: string, file: string): string {
  const setting = new RegExp(`(^|\\W)${RegExp.escape(field)}["']?\\s*:`);
  const lines = Deno.readTextFileSync(file).split("\n").flatMap((text, index) => setting.test(text) ? [index + 1] : []);
  return lines.length === 1 ? `${file}:${lines[0]}` : file;
}

/** What an edition must have to itself: each claim as `[field, value]`. */
export function claimsOf({ id, targets }: Edition): [string, string][] {
  const ids = targets.flatMap(({ target, settings }) => Object.entries(target.claims?.(settings) ?? {}));
  return [["id", id], ...ids];
}

function rejectCollisions(entries: Entry[]): void {
  const owners = new Map<string, Edition>();
  for (const edition of everyEdition(entries)) {
    for (const [field, value] of claimsOf(edition)) {
      const owner = owners.get(`${field} ${value}`);
      if (owner) {
        throw new BuildError({
          file: placeOf(field, edition.file),
          cause: `its ${field} ${value} is also that of ${owner.id} (${owner.file}), so one would replace the other`,
          fix: `Give each edition its own ${field}. The new command writes a variant with free ones.`,
        });
      }
      owners.set(`${field} ${value}`, edition);
    }
  }
}
