// The Game Wave's inner loops against the engine's own, both as TypeScript. The demos' frames cover them as bytecode.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { asBytes } from "../../../native/engine/core/intrinsics.ts";
import * as engine from "../../../native/engine/render/runs.ts";
import * as tuned from "../../../native/hosts/gamewave/runs.ts";

const noise = (length: number, seed: number) =>
  Uint8Array.from({ length }, (_, index) => Math.imul(index + 1, 0x9e3779b1 + 2 * seed) >>> 24);
const COLOURS = noise(256, 1);
const FLATS = Array.from({ length: 12 }, (_, seed) => asBytes(noise(4096, seed)));
const word = fc.integer();
/** Of every magnitude. */
const step = fc.tuple(word, fc.nat(31)).map(([value, shift]) => value >> shift);

function holdEqual(name: keyof typeof tuned, stride: number, cases) {
  const drawn = (runs, [count, texels, position, by]) => {
    const pixels = new Uint8Array(1000);
    runs[name](pixels, 5, stride, count, texels, position, by, COLOURS);
    return pixels;
  };
  return fc.assert(fc.property(cases, (run) => assert.deepEqual(drawn(tuned, run), drawn(engine, run))), {
    seed: 8,
    numRuns: 2000,
  });
}

Deno.test("walls come out the same", async () => {
  const eighths = (value: number) => value & ~7;
  await holdEqual("drawWallRun", 3, fc.tuple(fc.nat(200), fc.constant(FLATS[0]), word.map(eighths), step.map(eighths)));
});

Deno.test("posts come out the same", async () => {
  await holdEqual("drawPostRun", 3, fc.tuple(fc.nat(200), fc.constant(FLATS[0]), fc.nat(1 << 26), fc.nat(1 << 18)));
});

Deno.test("flats come out the same, whether or not they are among those unpacked", async () => {
  await holdEqual("drawFlatRun", 1, fc.tuple(fc.nat(320), fc.constantFrom(...FLATS), word, step));
});
