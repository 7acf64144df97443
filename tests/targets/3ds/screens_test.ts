// Each screen and option, on a package made by the command line and worked with the console's buttons, stylus and slider.
import assert from "node:assert/strict";
import { PROJECT_FOLDER } from "../../../commands/places.ts";
import { TestConsole } from "../../../targets/3ds/console/console.ts";
import { SdCard } from "../../../targets/3ds/console/sd_card.ts";
import { variant } from "../../commands/support.ts";
import { assertRefused, doomsmith, Folder, succeeded } from "../../support/cli.ts";
import { needsShared, sharedData } from "../../support/shared.ts";
import { cardWithSound, colours } from "./console/support.ts";

const HOME = "/3ds/doomsmith/mine";
const FLAGS = ["--skip-cia", "--cache-dir", `${PROJECT_FOLDER}/.cache`];
const IN_LEVEL = "[launch]\nwarp = E1M1\nskill = 1\n";
/** About 12 frames a second, which is few to emulate and still loses no tic. */
const SLOW = { cyclesPerInstruction: 12 };

const folder = new Folder();
addEventListener("unload", () => folder[Symbol.dispose]());

function build(controls) {
  folder.write(
    "editions/mine.ts",
    variant("freedoom", `targets: [n3ds({ uniqueId: 0xd0100, controls: ${controls} })]`),
  );
  return doomsmith(["build", "mine", ...FLAGS], { cwd: folder.root });
}
succeeded(await build('{ modern: { Select: ["Menu"] } }'));

function start(card, options = SLOW) {
  const handheld = new TestConsole(folder.path("dist/mine/mine.3dsx"), { card, ...options });
  handheld.runFrames(3);
  return handheld;
}

function inLevel(settings = "detail = 1") {
  return start(new SdCard({ [`${HOME}/launch.ini`]: IN_LEVEL, [`${HOME}/settings.ini`]: `[options]\n${settings}\n` }));
}

/** With SCREENSHOTS set to a folder, the pictures are also kept there. */
function look(handheld, name) {
  const kept = Deno.env.get("SCREENSHOTS");
  const [top, right, bottom] = ["top", "right eye", "bottom"].map((view) => {
    if (kept) handheld.saveScreenshot(`${kept}/${name}, ${view}.png`, view);
    return handheld.screenshot(view);
  });
  return { top, right, bottom };
}

function crop({ width, rgba }, left, top, right, bottom) {
  const rows = Array.from({ length: bottom - top }, (_, row) => (top + row) * width);
  return { rgba: Uint8Array.from(rows.flatMap((row) => [...rgba.subarray(4 * (row + left), 4 * (row + right))])) };
}

const isBlank = (picture) => [...colours(picture).keys()].join() === "0,0,0";
const same = (a, b) => a.rgba.toBase64() === b.rgba.toBase64();
const columnWidth = (top) =>
  [4, 2, 1].find((width) => same(crop(top, 120, 0, 121, 150), crop(top, 119 + width, 0, 120 + width, 150)));

function tapEach(handheld, ...buttons) {
  for (const button of buttons) handheld.tap(button);
}

Deno.test("the title says that sound is missing, and the stylus goes from it into a game", () => {
  using handheld = start(new SdCard(), { cyclesPerInstruction: 20 });
  const title = look(handheld, "title");
  assert.ok(isBlank(title.bottom) && !isBlank(crop(title.top, 0, 210, 40, 240)));
  handheld.touch(160, 120);
  assert.ok(!isBlank(look(handheld, "menu").bottom));
  // New Game and the first episode are selected already, and the second skill is not.
  for (const y of [36, 78, 92]) handheld.touch(160, y);
  look(handheld, "skill");
  handheld.touch(160, 92);
  handheld.runFrames(12);
  const game = look(handheld, "game");
  assert.ok(colours(game.top).size > 60 && colours(game.bottom).get("0,0,0") > 0.9 * 320 * 240);
});

Deno.test("the stylus drags the automap, and the slider parts the eyes", () => {
  using handheld = inLevel();
  const before = look(handheld, "level");
  assert.ok(same(before.top, before.right) && !handheld.stereo);
  for (const x of [200, 180, 150]) {
    handheld.hold({ stylus: { x, y: 100 } });
    handheld.runFrames(2);
  }
  handheld.slide(1);
  handheld.runFrames(3);
  const { top, right, bottom } = look(handheld, "stereo");
  assert.ok(!isBlank(crop(bottom, 170, 0, 270, 220)));
  assert.ok(same(crop(bottom, 170, 0, 270, 110), crop(before.bottom, 220, 0, 320, 110)));
  assert.ok(!same(top, right) && same(crop(top, 0, 202, 400, 240), crop(right, 0, 202, 400, 240)));
});

Deno.test("the Screens options apply at once, and are there at the next launch", () => {
  using handheld = inLevel();
  tapEach(handheld, "Select", "Down", "Down", "A", "Down", "Down", "A", "A", "Down", "A", "Down", "A");
  const { top } = look(handheld, "screens");
  assert.ok(isBlank(crop(top, 0, 0, 40, 200)));
  assert.equal(columnWidth(top), 2);
  tapEach(handheld, "A", "Down", "A", "Start");
  const lines = handheld.card.text(`${HOME}/settings.ini`).trim().split("\r\n");
  assert.deepEqual(lines.sort(), ["[options]", "detail = 3", "status_bar = 2", "wide_view = 0"]);

  using next = start(handheld.card.afterPowerCut());
  const stored = look(next, "bar below, 4 by 3, lowest");
  assert.equal(columnWidth(stored.top), 4);
  assert.ok(colours(crop(stored.bottom, 0, 208, 320, 240)).size > 30);
});

Deno.test("left to itself, detail is full on a console that keeps up and falls on one that does not", () => {
  const widths = [1, 5].map((cyclesPerInstruction) => {
    using handheld = start(new SdCard({ [`${HOME}/launch.ini`]: IN_LEVEL }), {
      cyclesPerInstruction,
      exactCounts: true,
    });
    handheld.runFrames(32);
    return columnWidth(handheld.screenshot());
  });
  assert.deepEqual(widths, [1, 2]);
});

Deno.test("the Controls screen rebinds a button, into control_bindings.ini", () => {
  using handheld = inLevel("detail = 3\nstatus_bar = 1");
  look(handheld, "bar above");
  tapEach(handheld, "Start", "Down", "Down", "A", "Down", "Down", "Down", "A");
  const before = look(handheld, "controls");
  handheld.touch(160, 28);
  handheld.touch(160, 28);
  handheld.tap("Y");
  const after = look(handheld, "rebound");
  assert.ok(!same(before.top, after.top) && !same(before.bottom, after.bottom));
  assert.match(handheld.card.text(`${HOME}/control_bindings.ini`), /^Y = Fire\r\n.*^Select = Menu\r$/ms);
});

Deno.test("music goes on through the loading of a level", () => {
  using handheld = start(cardWithSound(), { cyclesPerInstruction: 1 });
  tapEach(handheld, "A", "A", "A");
  handheld.takeSound();
  const { seconds, frames } = handheld;
  handheld.tap("A");
  assert.ok(handheld.seconds - seconds > (handheld.frames - frames) / 60 + 0.1, "it has been loading");
  let [quiet, longest] = [0, 0];
  for (const sample of handheld.takeSound()) longest = Math.max(longest, quiet = sample === 0 ? quiet + 1 : 0);
  assert.ok(longest < 100, `${longest} silent samples`);
});

Deno.test("a PlayStation edition goes by stylus from its title into a level, in stereo", needsShared, async () => {
  folder.write("discs/doom.zip", Deno.readFileSync(sharedData("psx-samples/free-doom.zip")));
  succeeded(await doomsmith(["build", "doom", "--disc-dir", "discs", ...FLAGS], { cwd: folder.root }));
  using handheld = new TestConsole(folder.path("dist/doom/doom.3dsx"), { card: new SdCard(), ...SLOW });
  handheld.slide(1);
  handheld.runFrames(3);
  assert.ok(isBlank(look(handheld, "psx title").bottom));
  handheld.touch(160, 120);
  const menu = look(handheld, "psx menu");
  assert.ok(same(menu.top, menu.right) && !isBlank(menu.bottom));
  handheld.touch(160, 30);
  handheld.runFrames(2);
  const { top, right, bottom } = look(handheld, "psx level");
  assert.ok(!same(top, right) && colours(bottom).get("0,0,0") > 0.9 * 320 * 240 && !isBlank(bottom));
});

Deno.test("a scheme with a control that a 3DS lacks is refused by its field", async () => {
  assertRefused(await build('{ psx: { KeyW: ["Fire"] } }'), /controls\.psx/, /./);
});
