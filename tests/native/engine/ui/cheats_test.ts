import assert from "node:assert/strict";
import { song } from "../../../../native/engine/audio/music.ts";
import { lumpName } from "../../../../native/engine/data/wad.ts";
import { session } from "../../../../native/engine/game/session.ts";
import { terms } from "../../../../native/engine/play/level.ts";
import { Cheat, players, Power } from "../../../../native/engine/play/player.ts";
import { look, play, showsText, type } from "./support.ts";

const player = players[0];

Deno.test("a cheat is found after any other typing, and a second time undoes it", () => {
  play("E1M1");
  type("xiidiiddqd");
  assert.equal(player.cheats, Cheat.God);
  type("iddqd");
  assert.equal(player.cheats, 0);
});

Deno.test("a cheat's letters do nothing else", () => {
  play("E1M1");
  type("idclip");
  assert.deepEqual([player.cheats, session.paused], [Cheat.NoClip, false]);
});

Deno.test("cheats give weapons, keys and powers", () => {
  play("E1M1");
  type("idfa");
  assert.deepEqual([player.armor, player.keys], [200, 0]);
  type("idkfaidbeholda");
  assert.deepEqual([player.keys, player.powers[Power.ComputerMap]], [63, 1]);
});

Deno.test("idclev and idmus take a map's number, and refuse one that is not there", () => {
  play("E1M1");
  type("idmus23idclev57");
  assert.equal(lumpName(song.lump), "D_E2M3");
  assert.ok(showsText(look(), "There is no such map."));
  type("idclev32");
  assert.deepEqual([terms.episode, terms.map], [3, 2]);
});

Deno.test("cheats that change the game are off on Nightmare, in a net game and while recording", () => {
  for (const launch of [{ skill: 5 }, { players: 2 }, { record: "mine" }] as Record<string, string | number>[]) {
    play("E1M1", { launch });
    type("iddqd");
    assert.equal(player.cheats, 0);
  }
});
