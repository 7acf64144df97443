// The core's timing, options, input and sound, through the headless frontend.
import assert from "node:assert/strict";
import { hrtfLump } from "../../../assets/sound/hrtf_plan.ts";
import { playInDeno } from "../../../native/hosts/headless/in_deno.ts";
import { playback, traceLines } from "../../../native/hosts/headless/session.ts";
import { Device, Mouse, Pad } from "../../../targets/libretro/console/frontend.ts";
import { Folder } from "../../support/cli.ts";
import { FREEDOOM1 } from "../../support/native.ts";
import { makeMap, makeWad } from "../../support/wads.ts";
import { ALL_SOUND, built, builtCore, digest, drive, Game } from "./support.ts";

const core = await builtCore();
const IN_LEVEL = { warp: "E1M1" };

/** A picture and sound after some frames in the first level. */
function outcome(options, input = {}, frames = 12, launch = IN_LEVEL) {
  using game = new Game(core, { options }, launch);
  game.run(frames, input);
  return { picture: digest(game.pixels), sound: digest(game.samples) };
}

/** The commands that the game took from some frames of input, by way of a demo. */
function commandsOf(play, options = {}, launch = {}) {
  using game = new Game(core, { options: { frame_rate: "35", ...options } }, { ...launch, record: "run.lmp" });
  play(game);
  for (const key of [291, 121]) game.tap({ keys: [key] });
  for (let frame = 0; !game.shutDown && frame < 200; frame++) game.run();
  assert.ok(game.shutDown, "F10 and Y quit");
  const bytes = new Int8Array(Deno.readFileSync(game.saves.path("freedoom1.run.lmp")).buffer).subarray(13, -1);
  return Array.from({ length: bytes.length / 4 }, (_, i) => [...bytes.subarray(4 * i, 4 * i + 4)]);
}

Deno.test("where the frontend answers nothing, it runs at 60 frames a second, 44100 Hz and 320x200", () => {
  using game = new Game(core);
  game.run();
  assert.deepEqual({ ...game.av, aspect: game.av.aspect.toFixed(3) }, {
    width: 320,
    height: 200,
    aspect: "1.333",
    frameRate: 60,
    sampleRate: 44100,
  });
  assert.deepEqual([game.pixels.length, game.samples.length, game.messages], [64000, 2 * 735, []]);
});

Deno.test("it follows the frontend's rates, and each frame has exactly its share of samples", () => {
  using game = new Game(core, { refreshRate: 59.94, sampleRate: 48000 });
  assert.deepEqual([game.av.frameRate, game.av.sampleRate], [59.94, 48000]);
  for (let frame = 1, total = 0; frame <= 200; frame++) {
    game.run();
    assert.equal(total += game.samples.length / 2, Math.floor(frame * 48000_000 / 59940));
  }
  for (const [refreshRate, frameRate] of [[360, 180], [24, 30], [0, 60], [NaN, 60]]) {
    using other = new Game(core, { refreshRate, sampleRate: 192000 });
    assert.deepEqual([other.av.frameRate, other.av.sampleRate], [frameRate, 96000]);
  }
});

Deno.test("old and new frontends are offered the same options, and a stray value is the usual one", () => {
  using plain = new Game(core, { options: { resolution: "9999999x-1", frame_rate: "0" } });
  using rich = new Game(core, { optionsVersion: 2 });
  assert.deepEqual(plain.declared, rich.declared);
  assert.deepEqual(plain.declared.get("doomsmith_sample_rate"), ["frontend", "32000", "44100", "48000", "96000"]);
  assert.deepEqual(plain.av, rich.av);
});

Deno.test("options change in the middle of a game, and the frontend is told", () => {
  using game = new Game(core, {}, IN_LEVEL);
  game.run(2);
  game.setOptions({ resolution: "3840x2160", frame_rate: "240", sample_rate: "96000" });
  game.run();
  assert.deepEqual([game.av.width, game.av.frameRate, game.av.aspect.toFixed(2)], [3840, 240, "1.78"]);
  assert.deepEqual([game.pixels.length, game.samples.length], [3840 * 2160, 800]);
  assert.ok(new Set(game.pixels.subarray(3840 * 1000, 3840 * 1001)).size > 10);
});

Deno.test("each option of picture and sound changes that, and only that", () => {
  const firing = { pads: [[Pad.R]] };
  const plain = outcome({}, firing, 60);
  for (const options of [{ detail: "low" }, { show_fps: "on" }]) {
    const changed = outcome(options, firing, 60);
    assert.deepEqual([changed.picture === plain.picture, changed.sound === plain.sound], [false, true]);
  }
  const heard = ["", "hrtf", "reverb", "occlusion"].map((name) => {
    using game = new Game(core, { options: { [name]: "on", frame_rate: "35" } }, { demo: "DEMO1" });
    return game.record(400).sound;
  });
  assert.equal(new Set(heard).size, 4);
});

Deno.test("an option that is given back is the player's again, and was never stored", () => {
  using game = new Game(core, { options: { detail: "low" } }, IN_LEVEL);
  game.run(6);
  game.setOptions({ detail: "game" });
  game.run(6);
  assert.equal(digest(game.pixels), outcome({}).picture);
  game.setOptions({ detail: "low" });
  game.tap({ keys: [289] });
  game.run(120);
  assert.match(game.saves.read("freedoom1.settings.ini"), /^\[options\]\s+messages = 0\s+$/);
});

Deno.test("float samples are the same mix", () => {
  using whole = new Game(core);
  using floating = new Game(core, { floatSamples: true });
  for (const game of [whole, floating]) game.run(60);
  assert.ok(whole.samples.some(Boolean));
  assert.deepEqual(floating.floats, Float32Array.from(whole.samples, (sample) => sample / 32768));
  assert.equal(floating.samples.length, 0);
});

Deno.test("pictures and sound are those of the engine in Deno, which has no vector loops", async () => {
  using folder = new Folder();
  const hrtf = folder.write("hrtf.wad", makeWad([["DSM_HRTF", Deno.readFileSync(await built(hrtfLump()))]]));
  const [frames, shotEvery] = [360, 12];
  const { shots, sound } = playInDeno({
    files: [FREEDOOM1, hrtf],
    stored: { "launch.ini": "[launch]\ndemo = DEMO1\n[options]\nhrtf = 1\nreverb = 1\nocclusion = 1" },
    ...{ frames, shotEvery, frameRate: 30, sampleRate: 48000, width: 854, height: 400 },
  });
  const options = { ...ALL_SOUND, frame_rate: "30", sample_rate: "48000", resolution: "854x400" };
  using game = new Game(core, { options }, { demo: "DEMO1" });
  for (let frame = 1; frame <= frames; frame++) {
    game.run();
    assert.equal(digest(game.samples), digest(sound.subarray(3200 * (frame - 1), 3200 * frame)), `frame ${frame}`);
    if (frame % shotEvery !== 0) continue;
    const { pixels, palette } = shots[frame / shotEvery - 1];
    assert.equal(game.pixels.findIndex((pixel, at) => pixel !== palette[pixels[at]]), -1, `frame ${frame}`);
  }
});

Deno.test("a demo's trace is the same at every frame rate", async () => {
  const expected = traceLines(playInDeno({ files: [FREEDOOM1], stored: playback({ demo: "DEMO1", tics: 300 }) }).log);
  assert.ok(expected.length >= 300);
  for (const frame_rate of [30, 35, 60, 144, 240]) {
    using folder = new Folder();
    const launch = { demo: "DEMO1", trace_every: 1, tics: 300 };
    const { log } = await drive({ core, content: FREEDOOM1, folder: folder.root, launch, settings: { frame_rate } });
    assert.deepEqual(traceLines(log), expected, `${frame_rate}`);
  }
});

Deno.test("frames between tics differ from each other", () => {
  using game = new Game(core, { options: { frame_rate: "240" } }, IN_LEVEL);
  game.run(60, { pads: [[Pad.Left]] });
  assert.equal(new Set(game.record(20, () => ({ pads: [[Pad.Left]] })).pictures).size, 20);
});

Deno.test("the mouse turns the view in the very frame, which then stands still as the tic takes over", () => {
  using folder = new Folder();
  Deno.symlinkSync(FREEDOOM1, folder.path("doom.wad"));
  using game = new Game(
    core,
    { options: { frame_rate: "240" } },
    IN_LEVEL,
    folder.write("still.wad", makeWad(makeMap())),
  );
  const row = () => digest(game.pixels.subarray(0, 320 * 110));
  game.run(200);
  for (let phase = 0; phase < 7; phase++) {
    const before = row();
    game.run(1, { mouse: { [Mouse.X]: 20 } });
    const after = row();
    assert.notEqual(after, before);
    for (let frame = 0; frame < 14; frame++) {
      game.run();
      assert.equal(row(), after, `phase ${phase}, frame ${frame}`);
    }
  }
});

Deno.test("the slowest motion of the mouse is carried, and none is lost", () => {
  const turned = (options, frames, counts) =>
    commandsOf((game) => (game.run(frames, { mouse: { [Mouse.X]: counts } }), game.run(8)), options)
      .reduce((sum, [, , turn]) => sum + turn, 0);
  assert.equal(turned({}, 1, 64), -2);
  assert.equal(turned({ mouse_sensitivity: "25", frame_rate: "240" }, 256, 1), -2);
});

Deno.test("the mouse walks if asked to, and Invert Y turns that round", () => {
  const forward = (options) => Math.sign(commandsOf((game) => game.run(1, { mouse: { 1: -9 } }), options)[0][0]);
  const choices = [{}, { mouse_walks: "on" }, { mouse_walks: "on", invert_y: "on" }];
  assert.deepEqual(choices.map(forward), [0, 1, -1]);
});

Deno.test("pad, stick, keys, buttons and wheel each reach the game in their own frame", () => {
  const inputs = [
    { pads: [[Pad.Up, Pad.B, Pad.A]] },
    {},
    { sticks: [[32767, 0, 0, 0]] },
    { keys: [115, 306] },
    {},
    { mouse: { [Mouse.Left]: 1 } },
    {},
    { mouse: { [Mouse.WheelUp]: 1 } },
  ];
  const commands = commandsOf((game) => inputs.forEach((input) => game.run(1, input)));
  const rest = [0, 0, 0, 0];
  const expected = [[50, 0, 0, 2], rest, [0, 24, 0, 0], [-25, 0, 0, 1], rest, [0, 0, 0, 1], rest, [0, 0, 0, 4]];
  assert.deepEqual(commands.slice(0, 8), expected);
});

Deno.test("a key that the frontend also sends as a button acts once, as the device chosen says", () => {
  const both = { keys: [119], pads: [[Pad.R]] };
  assert.deepEqual(commandsOf((game) => game.run(1, both))[0], [0, 0, 0, 1]);
  const asKeyboard = (game) => (game.core.retro_set_controller_port_device(0, Device.Keyboard), game.run(1, both));
  assert.deepEqual(commandsOf(asKeyboard)[0], [25, 0, 0, 0]);
});

Deno.test("the second pad is the second player's", () => {
  const commands = commandsOf((game) => game.run(1, { pads: [[Pad.Up], [Pad.Down]] }), {}, { players: 2 });
  assert.deepEqual(commands.slice(0, 2), [[25, 0, 0, 0], [-25, 0, 0, 0]]);
});

Deno.test("a reset gives the same game as a load", () => {
  using game = new Game(core, { options: ALL_SOUND }, { demo: "DEMO1" });
  const first = game.record(91);
  game.core.retro_reset();
  assert.deepEqual(game.record(91), first);
});
