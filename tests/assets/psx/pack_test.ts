import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { clusterOf, disc, discMap } from "../../../native/engine/data/disc.ts";
import { bootEngine } from "../../support/engine.ts";
import { mainWad, packOfDisc, picture, psxDemo, psxMap, words } from "../../support/psx_disc.ts";
import { lumpsOf, makeWad } from "../../support/wads.ts";

const MAIN_WAD = "PSXDOOM/ABIN/PSXDOOM.WAD";
const FIRST_MAP = "PSXDOOM/MAPDIR0/MAP01.WAD";

const changedMap = (part, bytes) =>
  makeWad(lumpsOf(psxMap()).flatMap(([name, old]) => name !== part ? [[name, old]] : bytes ? [[name, bytes]] : []));

Deno.test("both map formats become the same lumps, with the sky named apart", async () => {
  const maps = { 1: { outdoors: true, rooms: [{ east: { texture: "SW1BMET" } }, { floor: 8 }] } };
  const mapOf = ({ pack }) => {
    const lumps = lumpsOf(pack);
    return lumps.slice(lumps.findIndex(([name]) => name === "MAP01")).slice(0, 12);
  };
  const named = await packOfDisc("doom", { maps });
  assert.deepEqual(mapOf(await packOfDisc("final_doom", { maps })), mapOf(named));
  bootEngine({ files: [named.pack] });
  assert.deepEqual([discMap(1).name, discMap(1).sky.lump, discMap(1).fireSky], ["Hangar", "SKY01", false]);
});

Deno.test("a finale's text is taken from the rows of the disc's program", async () => {
  const lines = ["you have won!", "x".repeat(25), ..."3456789AB"];
  const program = `\x01you have won the raffle\0\x02${lines.map((line) => line.padEnd(25, "\0")).join("")}\xff`;
  const files = { "PSXDOOM/ABIN/PSXDOOM.EXE": Buffer.from(program, "latin1") };
  const { pack, warnings } = await packOfDisc("doom", { files });
  bootEngine({ files: [pack] });
  assert.deepEqual([clusterOf(30).text, clusterOf(54).text], [lines.join("\n"), ""]);
  assert.match(warnings.join("\n"), /text of these finales.*: 2\.$/m);
});

Deno.test("a European disc keeps its timing", async () => {
  const { pack } = await packOfDisc("doom", { files: { "SLUS_000.77": undefined, "SLES_001.32": "boot" } });
  bootEngine({ files: [pack] });
  assert.equal(disc.pal, true);
});

Deno.test("what the game can do without is a warning that names it", async () => {
  const { warnings } = await packOfDisc("doom", {
    maps: { 1: { outdoors: true, things: [[3001, 300, 99], [58, 400, 99]] }, 3: {} },
    files: {
      [MAIN_WAD]: mainWad({ BAL1C0: undefined, SKY01: undefined }),
      "PSXDOOM/ABIN/DEMO1.LMP": psxDemo([[1]], { map: 2 }),
    },
  });
  const expected = [
    /maps.*: 2, 4 to 59\./,
    /sprites.*: BAL1C\./,
    /skies: SKY01\./,
    /switches and animations.*: SW1BRICK, .* and \d+ more\./,
    /pictures: BACK, MARB01, LOADING/,
    /demos.*: DEMO1 \(it starts in MAP02, which this disc does not have\), DEMO2\./,
    /no known kind.*: 58 in MAP01\./,
  ];
  for (const pattern of expected) assert.match(warnings.join("\n"), pattern);
});

Deno.test("what the game cannot do without is an error that names the rip", async (t) => {
  const cases = {
    "no palettes": [{ [MAIN_WAD]: mainWad({ PLAYPAL: words(0) }) }, /PSXDOOM.WAD: its PLAYPAL has 0 palettes/],
    "no status bar": [{ [MAIN_WAD]: mainWad({ STATUS: undefined }) }, /no STATUS picture/],
    "a short sprite": [{ [MAIN_WAD]: mainWad({ TROOA0: picture(8, 8).subarray(0, 20) }) }, /picture TROOA0 is damaged/],
    "no maps": [{ [FIRST_MAP]: undefined }, /the disc has no maps/],
    "no leaves": [{ [FIRST_MAP]: changedMap("LEAFS") }, /MAP01.WAD: it has no LEAFS lump/],
    "a stray corner": [{ [FIRST_MAP]: changedMap("LEAFS", words(1, 99, -1, 0)) }, /MAP01 is damaged.* LEAFS refers/],
    "too few leaves": [{ [FIRST_MAP]: changedMap("LEAFS", words(0)) }, /LEAFS runs past the end/],
    "no start": [{ [FIRST_MAP]: changedMap("THINGS", words()) }, /MAP01 has no place for a player/],
  };
  for (const [name, [files, pattern]] of Object.entries(cases)) {
    await t.step(name, () =>
      assert.rejects(packOfDisc("doom", { files }), ({ message }) => {
        assert.match(message, /^\S*Disc\.cue[,:].*\n {2}fix: /);
        assert.match(message, pattern);
        return true;
      }));
  }
});

Deno.test("a Master Edition without its map info is refused, with the way round", async () => {
  const files = { "PSXDOOM/ABIN/PSXMPINF.TXT": undefined };
  await assert.rejects(packOfDisc("master_edition", { files }), /no PSXMPINF.TXT.*\n.*Beta 4/);
});

Deno.test("the Master Edition's maps, skies and episodes come from its own files", async () => {
  bootEngine({ files: [(await packOfDisc("master_edition", { maps: { 1: { outdoors: true } } })).pack] });
  const { name, reverbDepth, noIntermission, fireSky, sky } = discMap(1);
  assert.deepEqual([name, reverbDepth, noIntermission, fireSky, sky.palette], ["Way In", 0x1fff, true, true, 31 + 1]);
  assert.deepEqual(disc.episodes.map(({ firstMap, hidden }) => [firstMap, hidden]), [[1, false], [3, true]]);
  assert.equal(clusterOf(2).text, "that was\nall");
});
