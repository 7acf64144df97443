// Savestates, and the saves that the game itself makes.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Pad } from "../../../targets/libretro/console/frontend.ts";
import { Folder } from "../../support/cli.ts";
import { FREEDOOM1, FREEDOOM2 } from "../../support/native.ts";
import { samplePack } from "../../support/psx.ts";
import { needsShared } from "../../support/shared.ts";
import { ALL_SOUND, builtCore, digest, drive, Game, wandering } from "./support.ts";

const core = await builtCore();
const options = { ...ALL_SOUND, frame_rate: "50", mouse_sensitivity: "75" };

/** Title, melt, demo, menus, a new game with its melt, play, the automap, and a warp to another level. */
function tour(frame) {
  const taps = { 330: Pad.Start, 340: Pad.A, 350: Pad.A, 360: Pad.A, 560: Pad.Select, 620: Pad.Select };
  if (frame in taps) return { pads: [[taps[frame]]] };
  if (frame >= 640 && frame < 672) return { keys: frame % 4 === 0 ? ["idclev12".charCodeAt((frame - 640) / 4)] : [] };
  return frame < 370 ? {} : wandering(frame);
}

Deno.test("run-ahead, which rolls back on every frame, changes no picture and no sample", () => {
  using plain = new Game(core, { options });
  using ahead = new Game(core, { options });
  const size = ahead.saveState().length;
  for (let frame = 0; frame < 780; frame++) {
    const state = ahead.saveState();
    assert.equal(state.length, size);
    ahead.answers.hidesVideo = frame % 2 === 0;
    ahead.run(2, wandering(31 * frame));
    ahead.answers.hidesVideo = false;
    assert.ok(ahead.loadState(state));
    assert.deepEqual(ahead.record(1, () => tour(frame)), plain.record(1, () => tour(frame)), `frame ${frame}`);
  }
  assert.equal(digest(ahead.saveState()), digest(plain.saveState()));
});

Deno.test("saving and loading on every frame changes nothing in a demo, or in a PlayStation game", async (t) => {
  const check = async (content, launch) => {
    const input = Array.from({ length: 1500 }, (_, frame) => launch.demo ? {} : wandering(frame));
    const [plain, restored] = await Promise.all([0, 1].map(async (each) => {
      using folder = new Folder();
      const settings = { ...options, frames: input.length, save_each: each, load_each: each };
      const { sound, pictures, saved } = await drive({ core, content, folder: folder.root, launch, input, settings });
      return [sound, pictures, saved].map(digest);
    }));
    assert.deepEqual(restored, plain);
  };
  await check(FREEDOOM2, { demo: "DEMO1" });
  await t.step({
    name: "PlayStation",
    ...needsShared,
    fn: async () => check(await samplePack("free-doom"), { warp: "MAP01" }),
  });
});

Deno.test("rewinding goes back through every scene, and each goes on as it did", () => {
  using game = new Game(core, { options });
  const marks = [];
  for (let first = 0; first < 780; first += 26) {
    marks.push({ first, state: game.saveState(), after: game.record(26, (frame) => tour(first + frame)) });
  }
  for (const { first, state, after } of marks.reverse()) {
    assert.ok(game.loadState(state));
    assert.equal(digest(game.saveState()), digest(state), `frame ${first}`);
    assert.deepEqual(game.record(26, (frame) => tour(first + frame)), after, `frame ${first}`);
  }
});

Deno.test("a state loaded in a new process gives the same next 1,000 frames and samples", async () => {
  const run = async (first, frames, state) => {
    using folder = new Folder();
    const input = Array.from(
      { length: frames },
      (_, frame) => first + frame < 370 ? tour(first + frame) : wandering(first + frame),
    );
    return await drive({
      core,
      content: FREEDOOM1,
      folder: folder.root,
      input,
      state,
      settings: { ...options, frames },
    });
  };
  const whole = await run(0, 1501);
  for (const at of [255, 501]) {
    const { sound, pictures } = await run(at, 1000, (await run(0, at)).saved);
    assert.equal(digest(pictures), digest(whole.pictures.subarray(4 * at, 4 * (at + 1000))));
    assert.equal(digest(sound), digest(whole.sound.subarray(4 * 882 * at, 4 * 882 * (at + 1000))));
  }
});

Deno.test("a damaged, short or foreign state is refused and changes nothing", async () => {
  using game = new Game(core, {}, { demo: "DEMO1" });
  game.run(20);
  const state = game.saveState();
  const used = state.findLastIndex(Boolean);
  game.run(20);
  const now = digest(game.saveState());
  const places = fc.oneof(fc.nat(60), fc.nat(used), fc.nat(state.length - 1));
  await fc.assert(
    fc.property(places, fc.integer({ min: 1, max: 255 }), (at, bits) => {
      return !game.loadState(state.with(at, state[at] ^ bits));
    }),
    { seed: 7, numRuns: 200 },
  );
  using other = new Game(core, {}, {}, FREEDOOM2);
  const foreign = new Uint8Array(state.length);
  foreign.set(other.saveState().subarray(0, state.length));
  for (const bad of [foreign, state.slice(0, -1), state.slice(0, 8), new Uint8Array(state.length)]) {
    assert.ok(!game.loadState(bad));
  }
  assert.ok(!game.core.retro_serialize(new Uint8Array(100), 100n));
  assert.equal(digest(game.saveState()), now);
});

Deno.test("a game saved from the menu is in the save folder, and stays if a later write fails", () => {
  using game = new Game(core, {}, { warp: "E1M1" });
  const save = () => [283, 13, 13].forEach((key) => game.tap({ keys: [key] }));
  save();
  const first = game.saves.read("freedoom1.save1.dsav");
  Deno.mkdirSync(game.saves.path("freedoom1.save1.dsav.new"));
  game.run(30, { pads: [[Pad.Up]] });
  save();
  assert.match(game.messages.join(), /save1\.dsav could not be written/);
  assert.equal(game.saves.read("freedoom1.save1.dsav"), first);
});

Deno.test("loading, saving, restoring and unloading touch no stray memory and leak nothing", async () => {
  using folder = new Folder();
  const settings = { ...options, resolution: "426x200", frames: 25, loads: 2, save_each: 1, load_each: 1 };
  const valgrind = ["valgrind", "-q", "--error-exitcode=9", "--leak-check=full", "--errors-for-leak-kinds=all"];
  const { pictures } = await drive(
    { core, content: FREEDOOM1, folder: folder.root, launch: { demo: "DEMO1" }, settings },
    [...valgrind, "--show-leak-kinds=all"],
  );
  assert.deepEqual(pictures.subarray(100), pictures.subarray(0, 100));
});
