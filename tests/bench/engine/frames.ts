// What a frame of the native build costs at 320x200, playing and drawing each Freedoom's first demo with the status
// bar. Start-up and loading the level are counted in.
import { basename, join } from "node:path";
import { withWads } from "../../../assets/wad/open.ts";
import { findLump, readLump } from "../../../native/engine/data/wad.ts";
import { headlessCommand } from "../../../native/hosts/headless/natively.ts";
import { requireTool } from "../../../pipeline/tools.ts";
import { FREEDOOM1, FREEDOOM2, nativeProgram, playback, playNative, traceLines } from "../../support/native.ts";
import { instructions, meanCpuSeconds, type Measurement } from "../measure.ts";

const LIMIT = 0.9;
const RUNS = 3;

/** Debian puts games outside root's PATH. */
const DSDA = { name: "/usr/games/dsda-doom", purpose: "compare CPU time", debianPackage: "dsda-doom" };

/** It draws every frame in software at the same size. Its time includes handing them to SDL, which shows none. */
function dsdaCommand(wad: string, home: string): string[] {
  const config = join(home, "dsda.cfg");
  Deno.writeTextFileSync(config, 'videomode "Software"\nscreenblocks 10\nuse_fullscreen 0\nuncapped_framerate 0\n');
  const demo = join(home, "demo1.lmp");
  Deno.writeFileSync(demo, withWads([wad], () => Uint8Array.from(readLump(findLump("DEMO1")))));
  const environment = [`HOME=${home}`, "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"];
  const options = ["-config", config, "-geom", "320x200", "-nosound", "-timedemo", demo];
  return ["env", ...environment, requireTool(DSDA), "-iwad", wad, ...options];
}

export default async function (scratch: string): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const wad of [FREEDOOM1, FREEDOOM2]) {
    const name = `${basename(wad, ".wad")}-demo1`;
    const stored = playback({ demo: "DEMO1", every: 1_000_000, options: { screen_size: 10 } });
    const session = { files: [wad], stored, draw: true };
    const frames = parseInt(traceLines((await playNative(session)).log).at(-1)!);
    const command = async (draw: boolean) =>
      headlessCommand(await nativeProgram(), { ...session, draw }, join(scratch, name));
    const millions = async (draw: boolean) => await instructions(await command(draw)) / frames / 1e6;
    const ours = await meanCpuSeconds(await command(true), RUNS);
    const theirs = await meanCpuSeconds(dsdaCommand(wad, scratch), RUNS);
    measurements.push(
      { name: `${name}: a frame`, value: await millions(true), unit: "M instructions", limit: LIMIT },
      { name: `${name}: a tic, not drawn`, value: await millions(false), unit: "M instructions", limit: null },
      { name: `${name}: whole demo`, value: ours, unit: "CPU s", limit: null },
      { name: `${name}: whole demo in dsda-doom`, value: theirs, unit: "CPU s", limit: null },
    );
  }
  return measurements;
}
