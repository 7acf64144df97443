import type { Flag } from "../../pipeline/command.ts";
import { UsageError } from "../../pipeline/errors.ts";
import type { BuildContext } from "../target.ts";

export const FLAGS: Record<string, Flag> = {
  "engine": { value: "FILE", help: "Game Wave: app_sdram_3.cat.bin from a disc of yours, which a console needs" },
  "no-music": { help: "Game Wave: leave the songs out" },
  "warp": { value: "MAP", help: "Game Wave: start in this level, such as E1M8 or MAP07" },
  "players": { value: "1|2", help: "Game Wave: start a game for so many, on a split screen" },
  "deathmatch": { value: "1|2", help: "Game Wave: start a deathmatch for two; in 2, items come back" },
  "timedemo": { value: "LUMP", help: "Game Wave: draw every tic of a demo, such as demo1, and show the time" },
};

/** As in the engine's `[launch]` section. */
export interface Launch {
  warp?: string;
  players?: number;
  deathmatch?: number;
  demo?: string;
}

export function launchOf(flags: BuildContext["flags"]): Launch {
  function valueOf(flag: string, pattern: RegExp, wanted: string): string | undefined {
    const value = flags[flag] as string | undefined;
    if (value !== undefined && !pattern.test(value)) throw new UsageError(`--${flag} takes ${wanted}, not ${value}.`);
    return value?.toUpperCase();
  }
  const warp = valueOf("warp", /^(E\dM\d|MAP\d\d)$/i, "a level such as E1M8 or MAP07");
  const demo = valueOf("timedemo", /^DEMO\d$/i, "a demo such as demo1");
  const deathmatch = valueOf("deathmatch", /^[12]$/, "1 or 2");
  const players = valueOf("players", /^[12]$/, "1 or 2") ?? (deathmatch && "2");
  if (deathmatch && players === "1") throw new UsageError("--deathmatch needs two players.");
  if (demo && (warp ?? players)) throw new UsageError("--timedemo chooses the level and the players itself.");
  return {
    ...warp && { warp },
    ...players && { players: Number(players) },
    ...deathmatch && { deathmatch: Number(deathmatch) },
    ...demo && { demo },
  };
}
