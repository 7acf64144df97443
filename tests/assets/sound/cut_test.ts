import assert from "node:assert/strict";
import { BANNER_RATE, type Cut, cutSound } from "../../../assets/sound/cut.ts";
import { run } from "../../../pipeline/process.ts";
import { tone } from "../../support/disc.ts";
import { refuses, scratch } from "../disc/helpers.ts";

const PLAIN: Cut = { startSeconds: 0, seconds: 2.8, gain: 1, fadeInSeconds: 0, fadeOutSeconds: 0 };
const CD = { pcm: tone(300), rate: 44100, channels: 2 };

/** The peaks of the left and right channels over 10 ms from `seconds`, to the nearest 500. */
function peaks(pcm: Uint8Array, seconds: number) {
  const window = new Int16Array(pcm.buffer).subarray(Math.round(seconds * BANNER_RATE) * 2).subarray(0, 328);
  return [0, 1].map((side) =>
    Math.round(Math.max(...window.filter((_, i) => i % 2 === side).map(Math.abs)) / 500) * 500
  );
}

Deno.test("a cut has its gain and its fades, and keeps left and right apart", async () => {
  const pcm = await cutSound(CD, { ...PLAIN, startSeconds: 1, gain: 2, fadeInSeconds: 1, fadeOutSeconds: 0.8 }, "x");
  assert.equal(pcm.length, 45819 * 4);
  assert.deepEqual([0, 0.49, 1.5, 2.4, 2.79].map((at) => peaks(pcm, at)), [[0, 0], [8000, 4000], [16000, 8000], [
    8000,
    4000,
  ], [0, 0]]);
});

Deno.test("a cut is never over three seconds", async () => {
  assert.equal((await cutSound(CD, { ...PLAIN, seconds: 4 }, "x")).length, 49092 * 4);
});

Deno.test("a short mono sound plays on both sides at its own level, then silence follows", async () => {
  const sound = { pcm: new Uint8Array(new Int16Array(11025).fill(6000).buffer), rate: 11025, channels: 1 };
  const pcm = await cutSound(sound, PLAIN, "x");
  assert.deepEqual([peaks(pcm, 0.5), peaks(pcm, 1.5)], [[6000, 6000], [0, 0]]);
});

Deno.test("a file is read in any format, whatever its name looks like to ffmpeg", async () => {
  using root = scratch();
  const file = root.at("a:b %d.ogg");
  await run("ffmpeg", ["-f", "s16le", "-ar", "44100", "-ac", "2", "-i", "-", `file:${file}`], { stdin: CD.pcm });
  assert.deepEqual(peaks(await cutSound({ file }, PLAIN, file), 1), [8000, 4000]);
});

Deno.test("a cut that starts after the sound ends is an error, not a silent banner", async () => {
  await refuses(() => cutSound(CD, { ...PLAIN, startSeconds: 5 }, "song.wav"), "song.wav", "ends before 5 s");
});
