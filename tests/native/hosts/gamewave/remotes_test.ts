import assert from "node:assert/strict";
import { resetBindings } from "../../../../native/engine/input/bindings.ts";
import { Action } from "../../../../native/engine/input/controls.ts";
import { endInputTic, isHeld, presses, resetInput } from "../../../../native/engine/input/input.ts";
import { time } from "../../../../native/hosts/gamewave/console.ts";
import { openRemotes, readRemotes } from "../../../../native/hosts/gamewave/remotes.ts";
import { Key } from "../../../../targets/gamewave/console/libraries/remotes.ts";
import { connect } from "./support.ts";

function start(model) {
  const { remotes } = connect([], model);
  resetBindings();
  resetInput();
  openRemotes();
  return remotes;
}

/** A character a frame: P for a new press, # while the action is held, and a dot otherwise. */
function watch(action, frames, frameMs = 50, device = 0) {
  return Array.from({ length: frames }, () => {
    time.Sleep(frameMs);
    readRemotes(time.GetRealTime());
    const mark = !isHeld(device, action) ? "." : presses.length > 0 ? "P" : "#";
    endInputTic();
    return mark;
  }).join("");
}

Deno.test("repeated presses are one hold, which ends soon after they do", () => {
  start().press(Key.Up, 1, 400);
  assert.equal(watch(Action.Forward, 13), "P##########..");
});

Deno.test("a remote that does not repeat gives a short step", () => {
  start({ repeatMs: Infinity }).press(Key.Up, 1, 400);
  assert.equal(watch(Action.Forward, 6), "P##...");
});

Deno.test("at a frame a second, a tap still acts, and the next is a new press", () => {
  const remotes = start();
  remotes.press(Key.Select);
  assert.equal(watch(Action.Fire, 1, 1000), "P");
  remotes.press(Key.Select, 1, 2500);
  assert.equal(watch(Action.Fire, 4, 1000), "P##.");
});

Deno.test("strafe waits for an arrow, and lasts as long as the arrow does", () => {
  const remotes = start();
  remotes.press(Key.B);
  assert.equal(watch(Action.Strafe, 3, 100), "P##");
  remotes.press(Key.Left, 1, 1000);
  assert.equal(watch(Action.Strafe, 13, 100), "P##########..");
});

Deno.test("the second remote is the second device, and any other the first", () => {
  const remotes = start();
  for (const [remote, expected] of [[2, [false, true]], [1, [true, false]], [5, [true, false]]]) {
    remotes.press(Key.A, remote);
    watch(Action.Use, 1, 1000);
    assert.deepEqual([0, 1].map((device) => isHeld(device, Action.Use)), expected);
  }
});
