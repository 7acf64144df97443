// What the PlayStation's sound costs on an ARM11, in sound.ts's fight under the largest reverb, and to build.
import { memorySource } from "../../../assets/byte_source.ts";
import { encodeTrack } from "../../../assets/psx/sound_wad.ts";
import { compileToC, saveC } from "../../../native/compiler/compile.ts";
import { busyParts, soundOfDisc } from "../../native/engine/audio/psx/modules.ts";
import { here } from "../../native/engine/audio/support.ts";
import { tone } from "../../support/disc.ts";
import type { Measurement } from "../measure.ts";
import { music } from "../pipeline/_stand_ins.ts";
import { buildForArm, framesOnArm } from "./sound.ts";

const SPACE = 6;

export default async function (scratch: string): Promise<Measurement[]> {
  saveC(compileToC({ entry: here("scene.ts"), checks: "none" }), scratch);
  const arm = await buildForArm(scratch);
  const results: Measurement[] = [];
  const scenes = [["a song of 4 held notes", "A", 4, 0.4], ["all 24 voices", "A", 16, null], [
    "CD",
    "b",
    1,
    0.4,
  ]] as const;
  for (const [name, song, held, limit] of scenes) {
    const wad = await soundOfDisc(busyParts(held), { audio: [tone(300)] });
    // The first second is left out, while the voices fill.
    const frames = framesOnArm(arm, wad, song, SPACE, 3).slice(60);
    const value = frames.reduce((sum, count) => sum + count) / frames.length / 1e6;
    results.push({ name: `PlayStation sound, ${name}: ARMv6 a 60 Hz frame`, value, unit: "M instructions", limit });
  }

  const pcm = memorySource(music(15000));
  const before = process.cpuUsage();
  let size = 0;
  for await (const piece of encodeTrack(pcm)) size += piece.length;
  const seconds = process.cpuUsage(before).user / 1e6;
  return [
    ...results,
    { name: "CD sound: encoding 340 MB", value: seconds * 340e6 / pcm.size, unit: "CPU s", limit: null },
    { name: "CD sound: 340 MB becomes", value: size * 340 / pcm.size, unit: "MB", limit: 100 },
  ];
}
