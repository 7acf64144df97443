// What sound costs, in a fight in which five effects start a second, and how close the music is to Nuked OPL3.
import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { bakeHrtf } from "../../../assets/sound/hrtf.ts";
import { KEMAR, MYSOFA2JSON } from "../../../assets/sound/hrtf_plan.ts";
import { HRTF_LUMP } from "../../../native/engine/audio/mix/hrtf_lump.ts";
import { Score } from "../../../native/engine/audio/synth/score.ts";
import { findLump, readLump, wad } from "../../../native/engine/data/wad.ts";
import { run } from "../../../pipeline/process.ts";
import { requireTool } from "../../../pipeline/tools.ts";
import { Access, Processor, Register } from "../../../targets/3ds/console/processor.ts";
import { COMPILE, COMPILE_HOST } from "../../../targets/3ds/program_actions.ts";
import { buildScene } from "../../native/engine/audio/compiled.ts";
import { wadOf } from "../../native/engine/audio/lumps.ts";
import { closeness, playOnBoth } from "../../native/engine/audio/nuked.ts";
import { open } from "../../native/engine/audio/support.ts";
import { cost, instructions, type Measurement } from "../measure.ts";

const ODDS = 37;
const SECONDS = 20;
/** The scene's bits for each option, and the limits in millions on x86-64 and ARM. */
const VARIANTS = [["usual options", 0, 0.4, 0.3], ["stereo music", 1], ["occlusion", 2], ["reverb", 4], [
  "HRTF",
  8,
]] as const;

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

async function meanOver(songs: string[], measure: (song: string) => number | Promise<number>) {
  const values = [];
  for (const song of songs) values.push(await measure(song));
  return mean(values);
}

export async function buildForArm(folder: string) {
  const gcc = (...args: string[]) => run("arm-none-eabi-gcc", args, { cwd: folder });
  await gcc(...COMPILE, "-c", "engine.c");
  const sources = [path("_sound_arm.c"), path("../../../native/hosts/3ds/bytes.c"), "engine.o"];
  await gcc(...COMPILE_HOST, "-I.", "-nostdlib", "-Wl,-Ttext=0x100000", ...sources, "-lgcc", "-o", "arm.elf");
  await run("arm-none-eabi-objcopy", ["-O", "binary", "arm.elf", "arm.bin"], { cwd: folder });
  return { image: Deno.readFileSync(`${folder}/arm.bin`), entry: Deno.readFileSync(`${folder}/arm.elf`).buffer };
}

/** The instructions in each frame. */
export function framesOnArm(
  { image, entry }: Awaited<ReturnType<typeof buildForArm>>,
  data: Uint8Array,
  song: string,
  extras: number,
  seconds = SECONDS / 2,
) {
  using processor = new Processor();
  const [program, file, heap] = [image, data, []].map((contents) => {
    const memory = new Uint8Array(16 << 20);
    memory.set(contents);
    return memory;
  });
  const name = 0xf00000;
  program.set(new TextEncoder().encode(song), name);
  processor.map(0x100000, program, Access.ReadWrite | Access.ReadExecute);
  processor.map(0x10000000, file, Access.Read);
  processor.map(0x20000000, heap, Access.ReadWrite);
  [data.length, 0x100000 + name, extras, ODDS].forEach((value, i) => processor.set(Register.R0 + i, value));
  processor.set(Register.Sp, 0x20000000 + heap.length);
  processor.set(Register.Pc, new DataView(entry).getUint32(24, true));
  return Array.from({ length: 1 + 60 * seconds }, () => {
    const before = processor.instructions;
    assert.equal(processor.run(1e9).kind, "system call");
    return processor.instructions - before;
  }).slice(1);
}

export default async function (scratch: string): Promise<Measurement[]> {
  open(Deno.readFileSync("/usr/share/games/doom/freedoom1.wad"));
  const names = wad.table.names.filter((name) => /^(D_|DS|GENMIDI)/.test(name));
  const lumps = Object.fromEntries(names.map((name) => [name, readLump(findLump(name))]));
  const data = wadOf({ ...lumps, [HRTF_LUMP]: await bakeHrtf(KEMAR, requireTool(MYSOFA2JSON)) });
  Deno.writeFileSync(`${scratch}/sound.wad`, data);
  const songs = names.filter((name) => /^D_E\dM\d/.test(name));
  const sample = songs.filter((_, i) => i % 7 === 0);

  const program = await buildScene(scratch, "none");
  const scene = (song: string, extras: number, seconds: number, odds = ODDS) =>
    [program, song, extras, 44100, 35 * seconds, odds, -1, `${scratch}/sound.wad`].map(String);
  const startUp = await instructions(scene("", 0, 0));
  const arm = await buildForArm(scratch);

  const results: Measurement[] = [];
  const note = (name: string, value: number, unit: string, limit: number | null = null) =>
    results.push({ name, value, unit, limit });
  for (const [name, extras, nativeLimit, armLimit] of VARIANTS) {
    const total = await meanOver(sample, (song) => instructions(scene(song, extras, SECONDS)));
    note(
      `sound, ${name}: x86-64 a tic at 44.1 kHz`,
      (total - startUp) / (35 * SECONDS) / 1e6,
      "M instructions",
      nativeLimit,
    );
    if (extras > 1) continue;
    const frames = sample.flatMap((song) => framesOnArm(arm, data, song, extras)).sort((a, b) => a - b);
    note(`sound, ${name}: ARMv6 a 60 Hz frame`, mean(frames) / 1e6, "M instructions", armLimit);
    note(`sound, ${name}: ARMv6, 99th percentile`, frames[Math.floor(0.99 * frames.length)] / 1e6, "M instructions");
  }

  const quiet = (command: string[]) => ["sh", "-c", '"$@" >/dev/null', "sh", ...command];
  const minute = await meanOver(songs, async (song) => (await cost(quiet(scene(song, 0, 60, 0)))).cpuSeconds);
  note("music: 80 minutes, from a minute of each level's song", 80 * minute, "CPU s", 60);

  const found = songs.map((song) => {
    const score = new Score();
    score.open(lumps[song]);
    return closeness(playOnBoth(lumps.GENMIDI, false, 10, (driver) => score.playBlock(driver, true)));
  });
  note("music against Nuked OPL3: level, worst song", Math.max(...found.map(({ level }) => Math.abs(level))), "dB");
  note("music against Nuked OPL3: third-octave bands, mean", mean(found.map(({ bands }) => bands)), "dB");
  note("music against Nuked OPL3: third-octave bands, worst song", Math.max(...found.map(({ bands }) => bands)), "dB");
  note("music against Nuked OPL3: 1 - correlation, mean", 1 - mean(found.map(({ waveform }) => waveform)), "");
  return results;
}
