// Tallies, finales and the melt between scenes.
import assert from "node:assert/strict";
import { finale, Stage } from "../../../../native/engine/game/finale.ts";
import { Exit, level } from "../../../../native/engine/play/level.ts";
import { players } from "../../../../native/engine/play/player.ts";
import { text } from "../../../../native/engine/rules/texts.ts";
import { isWiping } from "../../../../native/engine/ui/ui.ts";
import { addOn, pictureOf } from "./made_up.ts";
import {
  boot,
  Control,
  countOf,
  exitLevel,
  look,
  play,
  press,
  rowsOf,
  runTics,
  showsAt,
  showsText,
  waitForMelt,
} from "./support.ts";

/** Skips the counting. */
const FIRE = Control.R;

function reachPicture() {
  exitLevel();
  while (finale.stage === Stage.Text) runTics(1);
  waitForMelt();
}

Deno.test("a melt starts from the last frame, holds the game, and ends within a second and a half", () => {
  boot();
  press(Control.A, Control.A, Control.A);
  const menu = look();
  press(Control.A);
  // Only the strips that started at once have moved.
  assert.ok(look().filter((pixel, at) => pixel === menu[at]).length > 50000);
  const time = level.time;
  runTics(20);
  assert.ok(isWiping() && level.time === time);
  assert.ok(look().filter((pixel, at) => pixel === menu[at]).length < 20000);
  runTics(25);
  assert.equal(isWiping(), false);
});

Deno.test("one player's tally shows their shares and times", () => {
  play("MAP01");
  Object.assign(level, { killTotal: 100, time: 35 * 125 });
  players[0].kills = 47;
  exitLevel();
  assert.equal(showsAt(look(), "WIPCNT", 270, 50), false);
  press(FIRE);
  const frame = look();
  assert.ok(showsAt(frame, "WIOSTK", 50, 50) && showsAt(frame, "WIPCNT", 270, 50) && showsAt(frame, "WIPAR", 176, 168));
  const along = (name: string, y: number) =>
    Array.from({ length: 320 }, (_, x) => x).findLast((x) => showsAt(frame, name, x, y))!;
  assert.ok(along("WINUM4", 50) < along("WINUM7", 50));
  assert.ok(along("WINUM2", 168) < along("WINUM5", 168));
});

Deno.test("a team's tally and a deathmatch's have a line for each player", () => {
  const digits = Object.fromEntries(
    Array.from({ length: 10 }, (_, digit) => [`WINUM${digit}`, pictureOf(10, 10, 240 + digit)]),
  );
  const files = [addOn({ ...digits, INTERPIC: pictureOf(320, 200, 5) })];
  const sevensIn = (top: number, bottom: number) => countOf(rowsOf(look(), top, bottom), 247) / 100;
  for (const deathmatch of [0, 1]) {
    play("MAP01", { files, launch: { players: 2, deathmatch } });
    level.itemTotal = 100;
    players[1].items = 7;
    players[1].frags[0] = 7;
    exitLevel();
    press(FIRE);
    assert.deepEqual([sevensIn(70, 95), sevensIn(100, 130)], [0, 2]);
  }
});

Deno.test("an episode's map marks the levels done, points to the next and moves", () => {
  const [splat, pointer, first, second] = [240, 241, 242, 243];
  const pictures = addOn({
    WIMAP0: pictureOf(320, 200, 5),
    WISPLAT: pictureOf(2, 2, splat),
    WIURH0: pictureOf(300, 2, 0),
    WIURH1: pictureOf(2, 2, pointer),
    WIA00000: pictureOf(2, 2, first),
    WIA00001: pictureOf(2, 2, second),
  });
  play("E1M2", { files: [pictures] });
  exitLevel();
  const seen = new Set(Array.from({ length: 3 }, () => (runTics(11), look()[104 * 320 + 224])));
  assert.ok(seen.has(first) && seen.has(second));
  press(FIRE, FIRE);
  const frame = look();
  assert.deepEqual([frame[164 * 320 + 185], frame[143 * 320 + 148], frame[122 * 320 + 69]], [splat, splat, pointer]);
});

Deno.test("the second episode's map shows the secret level only on the way there", () => {
  play("E2M5", { files: [addOn({ WIMAP1: pictureOf(320, 200, 5), WIA10702: pictureOf(2, 2, 240) })] });
  exitLevel(Exit.Secret);
  runTics(40);
  assert.equal(look()[144 * 320 + 192], 5);
  press(FIRE, FIRE);
  runTics(30);
  assert.equal(look()[144 * 320 + 192], 240);
});

Deno.test("the story is typed out, and then each episode has its picture", () => {
  for (const [map, picture] of [["E1M8", "CREDIT"], ["E2M8", "VICTORY2"], ["E4M8", "ENDPIC"]]) {
    play(map);
    exitLevel();
    const opening = finale.text.slice(0, 12);
    assert.equal(showsText(look(), opening), false);
    runTics(50);
    assert.ok(showsText(look(), opening));
    reachPicture();
    assert.ok(showsAt(look(), picture, 0, 0), picture);
  }
});

Deno.test("the third episode scrolls at half a pixel a tic, and then shows its sign", () => {
  play("E3M8");
  reachPicture();
  runTics(430 - finale.tics);
  assert.ok(showsAt(look(), "PFUB1", 100, 0) && showsAt(look(), "PFUB2", -220, 0));
  runTics(800);
  assert.ok(showsAt(look(), "END6", 108, 68));
});

Deno.test("each of the cast moves, and dies at a press, until the first comes round again", () => {
  play("MAP30");
  exitLevel();
  while (finale.stage !== Stage.Cast) press(FIRE);
  waitForMelt();
  const order =
    "ZOMBIE SHOTGUN HEAVY IMP DEMON LOST CACO HELL BARON ARACH PAIN REVEN MANCU ARCH SPIDER CYBER HERO ZOMBIE";
  for (const key of order.split(" ")) {
    runTics(200);
    const frames = new Set(Array.from({ length: 12 }, () => (runTics(7), rowsOf(look(), 120, 160).join())));
    assert.ok(frames.size > 1 && showsText(look(), text(`CC_${key}`)), key);
    press(Control.X);
  }
});
