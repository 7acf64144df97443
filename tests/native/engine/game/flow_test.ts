import assert from "node:assert/strict";
import { demo } from "../../../../native/engine/game/demo.ts";
import { Phase, session } from "../../../../native/engine/game/session.ts";
import { bootEngine, freedoomPath, runTics } from "../../../support/engine.ts";
import { makeDemo, makeWad } from "../../../support/wads.ts";

Deno.test("title pages and demos take turns, passing over a demo of another version", () => {
  const short = makeDemo([[5]]);
  const addOn = makeWad([["DEMO1", short], ["DEMO2", short.with(0, 202)], ["DEMO3", short], ["DEMO4", short]]);
  bootEngine({ files: [freedoomPath(2), addOn] });
  const shown = [];
  while (shown.length < 8) {
    const scene = session.phase === Phase.Title ? session.titlePage : demo.name;
    if (scene !== shown.at(-1)) shown.push(scene);
    runTics(1);
  }
  assert.deepEqual(shown, ["TITLEPIC", "DEMO1", "CREDIT", "TITLEPIC", "DEMO3", "CREDIT", "DEMO4", "TITLEPIC"]);
});

Deno.test("a demo or level that cannot be played is refused in words", () => {
  const play = (bytes) => () => bootEngine({ stored: new Map([["a.lmp", bytes]]), launch: { demo: "a.lmp" } });
  assert.throws(play(makeDemo([]).with(0, 202)), /a.lmp: it is of version 202/);
  assert.throws(play(makeDemo([], { map: 12 })), /it starts in E1M12, which this game does not have/);
  assert.throws(play(Uint8Array.of(109, 2)), /ends inside its header/);
  assert.throws(
    () => bootEngine({ launch: { warp: "MAP01" } }),
    /MAP01: this game has no such level\nName one such as E1M1/,
  );
});
