import { Control, countOf, look, play, press, rowOf, run, showsAt, test, type, UNDRAWN } from "./support.ts";
import assert from "node:assert/strict";
import { convertIndexedToRgb, decode } from "fast-png";
import { Cheat, Key, players, Power } from "../../../../../native/engine/play/player.ts";
import { Weapon } from "../../../../../native/engine/rules/arsenal.ts";
import { smallFont } from "../../../../../native/engine/ui/font.ts";
import { faces, Piece, pieces } from "../../../../../native/engine/ui/psx/atlas.ts";
import { seats } from "../../../../../native/engine/ui/seat.ts";
import { sharedData } from "../../../../support/shared.ts";

const caption = (text: string) => rowOf(text, smallFont, 200);

test("the status bar is the reference frame's, pixel for pixel, but for the face's glance", async () => {
  for (const game of ["free-doom", "free-final"] as const) {
    await play({ game });
    const png = decode(Deno.readFileSync(sharedData(`psx-samples/frames/${game}-map01.png`)));
    const [data, size] = png.palette ? [convertIndexedToRgb(png), png.palette[0].length] : [png.data, png.channels];
    const reference = Int32Array.from(
      { length: 256 * 240 },
      (_, at) => data[at * size] << 16 | data[at * size + 1] << 8 | data[at * size + 2],
    );
    const matches = [0, 1, 2].map((portrait) => {
      seats[0].face.portrait = portrait;
      return look().every((pixel, at) => at < 200 * 256 || pixel === reference[at]);
    });
    assert.ok(matches.includes(true));
  }
});

test("the bar shows keys and the weapons that are held", async () => {
  await play();
  players[0].keys = Key.RedCard | Key.YellowSkull;
  players[0].weapons |= 1 << Weapon.Chaingun;
  assert.ok(showsAt(look(), pieces[Piece.FirstKey], 100, 204));
  assert.ok(showsAt(look(), pieces[Piece.FirstKey + 5], 100, 220));
  assert.ok(showsAt(look(), pieces[Piece.FirstWeaponNumber + 2], 204, 219));
  assert.ok(!showsAt(look(), pieces[Piece.FirstWeaponNumber + 3], 217, 219));
});

test("a key that is wanted blinks three times", async () => {
  await play();
  players[0].wantedKey = Key.BlueCard;
  const lit = Array.from({ length: 40 }, () => (run(2), Number(showsAt(look(), pieces[Piece.FirstKey + 1], 100, 212))));
  assert.match(lit.join(""), /^0+111100001111000011110+$/);
});

test("the face grins, winces, goes gold and dies", async () => {
  await play();
  const [player] = players;
  const after = (change: object) => (Object.assign(player, change), run(2), seats[0].face.portrait);
  assert.equal(after({ weapons: player.weapons | 1 << Weapon.Shotgun }), 6);
  assert.equal(after({ health: 50, painFlash: 50 }), 2 * 8 + 5);
  assert.ok(showsAt(look(), faces[21], 118, 202));
  type("iddqd");
  assert.equal(after({}), 40);
  type("iddqd");
  assert.equal(after({ health: 0 }), 41);
  player.thing!.health = -60;
  assert.deepEqual(Array.from({ length: 11 }, () => after({})), [42, 42, 43, 43, 44, 44, 45, 45, 46, 46, 47]);
});

test("a message stands above the bar for five seconds, and a long one wraps", async () => {
  await play();
  players[0].message = "A message that is too long for one line";
  run(140);
  assert.deepEqual([caption("A message"), caption("one line")], [185, 193]);
  run(14);
  assert.equal(caption("one line"), -1);
});

test("the automap has the console's colours and names the level", async () => {
  await play();
  look();
  press(Control.Select);
  for (const colour of [0xa40000, 0x8a5c30, 0x00c000]) assert.ok(countOf(look(), colour) > 0);
  assert.equal(caption("Level 1:Hangar"), 193);
  players[0].powers[Power.ComputerMap] = 1;
  assert.ok(countOf(look(), 0x808080) > 500);
});

test("each half of a split screen has its player's numbers", async () => {
  await play({ launch: { players: 2, deathmatch: 1 } });
  players[1].armor = 50;
  assert.deepEqual([rowOf("Frags", smallFont), rowOf("Armor", smallFont)], [94, 214]);
});

test("a level covers a screen of any size, alone or split", async () => {
  for (const size of [[64, 64], [400, 240], [333, 777], [1280, 400]] as [number, number][]) {
    for (const players of [1, 2]) {
      await play({ size, launch: { players } });
      assert.equal(countOf(look(), UNDRAWN), 0);
      press(Control.Select);
      assert.equal(countOf(look(), UNDRAWN), 0);
    }
  }
});

test("the console's cheats are pressed on the pad, and only while the game is paused", async () => {
  await play();
  const { Down, ZL, Y, R, Right, L, Left, A, L3 } = Control;
  press(Down, ZL, Y, R, Right, L, Left, A);
  assert.equal(players[0].cheats, 0);
  press(L3, Down, ZL, Y, R, Right, L, Left, A);
  assert.equal(players[0].cheats, Cheat.God);
});
