import assert from "node:assert/strict";
import { cues } from "../../../../../native/engine/audio/psx/cues.ts";
import { bootEngine, engine } from "../../../../support/engine.ts";
import { samplePack } from "../../../../support/psx.ts";
import { needsShared, sharedData } from "../../../../support/shared.ts";
import { peak } from "../signal.ts";
import { soundOfRip } from "./modules.ts";

function hear(frames: number) {
  const samples = new Int16Array(2 * 1470 * frames);
  for (let frame = 0; frame < frames; frame++) {
    engine.advance(1, 30);
    engine.mix(samples.subarray(2 * 1470 * frame), 1470, 44100);
  }
  return samples;
}

Deno.test("a map has its song and reverb, and a snapshot continues them", needsShared, async () => {
  const files = [await samplePack("free-doom"), await soundOfRip(sharedData("psx-samples/free-doom.zip"))];
  bootEngine({ files, launch: { warp: "MAP03" } });
  assert.ok(peak(hear(30)) > 500);
  assert.deepEqual([cues.sequence, cues.reverbMode, cues.reverbDepth], [92, 3, 0x27ff]);
  const snapshot = new Uint8Array(engine.snapshotLimit());
  const size = engine.saveSnapshot(snapshot);
  const expected = hear(30);
  assert.ok(engine.loadSnapshot(snapshot.subarray(0, size) as never));
  assert.deepEqual(hear(30), expected);
});
