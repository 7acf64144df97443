// The same whole frames for PlayStation games, on the sample discs. Each map's demo runs while its player is alive.
// A traced demo runs 35 world ticks a second, where play runs 15, so the simulation is overcounted.
import { needsShared, sharedData } from "../../support/shared.ts";
import type { Measurement } from "../measure.ts";
import { build, mean, millions, sampleDemo } from "./frames.ts";

const FRAMES_BY_EDITION = {
  doom: { DOOM_NTSC_MAP01: 480, DOOM_NTSC_MAP02: 240, DOOM_NTSC_MAP03: 960 },
  final_doom: { FDOOM_NTSC_PAD_MAP01: 240, FDOOM_NTSC_MOUSE_MAP02: 960 },
};

export default async function discFrames(scratch: string): Promise<Measurement[]> {
  if (needsShared.ignore) return [];
  const samples = [];
  for (const [edition, demos] of Object.entries(FRAMES_BY_EDITION)) {
    const path = await build(edition, scratch, "--disc-dir", sharedData("psx-samples"));
    for (const [demo, frames] of Object.entries(demos)) {
      samples.push(
        ...sampleDemo(path, edition, Deno.readFileSync(sharedData(`psx-samples/demos/${demo}.LMP`)), frames),
      );
    }
  }
  const flat = samples.map(({ flat }) => flat);
  return [
    millions(`PlayStation, mean of ${samples.length}`, mean(flat), 3),
    millions("PlayStation, worst", Math.max(...flat), null),
    millions("PlayStation, mean in stereo", mean(samples.map(({ stereo }) => stereo)), null),
  ];
}
