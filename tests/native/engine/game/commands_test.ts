import assert from "node:assert/strict";
import { session } from "../../../../native/engine/game/session.ts";
import { traceLine } from "../../../../native/engine/game/trace.ts";
import { giveArsenal } from "../../../../native/engine/play/cheats.ts";
import { level } from "../../../../native/engine/play/level.ts";
import { players } from "../../../../native/engine/play/player.ts";
import { Weapon } from "../../../../native/engine/rules/arsenal.ts";
import { endGame } from "../../../../native/engine/game/flow.ts";
import { bootEngine, engine, freedoomPath, hold, runTics } from "../../../support/engine.ts";
import { makeMap, makeWad } from "../../../support/wads.ts";

const { Control, FULL_TRAVEL } = engine;
const { command } = players[0];

function start(launch = {}, options = {}) {
  return bootEngine({
    files: [freedoomPath(2), makeWad(makeMap({ name: "MAP01" }))],
    launch: { warp: "MAP01", ...launch },
    options,
  });
}

Deno.test("buttons walk, run and turn at the original's speeds", () => {
  start();
  engine.setControl(0, Control.KeyW, FULL_TRAVEL);
  engine.setControl(0, Control.ArrowLeft, FULL_TRAVEL);
  runTics(1);
  assert.deepEqual([command.forward, command.turn], [25, 320]);
  engine.setControl(0, Control.ShiftLeft, FULL_TRAVEL);
  engine.setControl(0, Control.KeyD, FULL_TRAVEL);
  runTics(6);
  assert.deepEqual([command.forward, command.sideways, command.turn], [50, 40, 1280]);
});

Deno.test("a stick at rest off centre does nothing, and half its travel is less than half speed", () => {
  start();
  const forwardAt = (travel) => {
    engine.setControl(0, Control.LeftStickUp, travel);
    runTics(1);
    return command.forward;
  };
  assert.deepEqual([3000, 16384, FULL_TRAVEL].map(forwardAt), [0, 10, 25]);
});

Deno.test("a press that is over before the next tic still acts, once", () => {
  start();
  engine.setControl(0, Control.ControlLeft, FULL_TRAVEL);
  engine.setControl(0, Control.ControlLeft, 0);
  const buttons = [1, 2].map(() => (runTics(1), command.buttons));
  assert.deepEqual(buttons, [1, 0]);
});

Deno.test("no mouse motion is lost, however slow", () => {
  start({}, { mouse_sensitivity: 2 });
  for (let tic = 0; tic < 10; tic++) {
    engine.setControl(0, Control.MouseLeft, 1);
    runTics(1);
  }
  assert.equal(players[0].thing.angle >> 16, 56);
});

Deno.test("next weapon goes round all that a command can name", () => {
  start();
  giveArsenal(players[0], false);
  const seen = Array.from({ length: 7 }, () => {
    hold(Control.Y);
    runTics(40);
    return Weapon[players[0].weapon];
  });
  assert.deepEqual(seen, ["SuperShotgun", "Chaingun", "RocketLauncher", "PlasmaGun", "Bfg", "Chainsaw", "Pistol"]);
});

Deno.test("the second device moves the second player", () => {
  start({ players: 2 });
  hold(Control.Up, 10, 1);
  assert.deepEqual(players.slice(0, 2).map(({ thing }) => thing.x > 48 << 16), [false, true]);
});

Deno.test("pause stops the level's time", () => {
  start();
  hold(Control.Pause);
  runTics(10);
  assert.deepEqual([session.paused, level.time], [true, 0]);
});

Deno.test("the same tics run at any frame rate", () => {
  for (const rate of [30, 35, 60, 144, 240]) {
    start();
    for (let frame = 0; frame < 3 * rate; frame++) engine.advance(1, rate);
    assert.equal(level.time, 105);
  }
});

Deno.test("a recorded demo plays back to the same end", () => {
  const { stored } = bootEngine({ launch: { record: "mine.lmp", skill: 4 } });
  hold(Control.ArrowUp, 50);
  engine.setControl(0, Control.MouseRight, 333);
  hold(Control.ControlLeft, 50);
  const end = traceLine();
  endGame();
  const { log } = bootEngine({ stored, launch: { demo: "mine.lmp", trace_every: 1000 } });
  runTics(1000);
  assert.deepEqual(log, [`trace ${end}`]);
});
