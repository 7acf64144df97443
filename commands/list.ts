import { type Command, type Invocation, table } from "../pipeline/command.ts";
import { BuildError } from "../pipeline/errors.ts";
import { withRunner } from "../pipeline/runner.ts";
import { loadEditions } from "../targets/catalogue.ts";
import { findGame, Unavailable } from "../targets/game.ts";
import { searchAmongMany } from "./build_all.ts";
import { EDITION_FOLDERS } from "./editions.ts";
import { cacheOptions, pickFlags, searchOptions } from "./flags.ts";
import { shown } from "./places.ts";
import { withSettings } from "./settings.ts";

export interface Listing {
  id: string;
  title: string;
  file: string;
  targets: string[];
  found: boolean;
  /** The path of the data, or why there is none. */
  data: string;
}

export async function listEditions(options: Invocation): Promise<Listing[]> {
  const entries = await loadEditions(EDITION_FOLDERS);
  return await withRunner(cacheOptions(options), (runner) =>
    Promise.all(entries.map(async (entry) => {
      const { id, title, file, targets } = entry.edition;
      const facts = { id, title, file: shown(file), targets: targets.map(({ target }) => target.name) };
      try {
        const { data } = await findGame(entry, searchAmongMany(entry.edition, searchOptions(options)), runner);
        return { ...facts, found: true, data: shown(data.kind === "iwad" ? data.path : data.rip.path) };
      } catch (error) {
        if (!(error instanceof BuildError)) throw error;
        const data = error instanceof Unavailable ? error.reason(entry.edition) : error.message.split("\n")[0];
        return { ...facts, found: false, data };
      }
    })));
}

export const command: Command = {
  operands: [],
  flags: pickFlags("disc-dir", "wad", "cache-dir", "json"),
  async run(given): Promise<void> {
    const listings = await listEditions(await withSettings(given));
    const rows = listings.map(({ id, title, targets, found, data }) => {
      return [id, title, targets.join(" "), `${found ? "found" : "not found"}: ${data}`];
    });
    const heading = ["EDITION", "TITLE", "TARGETS", "DATA"];
    console.log("%s", given.has("json") ? JSON.stringify(listings, null, 2) : table([heading, ...rows]));
  },
};
