// The whole engine as C, held to the engine in Deno and to the reference traces.
import assert from "node:assert/strict";
import { playInDeno } from "../../../native/hosts/headless/in_deno.ts";
import { type Outcome, SNAPSHOT_REFUSED } from "../../../native/hosts/headless/session.ts";
import { FREEDOOM1, FREEDOOM2, playback, playNative, traceLines } from "../../support/native.ts";
import { needsShared, sharedData } from "../../support/shared.ts";

const DEMO1 = { files: [FREEDOOM1], stored: playback({ demo: "DEMO1" }) };

interface Listed {
  name: string;
  demo: string | null;
  lump: string | null;
  iwad: string;
  pwad: string | null;
  trace: string;
  every: number;
}

for (const checks of ["none", "all"] as const) {
  Deno.test(`every reference demo gives its trace natively, with checks: ${checks}`, needsShared, async () => {
    const at = (path: string) => sharedData(`demos/${path}`);
    const demos: Listed[] = JSON.parse(Deno.readTextFileSync(at("index.json"))).demos;
    assert.ok(demos.length > 8);
    const faults: string[] = [];
    for (const { name, demo, lump, iwad, pwad, trace, every } of demos) {
      const files = [iwad === "freedoom1.wad" ? FREEDOOM1 : FREEDOOM2, ...pwad === null ? [] : [at(pwad)]];
      const stored = playback({ demo: lump ?? Deno.readFileSync(at(demo!)), every });
      // The built-in demos are also drawn and heard, which must change nothing and break no promise.
      const senses = lump === null ? {} : { draw: true, sampleRate: 22050 };
      const { log, failure } = await playNative({ files, stored, ...senses }, { checks });
      const matches = `${traceLines(log).join("\n")}\n` === Deno.readTextFileSync(at(trace));
      if (failure !== undefined || !matches) faults.push(`${name}: ${failure ?? "the trace differs"}`);
    }
    assert.deepEqual(faults, []);
  });
}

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

Deno.test("a snapshot taken mid-demo in Deno continues identically in the native build", async () => {
  const whole = playInDeno({ ...DEMO1, saveAt: 700, shot: true });
  const rest = await playNative({ ...DEMO1, load: { at: 0, snapshot: whole.snapshot! }, shot: true });
  assert.equal(traceLines(rest.log).length, 1531 - 700);
  assertSame(rest, {
    ...whole,
    log: traceLines(whole.log).slice(700).map((line) => `trace ${line}`),
    snapshot: undefined,
  });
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
