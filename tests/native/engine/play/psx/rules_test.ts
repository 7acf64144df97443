import assert from "node:assert/strict";
import { UNIT } from "../../../../../native/engine/core/fixed.ts";
import { finale } from "../../../../../native/engine/game/finale.ts";
import { Phase, session } from "../../../../../native/engine/game/session.ts";
import { hurt } from "../../../../../native/engine/play/damage.ts";
import { level, terms } from "../../../../../native/engine/play/level.ts";
import { players, Vitality } from "../../../../../native/engine/play/player.ts";
import { product, quotient } from "../../../../../native/engine/play/psx/arithmetic.ts";
import { sectors } from "../../../../../native/engine/play/sector.ts";
import { things } from "../../../../../native/engine/play/thing.ts";
import { Blend, Flag, Kind } from "../../../../../native/engine/rules/kind.ts";
import { bootEngine, engine, runTics } from "../../../../support/engine.ts";
import { packOfDisc, psxDemo } from "../../../../support/psx_disc.ts";

const { Control } = engine;
const FORWARD = Control.Up;
const [EVERY_SKILL, DEATHMATCH_ONLY, NIGHTMARE, HATCHLING] = [7, 0x10, 0xa0, 0x100];

async function start(game, maps, launch = {}, files = {}) {
  const { pack } = await packOfDisc(game, { maps, files });
  bootEngine({ files: [pack], launch: { warp: `MAP${Object.keys(maps)[0].padStart(2, "0")}`, ...launch } });
}

function runVblanks(count, perSecond = 60) {
  for (let vblank = 0; vblank < count; vblank++) engine.advance(1, perSecond);
}

/** Taps or holds a control until something is so. */
function until(isSo, control, taps = false) {
  for (let frame = 0; frame < 3000 && !isSo(); frame++) {
    if (control !== undefined) engine.setControl(0, control, taps && frame % 2 ? 0 : engine.FULL_TRAVEL);
    runVblanks(2);
  }
  if (control !== undefined) engine.setControl(0, control, 0);
  assert.ok(isSo(), `${isSo}`);
}

const all = (kind) => things.filter((thing) => thing.kind === kind && thing.isActive());
const kill = (thing) => hurt(thing, null, null, thing.health);
const exitHall = (special, tag = 0) => ({ rooms: [{ east: { special, tag } }, {}] });

Deno.test("products and quotients round towards zero, and a quotient that is too large is lost", () => {
  assert.deepEqual([product(-3, UNIT / 2), product(3, UNIT / 2), quotient(-1, 3 * UNIT)], [-1, 1, 0]);
  assert.deepEqual([quotient(0x7fff * 4, 4), quotient(0x10003 * 4, 4)], [0x7fff * UNIT, 0]);
});

Deno.test("the world takes 15 ticks a second, or 50 / 3 from a European disc, however the host counts time", async () => {
  const european = { "SLUS_000.77": undefined, "SLES_001.32": "boot" };
  for (const [files, ticks] of [[{}, 90], [european, 100]]) {
    for (const perSecond of [60, 144]) {
      await start("doom", { 1: {} }, {}, files);
      runVblanks(6 * perSecond, perSecond);
      assert.equal(level.time, ticks - 1, "the first frame takes no time");
    }
  }
});

Deno.test("between ticks the world is shown a quarter further on in each vblank, and a player a half", async () => {
  await start("doom", { 1: {} });
  runVblanks(4);
  const shown = Array.from({ length: 4 }, () => {
    runVblanks(1);
    return [level.time, session.fraction / UNIT, session.playerFraction / UNIT];
  });
  assert.deepEqual(shown, [[1, 0.25, 0.5], [1, 0.5, 1], [1, 0.75, 0.5], [1, 1, 1]]);
});

Deno.test("an exit leads to the next map, and a secret one to the map that its tag names", async () => {
  for (const [hall, next] of [[exitHall(52), 2], [exitHall(124, 56), 56]]) {
    await start("doom", { 1: hall, 2: {}, 56: {} });
    until(() => session.phase === Phase.Tally, FORWARD);
    until(() => session.phase === Phase.Level, Control.Space, true);
    assert.equal(terms.map, next);
  }
});

Deno.test("an episode ends in its finale and then the title, but a deathmatch plays on", async () => {
  await start("doom", { 30: exitHall(52), 31: {} });
  until(() => session.phase === Phase.Tally, FORWARD);
  until(() => session.phase === Phase.Finale, Control.Space, true);
  until(() => session.phase === Phase.Title, Control.Space, true);

  await start("doom", { 30: exitHall(52), 31: {} }, { deathmatch: 1 });
  until(() => session.phase === Phase.Tally, FORWARD);
  until(() => terms.map === 31, Control.Space, true);
});

Deno.test("the Master Edition's map info decides which maps have a tally, and what ends the game", async () => {
  await start("master_edition", { 1: exitHall(52), 2: exitHall(52), 3: {} });
  until(() => terms.map === 2 && session.phase === Phase.Tally, FORWARD);
  until(() => session.phase === Phase.Finale, Control.Space, true);
  assert.equal(finale.text, "that was\nall");
});

Deno.test("a nightmare has twice the health, and keeps it when an arch-vile raises it", async () => {
  const hall = { things: [[3002, 300, 64], [91, 380, 64, 180]], thingFlags: [EVERY_SKILL | NIGHTMARE] };
  await start("master_edition", { 1: hall });
  const [demon] = all(Kind.Demon);
  assert.deepEqual([demon.health, demon.flags & Flag.Blend], [300, Blend.Subtract]);
  kill(demon);
  all(Kind.ArchVile)[0].reactionTime = 1000;
  until(() => demon.health > 0);
  assert.deepEqual([demon.health, demon.flags & Flag.Blend], [300, Blend.Subtract]);
});

Deno.test("cubes hatch the kinds that the map lists, and the brain's death ends the level", async () => {
  const placed = [[89, 400, 220, 180], [87, 400, 40], [88, 480, 128], [84, 0, 0]];
  const thingFlags = [EVERY_SKILL, EVERY_SKILL, EVERY_SKILL, EVERY_SKILL | HATCHLING];
  await start("master_edition", { 1: { things: placed, thingFlags }, 2: {} });
  assert.equal(all(Kind.Guard).length, 0);
  until(() => all(Kind.Guard).length > 0);
  kill(all(Kind.Brain)[0]);
  until(() => terms.map === 2);
});

Deno.test("the last of a kind opens the sectors with its tag, in any map", async () => {
  const rooms = [{}, { floor: 64, tag: 669 }, { ceiling: 0, tag: 672 }];
  await start("master_edition", { 1: { rooms, things: [[69, 200, 40], [69, 200, 200], [72, 140, 128]] } });
  players[0].cheats = 2;
  kill(all(Kind.Knight)[0]);
  runVblanks(240);
  assert.equal(sectors[1].floor, 64 * UNIT);
  for (const boss of [...all(Kind.Knight), ...all(Kind.Keen)]) kill(boss);
  until(() => sectors[1].floor === 0 && sectors[2].ceiling === 124 * UNIT);
});

Deno.test("co-op has monsters, and deathmatch has its own things, which return after half a minute", async () => {
  const hall = { things: [[3004, 400, 64], [2001, 100, 48]], thingFlags: [EVERY_SKILL, EVERY_SKILL | DEATHMATCH_ONLY] };
  await start("doom", { 1: hall }, { players: 2 });
  assert.deepEqual([Kind.Player, Kind.Zombie, Kind.Shotgun].map((kind) => all(kind).length), [2, 1, 0]);

  await start("doom", { 1: hall }, { players: 2, deathmatch: 1 });
  assert.deepEqual([Kind.Player, Kind.Zombie, Kind.Shotgun].map((kind) => all(kind).length), [2, 0, 1]);
  until(() => all(Kind.Shotgun).length === 0, FORWARD);
  const takenAt = level.time;
  until(() => all(Kind.Shotgun).length === 1);
  assert.equal(level.time - takenAt, 30 * 15);

  hurt(players[0].thing, null, players[1].thing, 500);
  assert.equal(players[1].score(), 1);
  until(() => players[0].vitality === Vitality.Alive, Control.Space, true);
});

Deno.test("a demo ends at Start, and one that is not for this disc is refused in words", async () => {
  const { pack } = await packOfDisc("doom");
  const play = (bytes) =>
    bootEngine({ files: [pack], stored: new Map([["a.lmp", bytes]]), launch: { demo: "a.lmp", trace_every: 1 } });
  const { log } = play(psxDemo([[3, 0x1000], [1, 0x800], [9]]));
  runTics(20);
  assert.deepEqual(log.map((line) => line.split(" ").slice(1, 3).join()), ["1,3145728", "2,3145728", "3,3406848"]);
  assert.throws(() => play(psxDemo([], { map: 7 })), /a.lmp: it starts in MAP07, which this disc does not have/);
  assert.throws(() => play(psxDemo([], { skill: -1 })), /PsyDoom's own format/);
  assert.throws(() => play(new Uint8Array(64).fill(109)), /not a PlayStation demo/);
  assert.throws(() => play(Uint8Array.of(1)), /ends inside its header/);
});
