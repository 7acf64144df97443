// The menus of the shareware and registered games, on copies of Freedoom that have lost the later episodes.
import assert from "node:assert/strict";
import { isUserGame } from "../../../../native/engine/game/flow.ts";
import { session } from "../../../../native/engine/game/session.ts";
import { terms } from "../../../../native/engine/play/level.ts";
import { wadBytes } from "../../../support/engine.ts";
import { addOn, pictureOf } from "./made_up.ts";
import { boot, Control, countOf, freedoomPath, look, press, showsAt, showsText } from "./support.ts";

const { A, Up, Down } = Control;

/** Its ordering page has colour 5, and its help page 6. */
function bootWithEpisodes(count: number) {
  const game = wadBytes(freedoomPath(1)).slice();
  const view = new DataView(game.buffer);
  for (let lump = 0, at = view.getInt32(8, true) + 8; lump < view.getInt32(4, true); lump++, at += 16) {
    const episode = /^E(\d)M\d\0/.exec(String.fromCharCode(...game.subarray(at, at + 5)))?.[1];
    if (Number(episode) > count) game[at] = "X".charCodeAt(0);
  }
  boot({ files: [game, addOn({ HELP2: pictureOf(320, 200, 5), HELP1: pictureOf(320, 200, 6) })] });
}

Deno.test("the shareware and registered games list three episodes, and Ultimate Doom four", () => {
  for (const count of [1, 3, 4]) {
    bootWithEpisodes(count);
    press(A, A);
    assert.deepEqual([showsAt(look(), "M_EPI3", 48, 95), showsAt(look(), "M_EPI4", 48, 111)], [true, count === 4]);
  }
});

Deno.test("the shareware game refuses its second episode and starts its first", () => {
  bootWithEpisodes(1);
  press(A, A, Down, A);
  assert.ok(showsText(look(), "only with the full game") && !isUserGame());
  press(A, Up, A, A);
  assert.deepEqual([isUserGame(), terms.episode], [true, 1]);
});

Deno.test("the registered game's cursor wraps round to its third episode, which starts", () => {
  bootWithEpisodes(3);
  press(A, A, Up, A, A);
  assert.deepEqual([isUserGame(), terms.episode], [true, 3]);
});

Deno.test("Read This begins with the ordering page, except in Ultimate Doom", () => {
  for (const [count, pages] of [[1, [5, 6]], [3, [5, 6]], [4, [6]]] as const) {
    bootWithEpisodes(count);
    press(A, Up, Up, A);
    for (const colour of pages) {
      assert.ok(countOf(look(), colour) > 60000);
      press(A);
    }
    assert.ok(session.menuOpen && showsAt(look(), "M_NGAME", 97, 64));
  }
});
