import { Control, exitLevel, play, press, rowOf, run, shows, test } from "./support.ts";
import assert from "node:assert/strict";
import { type Cluster, disc } from "../../../../../native/engine/data/disc.ts";
import { finale, Stage } from "../../../../../native/engine/game/finale.ts";
import { password, SYMBOLS } from "../../../../../native/engine/game/psx/password.ts";
import { Phase, session } from "../../../../../native/engine/game/session.ts";
import { tally } from "../../../../../native/engine/game/tally.ts";
import { level, terms } from "../../../../../native/engine/play/level.ts";
import { players } from "../../../../../native/engine/play/player.ts";
import { castName } from "../../../../../native/engine/ui/cast.ts";
import { smallFont } from "../../../../../native/engine/ui/font.ts";

const { A } = Control;

/** Makes the first map the last of its episode. */
async function reachFinale(cluster: Partial<Cluster>) {
  await play();
  disc.maps[1].cluster = 2;
  disc.episodes[1].firstMap = 2;
  Object.assign(disc.clusters[0], cluster);
  exitLevel();
  run(30);
  press(A, A);
  assert.equal(session.phase, Phase.Finale);
}

test("the intermission counts, gives the next map and its password, and moves on", async () => {
  await play();
  players[0].kills = level.killTotal;
  exitLevel();
  press(A);
  run(48);
  assert.ok(tally.kills[0] >= 18 && tally.kills[0] <= 22);
  press(A);
  const given = Array.from(password.symbols, (symbol) => SYMBOLS[symbol]).join("");
  assert.deepEqual(["Hangar", "Finished", "100", "Plant", given].map((text) => rowOf(text)), [20, 36, 65, 161, 203]);
  assert.deepEqual([password.isValid(), password.map()], [true, 2]);
  press(A);
  run(2);
  assert.deepEqual([session.phase, terms.map], [Phase.Level, 2]);
});

test("a long map name wraps", async () => {
  await play();
  disc.maps[0].name = "The Temple Of Utter Darkness";
  exitLevel();
  assert.deepEqual([rowOf("The Temple"), rowOf("Darkness")], [4, 20]);
});

test("co-op has a column for each player", async () => {
  await play({ launch: { players: 2 } });
  players[1].items = level.itemTotal;
  exitLevel();
  run(150);
  assert.deepEqual([rowOf("one"), rowOf("two"), rowOf("100")], [52, 52, 101]);
});

test("a deathmatch counts frags, down as well as up, and has no password", async () => {
  await play({ launch: { players: 2, deathmatch: 1 } });
  players[0].frags[1] = 7;
  players[1].frags[1] = 3;
  exitLevel();
  run(60);
  assert.deepEqual([rowOf("7"), rowOf("-3"), rowOf("Password")], [138, 138, -1]);
});

test("after the last map that the disc has, the game finds its way to the menu", async () => {
  await play({ launch: { warp: "MAP03" } });
  exitLevel();
  run(30);
  assert.ok(!shows("Entering"));
  for (let presses = 0; presses < 5 && session.phase !== Phase.Title; presses++) press(A);
  run(2);
  assert.ok(shows("Game Mode"));
});

test("a story is typed, and then the menu offers the next episode", async () => {
  await reachFinale({ text: "all done\nwell played" });
  run(36);
  assert.deepEqual([rowOf("all done"), rowOf("well played")], [45, -1]);
  run(50);
  assert.equal(rowOf("well played"), 59);
  press(A);
  run(2);
  assert.ok(shows("Doom II"));
});

test("a press finishes a story's typing, but not in its first second", async () => {
  await reachFinale({ text: "a story that takes\na while to type" });
  press(A);
  assert.ok(!shows("to type"));
  run(30);
  press(A);
  assert.ok(shows("to type"));
});

test("a story may be in the small font", async () => {
  await reachFinale({ text: "one\ntwo", smallFont: true, centred: false, textX: 10, textY: 20 });
  run(30);
  assert.equal(rowOf("two", smallFont), 28);
});

test("a missing story leaves the picture and two words", async () => {
  await reachFinale({ text: "" });
  assert.ok(shows("The End"));
});

test("the story scrolls away before the cast, who die in turn and skip those that the disc lacks", async () => {
  await reachFinale({ text: "all done", hasCast: true });
  run(50);
  assert.ok(rowOf("all done") > 0 && rowOf("all done") < 45);
  run(250);
  assert.ok(finale.stage === Stage.Cast && shows("Cast Of Characters") && shows("Zombieman"));
  const seen = new Set<string>();
  for (let turn = 0; turn < 20; turn++) {
    seen.add(castName());
    press(A);
    run(120);
  }
  assert.ok(seen.has("Shotgun guy") && seen.has("Imp") && !seen.has("Arch-vile"));
});
