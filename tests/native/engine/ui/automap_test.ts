import assert from "node:assert/strict";
import { session } from "../../../../native/engine/game/session.ts";
import { players, Power } from "../../../../native/engine/play/player.ts";
import { Weapon } from "../../../../native/engine/rules/arsenal.ts";
import { Option, options } from "../../../../native/engine/settings/options.ts";
import { seats } from "../../../../native/engine/ui/seat.ts";
import { Control, countOf, hold, look, play, press, rowsOf, runTics, showsAt, type } from "./support.ts";

const WALL = 176;
const map = () => rowsOf(look(), 8, 158);

function openMap(launch = {}) {
  play("MAP01", { launch });
  look();
  press(Control.Tab);
}

Deno.test("the automap shows what has been seen, around the player's arrow", () => {
  openMap();
  assert.ok(countOf(map(), WALL) > 20);
  assert.ok(countOf(rowsOf(look(), 80, 88), 209) > 0);
});

Deno.test("the automap has a status bar even when the view has none", () => {
  play("MAP01", { options: { screen_size: 11 } });
  assert.equal(showsAt(look(), "STTPRCNT", 90, 171), false);
  press(Control.Tab);
  assert.ok(showsAt(look(), "STTPRCNT", 90, 171));
});

Deno.test("a computer map adds the rest in grey", () => {
  openMap();
  assert.equal(countOf(map(), 99), 0);
  players[0].powers[Power.ComputerMap] = 1;
  assert.ok(countOf(map(), 99) > 1000);
});

Deno.test("the map cheat shows all lines, then things, then neither", () => {
  openMap();
  const seen = countOf(map(), WALL);
  type("iddt");
  assert.ok(countOf(map(), WALL) > seen * 5 && countOf(map(), 112) === 0);
  type("iddt");
  assert.ok(countOf(map(), 112) > 50);
  type("iddt");
  assert.ok(countOf(map(), WALL) < seen * 2);
});

Deno.test("zooming stops at its limits and leaves the view's size alone", () => {
  openMap();
  for (const control of [Control.Equal, Control.Minus]) {
    const start = map();
    hold(control, 300);
    const limit = map();
    hold(control, 10);
    assert.notDeepEqual(limit, start);
    assert.deepEqual(map(), limit);
  }
  assert.equal(options[Option.ScreenSize], 10);
});

Deno.test("out of follow mode, movement pans the map and not the player", () => {
  openMap();
  const start = map();
  const { x, y } = players[0].thing!;
  press(Control.KeyF);
  hold(Control.Up, 5);
  assert.deepEqual([players[0].thing!.x, players[0].thing!.y], [x, y]);
  assert.ok(countOf(rowsOf(look(), 100, 108), 209) > 0);
  press(Control.KeyF);
  assert.deepEqual(map(), start);
});

Deno.test("the whole map and the grid switch on and off again", () => {
  openMap();
  const start = map();
  for (const control of [Control.Digit0, Control.KeyG]) {
    press(control);
    assert.notDeepEqual(map(), start);
    press(control);
    assert.deepEqual(map(), start);
  }
});

Deno.test("the eleventh mark takes the place of the first, and marks can be cleared", () => {
  openMap();
  const start = map();
  type("mmmmmmmmmmf");
  hold(Control.Right, 10);
  type("m");
  const frame = look();
  assert.ok([159, 160].some((x) => [84, 85].some((y) => showsAt(frame, "AMMNUM0", x, y))));
  type("cf");
  assert.deepEqual(map(), start);
});

Deno.test("a partner shows on the map, but an opponent does not", () => {
  for (const deathmatch of [0, 1]) {
    openMap({ players: 2, deathmatch });
    hold(Control.Select, 1, 1);
    runTics(1);
    assert.equal(countOf(rowsOf(look(), 108, 160), 112) > 0, deathmatch === 0);
  }
});

Deno.test("a pad zooms the map without changing weapon", () => {
  openMap();
  type("idfa");
  const start = map();
  hold(Control.Y, 20);
  assert.notDeepEqual(map(), start);
  const closer = map();
  hold(Control.X, 20);
  assert.notDeepEqual(map(), closer);
  assert.deepEqual([players[0].weapon, players[0].nextWeapon], [Weapon.Pistol, Weapon.None]);
});

Deno.test("a pad's A and B mark and unmark a loose map, and are the game's while it follows", () => {
  openMap();
  const { automap } = seats[0];
  press(Control.A);
  assert.equal(automap.markCount, 0);
  press(Control.L);
  hold(Control.Right, 10);
  press(Control.A);
  assert.equal(automap.markCount, 1);
  assert.ok(automap.markX[0] > players[0].thing!.x >> 8);
  press(Control.B);
  assert.equal(automap.markCount, 0);
});

Deno.test("a pad pauses", () => {
  play("MAP01");
  press(Control.L3);
  assert.ok(session.paused);
});
