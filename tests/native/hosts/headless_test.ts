// The whole engine as C, held to the engine in Deno.
import assert from "node:assert/strict";
import { playInDeno } from "../../../native/hosts/headless/in_deno.ts";
import { type Outcome, SNAPSHOT_REFUSED } from "../../../native/hosts/headless/session.ts";
import { FREEDOOM1, playback, playNative, traceLines } from "../../support/native.ts";

const DEMO1 = { files: [FREEDOOM1], stored: playback({ demo: "DEMO1" }) };

/** Compares part by part, since a report of the differences between such arrays would take minutes. */
function assertSame(actual: Outcome, expected: Outcome) {
  const bytes = (view?: ArrayBufferView) =>
    view && new Uint8Array(view.buffer, view.byteOffset, view.byteLength).toHex();
  const pictures = ({ shots }: Outcome) => shots.map(({ pixels, palette }) => bytes(pixels)! + bytes(palette)).join();
  assert.equal(actual.failure, expected.failure);
  assert.deepEqual(traceLines(actual.log), traceLines(expected.log));
  assert.ok(pictures(actual) === pictures(expected), "the shots differ");
  assert.ok(bytes(actual.sound) === bytes(expected.sound), "the sound differs");
  assert.ok(bytes(actual.snapshot) === bytes(expected.snapshot), "the snapshots differ");
}

Deno.test("the native build draws, sounds and saves exactly as the engine does in Deno", async () => {
  const session = { ...DEMO1, frames: 400, frameRate: 60, shotEvery: 50, sampleRate: 44100, saveAt: 300, width: 426 };
  const expected = playInDeno(session);
  assert.equal(expected.failure, undefined);
  assert.equal(expected.shots.length, 8);
  assert.equal(expected.sound.length, 2 * 294000);
  assert.ok(expected.sound.some((sample) => Math.abs(sample) > 1000));
  assertSame(await playNative(session), expected);
});

Deno.test("both hosts report a snapshot that is refused", async () => {
  const session = { ...DEMO1, load: { at: 1, snapshot: new Uint8Array(64) } };
  assert.equal(playInDeno(session).failure, SNAPSHOT_REFUSED);
  assert.equal((await playNative(session)).failure, SNAPSHOT_REFUSED);
});

Deno.test("play makes next to no garbage", async () => {
  const garbage = async (frames: number) => {
    const stored = playback({ demo: "DEMO1", every: 1_000_000 });
    const { memory } = await playNative({ ...DEMO1, stored, frames, draw: true, sampleRate: 44100 });
    return memory!.allocated - memory!.live;
  };
  const made = await garbage(1500) - await garbage(100);
  assert.ok(made < 16384, `${made} bytes in 1,400 frames`);
});
