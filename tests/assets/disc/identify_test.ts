import assert from "node:assert/strict";
import * as fc from "fast-check";
import { inspectRip } from "../../../assets/disc/inspect.ts";
import { openFileSystem } from "../../../assets/disc/iso9660.ts";
import { openRip } from "../../../assets/disc/rip.ts";
import { masterDisc, type MasteredDisc, masterFiles, writeRip } from "../../support/disc.ts";
import { refuses, scratch } from "./helpers.ts";

async function inspect(disc: MasteredDisc) {
  using root = scratch();
  return await inspectRip(await writeRip(root.path, disc));
}

Deno.test("each game is known by its files", async () => {
  for (const game of ["doom", "final_doom", "master_edition"] as const) {
    const { game: found, warnings } = await inspect(masterDisc(game, { audio: [] }));
    assert.deepEqual([found, warnings], [game, []]);
  }
});

Deno.test("a European disc has PAL timing", async () => {
  const { game, release, timing } = await inspect(masterFiles({ "SLES_004.87": "x" }));
  assert.deepEqual([game, release, timing], ["final_doom", "Final Doom (Europe)", "PAL"]);
});

Deno.test("homebrew that shares the Master Edition's boot name is not taken for it", async () => {
  const { game, release } = await inspect(masterFiles({ "SLUS_666.01": "x", "DATA/SLUS_000.77": "x" }));
  assert.deepEqual([game, release], [null, null]);
});

Deno.test("the demo is named, but is no edition's game", async () => {
  const { game, release } = await inspect(masterFiles({ "SLES_001.57": "x" }));
  assert.deepEqual([game, release], [null, "the Doom demo"]);
});

Deno.test("a data track that stops short of a file is a warning that names the file", async () => {
  const { data } = masterDisc("doom", { files: { "PSXDOOM/MUSIC/DOOMSFX.LCD": new Uint8Array(9000) }, audio: [] });
  const { game, warnings } = await inspect({ data: data.subarray(0, -2048), audio: [] });
  assert.equal(game, "doom");
  assert.match(warnings[0], /DOOMSFX.LCD ends at sector/);
});

Deno.test("files are found by bare name or by path, in folders of several sectors", async () => {
  using root = scratch();
  const many = Object.fromEntries(Array.from({ length: 100 }, (_, i) => [`A/B/MAP${i}.WAD`, `map ${i}`]));
  await using disc = await openRip(await writeRip(root.path, masterFiles({ ...many, "A/C/MAP99.WAD": "twin", E: "" })));
  const files = (await openFileSystem(disc))!;
  const text = async (name: string) => new TextDecoder().decode(await files.read(name));
  assert.deepEqual([await text("map99.wad"), await text("a/c/MAP99.WAD"), await text("E")], ["map 99", "twin", ""]);
  assert.equal((await files.list()).length, 102);
  await refuses(() => files.read("A/MAP99.WAD"), "Disc.cue", "no A/MAP99.WAD");
});

Deno.test("a sheet that says MODE1 for MODE2 sectors still shows the file system", async () => {
  using root = scratch();
  const cue = await writeRip(root.path, masterDisc("doom", { audio: [] }));
  Deno.writeTextFileSync(cue, Deno.readTextFileSync(cue).replace("MODE2", "MODE1"));
  assert.equal((await inspectRip(cue)).game, "doom");
});

Deno.test("no damage to the folders, loops included, keeps the track table from being reported", async () => {
  const { data } = masterDisc("doom", { audio: [] });
  const value = fc.oneof(fc.integer({ min: 16, max: 22 }), fc.nat(255));
  const damage = fc.array(fc.tuple(fc.constantFrom(16, 18, 19, 20), fc.nat(280), value), {
    maxLength: 40,
    size: "max",
  });
  await fc.assert(
    fc.asyncProperty(damage, async (changes) => {
      const damaged = data.slice();
      for (const [sector, at, byte] of changes) damaged[sector * 2048 + at] = byte;
      assert.equal((await inspect({ data: damaged, audio: [] })).tracks[0].sectors, data.length / 2048);
    }),
    { seed: 1, numRuns: 150 },
  );
});
