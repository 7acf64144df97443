// What the core costs on each Freedoom's first demo, with music at 44.1 kHz and 35 frames a second. Loading is counted in.
import { basename, join } from "node:path";
import { FREEDOOM1, FREEDOOM2 } from "../../support/native.ts";
import { Frontend } from "../../../targets/libretro/console/frontend.ts";
import { builtCore, driveCommand } from "../../targets/libretro/support.ts";
import { dsdaCommand } from "../engine/_dsda.ts";
import { instructions, meanCpuSeconds, type Measurement } from "../measure.ts";

const OPTIONS = { frame_rate: "35", sample_rate: "44100" };
const [SMALL, LARGE] = ["320x200", "1280x800"];

/** Plays the demo that the folder launches. */
function survey(core: string, wad: string, saveFolder: string): { frames: number; mostUsed: number } {
  using frontend = new Frontend(core, { saveFolder, options: OPTIONS });
  frontend.load(wad);
  let [frames, mostUsed] = [0, 0];
  for (; !frontend.shutDown; frames++) {
    frontend.run();
    if (frames % 10 === 0) mostUsed = Math.max(mostUsed, frontend.saveState()!.findLastIndex(Boolean) + 1);
  }
  return { frames, mostUsed };
}

export default async function (scratch: string): Promise<Measurement[]> {
  const core = await builtCore();
  const measurements: Measurement[] = [];
  for (const content of [FREEDOOM1, FREEDOOM2]) {
    const name = `${basename(content, ".wad")}-demo1`;
    const folder = join(scratch, name);
    Deno.mkdirSync(folder);
    const command = (settings: Record<string, string | number>) =>
      driveCommand({ core, content, folder, launch: { demo: "DEMO1" }, settings: { ...OPTIONS, ...settings } });
    const add = (what: string, value: number, unit: string, limit: number | null = null) =>
      measurements.push({ name: `${name}: ${what}`, value, unit, limit });

    const plain = await instructions(await command({}));
    const saving = await instructions(await command({ save_each: 1 }));
    const loading = await instructions(await command({ save_each: 1, load_each: 1 }));
    const large = await instructions(await command({ resolution: LARGE }));
    const { frames, mostUsed } = survey(core, content, folder);
    add(`a frame at ${SMALL}`, plain / frames / 1e6, "M instructions", 1.6);
    add(`a pixel at ${LARGE}`, large / frames / (1280 * 800), "instructions", 7);
    add("saving a state", (saving - plain) / frames / 1e6, "M instructions", 1);
    add("loading a state", (loading - saving) / frames / 1e6, "M instructions", 1);
    add("the most of a state in use", mostUsed / 1000, "KB", 256);
    for (const resolution of [SMALL, LARGE]) {
      add(`whole demo at ${resolution}`, await meanCpuSeconds(await command({ resolution }), 2), "CPU s");
      const theirs = await meanCpuSeconds(dsdaCommand(content, folder, resolution), 2);
      add(`whole demo at ${resolution} in dsda-doom, with no sound`, theirs, "CPU s");
    }
  }
  return measurements;
}
