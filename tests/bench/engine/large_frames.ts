// What a pixel of the native build costs at 1280x800 in 32-bit colour, playing and drawing each Freedoom's first demo.
import { basename, join } from "node:path";
import { PixelFormat } from "../../../native/engine/core/target.ts";
import { headlessCommand } from "../../../native/hosts/headless/natively.ts";
import { FREEDOOM1, FREEDOOM2, nativeProgram, playback, playNative, traceLines } from "../../support/native.ts";
import { instructions, type Measurement } from "../measure.ts";

const [WIDTH, HEIGHT] = [1280, 800];
const VARIANT = { constants: { pixelFormat: PixelFormat.Xrgb8888 } };

export default async function (scratch: string): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const wad of [FREEDOOM1, FREEDOOM2]) {
    const name = `${basename(wad, ".wad")}-demo1`;
    const session = { files: [wad], stored: playback({ demo: "DEMO1", every: 1_000_000 }) };
    const frames = parseInt(traceLines((await playNative(session, VARIANT)).log).at(-1)!);
    const drawn = { ...session, draw: true, width: WIDTH, height: HEIGHT };
    const count = await instructions(headlessCommand(await nativeProgram(VARIANT), drawn, join(scratch, name)));
    measurements.push({
      name: `${name}: a pixel at ${WIDTH}x${HEIGHT}`,
      value: count / frames / WIDTH / HEIGHT,
      unit: "instructions",
      limit: null,
    });
  }
  return measurements;
}
