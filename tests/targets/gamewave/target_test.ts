import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { pixelOfColour } from "../../../targets/gamewave/formats/colour.ts";
import { readZbm } from "../../../targets/gamewave/formats/zbm.ts";
import { saveNameOf } from "../../../targets/gamewave/steps/disc.ts";
import { paletteFonts } from "../../../targets/gamewave/steps/fonts.ts";
import { assertRefused, Folder, succeeded } from "../../support/cli.ts";
import { FREEDOOM1, FREEDOOM2 } from "../../support/native.ts";
import { build, builtDisc, hold, Key, play, rowsOnScreen } from "./support.ts";

Deno.test("a disc is for emulators only, until it is given the console's engine", async () => {
  using folder = new Folder();
  const plain = await build(folder, "freedoom");
  assert.match(succeeded(plain), /freedoom.iso\n.*disc\n/);
  assert.match(plain.stderr, /for emulators only/);
  assert.doesNotMatch(plain.stderr, /warning/);

  const engine = Buffer.from("00001234567887654321ffff", "hex");
  const whole = await build(folder, "freedoom", "--engine", folder.write("mine.bin", engine));
  assert.doesNotMatch(succeeded(whole) + whole.stderr, /emulators/);
  assert.ok(engine.equals(Deno.readFileSync(folder.path("dist/freedoom/gamewave/disc/data/app_sdram_3.cat.bin"))));
  assertRefused(await build(folder, "freedoom", "--engine", folder.write("other.bin", "MZ")), /other.bin: it is not/);
});

Deno.test("launch flags are checked before a disc is written", async () => {
  using folder = new Folder();
  assertRefused(await build(folder, "freedoom", "--warp", "map07"), /no level MAP07/, /from E1M1 to E4M9/);
  assertRefused(await build(folder, "freedoom", "--timedemo", "demo9"), /no demo DEMO9/);
  for (
    const flags of ["--warp=E1M1\n[x]", "--players=3", "--deathmatch=1 --players=1", "--timedemo=demo1 --warp=e1m1"]
  ) {
    assert.equal((await build(folder, "freedoom", ...flags.split(" "))).code, 2, flags);
  }
});

Deno.test("an edition's pixel format, volumes and controls reach the disc, which can start in a deathmatch", async () => {
  using folder = new Folder();
  folder.write(
    "editions/mine.ts",
    `import { defineEdition, gameWave, iwad } from "doomsmith";
    export default defineEdition({ id: "mine", title: "Mine", source: iwad("freedoom1.wad"),
      controls: { RemoteD: ["Automap"] }, targets: [gameWave({ pixelFormat: 4633, volumeLevels: 2 })] });`,
  );
  const disc = await builtDisc(folder, "mine", "--deathmatch", "2", "--warp", "E1M8");
  assert.equal(readZbm(Deno.readFileSync(disc.get("/data/fonts/p0_0.zbm"))).mode, "4633");
  assert.deepEqual(new Set([...disc.keys()].flatMap((path) => /_(\d).zwf$/.exec(path)?.[1] ?? [])), new Set("12"));
  assert.equal(
    Deno.readTextFileSync(disc.get("/data/launch.ini")),
    "[launch]\nwarp = E1M8\nplayers = 2\ndeathmatch = 2\n",
  );
  play(disc, function* (wave) {
    yield* hold(wave, Key.D, 0, 2);
    const black = pixelOfColour(0, "4633");
    const isMap = (top) => rowsOnScreen(wave, top, top + 50).filter((pixel) => pixel === black).length > 0.9 * 320 * 50;
    assert.deepEqual([16, 116].map(isMap), [false, true]);
  });
});

Deno.test("a PlayStation edition is refused in words", async () => {
  using folder = new Folder();
  assertRefused(await build(folder, "doom"), /doom.ts: a Game Wave plays PC games only/);
});

Deno.test("Freedoom loses no colour", () => {
  for (const wad of [FREEDOOM1, FREEDOOM2]) assert.equal(paletteFonts([wad], "655").remap.approximated, 0);
});

Deno.test("long ids that begin alike have different names in the EEPROM", () => {
  const names = ["freedoom", "my_long_megawad_one", "my_long_megawad_two"].map(saveNameOf);
  assert.equal(names[0], "freedoom");
  assert.deepEqual([new Set(names).size, names[1].length], [3, 16]);
});
