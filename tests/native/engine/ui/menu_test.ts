import assert from "node:assert/strict";
import { host } from "../../../../native/engine/core/host.ts";
import { isUserGame } from "../../../../native/engine/game/flow.ts";
import { Phase, session } from "../../../../native/engine/game/session.ts";
import { Deathmatch, level, Skill, terms } from "../../../../native/engine/play/level.ts";
import { players } from "../../../../native/engine/play/player.ts";
import { saveTitle } from "../../../../native/engine/save/saves.ts";
import { Option, options } from "../../../../native/engine/settings/options.ts";
import {
  boot,
  Control,
  engine,
  freedoomPath,
  hold,
  look,
  play,
  press,
  runTics,
  showsAt,
  showsText,
  type,
  waitForMelt,
} from "./support.ts";

const { A, B, Up, Down, Left, Right, Start, Enter, Escape, F2, F3, F6, F9 } = Control;

Deno.test("any press on the title opens the main menu, and Back closes it", () => {
  boot();
  const title = look();
  assert.ok(showsAt(title, "TITLEPIC", 0, 0));
  press(Control.X);
  assert.ok(showsAt(look(), "M_NGAME", 97, 64));
  press(B);
  assert.deepEqual(look(), title);
});

Deno.test("moving the mouse does not open the menu", () => {
  boot();
  press(Control.MouseLeft);
  assert.equal(session.menuOpen, false);
});

Deno.test("a pad starts the episode and skill that it picks", () => {
  boot();
  press(A, A, Down, A, Down, A);
  assert.deepEqual([terms.episode, terms.map, terms.skill, session.menuOpen], [2, 1, Skill.Hard, false]);
  assert.ok(isUserGame());
});

Deno.test("a sequel has no episodes and no Read This", () => {
  boot({ files: [freedoomPath(2)], options: { split_screen: 0 } });
  press(A);
  assert.ok(showsAt(look(), "M_QUITG", 97, 72 + 4 * 16));
  press(A);
  assert.ok(showsAt(look(), "M_SKILL", 54, 38));
});

Deno.test("Nightmare starts only after a yes", () => {
  boot();
  press(A, A, A, Down, Down, A, Down, A);
  assert.equal(session.phase, Phase.Title);
  press(A, Control.KeyY);
  assert.equal(terms.skill, Skill.Nightmare);
  assert.ok(isUserGame());
});

Deno.test("the second pad can start a deathmatch for two", () => {
  boot({ files: [freedoomPath(2)] });
  for (const control of [A, Down, A, Up, A, A]) hold(control, 1, 1);
  assert.deepEqual([session.localPlayers, terms.deathmatch], [2, Deathmatch.Respawning]);
});

Deno.test("the game stands still behind the menu, and the press that closes it does not reach the player", () => {
  play("E1M1");
  press(Start);
  const time = level.time;
  hold(Up, 10);
  assert.equal(level.time, time);
  engine.setControl(0, B, engine.FULL_TRAVEL);
  engine.setControl(0, Up, 0);
  runTics(5);
  assert.ok(level.time > time);
  assert.equal(players[0].thing!.momentumX, 0);
});

Deno.test("options set with a pad apply at once, stop at their ends, and outlive a reboot", () => {
  const { stored } = boot();
  press(A, Down, Down, A, Down, A, Down, Right, Down, Right, Right, Right, Down, Left, Start);
  const chosen = () =>
    [Option.Messages, Option.LowDetail, Option.ScreenSize, Option.MouseSensitivity].map((o) => options[o]);
  assert.deepEqual(chosen(), [0, 1, 11, 4]);
  boot({ stored });
  assert.deepEqual(chosen(), [0, 1, 11, 4]);
});

Deno.test("hot keys change options and say so, even with messages off", () => {
  play("E1M1");
  press(Control.F8);
  assert.ok(showsText(look(), "Messages are hidden."));
  press(Control.F11, Control.Minus);
  assert.deepEqual([options[Option.Gamma], options[Option.ScreenSize]], [1, 9]);
});

Deno.test("a letter moves to the next row that starts with it", () => {
  boot();
  press(Escape, Control.KeyL, Enter);
  assert.ok(showsAt(look(), "M_LOADG", 72, 28));
});

Deno.test("help covers the screen until a press", () => {
  play("MAP01");
  press(Control.F1);
  assert.ok(showsAt(look(), "HELP", 0, 0, 160));
  press(Enter);
  assert.equal(session.menuOpen, false);
});

Deno.test("quitting asks first, and stores an option that has just been changed", () => {
  const { stored } = boot();
  press(Control.F10, Control.KeyN);
  assert.equal(engine.finished(), false);
  press(A, Down, Down, A, Down, A, B, Up, Up, Up, A, A);
  assert.ok(engine.finished());
  assert.match(new TextDecoder().decode(stored.get("settings.ini")), /messages = 0/);
});

Deno.test("End Game goes back to the title", () => {
  play("E1M1");
  press(Control.F7, Enter);
  waitForMelt();
  assert.ok(showsAt(look(), "TITLEPIC", 0, 0));
});

Deno.test("a pad alone saves under the map's name, and loads after a reboot", () => {
  const { stored } = play("MAP02");
  hold(Up, 10);
  press(Start, Up, Up, A, Down, A);
  assert.match(saveTitle(1), /^MAP02: /);
  const { x, y } = players[0].thing!;
  boot({ files: [freedoomPath(2)], stored });
  press(A, Down, Down, Down, A, Down, A);
  assert.equal(terms.map, 2);
  assert.ok(Math.hypot(players[0].thing!.x - x, players[0].thing!.y - y) < 20 << 16);
});

Deno.test("a pad is asked before it saves over a game", () => {
  const { stored } = play("MAP01");
  press(Start, Up, Up, A, A);
  const first = stored.get("save1.dsav");
  press(Start, A, A);
  assert.ok(showsText(look(), "Save over this one?"));
  press(B);
  assert.equal(stored.get("save1.dsav"), first);
  press(A, A);
  assert.notDeepEqual(stored.get("save1.dsav"), first);
});

Deno.test("typing replaces the suggested name, up to what its slot can show", () => {
  play("E1M1");
  press(F2, Enter);
  type("was 2x");
  press(Control.Backspace, Enter);
  assert.equal(saveTitle(0), "WAS 2");
  press(F2, Enter);
  type("i".repeat(30));
  press(Enter);
  assert.equal(saveTitle(0), "WAS 2".padEnd(23, "I"));
});

Deno.test("Escape while naming saves nothing", () => {
  play("E1M1");
  press(F2, Enter, Control.KeyA, Escape);
  assert.deepEqual([saveTitle(0), session.menuOpen], ["", true]);
});

Deno.test("a quick save keeps a typed name, but follows the map if it was named after one", () => {
  play("E1M1");
  press(F6, Enter, Enter);
  type("idclev12");
  waitForMelt();
  press(F6, Enter);
  assert.match(saveTitle(0), /^.1M2/);
  press(F2, Enter, Control.KeyZ, Enter);
  type("idclev13");
  waitForMelt();
  press(F6, Enter);
  assert.equal(saveTitle(0), "Z");
});

Deno.test("quick load returns to the last slot used", () => {
  play("E1M1");
  press(F2, Control.ArrowDown, Enter, Enter);
  players[0].health = 12;
  press(F9, Control.KeyY);
  assert.equal(players[0].health, 100);
});

Deno.test("a damaged save is refused on the screen, and the game goes on", () => {
  const { stored } = play("E1M1");
  press(F2, Enter, Enter);
  stored.get("save1.dsav")![60] ^= 1;
  press(F3, Enter);
  assert.ok(showsText(look(), "That saved game is damaged."));
  press(Enter, Escape, F2, Enter, Enter);
  assert.match(saveTitle(0), /^.1M1/);
});

Deno.test("a save that cannot be written is refused on the screen", () => {
  play("E1M1");
  host.store = () => false;
  press(F2, Enter, Enter);
  assert.ok(showsText(look(), "The game could not be saved."));
});

Deno.test("saving with no game is refused in lines that fit the screen", () => {
  boot();
  press(F2);
  assert.ok(showsText(look(), "Start a game first."));
  assert.ok(showsText(look(), "to save."));
});
