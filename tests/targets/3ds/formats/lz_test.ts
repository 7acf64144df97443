import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LayoutError } from "../../../../pipeline/layout.ts";
import { compressCode, compressLz11, expandCode, expandLz11 } from "../../../../targets/3ds/formats/lz.ts";
import { joinBytes } from "../../../../targets/3ds/formats/source.ts";

/** Stretches of noise, and of patterns that repeat a few times or very many. */
const data = fc.array(fc.tuple(fc.uint8Array({ maxLength: 40 }), fc.oneof(fc.nat(3), fc.nat(400))), { maxLength: 12 })
  .map((runs) => joinBytes(runs.flatMap(([pattern, times]) => Array(times).fill(pattern))));
const options = { seed: 3, numRuns: 150 };

/** As the console does it: in one buffer, from the end, so that a write can destroy input not yet read. */
function expandInPlace(packed: Uint8Array) {
  const [extent, growth] = new Uint32Array(packed.slice(-8).buffer);
  const memory = joinBytes([packed, new Uint8Array(growth)]);
  const stop = packed.length - (extent & 0xffffff);
  for (let from = packed.length - (extent >>> 24), to = memory.length; from > stop;) {
    for (let flags = memory[--from], bit = 0x80; bit && from > stop; bit >>= 1) {
      const match = flags & bit ? memory[--from] << 8 | memory[--from] : undefined;
      if (match === undefined) memory[--to] = memory[--from];
      else for (let n = (match >> 12) + 3; n > 0; n--) memory[--to] = memory[to + (match & 0xfff) + 3];
    }
  }
  return memory;
}

Deno.test("compressed code expands to itself, in place too", async () => {
  let compressed = 0;
  await fc.assert(
    fc.property(data, (plain) => {
      const packed = compressCode(plain);
      if (!packed) return;
      compressed++;
      assert.deepEqual(expandCode(packed), plain);
      assert.deepEqual(expandInPlace(packed), plain);
    }),
    options,
  );
  assert.ok(compressed > 100);
});

Deno.test("code that would not shrink is left plain", () => {
  assert.equal(compressCode(Uint8Array.from({ length: 256 }, (_, index) => index)), undefined);
});

Deno.test("LZ11 expands to what was compressed", async () => {
  await fc.assert(fc.property(data, (plain) => assert.deepEqual(expandLz11(compressLz11(plain)), plain)), options);
});

Deno.test("LZ11 writes each of its three lengths of match", () => {
  const run = (length: number) => [...compressLz11(new Uint8Array(2 + length)).subarray(7)];
  assert.deepEqual(run(16).slice(0, 2), [0xf0, 0x01]);
  assert.deepEqual(run(272).slice(0, 3), [0x0f, 0xf0, 0x01]);
  assert.deepEqual(run(65808).slice(0, 4), [0x1f, 0xff, 0xf0, 0x01]);
});

Deno.test("a match that reaches before the start is damage", () => {
  assert.throws(() => expandLz11(Uint8Array.of(0x11, 8, 0, 0, 0x80, 0x70, 0x00)), LayoutError);
});
