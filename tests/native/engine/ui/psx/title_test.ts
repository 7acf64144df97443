import { boot, Control, countOf, look, plainPicture, press, run, shows, test, UNDRAWN } from "./support.ts";
import assert from "node:assert/strict";
import { cues } from "../../../../../native/engine/audio/psx/cues.ts";
import { Art, disc } from "../../../../../native/engine/data/disc.ts";
import { demo } from "../../../../../native/engine/game/demo.ts";
import { attraction, isShowing, Scene, showLogos, TitleStyle } from "../../../../../native/engine/game/psx/title.ts";
import { terms } from "../../../../../native/engine/play/level.ts";
import { psxPixels } from "../../../../../native/engine/render/psx/palettes.ts";
import { sharedData } from "../../../../support/shared.ts";

const INK = 80;
const row = (y: number) => look().slice(y * 256, (y + 1) * 256);
const isBlack = (pixels: Int32Array) => countOf(pixels, 0) === pixels.length;

test("Doom's title rises behind a fire, which then dies", async () => {
  await boot({ lumps: [["TITLE", plainPicture(256, 240, INK)]] });
  const ink = psxPixels(17)[INK];
  run(150);
  assert.ok(isBlack(row(99)));
  assert.equal(countOf(row(100), ink), 256);
  assert.equal(countOf(row(239), ink), 0);
  run(300);
  assert.equal(countOf(look(), ink), 256 * 240);
});

test("Final Doom's title fades in, and its fire burns on", async () => {
  await boot({ game: "free-final", lumps: [["TITLE", plainPicture(100, 40, INK)]] });
  const ink = psxPixels(17)[INK];
  run(16);
  assert.equal(row(110)[128], ink >> 1 & 0x7f7f7f);
  run(600);
  assert.equal(countOf(look(), ink), 4000);
  assert.equal(countOf(row(235), 0), 0);
});

test("the Master Edition's second title is added to its first", async () => {
  await boot({ lumps: [["TITLE", plainPicture(256, 240, 104)], ["TITLE2", plainPicture(256, 20, 104)]] });
  disc.titleStyle = TitleStyle.Layered;
  Object.assign(disc.secondTitle, { lump: "TITLE2", palette: 17 });
  run(20);
  assert.ok(isBlack(row(0)));
  run(140);
  assert.deepEqual([row(30)[0], row(10)[0]], [psxPixels(17)[104], 2 * psxPixels(17)[104]]);
});

test("logos come first, fade out, and can each be passed over", async () => {
  await boot({ lumps: [["ONE", plainPicture(256, 240, INK)], ["TWO", plainPicture(10, 10, INK)]] });
  disc.logos.push(...["ONE", "TWO", "ONE"].map((lump) => Object.assign(new Art(), { lump })));
  showLogos(0);
  const lit = () => countOf(look(), psxPixels(0)[INK]);
  assert.equal(lit(), 256 * 240);
  run(100);
  assert.equal(lit(), 0);
  run(10);
  assert.equal(lit(), 100);
  press(Control.A, Control.A);
  assert.ok(isShowing(Scene.Title));
});

test("without demos, the credits scroll by between titles", async () => {
  await boot({ lumps: [["IDCRED1", plainPicture(256, 240, 0)], ["IDCRED2", plainPicture(50, 10, INK)]] });
  run(1150 + 100);
  assert.equal(row(140).indexOf(psxPixels(16)[INK]), 9);
  run(330);
  assert.deepEqual([attraction.scene, attraction.page], [Scene.Credits, 1]);
  run(470);
  assert.ok(isShowing(Scene.Title));
});

test("the first demo comes before the credits, and a press in it brings the main menu", async () => {
  await boot({ lumps: [["DEMO1", Deno.readFileSync(sharedData("psx-samples/demos/DOOM_NTSC_MAP02.LMP"))]] });
  run(1160);
  assert.deepEqual([demo.playing, terms.map], [true, 2]);
  press(Control.A);
  run(2);
  assert.ok(!demo.playing && shows("Game Mode"));
});

test("the title plays its track once, and the menu repeats its own", async () => {
  const roles = new Uint8Array(Int32Array.of(2, 3, 4, 5, 6, 7, 8).buffer);
  await boot({ lumps: [["PSXSOUND", roles]] });
  assert.deepEqual([cues.track, cues.loopedTrack], [2, 0]);
  press(Control.A);
  assert.deepEqual([cues.track, cues.loopedTrack], [3, 3]);
});

test("a menu that is left alone gives way to the title", async () => {
  await boot();
  press(Control.X);
  run(800);
  press(Control.Down);
  run(800);
  assert.ok(shows("Game Mode"));
  run(110);
  assert.ok(isShowing(Scene.Title) && !shows("Game Mode"));
});

test("damaged pictures leave words in their place", async () => {
  await boot({ lumps: ["TITLE", "SKY09", "BACK", "DOOM", "MARB01", "PAUSE"].map((name) => [name, "junk and more"]) });
  run(50);
  assert.ok(shows("Press any button"));
  press(Control.A);
  assert.ok(shows("Ultimate Doom"));
  press(Control.A, Control.L3);
  assert.ok(shows("Paused"));
});

test("title, menu and options cover a screen of any size", async () => {
  for (const size of [[64, 64], [400, 240], [333, 777], [1280, 400]] as [number, number][]) {
    await boot({ size });
    run(130);
    for (const controls of [[], [Control.A], [Control.Down, Control.Down, Control.Down, Control.A]]) {
      press(...controls);
      assert.equal(countOf(look(), UNDRAWN), 0);
    }
  }
});
