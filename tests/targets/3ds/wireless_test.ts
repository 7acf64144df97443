// Two test consoles play the built package together.
import assert from "node:assert/strict";
import { PROJECT_FOLDER } from "../../../commands/places.ts";
import { TestConsole } from "../../../targets/3ds/console/console.ts";
import { Air } from "../../../targets/3ds/console/services/wireless.ts";
import { variant } from "../../commands/support.ts";
import { doomsmith, Folder, succeeded } from "../../support/cli.ts";
import { madeUpCia } from "../../support/n3ds.ts";
import { seeded, storm } from "../../support/weather.ts";
import { logOf, runToStage } from "./console/support.ts";

const folder = new Folder();
addEventListener("unload", () => folder[Symbol.dispose]());
folder.write("editions/mine.ts", variant("freedoom2", "options: { music_volume: 0 }"));
const flags = ["--cache-dir", `${PROJECT_FOLDER}/.cache`, "--cia-donor", folder.write("donor.cia", madeUpCia())];
succeeded(await doomsmith(["build", "mine", ...flags], { cwd: folder.root }));

/** Slow, so that there are few frames to emulate. */
const start = (extension, air) =>
  new TestConsole(folder.path(`dist/mine/mine.${extension}`), { air, cyclesPerInstruction: 8 });
const said = (handheld) => logOf(handheld, "/3ds/doomsmith/mine");

/** Two Players, Co-op, and the usual skill. */
function search(handheld) {
  handheld.runFrames(2);
  for (const button of ["Start", "Down", "A", "A", "A"]) handheld.tap(button);
}

function runTogether(consoles, seconds, done = () => false) {
  const from = Math.max(...consoles.map((handheld) => handheld.seconds));
  for (let now = from; now < from + seconds && !done(); now += 0.01) {
    for (const handheld of consoles) handheld.run(now - handheld.seconds);
  }
}

Deno.test("two consoles pair, play twenty seconds in a storm without a desync, and part at HOME", () => {
  const air = new Air();
  using first = start("3dsx", air);
  using second = start("cia", air);
  search(first);
  second.run(1);
  search(second);
  first.run(second.seconds - first.seconds);
  runTogether([first, second], 20, () => [first, second].every((handheld) => /a wireless game/.test(said(handheld))));
  assert.match(said(first), /Hosting a wireless game/);
  assert.match(said(second), /Joined a wireless game/);

  air.weather = storm(seeded(1), first.seconds + 10);
  first.hold({ buttons: ["R"], circlePad: { x: 0.6, y: 1 } });
  second.hold({ buttons: ["R", "Left"] });
  runTogether([first, second], 20);
  for (const [i, handheld] of [first, second].entries()) {
    assert.doesNotMatch(said(handheld), /differed|ended/);
    const kept = Deno.env.get("SCREENSHOTS");
    for (const view of kept ? ["top", "bottom"] : []) {
      handheld.saveScreenshot(`${kept}/wireless-${i}-${view}.png`, view);
    }
  }

  second.homeMenu.pressHome();
  runToStage(second, "suspended");
  assert.equal(second.wireless.started, false);
  first.hold();
  first.runUntil(() => /wireless game ended/.test(said(first)), 7);
});
