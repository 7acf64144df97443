import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { run } from "../../../pipeline/process.ts";
import { Eeprom } from "../../../targets/gamewave/console/libraries/eeprom.ts";
import { listFiles } from "../../../targets/gamewave/steps/folders.ts";
import { Folder } from "../../support/cli.ts";
import { builtDisc, hold, Key, likeness, play, rowsOnScreen, shoot, tap } from "./support.ts";

const { Up, Down, Right, Select, DvdMenu, GameMenu } = Key;
const MELT_MS = 2500;
const view = (wave) => rowsOnScreen(wave, 16, 168);
const ammunition = (wave) => rowsOnScreen(wave, 168, 200).filter((_, at) => at % 320 < 48);

Deno.test("a game is started, played and saved by remote, and loaded after the power has been off", async () => {
  using folder = new Folder();
  await builtDisc(folder, "freedoom");
  await run("7z", ["x", "-tudf", "-oimage", "dist/freedoom/gamewave/freedoom.iso"], { cwd: folder.root });
  const disc = listFiles(folder.path("image"));
  let start, saved;

  const { eeprom, effects } = play(disc, function* (wave) {
    yield* tap(wave, [GameMenu]);
    shoot(wave, "menu");
    yield* tap(wave, [Select, Select, Select]);
    yield wave.after(MELT_MS);
    start = [view(wave), ammunition(wave)];
    yield* tap(wave, [Select]);
    yield* hold(wave, Up, 300);
    yield* hold(wave, Right, 700);
    yield wave.after(1000);
    yield* tap(wave, [GameMenu, Down, Down, Down, Down, Select, Select]);
    saved = [view(wave), ammunition(wave)];
    shoot(wave, "saved");
  });
  assert.ok(likeness(start[0], saved[0]) < 0.5);
  assert.notDeepEqual(start[1], saved[1]);
  assert.ok(effects.played.length >= 10);
  assert.match(Buffer.from(eeprom.saves()[0].data).toString("latin1"), /DSAV[^]{13}C1M1: Outer Prison/);

  play(disc, function* (wave) {
    yield* tap(wave, [GameMenu, Down, Down, Down, Select]);
    shoot(wave, "slots");
    yield* tap(wave, [Select]);
    yield wave.after(MELT_MS);
    assert.ok(likeness(view(wave), saved[0]) > 0.9);
    assert.deepEqual(ammunition(wave), saved[1]);
  }, { eeprom });
});

Deno.test("two remotes play on a split screen, each half in its own palette, and pause and save", async () => {
  using folder = new Folder();
  const disc = await builtDisc(folder, "freedoom");
  const halves = (wave) => [rowsOnScreen(wave, 16, 80), rowsOnScreen(wave, 116, 180)];
  const fonts = (wave) => wave.screen.shown.toSorted((a, b) => a.y - b.y).map(({ face }) => face.atlas);
  let saved;

  const { eeprom } = play(disc, function* (wave) {
    yield* tap(wave, [GameMenu, Down]);
    yield* tap(wave, [Select, Select, Select, Select], 2);
    yield wave.after(MELT_MS);
    const before = halves(wave);
    yield* hold(wave, Right, 300, 2);
    // The room's light flickers, so the halves are compared once it is as it was.
    yield () => likeness(halves(wave)[0], before[0]) > 0.7;
    assert.deepEqual(halves(wave).map((half, seat) => likeness(half, before[seat]) > 0.7), [true, false]);

    wave.remotes.press(Up, 1, 8000);
    yield () => fonts(wave)[0] !== "p0_0.zbm";
    shoot(wave, "split");
    assert.equal(fonts(wave)[1], "p0_0.zbm");

    yield* tap(wave, [0], 2);
    saved = rowsOnScreen(wave, 16, 100);
    yield wave.after(1000);
    assert.deepEqual(rowsOnScreen(wave, 16, 100), saved);
    yield wave.after(8000);
    yield* tap(wave, [GameMenu, Down, Down, Down, Select, Select], 2);
  });

  play(disc, function* (wave) {
    yield* tap(wave, [GameMenu, Down, Down, Down, Select, Select]);
    yield wave.after(MELT_MS);
    assert.ok(likeness(rowsOnScreen(wave, 16, 100), saved) > 0.9);
  }, { eeprom });
});

Deno.test("a save that does not fit is refused on screen, and options are kept", async () => {
  using folder = new Folder();
  const eeprom = new Eeprom();
  eeprom.add(6902, "Sudoku", "Mum", new Uint8Array(27000));
  const disc = await builtDisc(folder, "freedoom", "--warp", "e1m2");
  play(disc, function* (wave) {
    yield* tap(wave, [8, 8]);
    yield wave.after(500);
    const [before, chip] = [view(wave), eeprom.bytes.slice()];
    yield* tap(wave, [GameMenu, Up, Up, Up, Select, Select]);
    shoot(wave, "refused");
    assert.deepEqual(eeprom.bytes, chip);
    assert.ok(likeness(view(wave), before) < 0.99);
    yield* tap(wave, [DvdMenu, GameMenu]);
  }, { eeprom });
  play(disc, function* (wave) {
    yield wave.after(1);
    assert.ok(wave.screen.shown.some(({ width, height }) => width === 512 && height === 256));
  }, { eeprom });
});

Deno.test("a timed demo reports its frames, and quitting opens the tray", async () => {
  using folder = new Folder();
  const disc = await builtDisc(folder, "freedoom", "--timedemo", "demo1");
  disc.set(
    "/data/launch.ini",
    folder.write("short.ini", `${Deno.readTextFileSync(disc.get("/data/launch.ini"))}tics = 20`),
  );
  const { log } = play(disc, function* (wave) {
    yield () => wave.screen.scenes > 20;
    shoot(wave, "timed");
    yield* tap(wave, [Select, GameMenu, Up, Select]);
    wave.remotes.press(Select);
    yield () => wave.isTrayOpen;
  });
  assert.match(log.join("\n"), /^timed 20 frames in \d+ ms$/);
});
