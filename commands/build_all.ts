import type { Command } from "../pipeline/command.ts";
import { BuildError } from "../pipeline/errors.ts";
import type { Edition } from "../targets/edition.ts";
import { type Search, Unavailable } from "../targets/game.ts";
import { build, type Part, targetsNamed } from "./building.ts";
import { BUILD_FLAGS } from "./flags.ts";

/** Among many editions, one WAD and one program can be meant only for those that lack them. */
export function searchAmongMany({ source, program }: Edition, search: Search): Search {
  return {
    discFolder: search.discFolder,
    wad: source.kind === "iwad" && source.file === undefined ? search.wad : undefined,
    program: source.kind === "disc" && program.kind === "engine" ? search.program : undefined,
  };
}

export const command: Command = {
  operands: [],
  details: "--wad goes to the editions that name no IWAD, and --program to the disc editions that name no program.",
  flags: BUILD_FLAGS,
  run: (given) =>
    build(given, async (entries, search, plan) => {
      const name = given.text("target") ?? "all";
      const parts: Part[] = [];
      for (const entry of entries) {
        const skip = (why: string) => console.error("skipped %s: %s", entry.edition.id, why);
        if (targetsNamed(name, entry.edition.targets).length === 0) {
          skip(`it has no ${name} target`);
          continue;
        }
        try {
          parts.push(...await plan(entry, searchAmongMany(entry.edition, search), (all) => targetsNamed(name, all)));
        } catch (error) {
          if (!(error instanceof Unavailable)) throw error;
          skip(error.reason(entry.edition));
        }
      }
      if (parts.length > 0) return parts;
      const fix = "Build one edition by name to see what it needs.";
      throw new BuildError({ file: "editions", cause: "none of them can be built with what is here", fix });
    }),
};
