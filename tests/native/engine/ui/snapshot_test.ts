import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { finale, Stage } from "../../../../native/engine/game/finale.ts";
import { Exit, level } from "../../../../native/engine/play/level.ts";
import {
  boot,
  Control,
  engine,
  exitLevel,
  hold,
  look,
  play,
  press,
  runTics,
  snapshot,
  type,
  waitForMelt,
} from "./support.ts";

const { A, Down, R } = Control;

/** The frames of a fixed stretch of play, which has presses for every kind of screen. */
function continuation() {
  return [Control.KeyD, Down, A, Control.KeyM, R, Control.Enter, A, A].map((control) => {
    hold(control, 2);
    runTics(4);
    return createHash("md5").update(look()).digest("hex");
  });
}

const MOMENTS: Record<string, () => void> = {
  "a menu": () => (boot(), press(A, A)),
  "a question": () => (play("E1M1"), press(Control.F7)),
  "the naming of a save": () => (play("E1M1"), press(Control.F2, Control.Enter), type("ab")),
  "the typing of a cheat": () => (play("E1M1"), type("iddq")),
  "the automap":
    () => (play("E1M1"), look(), type("idbeholda"), press(Control.Tab), type("fgm"), hold(Control.Equal, 9)),
  "a split screen": () => (play("E1M1", { launch: { players: 2 } }), hold(Control.Select, 1, 1)),
  "the tic before a melt": () => (play("E1M1"), level.exit = Exit.Normal),
  "a melt on a wide screen": () => (boot({}, 400, 240), press(A, A, A, A), runTics(9)),
  "a tally": () => (play("E2M1"), exitLevel(), runTics(50)),
  "the cast": () => {
    play("MAP30");
    exitLevel();
    while (finale.stage !== Stage.Cast) press(R);
    waitForMelt();
    runTics(60);
  },
};

for (const [moment, reach] of Object.entries(MOMENTS)) {
  Deno.test(`a snapshot taken in ${moment} continues with the same frames`, () => {
    reach();
    const taken = snapshot();
    const expected = continuation();
    assert.ok(engine.loadSnapshot(taken));
    assert.deepEqual(continuation(), expected);
  });
}
