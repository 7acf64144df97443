import assert from "node:assert/strict";
import { playSound, stopSound } from "../../../../../native/engine/audio/effects.ts";
import { pauseMusic } from "../../../../../native/engine/audio/music.ts";
import * as cues from "../../../../../native/engine/audio/psx/cues.ts";
import { CdRole } from "../../../../../native/engine/data/disc.ts";
import { sectors } from "../../../../../native/engine/play/sector.ts";
import { Sound } from "../../../../../native/engine/rules/sounds.ts";
import { tone } from "../../../../support/disc.ts";
import { needsShared, sharedData } from "../../../../support/shared.ts";
import { decibels, energy, peak } from "../signal.ts";
import { put } from "../stage.ts";
import { listen, open } from "../support.ts";
import {
  after,
  bankOf,
  END,
  ENDLESS,
  moduleOf,
  note,
  type Parts,
  PEAK,
  sine,
  soundOfDisc,
  soundOfRip,
} from "./modules.ts";

const ROOT_HERTZ = 44100 / 28;

function near(found: number, expected: number, share: number) {
  assert.ok(Math.abs(found / expected - 1) <= share, `${found}, not ${expected}`);
}

/** By the rising zero crossings of a third of a second, which is far finer than a spectrum. */
function pitch(samples: Int16Array, start: number, rate: number) {
  const crossings = [];
  for (let i = start; i < start + rate / 3; i++) {
    if (samples[i] < 0 && samples[i + 1] >= 0) crossings.push(i + samples[i] / (samples[i] - samples[i + 1]));
  }
  return rate * (crossings.length - 1) / (crossings.at(-1)! - crossings[0]);
}

async function playSong(stream: number[], parts: Partial<Parts> = {}, labels: number[] = []) {
  open(await soundOfDisc({ ...parts, sequences: { 90: [{ stream, labels }] } }));
  cues.playPsxMusic(1);
}

const peakAt = (samples: Int16Array, seconds: number) => peak(samples.subarray(seconds * 44100, seconds * 44100 + 60));

Deno.test("pitch follows the note, the root's fraction and the bend of a sounding note, at any rate", async () => {
  for (const rate of [22050, 32728, 96000]) {
    const stream = [0, 17, 65, 127, ...after(1), 9, 0, 0x10, ...after(1), 9, 0, 0xf0, ...END];
    await playSong(stream, { patches: [[{ fine: 64 }]] });
    const { left } = listen(3, rate);
    for (const [second, semitones] of [-6.5, -5.5, -12.5].entries()) {
      near(pitch(left, second * rate + 2000, rate), ROOT_HERTZ * 2 ** (semitones / 12), 0.002);
    }
  }
});

Deno.test("a note swells, holds and dies away at its envelope's rates", async () => {
  // Linear, in steps of 7 every 8 cycles and of -8 every 8.
  await playSong([...note(60, 1.2), ...END], { patches: [[{ shape: 0x1fce_38ff }]] });
  const { left } = listen(2.2);
  const full = peakAt(left, 1.1);
  near(full, PEAK / 2 * 124 / 128, 0.06);
  near(peakAt(left, 0.4) / full, 0.4 * 44100 * 7 / 8 / 32767, 0.02);
  near(peakAt(left, 1.6) / full, 1 - 0.4 * 44100 / 32767, 0.03);
  assert.equal(peakAt(left, 2), 0);
});

Deno.test("a sample repeats from its loop's start, and one with no loop ends", async () => {
  const lastsFor = async (last: number) => {
    const flags = [...Array(157).fill(0), 4, 0, last, 0, 0];
    await playSong([...note(72, 1), ...END], { samples: [sine(flags, (i) => i < 157 || i > 159 ? PEAK : PEAK / 4)] });
    return listen(0.6).left;
  };
  const looped = await lastsFor(3);
  near(peak(looped.subarray(157 * 28 + 10)) / peakAt(looped, 0.05), 1 / 4, 0.08);
  assert.deepEqual(looped.subarray(20000, 21000), looped.subarray(20000 + 84, 21000 + 84));
  near((await lastsFor(1)).findLastIndex((sample) => sample !== 0), 160 * 28, 0.002);
});

Deno.test("a song jumps to its label without that command's delay, and keeps time", async () => {
  await playSong([...after(0.25), 17, 60, 127, ...after(0.1), 18, 60, ...after(0.4), 32, 0, 0, 0, 34], {}, [1]);
  const { left } = listen(5);
  let last = -Infinity;
  const onsets = [...left.keys()].filter((i) => left[i] !== 0 && -last + (last = i) > 4410);
  assert.equal(onsets.length, 10);
  onsets.forEach((at, i) => assert.ok(Math.abs(at / 44100 - 0.25 - i / 2) < 0.004));
});

Deno.test("a paused song waits", async () => {
  await playSong([...note(60, 0.4), ...END]);
  listen(0.2);
  pauseMusic(true);
  assert.equal(peak(listen(1).left.subarray(300)), 0);
  pauseMusic(false);
  near(listen(1).left.findLastIndex((sample) => sample !== 0) / 44100, 0.246, 0.04);
});

Deno.test("a song plays only the voices that its bank holds", async () => {
  const samples = [ENDLESS, ENDLESS];
  const files = {
    "MUSIC/DOOMSFX.LCD": bankOf([]),
    "MUSIC/MUSLEV1.LCD": bankOf(samples, [0]),
    "MUSIC/MUSLEV2.LCD": bankOf(samples, [1]),
  };
  const patches = [[{ pan: 127 }, { pan: 0, sample: 1 }]];
  open(await soundOfDisc({ samples, patches, sequences: { 90: [{ stream: [...note(60, 1), ...END] }] } }, { files }));
  cues.playPsxMusic(1);
  const { left, right } = listen(0.2);
  near(peak(right) / peak(left), 128, 0.05);
});

const PISTOL = await soundOfDisc({ sequences: { 7: [{ stream: [...note(60, 0.2), 0, 34] }] } });

function shot(x: number, y: number) {
  open(PISTOL);
  playSound(Sound.Pistol, put(2, x, y));
  const { left, right } = listen(0.1);
  return [peak(left), peak(right)];
}

Deno.test("an effect fades from 100 units to 1124, and is panned by 48 of 128", () => {
  near(shot(612, 0)[0] / shot(100, 0)[0], 0.5, 0.03);
  assert.deepEqual(shot(1124, 0), [0, 0]);
  const [left, right] = shot(0, 90);
  near(left / right, 112 / 17, 0.07);
});

Deno.test("a source's effects overlap until they are stopped", () => {
  const [one] = shot(50, 0);
  open(PISTOL);
  for (let i = 0; i < 2; i++) playSound(Sound.Pistol, put(2, 50, 0));
  near(peak(listen(1 / 35).left), 2 * one, 0.01);
  stopSound(put(2, 50, 0));
  assert.ok(peakAt(listen(0.2).left, 0.1) < 10);
});

Deno.test("effects from a dry sector have no reverb", () => {
  const tails = [false, true].map((dry) => {
    open(PISTOL);
    cues.setReverb(5, 0x1fff);
    sectors[0].dry = dry;
    playSound(Sound.Pistol, put(2, 50, 0));
    return peak(listen(1).left.subarray(22050));
  });
  assert.ok(tails[0] > 100 && tails[1] === 0, `${tails}`);
});

Deno.test("one CD track follows another and loops without a gap, and fades when stopped", async () => {
  open(await soundOfDisc({ sequences: {} }, { audio: [tone(75, 100), tone(30, 49)] }));
  cues.playCdTrack(cues.cdTrackOf(CdRole.Title), cues.cdTrackOf(CdRole.Menu));
  const { left, right } = listen(3, 32728);
  near(pitch(left, 8000, 32728), 441, 0.001);
  near(pitch(left, 70000, 32728), 900, 0.001);
  near(peak(right.subarray(100, 30000)), 4000 * 0x3cff / 0x8000, 0.01);
  for (let at = 100; at < left.length - 80; at += 40) assert.ok(peak(left.subarray(at, at + 40)) > 3000);
  cues.stopPsxMusic();
  near(listen(0.5).left.findLastIndex((sample) => sample !== 0) / 44100, 0.25, 0.04);
});

Deno.test("CD sound keeps its noise far below it", async () => {
  let seed = 1;
  const hiss = () => (seed = seed * 48271 % 0x7fffffff) / 0x3fffffff - 1;
  const chord = (i: number) => [220, 277, 1319, 3520].reduce((sum, hz) => sum + Math.sin(hz * i / 7019) / hz ** 0.5, 0);
  for (const [signal, least] of [[(i: number) => 1.5e5 * chord(i), 45], [() => 32767 * hiss(), 21]] as const) {
    const pcm = Int16Array.from({ length: 2 * 44100 }, (_, i) => signal(i >> 1));
    open(await soundOfDisc({ sequences: {} }, { audio: [new Uint8Array(pcm.buffer)] }));
    cues.playCdTrack(2);
    const heard = listen(1).left.subarray(9);
    const wanted = Array.from({ length: 40000 }, (_, i) => pcm[2 * (i + 100)] * 0x3cfe / 0x8000);
    const ratio = decibels(energy(wanted) / energy(wanted.map((sample, i) => sample - heard[i + 100])));
    assert.ok(ratio > least, `${ratio} dB`);
  }
});

Deno.test("a damaged module or bank is an error that names it", async () => {
  const parts = { sequences: { 90: [{ stream: END }] } };
  const cases: [Parts, Record<string, Uint8Array>, RegExp][] = [
    [parts, { "MUSIC/DOOMSND.WMD": moduleOf(parts).subarray(0, 200) }, /DOOMSND.WMD: /],
    [
      parts,
      { "MUSIC/MAP01.LCD": bankOf([ENDLESS]).subarray(0, 2060) },
      /MAP01.LCD: sample 0 ends at byte 2096 of 2060/,
    ],
    [{ ...parts, patches: [[{ sample: 5 }]] }, {}, /plays sample 5, but there are 1/],
    [{ sequences: { 3: [{ stream: [0, 99] }] } }, {}, /sequence 3 has 99, which is no command/],
    [{ sequences: { 3: [{ stream: note(1, 1) }] } }, {}, /sequence 3 runs past/],
  ];
  for (const [parts, files, message] of cases) {
    await assert.rejects(soundOfDisc(parts, { files }), { name: "BuildError", message });
  }
});

Deno.test("what is missing or not played is a warning", async () => {
  const warnings: string[] = [];
  await soundOfDisc({ sequences: { 91: [{ stream: [0, 33] }] } }, { warnings });
  open(await soundOfDisc({ sequences: {} }, { warnings, files: { "MUSIC/DOOMSND.WMD": undefined } }));
  assert.match(warnings.join(), /no audio tracks.*sequence 91 uses command 33.*no DOOMSND.WMD/);
  cues.playPsxMusic(1);
  playSound(Sound.Pistol, null);
  assert.equal(peak(listen(0.1).left), 0);
});

Deno.test("the sample discs' effects, songs and CD tracks play", needsShared, async () => {
  for (const name of ["free-doom", "free-final"]) {
    const warnings: string[] = [];
    const wad = await soundOfRip(sharedData(`psx-samples/${name}.zip`), warnings);
    assert.deepEqual(warnings, []);
    for (const start of [() => playSound(Sound.Pistol, null), () => playSound(Sound.Posit1, null)]) {
      open(wad);
      start();
      assert.ok(peak(listen(0.5).left) > 3000);
    }
    open(wad);
    cues.playPsxMusic(name === "free-doom" ? 1 : 23);
    assert.ok(peak(listen(8).left.subarray(6 * 44100)) > 500);
    for (const role of [CdRole.Title, CdRole.Club, CdRole.FirstFinale]) {
      cues.loopCdTrack(cues.cdTrackOf(role));
      near(pitch(listen(1).left, 20000, 44100), 44100 / (100 - 10 * role), 0.001);
    }
  }
});
