// Sound in the whole engine, on Freedoom.
import assert from "node:assert/strict";
import { playInDeno } from "../../../../native/hosts/headless/in_deno.ts";
import { playback } from "../../../../native/hosts/headless/session.ts";
import { song } from "../../../../native/engine/audio/music.ts";
import { soundLump } from "../../../../native/engine/audio/sound_lumps.ts";
import { Synthesiser } from "../../../../native/engine/audio/synth/synthesiser.ts";
import { asBytes } from "../../../../native/engine/core/intrinsics.ts";
import { findLump, lumpName, readLump, wad } from "../../../../native/engine/data/wad.ts";
import { Sound } from "../../../../native/engine/rules/sounds.ts";
import { bootEngine, engine, freedoomPath } from "../../../support/engine.ts";
import { playNative } from "../../../support/native.ts";
import { ascii, wadOf } from "./lumps.ts";
import { peak } from "./signal.ts";

const EXTRAS = { stereo_music: 1, occlusion: 1, reverb: 1 };

function play(tics: number) {
  const samples = new Int16Array(2 * 630 * tics);
  for (let tic = 0; tic < tics; tic++) {
    engine.advance(1, 35);
    engine.mix(samples.subarray(2 * 630 * tic), 630, 22050);
  }
  return samples;
}

Deno.test("a demo goes the same way with every kind of sound as with none", () => {
  const launch = { demo: "DEMO1", trace_every: 10 };
  const silent = bootEngine({ launch }).log;
  for (let tic = 0; tic < 700; tic++) engine.advance(1, 35);
  const heard = bootEngine({ launch, options: { ...EXTRAS, music_volume: 0 } }).log;
  assert.ok(peak(play(700)) > 8000 && silent.length >= 70);
  assert.deepEqual(heard, silent);
});

Deno.test("the engine's snapshot continues the sound after a new boot", () => {
  const boot = () => bootEngine({ launch: { demo: "DEMO1", trace_every: 1000 }, options: EXTRAS });
  boot();
  play(300);
  const snapshot = new Uint8Array(engine.snapshotLimit());
  const size = engine.saveSnapshot(snapshot);
  const next = play(100);
  boot();
  assert.ok(engine.loadSnapshot(asBytes(snapshot.slice(0, size))));
  assert.deepEqual(play(100), next);
});

Deno.test("a demo sounds the same in Deno and compiled", async () => {
  const session = {
    files: [freedoomPath(2)],
    stored: playback({ demo: "DEMO1", tics: 500, options: EXTRAS }),
    sampleRate: 48000,
  };
  const { sound } = playInDeno(session);
  assert.ok(peak(sound) > 8000);
  assert.deepEqual((await playNative(session)).sound, sound);
});

Deno.test("a DeHackEd patch renames sounds and songs", () => {
  const patch = ascii("Patch File for DeHackEd v3.0\n\nText 6 6\npistolplasma\nText 4 4\ne1m1e2m2\n");
  bootEngine({ files: [freedoomPath(1), wadOf({ DEHACKED: patch })], launch: { warp: "E1M1" } });
  assert.deepEqual([soundLump(Sound.Pistol).lump, song.lump].map(lumpName), ["DSPLASMA", "D_E2M2"]);
});

Deno.test("every Freedoom song opens", () => {
  for (const phase of [1, 2] as const) {
    bootEngine({ files: [freedoomPath(phase)] });
    const songs = wad.table.names.filter((name) => name.startsWith("D_"));
    const faults = songs.map((name) =>
      new Synthesiser().open(readLump(findLump(name)), readLump(findLump("GENMIDI")), false)
    );
    assert.ok(songs.length > 30);
    assert.equal(faults.join(""), "");
  }
});
