// ARM instructions for whole frames (simulation, both screens, sound and the host), on the built packages.
import { join } from "node:path";
import { playback } from "../../../native/hosts/headless/session.ts";
import { run } from "../../../pipeline/process.ts";
import { TestConsole } from "../../../targets/3ds/console/console.ts";
import { SdCard } from "../../../targets/3ds/console/sd_card.ts";
import { DSP_PROGRAM, DSP_PROGRAM_PATH } from "../../../targets/3ds/console/services/dsp.ts";
import { doomsmith, type Measurement } from "../measure.ts";

const EDITIONS = ["freedoom", "freedoom2"];
/** The eight built-in demos last 647 s, so this gives about 600 frames. */
const SECONDS_BETWEEN_SAMPLES = 0.98;
const REFRESH_SECONDS = 1 / 59.83;

interface Sample {
  flat: number;
  stereo: number;
}

function consoleFor(
  path: string,
  files: Record<string, string | Uint8Array>,
  cyclesPerInstruction: number,
): TestConsole {
  const card = new SdCard({ [DSP_PROGRAM_PATH]: DSP_PROGRAM, ...files });
  return new TestConsole(path, { card, cyclesPerInstruction, exactCounts: true });
}

/** The console is made so fast that each measured frame covers one refresh, whatever it costs. */
export function sampleDemo(path: string, edition: string, demo: string | Uint8Array, tics?: number): Sample[] {
  // Tracing lets the engine catch up after a leap. No line is ever due but the last.
  const stored = Object.entries(playback({ demo, tics, every: 1_000_000, options: { detail: 1 } }));
  const files = Object.fromEntries(stored.map(([name, contents]) => [`/3ds/doomsmith/${edition}/${name}`, contents]));
  using handheld = consoleFor(path, files, 0.01);
  const frame = () => {
    const { frames, instructions, seconds } = handheld;
    handheld.runUntil(() => handheld.frames > frames || handheld.ended);
    return {
      instructions: handheld.instructions - instructions,
      late: handheld.seconds - seconds > 1.5 * REFRESH_SECONDS,
    };
  };
  handheld.runFrames(2);
  const samples = [];
  while (true) {
    handheld.leap(SECONDS_BETWEEN_SAMPLES);
    while (frame().late && !handheld.ended); // Reading from the card takes time, which the next frame makes up.
    const flat = frame().instructions;
    handheld.slide(1);
    frame(); // The projection is worked out again when the slider moves.
    const stereo = frame().instructions;
    handheld.slide(0);
    if (handheld.ended) return samples.slice(0, -1);
    samples.push({ flat, stereo });
  }
}

/** At one instruction a cycle. The first frame is the black one that the host starts with. */
function secondsToTitle(path: string): number {
  using handheld = consoleFor(path, {}, 1);
  handheld.runFrames(2);
  return handheld.seconds;
}

export const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

export function millions(name: string, value: number, limit: number | null): Measurement {
  return { name: `3DS frame, ${name}`, value: value / 1e6, unit: "M ARM instructions", limit };
}

/** The path of the edition's .3dsx. */
export async function build(edition: string, scratch: string, ...flags: string[]): Promise<string> {
  const [deno, ...args] = doomsmith("build", edition, "--skip-cia", "--out", scratch, ...flags);
  await run(deno, args, { env: Deno.env.toObject() });
  return join(scratch, edition, `${edition}.3dsx`);
}

export default async function frames(scratch: string): Promise<Measurement[]> {
  const samples: Sample[] = [];
  const launches: number[] = [];
  for (const edition of EDITIONS) {
    const path = await build(edition, scratch);
    launches.push(secondsToTitle(path));
    for (const demo of ["DEMO1", "DEMO2", "DEMO3", "DEMO4"]) samples.push(...sampleDemo(path, edition, demo));
  }
  const flat = samples.map(({ flat }) => flat).sort((a, b) => a - b);
  return [
    millions(`mean of ${samples.length}`, mean(flat), 2.2),
    millions("99th percentile", flat[Math.ceil(0.99 * flat.length) - 1], 3.3),
    millions("mean in stereo", mean(samples.map(({ stereo }) => stereo)), 4),
    { name: "3DS launch to title screen", value: Math.max(...launches), unit: "emulated s", limit: 2 },
  ];
}
