import assert from "node:assert/strict";
import { needsShared } from "../../../support/shared.ts";

const support = await import("./support.ts");
const { boot, choose, Control, FULL_TRAVEL, handheld, hold, isBlank, look, menu, Option, options, Page, part } =
  support;
const { play, players, press, runTics, seats, selectedLabel, tap, UNDRAWN } = support;
const { samplePack } = await import("../../../support/psx.ts");
const { password } = await import("../../../../native/engine/game/psx/password.ts");

const map = seats[0].automap;

function drag(...points) {
  for (const [x, y] of points) handheld.setStylus(true, x, y);
  handheld.setStylus(false, 0, 0);
  runTics(1);
}

/** Taps down the screen until a row is selected, and gives where that was. */
function select(label) {
  for (let y = 0; y < 218; y += 6) {
    const [page, before, cursors] = [menu.page(), options.slice(), menu.cursors.slice()];
    // With the cursor on the last row or the first, whichever is further, the tap cannot act.
    menu.cursors[page] = 0;
    if (y < 120) press(Control.Up);
    const parked = selectedLabel();
    tap(160, y);
    assert.deepEqual([menu.page(), options], [page, before], "a first tap only selects");
    if (selectedLabel() === label && parked !== label) return y + 4;
    menu.cursors.set(cursors);
  }
  assert.fail(`no tap selects ${label}`);
}

Deno.test("the stylus drags the automap pixel for pixel, and it comes back when the player walks", () => {
  play();
  const before = look().touch;
  drag([100, 100], [101, 101], [130, 120]);
  runTics(5);
  const area = { left: 165, right: 280, top: 10, bottom: 190 };
  assert.ok(!isBlank(part(before, area)));
  assert.deepEqual(part(look().touch, { left: 195, right: 310, top: 30, bottom: 210 }), part(before, area));
  hold(Control.Left, 3);
  assert.equal(map.isOnPlayer(), false);
  hold(Control.Up, 3);
  assert.equal(map.isOnPlayer(), true);
});

Deno.test("with A held, the D-pad moves the map and L and R zoom it, and the player does nothing", () => {
  play();
  const [{ thing, ammo }, scale] = [players[0], map.scale(240)];
  const state = () => [thing.x, thing.angle, ammo[0]];
  const before = state();
  handheld.setControl(0, Control.A, FULL_TRAVEL);
  runTics(12);
  hold(Control.Right, 5);
  assert.ok(map.centreX() > thing.x >> 8);
  hold(Control.R, 10);
  assert.ok(map.scale(240) > scale);
  hold(Control.L, 20);
  assert.ok(map.scale(240) < scale);
  assert.deepEqual(state(), before);
});

Deno.test("Automap, bound in a player's file, shows the whole level and takes no button from the game", () => {
  play({ card: { "control_bindings.ini": "Select = Automap" }, options: { control_scheme: 3 } });
  press(Control.Select);
  hold(Control.R, 10);
  assert.deepEqual([map.whole, players[0].ammo[0]], [true, 49]);
});

Deno.test("holding A on the move is not taken for a hold of the map", () => {
  play();
  handheld.setControl(0, Control.A, FULL_TRAVEL);
  handheld.setControl(0, Control.Up, FULL_TRAVEL);
  runTics(25);
  assert.ok(players[0].command.forward > 0);
});

Deno.test("a tap opens the menu at the title, a tap selects, a second acts, and the corner goes back", () => {
  boot();
  tap(160, 120);
  tap(160, select("Options"));
  assert.equal(menu.page(), Page.Options);
  tap(160, select("Screens"));
  tap(160, select("View"));
  assert.equal(options[Option.WideView], 0);
  tap(20, 230);
  assert.equal(menu.page(), Page.Options);
});

Deno.test("a gauge goes to where it is tapped, and options are stored", () => {
  const { stored } = play();
  press(Control.Start);
  choose("Options", "Sound Volume");
  tap(80 + 8 * 4 + 4, 85);
  press(Control.Start);
  assert.equal(new TextDecoder().decode(stored.get("settings.ini")), "[options]\r\nsound_volume = 3\r\n");
});

Deno.test("a PlayStation game's menus, choices and password take the stylus too", needsShared, async () => {
  boot({ files: [await samplePack("free-doom")] });
  while (!menu.isOpen()) tap(160, 120);
  const [y, skill] = [select("Difficulty"), menu.skill];
  tap(10, y);
  assert.equal(menu.skill, skill - 1);
  choose("Options", "Password");
  for (const x of [90, 90, 115, 115]) tap(x, 68);
  assert.deepEqual([...password.symbols.subarray(0, password.length)], [1, 2]);
  tap(20, 230);
  tap(20, 230);
  tap(160, y);
  handheld.setStylus(true, 160, y);
  runTics(1);
  assert.ok(isBlank(look().touch), "while it loads");
  runTics(10);
  const { left, right, touch, stereo } = look(1);
  assert.ok(stereo && !isBlank(touch) && ![left, right, touch].some((pixels) => pixels.includes(UNDRAWN)));
});
