import assert from "node:assert/strict";
import { Control, FULL_TRAVEL } from "../../../../native/engine/input/controls.ts";
import { TestConsole } from "../../../../targets/3ds/console/console.ts";
import { TEST_FOLDER, testContents } from "../../../../targets/3ds/console/package.ts";
import { SdCard } from "../../../../targets/3ds/console/sd_card.ts";
import { DSP_PROGRAM_PATH, SAMPLE_RATE } from "../../../../targets/3ds/console/services/dsp.ts";
import { sourceOf } from "../../../../targets/3ds/formats/source.ts";
import { HOST_NEEDS } from "../../../../targets/3ds/host_settings.ts";
import {
  cardWithSound,
  colours,
  homebrew,
  installed,
  logOf,
  pixelAt,
  runToStage,
  standIn,
  started,
} from "../../../targets/3ds/console/support.ts";

const elf = await standIn();
const PACK = sourceOf(Uint8Array.of(7));
const SAVE = `${TEST_FOLDER}/save.dat`;
const WHITE = "255,255,255";

function assertPlaying(handheld) {
  handheld.runFrames(8);
  assert.deepEqual(pixelAt(handheld.screenshot(), 0, 0), [255, 0, 0]);
  handheld.takeSound();
  handheld.runFrames(3);
  assertUnbroken(handheld.takeSound());
}

/** The stand-in's count, with nothing lost, repeated or silent. */
function assertUnbroken(sound) {
  assert.ok(sound.length > 0);
  const expected = sound.map((_, i) => ((sound[0] - 1 + (i >> 1)) % 1000 + 1) * (i % 2 ? -1 : 1));
  assert.equal(sound.findIndex((sample, i) => sample !== expected[i]), -1);
}

function assertStoppedWith(handheld, message) {
  handheld.runUntil(() => logOf(handheld).includes("error: "));
  handheld.run(0.5);
  assert.match(logOf(handheld), message);
  assert.ok(colours(handheld.screenshot()).get(WHITE) > 400, "the message is on the screen");
  assert.equal(handheld.ended, false);
}

for (const model of ["old", "new"]) {
  for (
    const [kind, packaged, ending] of [["3dsx", homebrew, "returned to the launcher"], ["cia", installed, "closed"]]
  ) {
    Deno.test(`a .${kind} on the ${model} model starts, plays and quits`, () => {
      using handheld = started(packaged(elf), { model });
      assertPlaying(handheld);
      assert.equal(handheld.megahertz, model === "new" ? 804 : 268);
      assert.match(logOf(handheld), model === "new" ? /heap: 96 MiB/ : /heap: 6[01] MiB/);
      handheld.tap("Select");
      assert.ok(handheld.ended);
      assert.equal(handheld.homeMenu.stage, ending);
      assert.match(logOf(handheld), /\nquit\n$/);
    });
  }
}

Deno.test("what HOST_NEEDS lists is enough for an installed title", () => {
  const least = { serviceAccessControl: HOST_NEEDS.services, systemCallAccess: HOST_NEEDS.systemCalls };
  using handheld = started(installed(elf, { ...least, stackSize: 0x1000, releaseKernelMinor: 46 }), { model: "new" });
  handheld.homeMenu.pressHome();
  runToStage(handheld, "suspended");
  handheld.homeMenu.resume();
  assertPlaying(handheld);
  handheld.tap("Select");
  assert.ok(handheld.ended);
});

Deno.test("booted in HOME Menu's place, it sets the display up and asks for the launcher again", () => {
  using handheld = started(homebrew(elf), { withoutHomeMenu: true });
  assertPlaying(handheld);
  handheld.tap("Select");
  assert.equal(handheld.homeMenu.stage, "returned to the launcher");
});

Deno.test("the engine's pixels reach the corners of the top screen, sixty times a second", () => {
  using handheld = started(homebrew(elf));
  const before = handheld.frames;
  handheld.run(1);
  const top = handheld.screenshot();
  assert.deepEqual([pixelAt(top, 0, 0), pixelAt(top, 399, 0), pixelAt(top, 0, 239)], [[255, 0, 0], [0, 255, 0], [
    0,
    0,
    255,
  ]]);
  assert.deepEqual([...colours(handheld.screenshot("bottom")).keys()], ["0,0,0"]);
  assert.ok([59, 60].includes(handheld.frames - before));
});

Deno.test("the stylus reaches the engine, and its pixels the touch screen", () => {
  using handheld = started(homebrew(elf));
  handheld.touch(319, 7);
  const bottom = handheld.screenshot("bottom");
  assert.deepEqual([pixelAt(bottom, 319, 7), colours(bottom).get(WHITE)], [[255, 255, 255], 1]);
});

Deno.test("the right eye has its own picture only while the slider is up, before and after HOME", () => {
  using handheld = started(homebrew(elf));
  const seen = (position) => {
    handheld.slide(position);
    handheld.runFrames(3);
    return [handheld.stereo, pixelAt(handheld.screenshot("right eye"), 0, 0).join()];
  };
  assert.deepEqual(seen(0.2), [true, WHITE]);
  handheld.homeMenu.pressHome();
  runToStage(handheld, "suspended");
  handheld.homeMenu.resume();
  assert.deepEqual([seen(1), seen(0)], [[true, WHITE], [false, "255,0,0"]]);
});

Deno.test("sound goes on unbroken through a load, and mixing it collects nothing that the load holds", () => {
  using handheld = started(homebrew(elf), { model: "new", cyclesPerInstruction: 3 });
  assertPlaying(handheld);
  const { seconds } = handheld;
  handheld.hold({ cStick: { x: 0, y: -1 } });
  handheld.runUntil(() => logOf(handheld).includes("is loaded"));
  assert.ok(handheld.seconds - seconds > 0.2);
  handheld.runFrames(10);
  assertUnbroken(handheld.takeSound());
  assert.match(logOf(handheld), /holding 14\n/);
});

Deno.test("the engine's clock keeps time", () => {
  using handheld = started(homebrew(elf), { card: new SdCard() });
  handheld.tap("B");
  const { seconds } = handheld;
  handheld.run(20);
  handheld.tap("B");
  const [first, second] = [...logOf(handheld).matchAll(/(\d+) ms/g)].map((match) => Number(match[1]));
  assert.ok(Math.abs(second - first - 1000 * (handheld.seconds - seconds)) < 20);
});

Deno.test("buttons and sticks reach the engine as its controls", () => {
  using handheld = started(homebrew(elf), { model: "new" });
  const changes = (pad) => {
    const before = logOf(handheld).length;
    handheld.hold(pad);
    handheld.runFrames(3);
    const lines = [...logOf(handheld).slice(before).matchAll(/control 0 (\d+) (\d+)/g)];
    return Object.fromEntries(lines.map(([, control, value]) => [Control[control], Number(value)]));
  };
  for (const button of ["A", "B", "X", "R", "L", "ZL", "ZR", "Start", "Up", "Left", "Right"]) {
    assert.deepEqual(changes({ buttons: [button] }), { [button]: FULL_TRAVEL });
    assert.deepEqual(changes({}), { [button]: 0 });
  }
  assert.deepEqual(changes({ circlePad: { x: 1, y: -0.5 } }), { LeftStickRight: FULL_TRAVEL, LeftStickDown: 17400 });
  assert.deepEqual(changes({ circlePad: { x: -1, y: -0.5 }, cStick: { x: -1, y: 1 } }), {
    LeftStickRight: 0,
    LeftStickLeft: FULL_TRAVEL,
    RightStickLeft: FULL_TRAVEL,
    RightStickUp: FULL_TRAVEL,
  });
});

Deno.test("a .3dsx finds its data under any name, and add-ons follow the pack", () => {
  const contents = testContents([PACK, sourceOf(Uint8Array.of(0, 8)), sourceOf(Uint8Array.of(0, 0, 9))]);
  using handheld = started(homebrew(elf, contents), { path: "/Mes jeux/é 日本 😀.3DSX" });
  assert.match(logOf(handheld), /game.wad ends with 7\naddon1.wad ends with 8\naddon2.wad ends with 9\n/);
});

Deno.test("a package without data plays the edition's game.wad on the card", () => {
  const card = new SdCard({ [`${TEST_FOLDER}/GAME.WAD`]: Uint8Array.of(42) });
  using handheld = started(homebrew(elf, testContents([])), { card });
  assert.match(logOf(handheld), /game.wad ends with 42/);
  handheld.tap("Select");
  assert.ok(handheld.ended);
});

Deno.test("the edition's sizes and folder reach the same program", () => {
  const contents = testContents([PACK], { id: "other", heapMiB: 0, linearHeapMiB: 20 });
  using large = started(homebrew(elf, contents));
  assert.match(logOf(large, "/3ds/doomsmith/other"), /heap: 43 MiB/);
  using fixed = started(homebrew(elf, testContents([PACK], { heapMiB: 96 })), { model: "new" });
  assert.match(logOf(fixed), /heap: 96 MiB/);
});

Deno.test("launch.log starts afresh, and each line would survive a power cut", () => {
  const card = new SdCard({ [`${TEST_FOLDER}/launch.log`]: "old\n".repeat(1000) });
  using handheld = started(homebrew(elf), { card });
  assert.match(logOf({ card: handheld.card.afterPowerCut() }), /^Doomsmith: test on an Old 3DS[^]*\nrunning\n$/);
});

Deno.test("a power cut at any moment of a save leaves the old file or the new, and saving still works", () => {
  const survivors = (card) => {
    using handheld = started(homebrew(elf), { card });
    const found = /loaded (.*)/.exec(logOf(handheld))?.[1] ?? "nothing";
    const cuts = new Map();
    card.changed = () => {
      const cut = card.afterPowerCut();
      const kept = [...cut.files].filter(([path]) => path.startsWith(SAVE));
      cuts.set(kept.map(([path, { size }]) => `${path} ${size} ${cut.bytes(path)[0]}`).sort().join(), cut);
    };
    handheld.tap("X");
    assert.deepEqual([...card.files.keys()].filter((path) => path.startsWith(SAVE)), [SAVE]);
    return { found, cuts: [...cuts.values()] };
  };
  const whole = (count) => `5000 bytes, from ${count} to ${count}`;
  const outcomes = (cuts) => [...new Set(cuts.map(({ found }) => found))];

  assert.deepEqual(outcomes(survivors(new SdCard()).cuts.map(survivors)), ["nothing", whole(1)]);
  const restarts = survivors(new SdCard({ [SAVE]: new Uint8Array(5000).fill(1) })).cuts.map(survivors);
  assert.deepEqual(outcomes(restarts), [whole(1), whole(2)]);
  // A second cut, while saving over what the first one left between its two renames.
  const between = new SdCard({ [`${SAVE}.old`]: new Uint8Array(5000).fill(1), [`${SAVE}.new`]: new Uint8Array(9) });
  assert.deepEqual(outcomes(survivors(between).cuts.map(survivors)), [whole(1), whole(2)]);
});

Deno.test("a save that does not fit the card leaves the last one", () => {
  using handheld = started(homebrew(elf));
  handheld.tap("X");
  handheld.card.freeBytes = 2000;
  handheld.tap("X");
  assert.match(logOf(handheld), /could not store save.dat\nnot saved/);
  assert.deepEqual(handheld.card.bytes(SAVE), new Uint8Array(5000).fill(1));
  assert.equal(handheld.card.bytes(`${SAVE}.new`), undefined);
});

Deno.test("a stored name cannot leave the edition's folder", () => {
  using handheld = started(homebrew(elf));
  handheld.tap("Left");
  assert.match(logOf(handheld), /not saved/);
});

for (const cyclesPerInstruction of [1, 100]) {
  Deno.test(`sound is played sample for sample at ${cyclesPerInstruction} cycles an instruction`, () => {
    using handheld = started(homebrew(elf), { cyclesPerInstruction });
    handheld.run(0.5);
    handheld.takeSound();
    handheld.run(3);
    const sound = handheld.takeSound();
    assert.ok(Math.abs(sound.length / 2 - 3 * SAMPLE_RATE) <= 160);
    assertUnbroken(sound);
  });
}

Deno.test("while the engine is busy there is silence, and then the sound goes on from where it was", () => {
  using handheld = started(homebrew(elf), { cyclesPerInstruction: 20 });
  handheld.takeSound();
  handheld.tap("L");
  handheld.run(0.3);
  const sound = handheld.takeSound();
  assert.ok(sound.filter((sample) => sample === 0).length > 2000);
  assertUnbroken(sound.filter((sample) => sample !== 0));
});

for (const [problem, files] of [["is missing", {}], ["did not start", { [DSP_PROGRAM_PATH]: "junk" }]]) {
  Deno.test(`when dspfirm.cdc ${problem}, the game plays on silently`, () => {
    using handheld = started(homebrew(elf), { card: new SdCard(files) });
    handheld.homeMenu.pressHome();
    runToStage(handheld, "suspended");
    handheld.homeMenu.resume();
    handheld.runFrames(5);
    handheld.tap("Select");
    assert.match(logOf(handheld), new RegExp(`no sound: sdmc:/3ds/dspfirm.cdc ${problem}`));
    assert.equal(handheld.takeSound().length, 0);
    assert.ok(handheld.ended);
  });
}

for (const button of ["pressHome", "pressPower"]) {
  Deno.test(`${button} stops the game until it is resumed, any number of times`, () => {
    using handheld = started(installed(elf), { model: "new" });
    const { openHandles } = handheld;
    for (let round = 0; round < 3; round++) {
      handheld.homeMenu[button]();
      runToStage(handheld, "suspended");
      handheld.run(0.1);
      const { instructions } = handheld;
      handheld.run(5);
      assert.equal(handheld.instructions, instructions);
      handheld.homeMenu.resume();
      assertPlaying(handheld);
      assert.equal(handheld.megahertz, 804);
    }
    assert.equal(handheld.openHandles, openHandles);
  });
}

Deno.test("HOME Menu can ask for the console straight back", () => {
  using handheld = started(homebrew(elf));
  handheld.homeMenu.pressHome();
  runToStage(handheld, "suspended");
  handheld.homeMenu.resume(true);
  runToStage(handheld, "in front");
  runToStage(handheld, "suspended");
  handheld.homeMenu.resume();
  assertPlaying(handheld);
});

const INTERRUPTIONS = {
  "HOME": (handheld) => {
    handheld.homeMenu.pressHome();
    handheld.runUntil(() => handheld.homeMenu.stage === "suspended", 0.7);
    handheld.run(1.5);
    handheld.homeMenu.resume();
  },
  "the lid": (handheld) => {
    handheld.homeMenu.shutLid();
    handheld.runUntil(() => handheld.homeMenu.lid === "asleep", 0.7);
    handheld.run(1.5);
    handheld.homeMenu.openLid();
  },
  "the lid on the way to HOME Menu": (handheld) => {
    handheld.homeMenu.pressHome();
    runToStage(handheld, "capturing");
    INTERRUPTIONS["the lid"](handheld);
    handheld.run(0.1);
    handheld.homeMenu.resume();
  },
  "closing from HOME Menu": (handheld) => {
    handheld.homeMenu.pressHome();
    runToStage(handheld, "suspended");
    INTERRUPTIONS["a shutdown"](handheld);
  },
  "a shutdown while asleep": (handheld) => {
    handheld.homeMenu.shutLid();
    handheld.runUntil(() => handheld.homeMenu.lid === "asleep");
    INTERRUPTIONS["a shutdown"](handheld);
  },
  "a shutdown": (handheld) => {
    handheld.homeMenu.close();
    handheld.run(0.7);
    assert.equal(handheld.homeMenu.stage, "closed");
    assert.ok(handheld.ended);
  },
};

const large = testContents([sourceOf(new Uint8Array(6 << 20))]);

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  const survive = (handheld) => {
    interrupt(handheld);
    if (!handheld.ended) assertPlaying(handheld);
  };

  Deno.test(`${name} works at every moment from launch into play`, () => {
    for (let delay = 0; delay < 0.09; delay += 0.0071) {
      using handheld = new TestConsole(homebrew(elf), { card: cardWithSound() });
      runToStage(handheld, "in front");
      handheld.run(delay);
      survive(handheld);
    }
  });

  for (const [load, button, finished] of [["computation", "L", "thought of"], ["read", "R", "read 6291456"]]) {
    Deno.test(`${name} does not wait for a long ${load}`, () => {
      using handheld = started(homebrew(elf, large), { cyclesPerInstruction: 80 });
      handheld.hold({ buttons: [button] });
      handheld.run(button === "R" ? 0.5 : 0.1);
      assert.ok(!logOf(handheld).includes(finished));
      survive(handheld);
      assert.equal(logOf(handheld).includes(finished), !handheld.ended);
    });
  }

  Deno.test(`${name} works on the error screen`, () => {
    using handheld = started(homebrew(elf));
    handheld.tap("Y");
    interrupt(handheld);
    if (!handheld.ended) assertStoppedWith(handheld, /lump directory/);
  });
}

Deno.test("a title that is closed before it is ever shown just exits", () => {
  using handheld = new TestConsole(installed(elf));
  INTERRUPTIONS["a shutdown"](handheld);
  assert.equal(handheld.frames, 0);
});

Deno.test("a shutdown lets a save finish", () => {
  using handheld = started(homebrew(elf));
  handheld.hold({ buttons: ["X"] });
  handheld.runUntil(() => handheld.card.bytes(`${SAVE}.new`));
  INTERRUPTIONS["a shutdown"](handheld);
  assert.equal(handheld.card.bytes(SAVE).length, 5000);
});

Deno.test("an error stays on the screen until START is pressed anew", () => {
  using handheld = started(homebrew(elf));
  handheld.hold({ buttons: ["Y", "Start"] });
  assertStoppedWith(handheld, /error: game.wad: its lump directory ends at byte 14604584/);
  handheld.tap("A");
  assert.equal(handheld.ended, false);
  handheld.tap("Start");
  assert.equal(handheld.homeMenu.stage, "returned to the launcher");
});

Deno.test("running out of heap is an error on the screen", () => {
  using handheld = started(homebrew(elf, testContents([PACK], { heapMiB: 3 })));
  handheld.tap("Down");
  assertStoppedWith(handheld, /error: .*memory/i);
});

for (
  const [name, contents, message] of [
    ["no data", testContents([]), /without game data.*sdmc:\/3ds\/doomsmith\/test\//],
    ["too large a heap", testContents([PACK], { heapMiB: 80 }), /heapMiB is 80, but this console has 61 MiB free/],
    ["too much linear memory", testContents([PACK], { linearHeapMiB: 70 }), /linearHeapMiB is 70, but .* has 63 MiB/],
  ]
) {
  Deno.test(`a package with ${name} says so on the screen`, () => {
    using handheld = new TestConsole(homebrew(elf, contents));
    assertStoppedWith(handheld, message);
  });
}

Deno.test("a .3dsx that was copied only in part says so", () => {
  const whole = homebrew(elf, large);
  using handheld = new TestConsole({ size: whole.size - (3 << 20), copyTo: whole.copyTo });
  handheld.run(1);
  const logs = [TEST_FOLDER, "/3ds/doomsmith/unknown"].map((folder) => logOf(handheld, folder));
  assert.match(logs.join(), /error: .*cut short/);
});
