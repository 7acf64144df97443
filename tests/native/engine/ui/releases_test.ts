// The pictures of other releases of the game, and of incomplete ones.
import assert from "node:assert/strict";
import { addOn, bareGame, pictureOf } from "./made_up.ts";
import { boot, Control, countOf, exitLevel, look, play, press, rowsOf, runTics } from "./support.ts";

const { A, Down } = Control;
const LETTERING = 9;
/** Its middle 320 columns have colour 2. */
const wide = (height: number, left = 0) => pictureOf(426, height, (x) => x < 53 ? 1 : x < 373 ? 2 : 3, left);

Deno.test("the BFG Edition's title is its DMENUPIC", () => {
  boot({ files: [bareGame({ DMENUPIC: pictureOf(320, 200, 5) })] });
  assert.equal(countOf(look(), 5), 64000);
});

Deno.test("an add-on's title wins over the BFG Edition's", () => {
  boot({ files: [bareGame({ DMENUPIC: pictureOf(320, 200, 5) }), addOn({ TITLEPIC: pictureOf(320, 200, 6) })] });
  assert.equal(countOf(look(), 6), 64000);
});

Deno.test("the BFG Edition's repurposed labels give way to words, unless an add-on has its own", () => {
  const game = bareGame({
    DMENUPIC: pictureOf(320, 200, 5),
    M_GDHIGH: pictureOf(60, 15, 7),
    M_SCRNSZ: pictureOf(90, 15, 7),
  });
  boot({ files: [game] });
  press(A, Down, Down, A);
  assert.equal(countOf(look(), 7), 0);
  assert.equal(look()[75 * 320 + 236], LETTERING);
  boot({ files: [game, addOn({ M_GDHIGH: pictureOf(60, 15, 8) })] });
  press(A, Down, Down, A);
  assert.equal(countOf(look(), 8), 60 * 15);
});

Deno.test("a setting's picture that would run off the screen gives way to words, and a row's is clipped", () => {
  boot({ files: [bareGame({ M_GDHIGH: pictureOf(200, 15, 7), M_ENDGAM: pictureOf(400, 15, 8) })] });
  press(A, Down, Down, A);
  assert.deepEqual([countOf(look(), 7), countOf(look(), 8)], [0, 260 * 15]);
});

Deno.test("a game with no pictures at all, or junk for them, still has menus in words", () => {
  boot({ files: [bareGame({ TITLEPIC: [137, 80, 78, 71, 13, 10, 26, 10, 0], M_NGAME: [1] })] });
  assert.equal(countOf(look(), 0), 64000);
  press(A);
  assert.equal(look()[75 * 320 + 98], LETTERING);
});

Deno.test("a 426-wide title is centred and cropped, whatever its offset", () => {
  for (const left of [0, 53]) {
    boot({ files: [bareGame({ TITLEPIC: wide(200, left) })] });
    assert.equal(countOf(look(), 2), 64000);
  }
});

Deno.test("a wide screen shows more of a 426-wide title", () => {
  boot({ files: [bareGame({ TITLEPIC: wide(200) })] }, 400, 240);
  assert.deepEqual([1, 2, 3].map((colour) => countOf(look(), colour) / 240), [40, 320, 40]);
});

Deno.test("wide status bars, help pages and tallies are centred too", () => {
  play("MAP01", { files: [addOn({ STBAR: wide(32), HELP: wide(200), INTERPIC: wide(200) })] });
  const ends = (row: number) => [look()[row * 320], look()[row * 320 + 319]];
  assert.deepEqual(ends(199), [2, 2]);
  press(Control.F1);
  assert.deepEqual(ends(0), [2, 2]);
  press(A);
  exitLevel();
  assert.deepEqual(ends(100), [2, 2]);
});

Deno.test("a scroll of wide pictures starts and ends on their middles", () => {
  const story = [...new TextEncoder().encode("[STRINGS]\nE3TEXT = a\n")];
  play("E3M8", { files: [addOn({ PFUB1: wide(200), PFUB2: wide(200), DEHACKED: story })] });
  exitLevel();
  runTics(400);
  assert.equal(countOf(look(), 2), 64000);
  runTics(450);
  assert.ok(countOf(look(), 1) > 0 && countOf(look(), 3) > 0);
  runTics(400);
  assert.equal(countOf(look(), 2), 64000);
});

Deno.test("a level with no picture of its name is named in words", () => {
  play("MAP01", { files: [addOn({ INTERPIC: pictureOf(320, 200, 5), CWILV00: [0] })] });
  exitLevel();
  assert.ok(countOf(rowsOf(look(), 2, 16), 5) < 14 * 320 - 300);
});
