// What a frame of the native build costs at 320x200, playing and drawing each Freedoom's first demo with the status
// bar. Start-up and loading the level are counted in.
import { basename, join } from "node:path";
import { headlessCommand } from "../../../native/hosts/headless/natively.ts";
import { FREEDOOM1, FREEDOOM2, nativeProgram, playback, playNative, traceLines } from "../../support/native.ts";
import { instructions, meanCpuSeconds, type Measurement } from "../measure.ts";
import { dsdaCommand } from "./_dsda.ts";

const LIMIT = 0.9;
const RUNS = 3;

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
    const theirs = await meanCpuSeconds(dsdaCommand(wad, scratch, "320x200"), RUNS);
    measurements.push(
      { name: `${name}: a frame`, value: await millions(true), unit: "M instructions", limit: LIMIT },
      { name: `${name}: a tic, not drawn`, value: await millions(false), unit: "M instructions", limit: null },
      { name: `${name}: whole demo`, value: ours, unit: "CPU s", limit: null },
      { name: `${name}: whole demo in dsda-doom`, value: theirs, unit: "CPU s", limit: null },
    );
  }
  return measurements;
}
