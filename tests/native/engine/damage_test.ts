// Damaged input is refused in words, or gives a game that runs. The build that plays it traps on any stray access.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { hashBytes } from "../../../native/engine/core/text.ts";
import { encodeSave } from "../../../native/engine/save/saves.ts";
import { Folder } from "../../support/cli.ts";
import { bootEngine, runTics, wadBytes } from "../../support/engine.ts";
import { FREEDOOM2, playback, playNative } from "../../support/native.ts";
import { lumpsOf, makeDemo, makeMap, makeWad } from "../../support/wads.ts";

const settings = {
  seed: Number(Deno.env.get("DAMAGE_SEED") ?? 1),
  numRuns: Number(Deno.env.get("DAMAGE_RUNS") ?? 60),
  endOnFailure: true,
};

const KINDS = [3004, 9, 65, 3001, 3002, 3006, 3005, 71, 66, 67, 64, 68, 16, 72, 88, 89, 87, 2035, 2001, 2003, 2004, 14];
const MAP = makeMap({
  name: "MAP01",
  rooms: [{ east: { special: 90, tag: 1 } }, { east: { special: 73, tag: 2 } }, { tag: 1, special: 1 }, { tag: 2 }, {
    floor: 16,
  }],
  things: KINDS.map((number, i) => [number, 100 + i * 52, 40 + i % 3 * 80, 180]),
});
const DEMO = makeDemo([[40, 50, 0, 0, 1], [30, 25, 20, 3, 2], [80, 50, -20, -2, 1]]);

const scratches = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(0, 0x7f, 0x80, 0xff), fc.nat(255))), {
  minLength: 1,
  maxLength: 12,
  size: "max",
});

function scratched(bytes, marks, from = 0) {
  const copy = bytes.slice();
  for (const [at, value] of marks) copy[from + at % (copy.length - from)] = value;
  return copy;
}

/** True if it ran. */
async function play(lumps, stored = playback({ demo: DEMO, every: 1000, reloadEvery: 100 }), more = {}) {
  using folder = new Folder();
  const path = folder.write("addon.wad", lumps instanceof Uint8Array ? lumps : makeWad(lumps));
  const session = { files: [FREEDOOM2, path], stored, shotEvery: 10, sampleRate: 22050, frames: 200, ...more };
  const { failure } = await playNative(session, { checks: "memory" });
  assert.doesNotMatch(failure ?? "", /\.ts:\d|memory/);
  return failure === undefined;
}

async function survives(damage, attempt) {
  let ran = 0;
  await fc.assert(fc.asyncProperty(damage, async (value) => void (ran += await attempt(value))), settings);
  assert.ok(ran >= settings.numRuns / 10, `only ${ran} got as far as playing`);
}

Deno.test("a damaged map", async () => {
  const parts = MAP.flatMap(([, bytes], part) => bytes ? [part] : []);
  await survives(
    fc.tuple(fc.constantFrom(...parts), scratches),
    ([part, marks]) => play(MAP.with(part, [MAP[part][0], scratched(MAP[part][1], marks)])),
  );
});

Deno.test("a damaged WAD", () => survives(scratches, (marks) => play(scratched(makeWad(MAP), marks.slice(0, 2)))));

Deno.test("damaged pictures, textures and palettes", async () => {
  const lumps = lumpsOf(wadBytes(FREEDOOM2)).filter(([name]) =>
    /^(TEXTURE1|PNAMES|PLAYPAL|COLORMAP|STBAR|STTNUM0|PISGA0|POSSA1|RSKY1)$/.test(name)
  );
  await survives(
    fc.tuple(fc.constantFrom(...lumps), scratches, fc.option(fc.nat(600))),
    ([[name, bytes], marks, length]) => {
      const damaged = scratched(bytes, marks.map(([at, value]) => [at % 600, value])).subarray(
        0,
        length ?? bytes.length,
      );
      return play([...MAP, .../A\d$/.test(name) ? [["S_START"], [name, damaged], ["S_END"]] : [[name, damaged]]]);
    },
  );
});

Deno.test("a patch with any values", async () => {
  const value = fc.oneof(fc.constantFrom(0, 1, -1, 2 ** 31 - 1, -(2 ** 31), 65536), fc.nat(966), fc.integer());
  const block = (title, subject, fields) =>
    fc.tuple(subject, fc.constantFrom(...fields), value).map(([number, field, value]) =>
      `${title(number)}\n${field} = ${value}\n`
    );
  const thingFields = [
    "Hit points",
    "Speed",
    "Width",
    "Height",
    "Mass",
    "Missile damage",
    "Reaction time",
    "Bits",
    "Initial frame",
    "Death frame",
    "First moving frame",
  ];
  const line = fc.oneof(
    block((n) => `Thing ${n}`, fc.integer({ min: 1, max: 43 }), thingFields),
    block((n) => `Frame ${n}`, fc.nat(460), [
      "Duration",
      "Next frame",
      "Sprite number",
      "Sprite subnumber",
      "Unknown 1",
      "Unknown 2",
    ]),
    block((n) => `Pointer 0 (Frame ${n})`, fc.nat(460), ["Codep Frame"]),
    block((n) => `Weapon ${n}`, fc.nat(2), [
      "Ammo type",
      "Shooting frame",
      "Firing frame",
      "Bobbing frame",
      "Select frame",
    ]),
    block((n) => `Ammo ${n}`, fc.nat(3), ["Max ammo", "Per ammo"]),
    block(() => "Misc 0", fc.nat(), ["Initial Health", "Initial Bullets", "BFG Cells/Shot"]),
    fc.string(),
  );
  await survives(
    fc.array(line, { minLength: 60, maxLength: 120 }),
    (lines) => play([...MAP, ["DEHACKED", lines.join("\n")]]),
  );
});

Deno.test("a damaged demo", () =>
  survives(
    scratches,
    (marks) =>
      play(MAP, playback({ demo: scratched(DEMO, marks.map(([at, value], i) => [i < 1 ? at % 13 : at, value])) })),
  ));

Deno.test("a save that is damaged, even with its checksum put right", async () => {
  bootEngine({ files: [FREEDOOM2, makeWad(MAP)], stored: new Map([["a", DEMO]]), launch: { demo: "a" } });
  runTics(100);
  const save = encodeSave("").toBytes();
  await survives(scratches, (marks) => {
    const forged = scratched(save, marks, 16);
    new DataView(forged.buffer).setInt32(8, hashBytes(forged.length, forged, 12, forged.length), true);
    return play(MAP, { "save1.dsav": forged, "launch.ini": "[launch]\nload = 1" });
  });
});
