import assert from "node:assert/strict";
import { content, Game } from "../../../../native/engine/data/game.ts";
import { findFlat, findLump, readLump } from "../../../../native/engine/data/wad.ts";
import { sectors } from "../../../../native/engine/play/sector.ts";
import { levelTitle, text } from "../../../../native/engine/rules/texts.ts";
import { bootEngine, freedoomPath, wadBytes } from "../../../support/engine.ts";
import { lumpsOf, makeMap, makeWad } from "../../../support/wads.ts";

/** Freedoom without its marks, so that it passes for one of id's games. */
function disguised(phase, without = /^$/, extra = []) {
  const lumps = lumpsOf(wadBytes(freedoomPath(phase)));
  return makeWad([
    ...lumps.filter(([name]) => !/^(FREEDOOM|DEHACKED|REDTNT2|CAMO1)$/.test(name) && !without.test(name)),
    ...extra,
  ], "IWAD");
}

Deno.test("each game is recognised by its lumps, and has its own level names", () => {
  for (
    const [wad, game, title] of [
      [disguised(1, /^E[234]M\d$/), Game.Shareware, "E1M1: hangar"],
      [disguised(1, /^E4M\d$/), Game.Registered, "E1M1: hangar"],
      [disguised(1), Game.Ultimate, "E1M1: hangar"],
      [disguised(2), Game.Doom2, "level 1: entryway"],
      [disguised(2, undefined, [["REDTNT2"]]), Game.Tnt, "level 1: system control"],
      [disguised(2, undefined, [["CAMO1"]]), Game.Plutonia, "level 1: congo"],
    ]
  ) {
    bootEngine({ files: [wad] });
    assert.deepEqual([content.game, content.freedoom, levelTitle(1, 1), text("E1TEXT")], [game, false, title, ""]);
  }
});

Deno.test("an add-on's lumps do not change which game it is", () => {
  bootEngine({ files: [freedoomPath(1), makeWad([...makeMap({ name: "MAP01" }), ["DMENUPIC"]])] });
  assert.deepEqual([content.game, content.bfgEdition], [Game.Ultimate, false]);
});

Deno.test("an add-on's flats join the game's, in any case and with either marker", () => {
  const flat = new Uint8Array(4096).fill(7);
  const addOn = makeWad([...makeMap(), ["FF_START"], ["floor4_8", flat], ["STBAR", flat], ["F_END"]]);
  bootEngine({ files: [freedoomPath(1), addOn], launch: { warp: "E1M1" } });
  assert.deepEqual([...readLump(sectors[0].floorFlat)], [...flat]);
  assert.equal(sectors[0].ceilingFlat, findFlat("CEIL3_5"));
  assert.notEqual(findLump("STBAR"), findFlat("STBAR"));
});

Deno.test("a file that is not a whole Doom game is refused with its name, the cause and a fix", () => {
  const game = wadBytes(freedoomPath(1));
  for (
    const [files, message] of [
      [[makeWad(makeMap())], /^file0.wad: this is an add-on .*\nIt also needs the game/],
      [
        [game.subarray(0, 1000)],
        /^file0.wad: its lump directory takes \d+ bytes from byte \d+, but the file has 1000 bytes\n/,
      ],
      [
        [game, makeWad([["A", "1234"]]).subarray(0, -1)],
        /^file1.wad: lump A takes 4 bytes from byte 28, but the file has 31/,
      ],
      [[new TextEncoder().encode("PK\x03\x04 and the rest")], /does not begin with IWAD or PWAD\n.*unpack it/],
      [[new Uint8Array()], /header takes 12 bytes/],
      [[makeWad([["E1M1"]], "IWAD")], /not a Doom game/],
    ]
  ) assert.throws(() => bootEngine({ files }), { message });
});

Deno.test("a damaged map is refused by name, with the entry at fault", () => {
  const withField = (part, field, value) =>
    makeWad(
      makeMap({ rooms: [{}, {}, {}] }).map(([name, bytes]) => {
        if (name === part) new Int16Array(bytes.buffer)[field] = value;
        return [name, bytes];
      }),
    );
  for (
    const [addOn, message] of [
      [withField("LINEDEFS", 7, 99), /^file1.wad: E1M1 is damaged: entry 1 of LINEDEFS refers to number 99 of 8\n/],
      [withField("NODES", 13, 1), /entry 1 of NODES is in the tree twice/],
      [withField("BLOCKMAP", 4, 2), /entry 4 of BLOCKMAP points outside the lists/],
      [makeWad(makeMap().slice(0, 5)), /E1M1 has no SECTORS lump/],
      [makeWad(makeMap().with(1, ["THINGS"])), /E1M1 has no place for a player to start/],
    ]
  ) assert.throws(() => bootEngine({ files: [freedoomPath(1), addOn], launch: { warp: "E1M1" } }), { message });
});
