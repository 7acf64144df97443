// What `build --target libretro` delivers, in our frontend and in RetroArch.
import assert from "node:assert/strict";
import { dirname } from "node:path";
import { decode } from "fast-png";
import { run } from "../../../pipeline/process.ts";
import { requireTool } from "../../../pipeline/tools.ts";
import { doomsmith, Folder, succeeded } from "../../support/cli.ts";
import { needsShared } from "../../support/shared.ts";
import { samplePack } from "../../support/psx.ts";
import { CACHE, Game, writeLaunch } from "./support.ts";

const RETROARCH = { name: "retroarch", purpose: "try the core in a real frontend", debianPackage: "retroarch" };
const FRAMES = 300;
const EDITION = `import { extend, n3ds } from "doomsmith";
  import base from "doomsmith/editions/freedoom.ts";
  export default extend(base, {
    id: "mine", controls: { X: ["Fire", "MapZoomIn"], Y: [] }, targets: [n3ds({ uniqueId: 0xd0100 })],
  });`;

/** RetroArch's screenshot, with no screen, after some frames. */
async function retroArchShot(core, content, launch, settings) {
  using home = new Folder();
  const all = {
    ...Object.fromEntries(["video", "audio", "input", "input_joypad"].map((kind) => [`${kind}_driver`, "null"])),
    ...{ menu_driver: "rgui", video_gpu_screenshot: false, video_vsync: false, audio_sync: false },
    ...{ config_save_on_exit: false, network_cmd_enable: false, gamemode_enable: false, video_refresh_rate: 60 },
    // It runs ahead only if the core's .info file says that it may.
    ...{ libretro_directory: dirname(core), libretro_info_path: dirname(core) },
    ...{ savefile_directory: home.root, sort_savefiles_enable: false, ...settings },
  };
  const config = home.write("test.cfg", Object.entries(all).map(([name, value]) => `${name} = "${value}"\n`).join(""));
  writeLaunch(home.root, content, launch);
  const shot = [`--max-frames=${FRAMES}`, "--max-frames-ss", `--max-frames-ss-path=${home.path("shot.png")}`];
  await run(requireTool(RETROARCH), ["-c", config, "-L", core, content, ...shot], { env: { HOME: home.root } });
  const { data, channels } = decode(Deno.readFileSync(home.path("shot.png")));
  const colourAt = (at) => data[at] << 16 | data[at + 1] << 8 | data[at + 2];
  return Int32Array.from({ length: data.length / channels }, (_, pixel) => colourAt(pixel * channels)).join();
}

/** With run-ahead the picture is that of so many frames later. */
async function assertRetroArchPlays(core, content, launch) {
  using game = new Game(core, {}, launch, content);
  game.run(FRAMES);
  assert.ok(new Set(game.pixels).size > 30);
  assert.ok(await retroArchShot(core, content, launch, {}) === game.pixels.join(), "plainly");
  game.run(2);
  for (const run_ahead_secondary_instance of [false, true]) {
    const settings = { run_ahead_enabled: true, run_ahead_frames: 2, run_ahead_secondary_instance };
    assert.ok(await retroArchShot(core, content, launch, settings) === game.pixels.join(), JSON.stringify(settings));
  }
}

Deno.test("an edition gives the core, its .info and a pack", async (t) => {
  using folder = new Folder();
  folder.write("editions/mine.ts", EDITION);
  const build = (...flags) =>
    doomsmith(["build", "mine", "--target", "libretro", "--cache-dir", CACHE, ...flags], { cwd: folder.root });
  const names = ["doomsmith_libretro.so", "doomsmith_libretro.info", "mine.wad"];
  const outputs = names.map((name) => `dist/mine/libretro/${name}`);
  assert.deepEqual(succeeded(await build()).trim().split("\n"), outputs);
  assert.match(folder.read(outputs[1]), /^savestate_features = "deterministic"$/m);
  const [core, , pack] = outputs.map((output) => folder.path(output));

  await t.step("whose controller map is described to the frontend", () => {
    using game = new Game(core, {}, {}, pack);
    const labels = ["0/1/0/9", "1/1/0/9", "0/1/0/1", "0/5/1/0"].map((input) => game.descriptors.get(input));
    assert.deepEqual(labels, ["Fire / Map Zoom In", "Fire / Map Zoom In", undefined, "Turn Left, Turn Right"]);
  });

  await t.step("which RetroArch plays, with and without run-ahead", async () => {
    await assertRetroArchPlays(core, pack, { demo: "DEMO1" });
  });

  await t.step({
    name: "as it does a PlayStation pack",
    ...needsShared,
    fn: async () => assertRetroArchPlays(core, await samplePack("free-doom"), { warp: "MAP01" }),
  });

  await t.step("and a platform that there is not is a usage error", async () => {
    const { code, stderr } = await build("--cross", "linux-arm7");
    assert.equal(code, 2);
    assert.match(stderr, /Did you mean linux-armv7\?/);
  });
});
