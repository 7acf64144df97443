import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import { asBytes } from "../../../../native/engine/core/intrinsics.ts";
import { traceLine } from "../../../../native/engine/game/trace.ts";
import { playInDeno } from "../../../../native/hosts/headless/in_deno.ts";
import { bootEngine, engine, freedoomPath, runTics } from "../../../support/engine.ts";
import { FREEDOOM1, FREEDOOM2, playback, playNative, traceLines } from "../../../support/native.ts";

const SEEN_AND_HEARD = { draw: true, shotEvery: 20, sampleRate: 22050 };

// A failed comparison of so many bytes would take minutes to describe.
const digest = (array) => crc32(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
const pictures = (shots) => shots.map(({ pixels, palette }) => [digest(pixels), digest(palette)]);

function snapshot() {
  const into = new Uint8Array(engine.snapshotLimit());
  return into.slice(0, engine.saveSnapshot(into));
}

Deno.test("a snapshot taken mid-demo in Deno continues identically in the native build", async () => {
  const session = { files: [FREEDOOM1], stored: playback({ demo: "DEMO1" }), ...SEEN_AND_HEARD };
  const whole = playInDeno({ ...session, saveAt: 700 });
  const rest = await playNative({ ...session, load: { at: 0, snapshot: whole.snapshot } });
  assert.equal(traceLines(rest.log).length, 831);
  assert.deepEqual(traceLines(rest.log), traceLines(whole.log).slice(700));
  assert.deepEqual(pictures(rest.shots), pictures(whole.shots.slice(700 / 20)));
  assert.equal(digest(rest.sound), digest(whole.sound.subarray(700 * 630 * 2)));
});

Deno.test("Deno and the native build make the same snapshot", async () => {
  const session = {
    files: [FREEDOOM2],
    stored: playback({ demo: "DEMO1" }),
    frames: 500,
    saveAt: 500,
    ...SEEN_AND_HEARD,
  };
  const { snapshot } = playInDeno(session);
  assert.ok(snapshot.length > 20_000 && snapshot.length < 256_000, `${snapshot.length} bytes`);
  assert.equal(digest((await playNative(session)).snapshot), digest(snapshot));
});

Deno.test("a snapshot of a title page, a melt or a title demo continues in a new process", async () => {
  for (const at of [60, 180, 400]) {
    const session = { files: [FREEDOOM1], ...SEEN_AND_HEARD };
    const whole = await playNative({ ...session, frames: at + 200, saveAt: at });
    const rest = await playNative({ ...session, frames: 200, load: { at: 0, snapshot: whole.snapshot } });
    assert.deepEqual(pictures(rest.shots), pictures(whole.shots.slice(at / 20)), `from frame ${at}`);
  }
});

Deno.test("going back to a snapshot undoes switches, doors and deaths", () => {
  bootEngine({ launch: { demo: "DEMO4", trace_every: 1e6 } });
  runTics(100);
  const early = snapshot();
  runTics(3000);
  const later = traceLine();
  assert.ok(engine.loadSnapshot(asBytes(early)));
  assert.equal(digest(snapshot()), digest(early));
  runTics(3000);
  assert.equal(traceLine(), later);
});

Deno.test("a snapshot that is damaged, cut short or from another game is refused and changes nothing", () => {
  bootEngine({ files: [freedoomPath(2)], launch: { warp: "MAP01" } });
  const foreign = snapshot();
  bootEngine({ launch: { warp: "E1M1" } });
  const good = snapshot();
  runTics(50);
  const before = snapshot();
  for (const bad of [foreign, good.with(5000, good[5000] ^ 1), good.subarray(0, 9000), new Uint8Array()]) {
    assert.equal(engine.loadSnapshot(asBytes(bad)), false);
  }
  assert.equal(digest(snapshot()), digest(before));
});
