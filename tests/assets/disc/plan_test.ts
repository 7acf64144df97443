import assert from "node:assert/strict";
import { relative } from "node:path";
import type { Game } from "../../../assets/disc/games.ts";
import { discFile, discZip, findRip, ripsSeen } from "../../../assets/disc/plan.ts";
import { trackCut } from "../../../assets/sound/plan.ts";
import { type Runner, withRunner } from "../../../pipeline/runner.ts";
import { dataTrack, masterDisc, masterFiles, tone, writeRip } from "../../support/disc.ts";
import { refuses, scratch } from "./helpers.ts";

const DOOM = masterDisc("doom", { audio: [tone(10)] });
const CUT = { track: 2, startSeconds: 3, seconds: 2.8, gain: 1, fadeInSeconds: 0, fadeOutSeconds: 0 };

function library() {
  const root = scratch();
  const warnings: string[] = [];
  const observer = { warned: (message: string) => warnings.push(message) };
  const build = <T>(work: (runner: Runner) => Promise<T>) =>
    withRunner({ cacheFolder: root.at(".cache"), observer }, work);
  const find = (game: Game, folder = root.path) =>
    build(async (runner) => {
      const rip = await findRip(folder, game, runner);
      return rip && relative(root.path, rip.path);
    });
  return { ...root, warnings, build, find, seen: () => build((runner) => ripsSeen(root.path, runner)) };
}

Deno.test("discs are told apart by their contents, whatever they are called", async () => {
  using discs = library();
  await writeRip(discs.at("a"), masterFiles({ "SLUS_008.92": "x" }), { name: "Final Doom" });
  await writeRip(discs.at("a", "b"), DOOM, { name: "Duel Masters", container: "zip" });
  await writeRip(discs.path, masterDisc("final_doom"), { name: "Doom", container: "chd" });
  await writeRip(discs.path, masterDisc("master_edition", { audio: [] }), { name: "PSXDOOM", mode: "MODE1/2048" });
  Deno.writeTextFileSync(discs.at("._PSXDOOM.cue"), "\0\x05\x16\x07");
  Deno.writeTextFileSync(discs.at("firmware.bin"), "not a disc");
  Deno.writeTextFileSync(discs.at("album.cue"), 'FILE "album.flac" WAVE\nTRACK 1 AUDIO\nINDEX 1 0:0:0');
  Deno.writeTextFileSync(discs.at("album.flac"), "decoding this would be reported as a problem");
  assert.equal(await discs.find("doom"), "a/b/Duel Masters.zip");
  assert.equal(await discs.find("final_doom"), "Doom.chd");
  assert.equal(await discs.find("master_edition"), "PSXDOOM.cue");
  assert.equal((await discs.seen()).length, 3);
});

Deno.test("links are followed, and a disc reached by several is one candidate", async () => {
  using discs = library();
  using elsewhere = scratch();
  const cue = await writeRip(elsewhere.path, DOOM);
  Deno.symlinkSync(cue, discs.at("linked.cue"));
  assert.equal(await discs.find("doom"), relative(discs.path, cue));
  Deno.symlinkSync(elsewhere.path, discs.at("one"));
  Deno.symlinkSync(elsewhere.path, discs.at("two"));
  Deno.symlinkSync(discs.path, elsewhere.at("loop"));
  Deno.symlinkSync(discs.at("nowhere"), discs.at("dangling.cue"));
  assert.equal((await discs.seen()).length, 1);
});

Deno.test("two rips of one game are listed, and naming one settles it", async () => {
  using discs = library();
  const usa = await writeRip(discs.path, DOOM, { name: "USA" });
  await writeRip(discs.path, masterFiles({ "SLES_001.32": "x" }), { name: "Europe" });
  await refuses(() => discs.find("doom"), "USA.cue: Doom (USA)", "Europe.cue: Doom (Europe)", "--disc-dir");
  assert.equal(await discs.find("doom", usa), "USA.cue");
});

Deno.test("a cue and a ccd of one image are one candidate", async () => {
  using discs = library();
  Deno.writeFileSync(discs.at("x.img"), dataTrack(DOOM));
  Deno.writeTextFileSync(discs.at("x.cue"), 'FILE "x.img" BINARY\nTRACK 1 MODE2/2352\nINDEX 1 00:00:00');
  Deno.writeTextFileSync(discs.at("x.ccd"), "[TRACK 1]\nMODE=2\nINDEX 1=0");
  assert.equal(await discs.find("doom"), "x.cue");
});

Deno.test("when nothing fits, what was wrong with each rip is told, and a repair is noticed", async () => {
  using discs = library();
  assert.equal(await discs.find("doom", discs.at("absent")), undefined);
  Deno.writeFileSync(discs.at("data.iso"), DOOM.data);
  const tracks =
    'FILE "data.iso" BINARY\nTRACK 1 MODE1/2048\nINDEX 1 0:0:0\nFILE "2.bin" BINARY\nTRACK 2 AUDIO\nINDEX 1 0:0:0';
  Deno.writeTextFileSync(discs.at("x.cue"), tracks);
  Deno.writeFileSync(discs.at("lone.bin"), dataTrack(DOOM));
  Deno.writeTextFileSync(discs.at("packed.7z"), "7z");
  assert.equal(await discs.find("doom"), undefined);
  const seen = await discs.seen();
  assert.equal(seen.length, 3);
  assert.match(seen.join("\n"), /x.cue: it needs "2.bin".*lone.bin: .*cue sheet is missing.*packed.7z: .*Extract it/s);
  Deno.writeFileSync(discs.at("2.bin"), tone(1));
  assert.equal(await discs.find("doom"), "x.cue");
});

Deno.test("another rip under the same names redoes the archive and the jingle, and nothing else does", async () => {
  using discs = library();
  const ran = (cut = CUT) =>
    discs.build(async (runner) => {
      const rip = (await findRip(discs.path, "doom", runner))!;
      await runner.resolve(discZip("zip", rip));
      await runner.resolve(trackCut("jingle", rip, cut));
      return runner.reports.filter(({ name, status }) => status === "ran" && name !== "discs:search").map(({ name }) =>
        name
      );
    });
  await writeRip(discs.path, masterDisc("doom"));
  assert.deepEqual(await ran(), ["zip", "jingle"]);
  assert.deepEqual(await ran({ ...CUT, gain: 2 }), ["jingle"]);
  await writeRip(discs.path, masterDisc("doom", { audio: [tone(450, 80)] }));
  assert.deepEqual(await ran(), ["zip", "jingle"]);
});

Deno.test("a lone .iso builds, with a warning about each thing that it lacks", async () => {
  using discs = library();
  Deno.writeFileSync(discs.at("x.iso"), DOOM.data);
  await discs.build(async (runner) => {
    const rip = (await findRip(discs.path, "doom", runner))!;
    await runner.resolve(discZip("zip", rip));
    assert.ok(Deno.readFileSync(await runner.resolve(trackCut("jingle", rip, CUT))).every((byte) => byte === 0));
    assert.match(Deno.readTextFileSync(await runner.resolve(discFile("wad", rip, "PSXDOOM.WAD"))), /^IWAD/);
  });
  assert.match(discs.warnings.join(), /no CD music.*banner is silent/);
});

Deno.test("a disc without its main WAD is not packed", async () => {
  using discs = library();
  await writeRip(discs.path, masterFiles({ "SLUS_000.77": "x" }));
  const pack = async (runner: Runner) => runner.resolve(discZip("zip", (await findRip(discs.path, "doom", runner))!));
  await refuses(() => discs.build(pack), "Disc.cue", "PSXDOOM.WAD");
});

Deno.test("the jingle is timed from INDEX 01 of its track", async () => {
  using discs = library();
  const loudFromThreeSeconds = new Uint8Array(450 * 2352).fill(0x10, 225 * 2352);
  await writeRip(discs.path, masterDisc("doom", { audio: [loudFromThreeSeconds] }), { singleBin: true });
  await discs.build(async (runner) => {
    const rip = (await findRip(discs.path, "doom", runner))!;
    const samples = new Int16Array(Deno.readFileSync(await runner.resolve(trackCut("jingle", rip, CUT))).buffer);
    assert.ok(samples.subarray(0, -2).every((sample) => Math.abs(sample - 0x1010) < 4));
    await refuses(() => runner.resolve(trackCut("third", rip, { ...CUT, track: 3 })), "no track 3");
    await refuses(() => runner.resolve(trackCut("first", rip, { ...CUT, track: 1 })), "holds data");
  });
});
