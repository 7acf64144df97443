// A rip and a program of the size and texture of real ones, the same on every run.
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { run } from "../../../pipeline/process.ts";
import { dataTrack, masterDisc, PREGAP, tone, writeRip } from "../../support/disc.ts";

const DATA_TRACK_BYTES = 60e6;
const AUDIO_TRACKS = 7;
const AUDIO_TRACK_BYTES = 340e6 / AUDIO_TRACKS;
const PROGRAM_WORDS = 500_000;

/** Numbers from 0 up to 1. */
function randomNumbers(state: number) {
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** Words of a small vocabulary, a few of them common, mixed with phrases said before: so are code and pictures. */
function fillWithPhrases(words: Uint8Array | Uint32Array, vocabulary: number[], repeatShare: number) {
  const random = randomNumbers(1);
  for (let i = 0; i < words.length;) {
    if (i < 8192 || random() > repeatShare) words[i++] = vocabulary[Math.floor(random() ** 3 * vocabulary.length)];
    else {
      const back = 1 + Math.floor(random() ** 4 * 8191);
      for (let left = 2 + random() ** 2 * 16 / words.BYTES_PER_ELEMENT; left >= 1; left--, i++) {
        words[i] = words[i - back];
      }
    }
  }
}

/** Decaying notes over a little noise, different in each channel. zlib packs it to about 87%. */
export function music(sectors: number) {
  const random = randomNumbers(2);
  const sine = Float32Array.from({ length: 4096 }, (_, i) => Math.sin(i * Math.PI / 2048));
  const samples = new Int16Array(sectors * 588 * 2);
  for (let start = 0; start < samples.length; start += 44100) {
    const [low, high] = [24, 48].map((note) =>
      Math.round(2 ** 32 / 44100 * 27.5 * 2 ** ((note + random() * 24 | 0) / 12))
    );
    for (let i = 0, level = 1500 + random() * 2500; i < 44100; i++, level *= 0.99997) {
      const chord = sine[Math.imul(i >> 1, low) >>> 20] + sine[Math.imul(i >> 1, high) >>> 20] * (i & 1 ? 0.7 : 0.4);
      samples[start + i] = level * (chord + random() - 0.5);
    }
  }
  return new Uint8Array(samples.buffer);
}

/** Only what the icon and the banner are made from. */
function mainWad() {
  const random = randomNumbers(3);
  const palettes = Uint16Array.from({ length: 20 * 256 }, () => 0x8000 | random() * 0x8000);
  const title = new Uint8Array(8 + 256 * 240).map((_, i) => i >> 4 & 15 | i >> 8 & 0xf0);
  title.set(new Uint8Array(Int16Array.of(0, 0, 256, 240).buffer));
  const lumps = { PLAYPAL: new Uint8Array(palettes.buffer), TITLE: title, ENDOFWAD: new Uint8Array() };
  const numbers = (...values: number[]) => new Uint8Array(Int32Array.from(values).buffer);
  let end = 12;
  const directory = Object.entries(lumps).flatMap(([name, { length }]) => [
    numbers((end += length) - length, length),
    Buffer.from(name.padEnd(8, "\0")),
  ]);
  return Buffer.concat([Buffer.from("IWAD"), numbers(3, end), ...Object.values(lumps), ...directory]);
}

/** 400 MB times `scale`, one bin for each track. The data track packs to about 46%. `game` gives it files, by path. */
export async function writeStandInRip(folder: string, scale: number, game: Record<string, Uint8Array> = {}) {
  const gameSectors = Object.values(game).reduce((sum, { length }) => sum + Math.ceil(length / 2048), 0);
  const filler = new Uint8Array(Math.floor(DATA_TRACK_BYTES / 2352 - 60 - gameSectors) * 2048);
  fillWithPhrases(filler, Array.from({ length: 96 }, (_, i) => i), 0.42);
  const files = { "PSXDOOM/ABIN/PSXDOOM.WAD": mainWad(), "PSXDOOM/ABIN/FILLER.DAT": filler, ...game };
  const disc = masterDisc("doom", { files, audio: Array(AUDIO_TRACKS).fill(tone(1)) });
  await writeRip(folder, disc);

  // Each track is then written at its real length. Copies lie too far apart for deflate to notice them.
  const data = dataTrack(disc);
  const random = randomNumbers(4);
  for (let sector = 0; sector < data.length; sector += 2352) {
    for (let i = 24 + 2048; i < 2352; i++) data[sector + i] = random() * 256; // Check bytes look like noise.
  }
  const sound = music(Math.round(AUDIO_TRACK_BYTES / 2352) - PREGAP);
  for (let track = 1; track <= 1 + AUDIO_TRACKS; track++) {
    const path = join(folder, `Disc (Track ${track}).bin`);
    const turn = track * 1000 * 2352;
    const parts = track === 1 ? [data] : [sound.subarray(turn), sound.subarray(0, turn)];
    Deno.writeFileSync(path, new Uint8Array(track === 1 ? 0 : PREGAP * 2352));
    for (const part of Array(scale).fill(parts).flat()) Deno.writeFileSync(path, part, { append: true });
  }
}

/** An ARM executable of 2 MB with 20,000 relocations. It packs to about 60%, and is not meant to run. */
export async function writeStandInProgram(folder: string) {
  const random = randomNumbers(5);
  const code = new Uint32Array(PROGRAM_WORDS - 20_000);
  fillWithPhrases(code, Array.from({ length: 20_000 }, () => 0xe0000000 + (random() * 0x0c000000 & 0x0ff730ff)), 0.3);
  Deno.writeFileSync(join(folder, "code.bin"), new Uint8Array(code.buffer));
  const pointers = () => Array.from({ length: 10_000 }, () => `.word _start + ${(random() * code.length | 0) * 4}`);
  const source = [
    ".global _start",
    '_start: .incbin "code.bin"',
    ".section .rodata",
    ...pointers(),
    ".data",
    ...pointers(),
  ];
  Deno.writeTextFileSync(join(folder, "program.s"), `${source.join("\n")}\n`);
  Deno.writeTextFileSync(
    join(folder, "program.ld"),
    `PHDRS { text PT_LOAD FLAGS(5); rodata PT_LOAD FLAGS(4); data PT_LOAD FLAGS(6); }
    SECTIONS {
      .text 0x100000 : { *(.text) } :text
      .rodata ALIGN(4096) : { *(.rodata) } :rodata
      .data ALIGN(4096) : { *(.data) } :data
    }`,
  );
  const link = ["-nostdlib", "-Wl,--emit-relocs", "-T", "program.ld", "program.s", "-o", "program.elf"];
  await run("arm-none-eabi-gcc", link, { cwd: folder });
  return join(folder, "program.elf");
}
