// Small sounds, songs and instruments, and a WAD to hold them.
import { Buffer } from "node:buffer";
import { wadPieces } from "../../../../assets/wad/write.ts";
import { HRTF_LUMP, HRTF_LUMP_SIZE, RESPONSE_SIZE } from "../../../../native/engine/audio/mix/hrtf_lump.ts";
import { Sound } from "../../../../native/engine/rules/sounds.ts";

export type Lumps = Record<string, ArrayLike<number>>;

export const ascii = (text: string) => [...text].map((character) => character.charCodeAt(0));
const little = (value: number, size: number) => Array.from({ length: size }, (_, i) => value >> 8 * i & 255);
const big = (value: number, size: number) => little(value, size).reverse();

export function wadOf(lumps: Lumps) {
  const entries = Object.entries(lumps).map(([name, bytes]) => ({
    name,
    size: bytes.length,
    read: () => Uint8Array.from(bytes),
  }));
  return Buffer.concat([...wadPieces("IWAD", entries)]);
}

/** Samples run from -1 to 1. The padding is at full scale, so that it would be heard. */
export function soundOf(samples: number[], rate = 11025) {
  const padding = Array(16).fill(255);
  const body = [...padding, ...samples.map((sample) => Math.round(128 + 127 * sample)), ...padding];
  return [3, 0, ...little(rate, 2), ...little(body.length, 4), ...body];
}

export function tone(hertz: number, seconds: number, rate = 11025) {
  return soundOf(Array.from({ length: seconds * rate }, (_, i) => Math.sin(2 * Math.PI * hertz * i / rate)), rate);
}

export function noise(seconds: number, rate = 44100) {
  let seed = 1;
  return soundOf(
    Array.from({ length: seconds * rate }, () => (seed = seed * 48271 % 0x7fffffff) / 2 ** 31 - 0.5),
    rate,
  );
}

/** Instrument 0 is a plain sine that starts and stops at once. The others have every setting varied. */
export function genmidi() {
  const instruments = Array.from({ length: 175 }, (_, n) => {
    const operator = (
      k: number,
    ) => [n * 37 + k & 0xf3, 0xa0 | n * 11 + k & 0x57, n * 29 & 0x73 | 4, n + k & 7, n << 6 & 255, 12 + n % 30];
    const layer = (k: number) => [...operator(k), n + k & 15, ...operator(k + 5), 0, ...little(-12, 2)];
    return [n >= 128 ? 1 : n & 4, 0, 120 + n % 16, n % 90, ...layer(0), ...layer(1)];
  });
  instruments[0].splice(4, 13, 0x21, 0, 0x0f, 0, 0, 63, 0, 0x21, 0xf0, 0x0f, 0, 0, 0);
  return [...ascii("#OPL_II#"), ...instruments.flat()];
}

export function quantity(value: number, more = 0): number[] {
  return [...value > 127 ? quantity(value >> 7, 128) : [], value & 127 | more];
}

/** Each track is its events' bytes, waits included. At the usual tempo, 70 ticks to the beat are MUS's 140 a second. */
export function midi(tracks: number[][], division = 70) {
  const head = [...ascii("MThd"), ...big(6, 4), ...big(1, 2), ...big(tracks.length, 2), ...big(division, 2)];
  return [
    ...head,
    ...tracks.flatMap((track) => [...ascii("MTrk"), ...big(track.length + 4, 4), ...track, 0, 0xff, 0x2f, 0]),
  ];
}

export function mus(events: number[]) {
  return [...ascii("MUS\x1a"), ...little(events.length + 1, 2), ...little(16, 2), ...Array(8).fill(0), ...events, 0x60];
}

/** The same busy two seconds in both formats. */
export function busySong() {
  const [musEvents, midiEvents]: number[][] = [[], []];
  for (let i = 0; i < 56; i++) {
    const channel = i % 5 === 4 ? 15 : i % 5;
    const part = channel === 15 ? 9 : channel;
    const [key, program, pan, bend] = [40 + i * 7 % 36, i * 13 % 128, i * 31 % 128, 40 + i % 48];
    musEvents.push(0x40 | channel, 0, program, 0x40 | channel, 4, pan, 0x20 | channel, 2 * bend, channel, key - 7);
    musEvents.push(0x90 | channel, 128 | key, 127 - i, 5);
    midiEvents.push(i === 0 ? 0 : 5, 0xc0 | part, program, 0, 0xb0 | part, 10, pan, 0, 0xe0 | part, 0, bend);
    midiEvents.push(0, 0x90 | part, key - 7, 0, 0, key, 127 - i);
  }
  return { mus: mus(musEvents), midi: midi([[...midiEvents, 5, 0xff, 1, 0]]) };
}

/** A head that only delays and scales. */
function madeUpHrtf() {
  const lump = new Int16Array(HRTF_LUMP_SIZE / 2);
  for (let n = 0; n < HRTF_LUMP_SIZE / RESPONSE_SIZE; n++) {
    lump.set([n % 40, 2000 + 8 * n, -900], n * RESPONSE_SIZE / 2);
  }
  return new Uint8Array(lump.buffer);
}

/** All that the stage's fight needs. */
export function sceneLumps(): Lumps {
  const rates = [11025, 22050, 44100, 17990];
  const sounds = Array.from({ length: 16 }, (_, i) => [
    `DS${Sound[i + 1].toUpperCase()}`,
    i % 3 === 0 ? noise(0.2, rates[i % 4]) : tone(200 + 150 * i, 0.1 + i / 40, rates[i % 4]),
  ]);
  const { mus, midi } = busySong();
  return { ...Object.fromEntries(sounds), GENMIDI: genmidi(), D_MUS: mus, D_MIDI: midi, [HRTF_LUMP]: madeUpHrtf() };
}
