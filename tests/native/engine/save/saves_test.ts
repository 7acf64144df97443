import assert from "node:assert/strict";
import { host } from "../../../../native/engine/core/host.ts";
import { traceLine } from "../../../../native/engine/game/trace.ts";
import { lines, sides } from "../../../../native/engine/data/geometry.ts";
import { textureNames } from "../../../../native/engine/data/textures.ts";
import { SAVED_WORDS, things } from "../../../../native/engine/play/thing.ts";
import { Archive } from "../../../../native/engine/save/archive.ts";
import { encodeSave, loadGame, saveGame, saveTitle } from "../../../../native/engine/save/saves.ts";
import { bootEngine, engine, freedoomPath, hold, runTics } from "../../../support/engine.ts";
import { makeMap, makeWad } from "../../../support/wads.ts";

const { Control } = engine;

function fight() {
  hold(Control.ArrowUp, 40);
  hold(Control.ControlLeft, 60);
}

Deno.test("play continues exactly from a save that another run loads", () => {
  const { stored } = bootEngine({ launch: { warp: "E1M1", trace_every: 1 } });
  fight();
  assert.equal(saveGame(2, "after the first fight"), "");
  fight();
  const expected = traceLine();

  bootEngine({ stored, launch: { trace_every: 1 } });
  assert.deepEqual([saveTitle(1), saveTitle(2)], ["", "after the first fight"]);
  assert.equal(loadGame(2), "");
  fight();
  assert.equal(traceLine(), expected);
});

Deno.test("a save holds only what has changed", () => {
  const sizes = [];
  for (const phase of [1, 2]) {
    for (const demo of ["DEMO1", "DEMO2", "DEMO3", "DEMO4"]) {
      bootEngine({ files: [freedoomPath(phase)], launch: { demo, trace_every: 1e6 } });
      assert.ok(encodeSave("").length < 150);
      runTics(1100);
      sizes.push(encodeSave("").length);
    }
  }
  assert.ok(Math.max(...sizes) < 8192, `${sizes}`);
});

Deno.test("a thrown switch is saved, and a load puts one thrown since back", () => {
  const map = makeWad(makeMap({ size: 128, rooms: [{ east: { special: 138, texture: "SW1COMP" } }] }));
  const face = () => textureNames.names[sides.middle[lines.frontSide[lines.count - 1]]];
  bootEngine({ files: [freedoomPath(1), map], launch: { warp: "E1M1", trace_every: 1 } });
  hold(Control.ArrowUp, 30);
  saveGame(0, "before");
  hold(Control.Space);
  saveGame(1, "after");
  loadGame(0);
  assert.equal(face(), "SW1COMP");
  loadGame(1);
  assert.equal(face(), "SW2COMP");
  runTics(35);
  assert.equal(face(), "SW1COMP");
});

Deno.test("a failed write is reported, and the earlier save still loads", () => {
  bootEngine({ launch: { warp: "E1M1" } });
  saveGame(0, "first");
  host.store = () => false;
  assert.match(saveGame(0, "second"), /could not be saved/);
  assert.equal(saveTitle(0), "first");
  assert.equal(loadGame(0), "");
});

Deno.test("a damaged or foreign save is refused in words, and the game goes on untouched", () => {
  const made = (boot) => {
    const { stored } = bootEngine(boot);
    saveGame(0, "x");
    return stored.get("save1.dsav");
  };
  const otherGame = made({ files: [freedoomPath(2)], launch: { warp: "MAP01" } });
  const otherAddOns = made({ files: [freedoomPath(1), makeWad(makeMap())], launch: { warp: "E1M1" } });
  const good = made({ launch: { warp: "E1M1" } });
  const { stored } = bootEngine({ launch: { warp: "E1M2" } });
  runTics(20);
  const before = traceLine();
  for (
    const [bytes, words] of [
      [otherGame, /another game/],
      [otherAddOns, /other add-ons/],
      [good.with(30, good[30] ^ 4), /damaged/],
      [good.subarray(0, -1), /damaged/],
      [good.with(4, 2), /newer version/],
      [new TextEncoder().encode("E1M1 version 109 and so on"), /not a saved game/],
    ]
  ) {
    stored.set("save1.dsav", bytes);
    assert.match(loadGame(0), words);
  }
  assert.match(loadGame(1), /no game saved/);
  assert.equal(traceLine(), before);
});

Deno.test("a free slot takes as many words as a thing, so that those after it keep their places", () => {
  bootEngine({ launch: { warp: "E1M1" } });
  const archive = new Archive();
  archive.startWriting(false);
  things[0].describe(archive);
  assert.equal(archive.length, SAVED_WORDS);
});
