import assert from "node:assert/strict";
import { addLogos, logosInProgram, logosInWad } from "../../../assets/psx/logos.ts";
import { held } from "../../../assets/wad/write.ts";
import { Disc } from "../../../native/engine/data/disc.ts";

Deno.test("a boot program's logo becomes a picture and a palette of 15-bit words", () => {
  const program = new Uint8Array(100 + 768 + 256 * 240);
  program.set([255, 255, 255, 8, 16, 248], 100);
  program[100 + 768] = 1;
  const [{ picture, palette }] = logosInProgram(program, [100]);
  assert.deepEqual([...picture.subarray(0, 10)], [0, 0, 0, 0, 0, 1, 240, 0, 1, 0]);
  assert.deepEqual([picture.length, ...palette.subarray(0, 4)], [8 + 256 * 240, 0, 0, 0x41, 0x7c]);
});

Deno.test("an unknown boot program has no logos", () => {
  assert.deepEqual(logosInProgram(new Uint8Array(300_000)), []);
});

Deno.test("the Master Edition's logos join the pack in order, with their fourth palette", () => {
  const palettes = Uint8Array.from({ length: 4 * 512 }, (_, at) => at >> 9);
  const legals = [held("LEGALS", Uint8Array.of(2)), held("SONY", Uint8Array.of(1)), held("PLAYPAL", palettes)];
  const [lumps, disc] = [[held("PLAYPAL", new Uint8Array(20 * 512))], new Disc()];
  addLogos(logosInWad(legals), lumps, disc);
  const shown = disc.logos.map(({ lump, palette }) => [
    lumps.find(({ name }) => name === lump)!.read()[0],
    lumps[0].read()[palette * 512],
  ]);
  assert.deepEqual(shown, [[1, 3], [2, 3]]);
});

Deno.test("logos without their palette are left out", () => {
  assert.deepEqual(logosInWad([held("SONY", Uint8Array.of(1)), held("PLAYPAL", new Uint8Array(512))]), []);
});
