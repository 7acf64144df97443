// What a disc starts with, if not the title. The console could only say that it is wrong once the disc was written.
import { withWads } from "../../../assets/wad/open.ts";
import { findLump, lumpName, NO_LUMP, wad } from "../../../native/engine/data/wad.ts";
import { BuildError } from "../../../pipeline/errors.ts";
import type { Launch } from "../flags.ts";

/** Returns launch.ini. `shown` is the game's name in messages. */
export function checkLaunch({ pack, shown, launch }: { pack: string; shown: string; launch: Launch }): string {
  withWads([pack], () => {
    for (
      const [name, kind, like] of [[launch.warp, "level", /^(E\dM\d|MAP\d\d)$/], [
        launch.demo,
        "demo",
        /^DEMO\d$/,
      ]] as const
    ) {
      if (name === undefined || (findLump(name) !== NO_LUMP && like.test(name))) continue;
      const known = wad.size.map((_, lump) => lumpName(lump)).filter((other) => like.test(other)).sort();
      const fix = known.length > 0 ? `Name one from ${known[0]} to ${known.at(-1)}.` : "Leave that flag out.";
      throw new BuildError({ file: shown, cause: `it has no ${kind} ${name}`, fix });
    }
  });
  return ["[launch]\n", ...Object.entries(launch).map(([name, value]) => `${name} = ${value}\n`)].join("");
}
