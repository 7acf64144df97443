import assert from "node:assert/strict";
import { freedoomPath } from "../../../support/engine.ts";
import { makeMap, makeWad } from "../../../support/wads.ts";
import { seeded, storm } from "../../../support/weather.ts";
import { Pair } from "./support.ts";

const HALL = { files: [freedoomPath(1), makeWad(makeMap())] };
const withRules = (text) => ({ ...HALL, stored: new Map([["multiplayer_cfg.ini", new TextEncoder().encode(text)]]) });
const desyncs = ({ log }) => log.filter((line) => /differed/.test(line));

/** Presses buttons at random, and keeps each machine's state by tic. */
function playAtRandom(pair, random) {
  const traces = new Map(pair.machines.map((machine) => [machine, new Map()]));
  pair.beforeFrame = (machine) => {
    const { Control, FULL_TRAVEL, setControl } = machine.engine;
    const controls = [Control.Up, Control.Up, Control.Left, Control.Right, Control.R, Control.A, Control.Y];
    if (random() < 0.2) setControl(0, controls[Math.floor(random() * 7)], random() < 0.55 ? FULL_TRAVEL : 0);
    if (machine.level.gameTic % 35 === 0) traces.get(machine).set(machine.level.gameTic, machine.traceLine());
  };
  return [...traces.values()];
}

Deno.test("whoever starts first hosts, and the other takes its level and skill", () => {
  const machines = new Pair().start({ map: 3 });
  assert.deepEqual(machines.map(({ session, terms }) => [session.ownPlayer, terms.map, terms.skill]), [[0, 3, 2], [
    1,
    3,
    2,
  ]]);
});

Deno.test("two that start in the same frame still pair", () => {
  const pair = new Pair([HALL, HALL]);
  for (const machine of pair.machines) machine.search(2, 1, 0);
  pair.run(10, () => pair.machines.every(({ session }) => session.linked));
  assert.deepEqual(pair.machines.map(({ session }) => session.linked && session.ownPlayer).sort(), [0, 1]);
});

Deno.test("another game is refused in words on both machines", () => {
  const pair = new Pair([{}, HALL]);
  pair.start();
  for (const { session, menu } of pair.machines) {
    assert.equal(session.linked, false);
    assert.match(menu.prompt, /another game/);
  }
});

Deno.test("ten game minutes under loss, reordering, repeats, a gap and garbage stay in step", () => {
  const pair = new Pair();
  const random = seeded(1);
  pair.weather = storm(random, 100);
  const [host, guest] = pair.start();
  const [ours, theirs] = playAtRandom(pair, random);
  while (host.level.gameTic < 21000) {
    const words = Int32Array.from({ length: random() * 40 }, () => random() * 2 ** 32);
    guest.inbox.push({ due: 0, words });
    pair.run(1);
    assert.ok(host.session.linked && guest.session.linked);
  }
  assert.ok(pair.now < 780, "and run at over three quarters of full speed");
  for (let tic = 35; tic < 21000; tic += 35) assert.equal(theirs.get(tic), ours.get(tic));
  assert.ok(new Set([...ours.values()].map((line) => line.split(" ")[2])).size > 100, "they moved about");
  assert.deepEqual([...desyncs(host), ...desyncs(guest)], []);
});

Deno.test("one lost packet in ten costs no stall", () => {
  const pair = new Pair([HALL, HALL]);
  const [host] = pair.start();
  let packets = 0;
  pair.weather = () => packets++ % 10 === 0 ? [] : [0.004];
  pair.run(3);
  const before = host.level.gameTic;
  pair.run(10);
  assert.equal(host.level.gameTic - before, 350);
});

Deno.test("a difference is reported, and put right from the host's game", () => {
  const pair = new Pair();
  const [host, guest] = pair.start();
  pair.weather = storm(seeded(2), Infinity);
  const [ours, theirs] = playAtRandom(pair, seeded(3));
  pair.run(10);
  guest.dice.roll();
  guest.players[0].thing.health = 1;
  pair.run(10);
  assert.deepEqual([desyncs(host).length, desyncs(guest).length], [1, 1]);
  const last = [...ours.keys()].at(-2);
  assert.ok(last > 400);
  assert.equal(theirs.get(last), ours.get(last));
});

Deno.test("health follows the round trip, and five seconds of silence end the game", () => {
  const pair = new Pair([HALL, HALL]);
  const [{ Health, linkHealth, session, menu }] = pair.start();
  const healthWith = (delays, seconds) => {
    pair.weather = () => delays;
    pair.run(seconds);
    return Health[linkHealth()];
  };
  assert.deepEqual([[0.004], [0.03], [0.1], [0.004]].map((delays) => healthWith(delays, 3)), [
    "Good",
    "Fair",
    "Poor",
    "Good",
  ]);
  assert.deepEqual([healthWith([], 0.6), healthWith([], 4), session.linked], ["Poor", "Poor", true]);
  assert.deepEqual([healthWith([], 1), session.linked, menu.prompt], ["Off", false, "The connection was lost."]);
});

Deno.test("a menu does not halt the game, and a player who quits is missed at once", () => {
  const pair = new Pair([HALL, HALL]);
  const [host, guest] = pair.start();
  pair.run(3);
  guest.engine.setControl(0, guest.engine.Control.Escape, guest.engine.FULL_TRAVEL);
  const before = host.level.gameTic;
  pair.run(1);
  assert.deepEqual([guest.session.menuOpen, host.level.gameTic - before], [true, 35]);
  guest.bootEngine(HALL);
  pair.run(0.2);
  assert.equal(host.menu.prompt, "The other player has left.");
});

Deno.test("the host's rules hold for both: friendly fire, ammunition kept, and the frag limit", () => {
  const rules = "\ufeffFriendly_Fire = 0\r\nammo_carry_over=50\r\nfrag_limit = 1\r\nspeed = 9\r\n";
  const coop = new Pair([withRules(rules), HALL]);
  for (const { players: [first, second], hurt } of coop.start()) {
    hurt(second.thing, first.thing, first.thing, 50);
    assert.equal(second.health, 100);
    second.ammo[1] = 40;
    hurt(second.thing, null, null, 500);
  }
  const [host, guest] = coop.machines;
  assert.match(host.log[0], /multiplayer_cfg.ini:4: "speed = 9" is not understood/);
  assert.match(new TextDecoder().decode(guest.stored.get("multiplayer_cfg.ini")), /friendly_fire = 1/);
  guest.engine.setControl(0, guest.engine.Control.A, guest.engine.FULL_TRAVEL);
  coop.run(4);
  assert.deepEqual([host.players[1].health, host.players[1].ammo[1]], [100, 20]);

  for (const { players: [first, second], hurt, level } of new Pair([withRules(rules), HALL]).start({ deathmatch: 1 })) {
    hurt(second.thing, first.thing, first.thing, 500);
    assert.deepEqual([first.frags[1], level.exit], [1, 1]);
  }
});
