// What the core makes of the file or folder that it is given.
import assert from "node:assert/strict";
import { Frontend } from "../../../targets/libretro/console/frontend.ts";
import { Folder } from "../../support/cli.ts";
import { FREEDOOM1, FREEDOOM2 } from "../../support/native.ts";
import { makeMap, makeWad } from "../../support/wads.ts";
import { builtCore, digest, Game } from "./support.ts";

const core = await builtCore();

/** Files by name: a path to link to, or contents. */
function folderOf(files) {
  const folder = new Folder();
  for (const [name, contents] of Object.entries(files)) {
    folder.write(name, contents);
    if (contents !== FREEDOOM1 && contents !== FREEDOOM2) continue;
    Deno.removeSync(folder.path(name));
    Deno.symlinkSync(contents, folder.path(name));
  }
  return folder;
}

/** The first frame of some content, or of a level of it. */
function picture(content, warp = undefined, answers = {}) {
  using game = new Game(core, answers, warp ? { warp } : {}, content);
  game.run(2);
  return digest(game.pixels);
}

function refusal(content, answers = {}) {
  using frontend = new Frontend(core, answers);
  assert.equal(frontend.load(content), false);
  assert.equal(frontend.messages.length, 1, frontend.messages.join());
  // It is none the worse.
  frontend.run();
  assert.ok(frontend.load(FREEDOOM1));
  return frontend.messages[0];
}

const TITLES = [picture(FREEDOOM1), picture(FREEDOOM2)];

Deno.test("an add-on finds its game by lumps, whatever the names and their case", () => {
  using folder = folderOf({
    "DOOM2.WAD": FREEDOOM1,
    "Other Game.Wad": FREEDOOM2,
    "a broken.wad": "IWAD",
    "épisode.wad": makeWad(makeMap({ name: "E1M1" })),
    "SEQUEL.WAD": makeWad(makeMap({ name: "MAP01" })),
    "sounds.wad": makeWad([["NOTHING", "x"]]),
  });
  const found = ["épisode.wad", "SEQUEL.WAD", "sounds.wad"].map((name) => TITLES.indexOf(picture(folder.path(name))));
  assert.deepEqual(found, [0, 1, 1]);
  assert.notEqual(picture(folder.path("épisode.wad"), "E1M1"), picture(FREEDOOM1, "E1M1"));
});

Deno.test("an add-on finds its game in the system folder", () => {
  using folder = folderOf({ "system/doom.wad": FREEDOOM1, "mine.wad": makeWad(makeMap()) });
  assert.equal(picture(folder.path("mine.wad"), undefined, { systemFolder: folder.path("system") }), TITLES[0]);
});

Deno.test("a folder is its game with its add-ons and patches, and a patch goes with the add-on of its name", () => {
  using folder = folderOf({ "game/DOOM.WAD": FREEDOOM1, "game/mine.wad": makeWad(makeMap()) });
  const addOn = () => picture(folder.path("game/mine.wad"), "E1M1");
  const plain = addOn();
  assert.equal(picture(folder.path("game"), "E1M1"), plain);
  folder.write("game/other.deh", "Misc 0\r\nInitial Health = 77\r\n");
  assert.equal(addOn(), plain);
  const patched = picture(folder.path("game/"), "E1M1");
  assert.notEqual(patched, plain);
  Deno.renameSync(folder.path("game/other.deh"), folder.path("game/MINE.DEH"));
  assert.equal(addOn(), patched);
});

Deno.test("bad content is a message and a false return", () => {
  using folder = folderOf({
    "lonely/mine.wad": makeWad(makeMap()),
    "doom.wad": FREEDOOM1,
    "sequel.wad": makeWad(makeMap({ name: "MAP01" })),
    "boom.wad": makeWad(makeMap({ rooms: [{ east: { special: 242 } }] })),
    "text.wad": "100% not a WAD %s %n",
    "empty.wad": "",
    "cut.wad": Deno.readFileSync(FREEDOOM1).subarray(0, 100000),
    "heretic.wad": makeWad(makeMap(), "IWAD"),
  });
  const cases = {
    "lonely/mine.wad": /mine\.wad: this is an add-on; it also needs .*\nPut one .* in .*lonely or in \/bios\./,
    "lonely": /this folder has no game/,
    "sequel.wad": /it also needs[^]*doom\.wad was passed over\. sequel\.wad: its map MAP01 is for Doom II/,
    "boom.wad": /boom\.wad: E1M1 uses Boom's line special 242/,
    "text.wad": /text\.wad: it does not begin with IWAD or PWAD/,
    "empty.wad": /the file has 0 bytes/,
    "cut.wad": /cut short/,
    "heretic.wad": /it is not a Doom game/,
    "absent %s.wad": /absent %s\.wad: No such file/,
  };
  for (const [name, message] of Object.entries(cases)) {
    assert.match(
      refusal(folder.path(name), { systemFolder: folder.path("bios") }).replace(folder.path("bios"), "/bios"),
      message,
    );
  }
});

Deno.test("a failure in play is a message, and a state brings the game back", () => {
  using folder = folderOf({
    "doom.wad": FREEDOOM1,
    "mine.wad": makeWad(makeMap({ name: "E1M2" }).with(10, ["BLOCKMAP"])),
  });
  using game = new Game(core, {}, { warp: "E1M1" }, folder.path("mine.wad"));
  const state = game.saveState();
  const before = game.record(10);
  for (const letter of "idclev12") game.tap({ keys: [letter.charCodeAt(0)] });
  assert.match(game.messages.join("|"), /^mine\.wad: E1M2 has an empty BLOCKMAP lump[^|]*$/);
  assert.equal(game.saveState(), null);
  assert.ok(game.loadState(state));
  assert.deepEqual(game.record(10), before);
});

Deno.test("a WAD's own settings cannot make the core write outside the save folder", () => {
  const settings = "[launch]\nrecord = /../../out.lmp\n";
  using folder = folderOf({ "doom.wad": FREEDOOM1, "mine.wad": makeWad([["DSMITH", settings]]), "saves/mine./x": "" });
  using frontend = new Frontend(core, { saveFolder: folder.path("saves") });
  assert.ok(frontend.load(folder.path("mine.wad")));
  for (const key of [291, 0, 121, 0]) frontend.run(60, { keys: [key] });
  assert.match(frontend.messages.join(), /out\.lmp is not a name/);
  assert.throws(() => folder.read("out.lmp"));
});
