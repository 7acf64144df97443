import { boot, Control, countOf, engine, look, plainPicture, play, press, run, shows, test, type } from "./support.ts";
import assert from "node:assert/strict";
import { disc, DiscGame, Episode } from "../../../../../native/engine/data/disc.ts";
import { isUserGame } from "../../../../../native/engine/game/flow.ts";
import { password, SYMBOLS } from "../../../../../native/engine/game/psx/password.ts";
import { session } from "../../../../../native/engine/game/session.ts";
import { Deathmatch, Skill, terms } from "../../../../../native/engine/play/level.ts";
import { players } from "../../../../../native/engine/play/player.ts";
import { psxPixels } from "../../../../../native/engine/render/psx/palettes.ts";
import { Ammo, Weapon } from "../../../../../native/engine/rules/arsenal.ts";
import { Option, options } from "../../../../../native/engine/settings/options.ts";
import { smallFont } from "../../../../../native/engine/ui/font.ts";

const { A, B, Up, Down, Left, Right, Start } = Control;

function enterByPad(text: string) {
  for (const symbol of text) {
    const place = SYMBOLS.indexOf(symbol);
    press(...Array(place >> 3).fill(Down), ...Array(place & 7).fill(Right), A);
    if (session.menuOpen) press(...Array(place & 7).fill(Left), ...Array(place >> 3).fill(Up));
  }
}

async function openPasswords() {
  await boot();
  press(A, Down, Down, Down, A, Down, Down, A);
}

test("the main menu starts a game at the chosen difficulty, behind the loading plaque", async () => {
  await boot({ lumps: [["LOADING", ""]] });
  press(A, Down, Down, Right, Right);
  assert.ok(shows("Ultra Violence"));
  engine.setControl(0, A, engine.FULL_TRAVEL);
  run(1);
  assert.ok(shows("Loading") && !isUserGame());
  run(1);
  assert.deepEqual([isUserGame(), session.menuOpen, terms.map, terms.skill], [true, false, 1, Skill.Hard]);
});

test("an episode whose maps the disc lacks is refused", async () => {
  await boot({ game: "free-final" });
  press(A, Down, Right);
  assert.ok(shows("TNT"));
  press(A);
  assert.ok(shows("no maps", smallFont) && !isUserGame());
});

test("two players choose among the levels that exist", async () => {
  await boot();
  press(A, Right, Right, Down, Right, Right, Right, Right);
  assert.ok(shows("Deathmatch") && shows("Level 3"));
  press(A);
  assert.deepEqual([terms.map, terms.deathmatch, session.localPlayers], [3, Deathmatch.Respawning, 2]);
});

test("the Master Edition's menu has each episode's logo above its own, and passes over a hidden episode", async () => {
  await boot({ lumps: [["NAME", plainPicture(100, 8, 80)], ["LOGO", plainPicture(30, 70, 112)]] });
  disc.game = DiscGame.MasterEdition;
  Object.assign(disc.titleLogo, { lump: "NAME", palette: 0, x: 78, y: 10 });
  disc.episodes.splice(1, 0, Object.assign(new Episode(), { name: "Hidden", firstMap: 2, hidden: true }));
  Object.assign(disc.episodes[2].logo, { lump: "LOGO", palette: 0 });
  press(A, Down, Right);
  assert.ok(shows("Doom II"));
  assert.deepEqual([countOf(look(), psxPixels(0)[80]), countOf(look(), psxPixels(0)[112])], [800, 2100]);
});

test("a machine with one pad has no game modes", async () => {
  await boot({ options: { split_screen: 0 } });
  press(A, Right);
  assert.ok(!shows("Game Mode") && shows("Doom II"));
});

test("the options in a game change and store a volume", async () => {
  const { stored } = await play();
  press(Start, Down, Down, Left, Left, Start);
  assert.equal(options[Option.MusicVolume], 6);
  assert.match(new TextDecoder().decode(stored.get("settings.ini")), /music_volume = 6/);
});

test("a game is saved under its map's name, and loaded from the main menu", async () => {
  const { stored } = await play({ launch: { warp: "MAP02" } });
  players[0].armor = 77;
  press(Start, A, A);
  await boot({ stored });
  press(A, Up, Up, A);
  assert.ok(shows("Plant", smallFont));
  press(A);
  assert.deepEqual([isUserGame(), terms.map, players[0].armor], [true, 2, 77]);
});

test("Restart Level starts afresh, and Main Menu asks and then leaves", async () => {
  await play();
  players[0].armor = 77;
  press(Start, Up, Up, A);
  assert.deepEqual([players[0].armor, session.menuOpen], [0, false]);
  press(Start, Down, A, A);
  assert.ok(!isUserGame() && shows("Game Mode"));
});

test("one of the console's own passwords starts its level", async () => {
  await openPasswords();
  enterByPad("cr!3wdd3db");
  assert.deepEqual([isUserGame(), terms.map], [true, 2]);
});

test("a password carries skill, weapons and eighths of each amount", async () => {
  await play();
  Object.assign(players[0], { health: 126, armor: 1, armorClass: 2, backpack: true });
  players[0].weapons |= 1 << Weapon.SuperShotgun | 1 << Weapon.Chainsaw;
  players[0].ammo.set([400, 13, 0, 50]);
  password.encode(3, Skill.Hard, players[0]);
  const [text, weapons] = [Array.from(password.symbols, (symbol) => SYMBOLS[symbol]).join(""), players[0].weapons];
  await openPasswords();
  enterByPad(text);
  const { health, armor, armorClass, ammo } = players[0];
  assert.deepEqual([terms.map, terms.skill, health, armor, armorClass], [3, Skill.Hard, 150, 25, 2]);
  assert.deepEqual([players[0].weapons, ammo[Ammo.Bullets], ammo[Ammo.Shells], ammo[Ammo.Rockets]], [
    weapons,
    400,
    25,
    50,
  ]);
});

test("a wrong password is refused, and can be corrected from a keyboard", async () => {
  await openPasswords();
  type("3jjcmk8w65");
  run(3);
  assert.ok(shows("Invalid Password"));
  press(Control.Backspace);
  type("4");
  assert.deepEqual([isUserGame(), terms.map], [true, 3]);
});

test("Back leaves an empty password page", async () => {
  await openPasswords();
  press(A, B, B);
  assert.ok(shows("Music Volume"));
});

test("a snapshot of the title or of a half-entered password continues with the same frames", async () => {
  for (const reach of [async () => (await boot(), run(90)), async () => (await openPasswords(), type("3jj"))]) {
    await reach();
    const taken = new Uint8Array(engine.snapshotLimit());
    const snapshot = taken.slice(0, engine.saveSnapshot(taken)) as Parameters<typeof engine.loadSnapshot>[0];
    const continuation = () => [[], [A], [Down, A]].map((controls) => (run(7), press(...controls), look()));
    const expected = continuation();
    assert.ok(engine.loadSnapshot(snapshot));
    assert.deepEqual(continuation(), expected);
  }
});
