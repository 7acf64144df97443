import assert from "node:assert/strict";
import { bindings } from "../../../../native/engine/input/bindings.ts";
import { Action, Control } from "../../../../native/engine/input/controls.ts";
import { storeOptions } from "../../../../native/engine/settings/files.ts";
import { Option, options, setOption } from "../../../../native/engine/settings/options.ts";
import { bootEngine, freedoomPath } from "../../../support/engine.ts";
import { makeWad } from "../../../support/wads.ts";

const EDITION = makeWad([["DSMITH", "[options]\nscreen_size = 11\ngamma = 1\n[controls]\nA = Fire\nB = Use\n"]]);

function bootWith(text) {
  return bootEngine({
    files: [freedoomPath(1), EDITION],
    stored: new Map([["settings.ini", new TextEncoder().encode(text)]]),
  });
}

Deno.test("the player's settings lie over the edition's, however the file was saved", () => {
  for (
    const text of [
      "[options]\ngamma = 3\n[controls]\nA = Run, Confirm\nX =\n",
      "\ufeff[ Options ]\r\n  GAMMA=3 ; brighter\r\n\r\n[CONTROLS]\r\na\t= run confirm\r\nx=",
    ]
  ) {
    assert.deepEqual(bootWith(text).log, []);
    assert.deepEqual([options[Option.ScreenSize], options[Option.Gamma]], [11, 3]);
    assert.deepEqual([Control.A, Control.B, Control.X].map((control) => bindings[control]), [
      [Action.Run, Action.Confirm],
      [Action.Use],
      [],
    ]);
  }
});

Deno.test("a bad line is reported, and kept when options are stored", () => {
  const { log, stored } = bootWith("; mine\n[options]\ngamma = 2\ngama = 4\n[controls]\nA = Jump\n");
  assert.deepEqual(log, [
    'settings.ini:4: "gama = 4" is not understood, so it is ignored',
    'settings.ini:6: "A = Jump" is not understood, so it is ignored',
  ]);
  setOption(Option.Gamma, 0);
  storeOptions();
  const text = new TextDecoder().decode(stored.get("settings.ini"));
  assert.equal(text, "; mine\r\n[options]\r\ngamma = 0\r\ngama = 4\r\n[controls]\r\nA = Jump\r\n");
});
