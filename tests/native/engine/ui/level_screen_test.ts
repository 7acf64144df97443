import assert from "node:assert/strict";
import { session } from "../../../../native/engine/game/session.ts";
import { Key, players, Power } from "../../../../native/engine/play/player.ts";
import { halves, wholeScreen } from "../../../../native/engine/render/screen.ts";
import { Ammo } from "../../../../native/engine/rules/arsenal.ts";
import { FACE_NAMES } from "../../../../native/engine/ui/face.ts";
import { seats } from "../../../../native/engine/ui/seat.ts";
import { Control, countOf, hold, look, play, press, rowsOf, runTics, showsAt, showsText } from "./support.ts";

const [player, second] = players;
const face = () => FACE_NAMES[seats[0].face.portrait];

Deno.test("the status bar follows each value that it shows", () => {
  play("E1M1");
  const changes: [() => void, string, number, number][] = [
    [() => player.health = 87, "STTNUM7", 77, 171],
    [() => player.armor = 6, "STTNUM6", 208, 171],
    [() => player.ammo[Ammo.Bullets] = 4, "STTNUM4", 31, 171],
    [() => player.ammo[Ammo.Cells] = 9, "STYSNUM9", 284, 191],
    [() => player.backpack = true, "STYSNUM4", 302, 173],
    [() => player.weapons |= 4, "STYSNUM3", 123, 172],
    [() => player.keys = Key.RedCard, "STKEYS2", 239, 191],
    [() => player.keys |= Key.RedSkull, "STKEYS5", 239, 191],
  ];
  for (const [change, ...picture] of changes) {
    assert.equal(showsAt(look(), ...picture), false, picture[0]);
    change();
    assert.ok(showsAt(look(), ...picture), picture[0]);
  }
});

Deno.test("every pixel is drawn, at any size of screen and view", () => {
  for (const [width, height] of [[320, 200], [400, 240], [427, 241], [200, 320], [64, 64], [1000, 200]]) {
    for (const how of [{ options: { screen_size: 5 } }, { launch: { players: 2 } }]) {
      play("MAP01", how, width, height);
      for (const control of [Control.X, Control.Tab, Control.F1]) {
        press(control);
        assert.deepEqual(look(1), look(2), `${width}x${height}`);
      }
    }
  }
});

Deno.test("the status bar at 640x400 is the original's, doubled", () => {
  play("E1M1");
  const small = rowsOf(look(), 168, 200);
  play("E1M1", {}, 640, 400);
  assert.ok(
    rowsOf(look(), 336, 400).every((pixel, at) => pixel === small[Math.floor(at / 1280) * 320 + (at % 640 >> 1)]),
  );
});

Deno.test("the face grins at a new weapon, looks towards an attacker, and dies", () => {
  play("E1M1", { launch: { players: 2 } });
  Object.assign(player, { weapons: player.weapons | 4, pickupFlash: 6 });
  runTics(1);
  assert.equal(face(), "STFEVL0");
  runTics(71);
  assert.match(face(), /^STFST0/);
  const self = Object.assign(player.thing!, { angle: 0 });
  for (const [side, expected] of [[1, "STFTL20"], [-1, "STFTR20"]] as const) {
    Object.assign(second.thing!, { x: self.x, y: self.y + side * (64 << 16) });
    Object.assign(player, { health: 50, painFlash: 10, attacker: second.thing });
    runTics(1);
    assert.equal(face(), expected);
  }
  player.health = 0;
  runTics(1);
  assert.equal(face(), "STFDEAD0");
});

Deno.test("the face snarls after two seconds of fire", () => {
  play("MAP01");
  runTics(20);
  hold(Control.R, 60);
  assert.match(face(), /^STFST/);
  runTics(30);
  hold(Control.R, 80);
  assert.match(face(), /^STFKILL/);
});

Deno.test("a message shows for four seconds, and can be called back", () => {
  play("MAP01");
  player.message = "Hello";
  runTics(140);
  assert.ok(showsText(look(), "Hello"));
  runTics(1);
  assert.equal(showsText(look(), "Hello"), false);
  press(Control.Enter);
  assert.ok(showsText(look(), "Hello"));
});

Deno.test("messages that are switched off do not show", () => {
  play("MAP01", { options: { messages: 0 } });
  player.message = "Hello";
  runTics(1);
  assert.equal(showsText(look(), "Hello"), false);
});

Deno.test("pain outranks a pickup, which outranks the suit", () => {
  play("MAP01");
  const palette = () => (look(), wholeScreen.palette);
  player.powers[Power.RadiationSuit] = 1000;
  assert.equal(palette(), 13);
  player.pickupFlash = 6;
  assert.equal(palette(), 10);
  player.painFlash = 100;
  assert.equal(palette(), 8);
  press(Control.F1);
  assert.equal(palette(), 0);
});

Deno.test("the pause sign stands at the top of the view", () => {
  play("MAP01", { options: { screen_size: 7 } });
  press(Control.Pause);
  assert.ok(session.paused && showsAt(look(), "M_PAUSE", 126, 32));
});

Deno.test("each half of a split screen has its own numbers, message, tint and automap", () => {
  play("MAP01", { launch: { players: 2 } });
  runTics(20);
  const before = look();
  Object.assign(second, { health: 37, painFlash: 20, message: "Only for two" });
  hold(Control.Select, 1, 1);
  const after = look();
  assert.deepEqual(rowsOf(after, 0, 8), rowsOf(before, 0, 8));
  assert.ok(showsText(after, "Only for two") && showsAt(after, "STTNUM7", 39, 182));
  assert.deepEqual(halves.map((half) => half.palette), [0, 4]);
  assert.ok(countOf(rowsOf(after, 100, 200), 0) > 28000 && countOf(rowsOf(after, 0, 100), 0) < 8000);
});
