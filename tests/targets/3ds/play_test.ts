// The real engine, in packages made by the command line, played with the console's buttons.
import assert from "node:assert/strict";
import { PROJECT_FOLDER } from "../../../commands/places.ts";
import { Phase, session } from "../../../native/engine/game/session.ts";
import { terms } from "../../../native/engine/play/level.ts";
import { players } from "../../../native/engine/play/player.ts";
import { sectors } from "../../../native/engine/play/sector.ts";
import { TestConsole } from "../../../targets/3ds/console/console.ts";
import { variant } from "../../commands/support.ts";
import { assertRefused, doomsmith, Folder, succeeded } from "../../support/cli.ts";
import { bootEngine, engine, freedoomPath, runTics } from "../../support/engine.ts";
import { madeUpCia } from "../../support/n3ds.ts";
import { needsShared, sharedData } from "../../support/shared.ts";
import { cardWithSound, colours, logOf, runToStage } from "./console/support.ts";
import { corridorWad, DOOR_X } from "./corridor.ts";

/** The project's own, so that the engine is compiled once for all tests. */
const CACHE = ["--cache-dir", `${PROJECT_FOLDER}/.cache`];
const HOME = "/3ds/doomsmith/mine";
/** About 15 frames a second, which is few to emulate and still loses no tic. */
const SLOW = { cyclesPerInstruction: 7 };

const folder = new Folder();
addEventListener("unload", () => folder[Symbol.dispose]());
const run = async (...args) => succeeded(await doomsmith([...args, ...CACHE], { cwd: folder.root }));
folder.write("editions/corridor.wad", corridorWad());
folder.write("editions/mine.ts", variant("freedoom", 'addOns: ["corridor.wad"], controls: { X: ["Fire"] }'));
await run("build", "mine", "--cia-donor", folder.write("donor.cia", madeUpCia()));

function consoleWith(extension, files, options = {}) {
  const card = cardWithSound(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`${HOME}/${name}`, text])),
  );
  return new TestConsole(folder.path(`dist/mine/mine.${extension}`), { card, ...SLOW, ...options });
}

/** With SCREENSHOTS set to a folder, the picture is also kept there. */
function look(handheld, name) {
  const kept = Deno.env.get("SCREENSHOTS");
  if (kept) handheld.saveScreenshot(`${kept}/${name}.png`);
  const picture = handheld.screenshot();
  assert.ok(colours(picture).size > 30, `${name} shows a picture`);
  return picture.rgba;
}

function tapEach(handheld, ...buttons) {
  for (const button of buttons) handheld.tap(button);
}

function holdFor(handheld, seconds, pad) {
  handheld.hold(pad);
  handheld.run(seconds);
}

Deno.test("buttons walk, open a door, kill a monster and leave the level", () => {
  using handheld = consoleWith("3dsx", { "launch.ini": "[launch]\nwarp = E1M1\nskill = 2\nrecord = played.lmp\n" });
  handheld.runFrames(3);
  const pictures = [look(handheld, "1-start")];
  holdFor(handheld, 1.6, { circlePad: { x: 0, y: 1 } });
  handheld.tap("A");
  handheld.run(0.9);
  pictures.push(look(handheld, "2-door"));
  handheld.takeSound();
  holdFor(handheld, 2, { buttons: ["X"] });
  pictures.push(look(handheld, "3-shot"));
  assert.ok(handheld.takeSound().some((sample) => Math.abs(sample) > 4000), "the pistol is heard");
  holdFor(handheld, 1.6, { buttons: ["Up", "B"] });
  pictures.push(look(handheld, "4-switch"));
  handheld.tap("A");
  handheld.run(2.5);
  pictures.push(look(handheld, "5-tally"));
  tapEach(handheld, "A", "A");
  handheld.run(7);
  pictures.push(look(handheld, "6-next-level"));
  tapEach(handheld, "Start", "Up", "A");
  look(handheld, "7-quit");
  handheld.tap("A");
  handheld.run(3);
  assert.equal(handheld.homeMenu.stage, "returned to the launcher");
  assert.equal(new Set(pictures.map((rgba) => rgba.toBase64())).size, pictures.length);

  // The console recorded its game. Playing that back here tells what happened in it.
  const stored = new Map([["played.lmp", handheld.card.bytes(`${HOME}/played.lmp`)]]);
  bootEngine({ files: [freedoomPath(1), corridorWad()], launch: { demo: "played.lmp", trace_every: 35 }, stored });
  const events = {
    "walked to the door": () => players[0].thing.x >> 16 > DOOR_X - 32,
    "opened it": () => sectors[1].ceiling >> 16 >= 56,
    "killed the zombieman": () => players[0].kills === 1,
    "reached the tally": () => session.phase === Phase.Tally,
    "entered the next level": () => session.phase === Phase.Level && terms.map === 2,
  };
  for (const [event, happened] of Object.entries(events)) {
    while (!happened() && !engine.finished()) runTics(1);
    assert.ok(happened(), event);
  }
});

Deno.test("the installed title goes from its title screen into a game, through HOME and the lid", () => {
  using handheld = consoleWith("cia", {}, { model: "new", cyclesPerInstruction: 21 });
  const { homeMenu } = handheld;
  handheld.runUntil(() => logOf(handheld, HOME).includes("sound: on"));
  homeMenu.pressHome();
  runToStage(handheld, "suspended");
  assert.doesNotMatch(logOf(handheld, HOME), /running/, "the engine is still loading");
  homeMenu.resume();
  handheld.runFrames(4);
  const title = look(handheld, "title");
  tapEach(handheld, "Start", "A", "A");
  look(handheld, "skill");
  handheld.tap("A");
  homeMenu.shutLid();
  handheld.runUntil(() => homeMenu.lid === "asleep");
  homeMenu.openLid();
  handheld.run(2);
  assert.notDeepEqual(look(handheld, "game"), title);
  homeMenu.pressHome();
  runToStage(handheld, "suspended");
  homeMenu.close();
  handheld.run(1);
  assert.match(logOf(handheld, HOME), /\nrunning\nclosed by the system\n$/);
});

Deno.test("the engine's own error stays on the screen until START", () => {
  using handheld = consoleWith("3dsx", { "launch.ini": "[launch]\nwarp = E9M9\n" }, { cyclesPerInstruction: 1 });
  handheld.runFrames(2);
  handheld.run(1);
  assert.match(logOf(handheld, HOME), /error: E9M9: this game has no such level/);
  assert.ok(colours(handheld.screenshot()).get("255,255,255") > 400);
  handheld.tap("Start");
  assert.ok(handheld.ended);
});

Deno.test("a failure while tracing is reported with its cause and fix", async () => {
  const args = ["trace", "--on", "3ds", "--wad", freedoomPath(1), "--demo", "DEMO9", ...CACHE];
  assertRefused(await doomsmith(args, { cwd: folder.root }), /DEMO9/, /Give a Doom 1.9 demo/);
});

Deno.test("the ARM program gives freedoom1-demo1's trace, every tic", needsShared, async () => {
  const trace = await run("trace", "--on", "3ds", "--wad", freedoomPath(1), "--demo", "DEMO1");
  assert.equal(trace, Deno.readTextFileSync(sharedData("demos/trace/freedoom1-demo1.txt")));
});
