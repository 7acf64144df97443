import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readModule } from "../../../../assets/psx/sound_module.ts";
import { packModule } from "../../../../assets/psx/sound_pack.ts";
import { readLump, wad } from "../../../../native/engine/data/wad.ts";
import { LayoutError } from "../../../../pipeline/layout.ts";
import { run } from "../../../../pipeline/process.ts";
import { tone } from "../../../support/disc.ts";
import { buildScene } from "./compiled.ts";
import { type Lumps, sceneLumps, wadOf } from "./lumps.ts";
import { busyParts, moduleOf, soundOfDisc } from "./psx/modules.ts";
import { peak } from "./signal.ts";
import { startScene } from "./stage.ts";
import { FIGHT_ODDS, hearFight, open } from "./support.ts";

const lumps = sceneLumps();
const scratch = Deno.makeTempDirSync();
addEventListener("unload", () => Deno.removeSync(scratch, { recursive: true }));
const plain = await buildScene(`${scratch}/plain`, "none");
/** This one stops at any stray index or overflow. */
const checked = await buildScene(`${scratch}/checked`, "all");

interface Scene {
  song: string;
  extras: number;
  rate: number;
  tics: number;
  gap?: number;
}

async function inC(program: string, lumps: Lumps, { song, extras, rate, tics, gap = -1 }: Scene) {
  Deno.writeFileSync(`${scratch}/scene.wad`, wadOf(lumps));
  const bytes = await run(program, [song, extras, rate, tics, FIGHT_ODDS, gap, `${scratch}/scene.wad`].map(String));
  return new Int16Array(new Uint8Array(bytes).buffer);
}

Deno.test("Deno and compiled C give the same samples, with or without reloading snapshots", async () => {
  for (
    const [song, extras, rate] of [["D_MUS", 0, 32728], ["D_MIDI", 15, 44100], ["D_MUS", 14, 22050], [
      "D_MIDI",
      7,
      96000,
    ]] as const
  ) {
    open(lumps);
    startScene(song, extras);
    const expected = hearFight(0, 80, rate);
    assert.ok(peak(expected) > 10000);
    assert.deepEqual(await inC(plain, lumps, { song, extras, rate, tics: 80 }), expected);
    assert.deepEqual(await inC(checked, lumps, { song, extras, rate, tics: 80, gap: 0 }), expected);
  }
});

/** Changes bytes, in the header as often as elsewhere, and may cut the end off. */
function damaged(lump: ArrayLike<number>, mostEdits: number) {
  const place = fc.oneof(fc.nat(24), fc.noBias(fc.nat(lump.length - 1)));
  const edits = fc.array(fc.tuple(place, fc.oneof(fc.nat(255), fc.constantFrom(0, 127, 128, 255))), {
    maxLength: mostEdits,
    size: "max",
  });
  return fc.tuple(edits, fc.option(place, { freq: 2 })).map(([edits, length]) => {
    const bytes = Uint8Array.from(lump);
    for (const [at, value] of edits) bytes[at] = value;
    return bytes.subarray(0, length ?? lump.length);
  });
}

const wholly = (lump: ArrayLike<number>, kept: number) =>
  fc.integer({ min: 1, max: 0x7ffffffe }).map((seed) =>
    Uint8Array.from(lump, (byte, at) => at < kept ? byte : seed = seed * 48271 % 0x7fffffff)
  );

function survives(what: string, song: string, changes: fc.Arbitrary<Lumps>, numRuns: number) {
  Deno.test(`damaged ${what} do no harm`, () => {
    const scenes = fc.record({
      song: fc.constant(song),
      extras: fc.nat(15),
      rate: fc.integer({ min: 22050, max: 96000 }),
      tics: fc.constant(12),
    });
    return fc.assert(
      fc.asyncProperty(changes, scenes, async (changed, scene) => {
        const samples = await inC(checked, { ...lumps, ...changed }, scene);
        assert.equal(samples.length, 2 * scene.tics * Math.floor(scene.rate / 35));
      }),
      { seed: 1993, numRuns: numRuns * Number(Deno.env.get("FUZZ") ?? 1), endOnFailure: true },
    );
  });
}

const sounds = Object.entries(lumps).filter(([name]) => /^DS[A-Z]+$/.test(name));
survives("sounds", "", fc.record(Object.fromEntries(sounds.map(([name, lump]) => [name, damaged(lump, 6)]))), 20);
survives("MUS songs", "D_MUS", fc.record({ D_MUS: fc.oneof(damaged(lumps.D_MUS, 12), wholly(lumps.D_MUS, 16)) }), 30);
survives(
  "MIDI songs",
  "D_MIDI",
  fc.record({ D_MIDI: fc.oneof(damaged(lumps.D_MIDI, 12), wholly(lumps.D_MIDI, 23)) }),
  30,
);
survives(
  "instruments",
  "D_MUS",
  fc.record({ GENMIDI: fc.oneof(damaged(lumps.GENMIDI, 3), wholly(lumps.GENMIDI, 8)) }),
  20,
);
survives("head responses", "", fc.record({ DSM_HRTF: wholly(lumps.DSM_HRTF, 0) }), 8);

Deno.test("a forged snapshot does no harm", async () => {
  for (const gap of [1, 2, 3, 5, 11, 17, 40, 97]) {
    assert.equal(
      (await inC(checked, lumps, { song: "D_MIDI", extras: gap & 1 ? 15 : 0, rate: 22050, tics: 64, gap })).length,
      2 * 64 * 630,
    );
  }
});

open(await soundOfDisc(busyParts(4), { audio: [tone(20)] }));
/** Beside these, the PC's lumps are not played. */
const psx: Lumps = Object.fromEntries(wad.table.names.map((name, lump) => [name, readLump(lump)]));

Deno.test("Deno and compiled C give the same PlayStation sound, with or without reloading snapshots", async () => {
  for (const [song, extras, rate] of [["A", 6, 32728], ["b", 2, 22050], ["A", 7, 96000]] as const) {
    open(psx);
    startScene(song, extras);
    const expected = hearFight(0, 120, rate);
    assert.ok(peak(expected) > 5000);
    assert.deepEqual(await inC(plain, psx, { song, extras, rate, tics: 120 }), expected);
    assert.deepEqual(await inC(checked, psx, { song, extras, rate, tics: 120, gap: 0 }), expected);
  }
});

const anyhow = (lump: ArrayLike<number>, mostEdits: number) => fc.oneof(damaged(lump, mostEdits), wholly(lump, 0));
const damagedPsx = fc.record({
  PSXSOUND: fc.oneof(damaged(psx.PSXSOUND, 600), damaged(psx.PSXSOUND, 3)),
  SMP0: anyhow(psx.SMP0, 8),
  SMP1: anyhow(psx.SMP1, 40),
  CDTRK2: anyhow(psx.CDTRK2, 40),
});
survives("PlayStation songs and samples", "A", damagedPsx, 40);
survives("CD tracks", "b", damagedPsx, 15);

Deno.test("a damaged module on a disc is read or refused", () =>
  fc.assert(
    fc.property(damaged(moduleOf(busyParts(4)), 4), (bytes) => {
      try {
        assert.equal(packModule(readModule(bytes), Array(7).fill(2), () => true).length % 4, 0);
      } catch (error) {
        if (!(error instanceof LayoutError)) throw error;
      }
    }),
    { seed: 1995, numRuns: 300 },
  ));

Deno.test("a forged snapshot of PlayStation sound does no harm", async () => {
  for (const gap of [1, 2, 3, 5, 11, 17, 40, 97]) {
    const scene = { song: gap % 3 ? "A" : "b", extras: gap % 10, rate: 22050, tics: 64, gap };
    assert.equal((await inC(checked, psx, scene)).length, 2 * 64 * 630);
  }
});
