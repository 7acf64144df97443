import assert from "node:assert/strict";
import { inspectWad } from "../../../assets/wad/inspect.ts";
import { writePack } from "../../../assets/wad/pack.ts";
import { storiesIn } from "../../../assets/wad/patches.ts";
import { readPicture } from "../../../assets/wad/pictures.ts";
import { hashText } from "../../../native/engine/core/text.ts";
import { content, Game } from "../../../native/engine/data/game.ts";
import { findLump, wad } from "../../../native/engine/data/wad.ts";
import { bindings } from "../../../native/engine/input/bindings.ts";
import { Action, Control } from "../../../native/engine/input/controls.ts";
import { players } from "../../../native/engine/play/player.ts";
import { sectors } from "../../../native/engine/play/sector.ts";
import { Option, options } from "../../../native/engine/settings/options.ts";
import { Folder } from "../../support/cli.ts";
import { bootEngine, freedoomPath } from "../../support/engine.ts";
import { makeMap, makeWad } from "../../support/wads.ts";

function pack({ addOns = [], patches = [], settings = {} }) {
  using folder = new Folder();
  const saved = (ending) => (contents, i) => folder.write(`mine${i}.${ending}`, contents);
  const out = folder.path("game.wad");
  writePack({
    iwad: freedoomPath(1),
    addOns: addOns.map(saved("wad")),
    patches: patches.map(saved("deh")),
    settings,
    out,
  });
  return Deno.readFileSync(out);
}

Deno.test("a pack plays with its add-ons, patches and settings", () => {
  const addOns = [makeWad([...makeMap(), ...makeMap({ name: "MAP01" }), ["FF_START"]]), makeWad([["NOTAFLAT", "x"]])];
  const settings = { controls: { A: ["Fire", "Confirm"], B: undefined }, options: { screen_size: 11 } };
  const bytes = pack({ addOns, patches: ["Misc 0\nInitial Health = 42\n"], settings });
  assert.deepEqual(bootEngine({ files: [bytes], launch: { warp: "E1M1" } }).log, []);
  assert.deepEqual([content.game, sectors.length, players[0].health], [Game.Ultimate, 2, 42]);
  assert.deepEqual([bindings[Control.A], options[Option.ScreenSize]], [[Action.Fire, Action.Confirm], 11]);
  assert.ok(findLump("NOTAFLAT") >= 0);
});

Deno.test("a pack has the fingerprint of its loose files, so that saves pass between targets", () => {
  const addOn = makeWad(makeMap());
  bootEngine({ files: [freedoomPath(1), addOn] });
  const loose = wad.fingerprint;
  bootEngine({ files: [pack({ addOns: [addOn], settings: { options: { gamma: 2 } } })] });
  assert.equal(wad.fingerprint, loose);
});

Deno.test("a map for Boom, ZDoom or the other game is refused, naming the map and the feature", () => {
  for (
    const [lumps, message] of [
      [
        makeMap({ name: "E2M3", rooms: [{ east: { special: 242 } }] }),
        /mine0.wad: E2M3 uses Boom's line special 242 \(line 3\)/,
      ],
      [makeMap({ rooms: [{}, { special: 256 }] }), /E1M1 uses Boom's sector special 256 \(sector 1\)/],
      [[...makeMap(), ["BEHAVIOR", "ACS"]], /E1M1 uses ZDoom's Hexen format/],
      [[["E1M1"], ["TEXTMAP", "namespace"], ["ENDMAP"]], /E1M1 uses ZDoom's text format/],
      [makeMap().with(7, ["NODES", "XNOD"]), /E1M1 uses ZDoom's extended nodes/],
      [makeMap({ name: "MAP01" }), /its map MAP01 is for Doom II.*\n +fix: Use it with Doom II, or with freedoom2/],
      [makeMap().with(10, ["BLOCKMAP"]), /E1M1 has an empty BLOCKMAP lump/],
    ]
  ) assert.throws(() => pack({ addOns: [makeWad(lumps)] }), { name: "BuildError", message });
});

Deno.test("a patch that cannot be applied whole is refused with its line", () => {
  for (
    const [request, message] of [
      [
        { patches: ["Thing 1\nMass = 5\n[CODEPTR]\nFRAME 5 = Mushroom\n"] },
        /mine0.deh:4: Mushroom is not one of Doom 1.9's actions/,
      ],
      [{ addOns: [makeWad([["DEHACKED", "Frame 1075\nDuration = 1"]])] }, /mine0.wad: line 2 of DEHACKED: frame 1075/],
      [{ patches: [makeWad([])] }, /it is a WAD, not a DeHackEd patch/],
      [{ patches: [Uint8Array.of(0xff, 0xfe, 84, 0)] }, /UTF-16/],
      [{ patches: ["Dear player,"] }, /not a DeHackEd patch/],
      [{ patches: ["MZ another program"] }, /none of Doom's story texts/],
    ]
  ) assert.throws(() => pack(request), { name: "BuildError", message });
});

Deno.test("story texts are found in an executable by their hashes", () => {
  const story = "They all lived\nhappily.";
  const known = [{ key: "E1TEXT", length: story.length, hash: hashText(story) }];
  assert.equal(storiesIn(`MZ\0other text\0pad${story}\0`, known), "[STRINGS]\nE1TEXT = They all lived\\nhappily.\n");
});

Deno.test("a picture is read in colour, with its holes", () => {
  const { width, height, rgba } = readPicture(freedoomPath(1), "M_SKULL1");
  assert.equal(rgba.length, width * height * 4);
  assert.deepEqual([rgba[3], rgba[((height >> 1) * width + (width >> 1)) * 4 + 3]], [0, 255]);
  assert.throws(() => readPicture(freedoomPath(1), "PNAMES"), /its lump PNAMES is not a picture/);
});

Deno.test("inspecting says what a WAD holds, and what in it is damaged", async () => {
  const game = await inspectWad(freedoomPath(1));
  assert.deepEqual([game.format, game.game, game.maps.length, game.demos, game.damage], [
    "IWAD",
    "freedoom1",
    36,
    4,
    [],
  ]);
  assert.equal(game.sha256, "84c3a912f2973892a8025d09d65f5053b1ee2304968a5a172526d683a185b885");
  using folder = new Folder();
  const addOn = await inspectWad(folder.write("a.wad", makeWad(makeMap().with(4, ["VERTEXES"]))));
  assert.deepEqual([addOn.game, addOn.damage], [null, [
    "E1M1 is damaged: entry 0 of LINEDEFS refers to number 0 of 0",
  ]]);
});
