// The port that the engine is timed against.
import { join } from "node:path";
import { withWads } from "../../../assets/wad/open.ts";
import { findLump, readLump } from "../../../native/engine/data/wad.ts";
import { requireTool } from "../../../pipeline/tools.ts";

/** Debian puts games outside root's PATH. */
const DSDA = { name: "/usr/games/dsda-doom", purpose: "compare CPU time", debianPackage: "dsda-doom" };

/** It draws every frame in software at that size. Its time includes handing them to SDL, which shows none. */
export function dsdaCommand(wad: string, home: string, size: string): string[] {
  const config = join(home, "dsda.cfg");
  Deno.writeTextFileSync(config, 'videomode "Software"\nscreenblocks 10\nuse_fullscreen 0\nuncapped_framerate 0\n');
  const demo = join(home, "demo1.lmp");
  Deno.writeFileSync(demo, withWads([wad], () => Uint8Array.from(readLump(findLump("DEMO1")))));
  const environment = [`HOME=${home}`, "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"];
  const options = ["-config", config, "-geom", size, "-nosound", "-timedemo", demo];
  return ["env", ...environment, requireTool(DSDA), "-iwad", wad, ...options];
}
