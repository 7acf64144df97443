import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { compileToC } from "../../../native/compiler/compile.ts";
import { PixelFormat } from "../../../native/engine/core/target.ts";
import { beside, inFolder, nativeTranscript } from "./support.ts";

Deno.test("a host can lend memory, replace a loop, supply bytes and run out of memory", async () => {
  const printed = await nativeTranscript({
    entry: beside("hosted.ts"),
    driver: "hosted.c",
    constants: { pixelFormat: PixelFormat.Rgb565 },
    options: ["-DREPLACE_paint", "-fsanitize=address,undefined"],
  });
  assert.deepEqual(printed, [
    "lent: 4 pixels of 2 bytes, 999 to 10",
    "allocated by drawing: 0",
    "result: littered 100",
    "litter is collected",
    "kept: 42",
    "exhausted: 0, There is not enough memory.",
    "too large: There is not enough memory.",
    "recovered: yes",
    "blocks after closing: 0",
  ]);
});

const SPECIALISED = `
  import { shift } from "./other.ts";
  const FANCY = (globalThis as any).doomsmithTarget.fancy as boolean;
  const SPARKLES = Int32Array.of(4242);
  class Counter { readonly step = 3; count = 0; bump(): number { return this.count += this.step; } }
  export const counter = new Counter();
  function sparkle(n: number): number { return SPARKLES[n]; }
  export function run(n: number): number { return FANCY ? sparkle(n) : shift(n) + counter.bump(); }`;
const OTHER = `
  import { counter } from "./main.ts";
  export function shift(n: number): number { return (n >> 2) - counter.step * (n & 1); }`;

function write(folder: string) {
  Deno.mkdirSync(folder);
  Deno.writeTextFileSync(join(folder, "main.ts"), SPECIALISED);
  Deno.writeTextFileSync(join(folder, "other.ts"), OTHER);
}

const translated = (folder: string, fancy: boolean) =>
  compileToC({ entry: join(folder, "main.ts"), constants: { fancy } })["engine.c"];

Deno.test("a target's constants drop code and data, and a singleton's fields become globals and constants", () =>
  inFolder((folder) => {
    write(join(folder, "a"));
    const [plain, fancy] = [translated(join(folder, "a"), false), translated(join(folder, "a"), true)];
    assert.doesNotMatch(plain, /4242|sparkle/);
    assert.match(plain, /return ds_subtract\(n >> 2, ds_multiply\(3, n & 1\)\);/);
    assert.match(plain, /static int32_t Counter_count;/);
    assert.match(fancy, /static const DS_ARRAY\(int32_t, 1\) main_SPARKLES/);
    assert.doesNotMatch(fancy, /Counter|other_shift/);
  }));

Deno.test("the C is the same from any folder", () =>
  inFolder((folder) => {
    write(join(folder, "a"));
    cpSync(join(folder, "a"), join(folder, "deeper/b c"), { recursive: true });
    assert.equal(translated(join(folder, "a"), false), translated(join(folder, "deeper/b c"), false));
  }));
