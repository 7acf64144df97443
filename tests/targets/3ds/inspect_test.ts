import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { BuildError } from "../../../pipeline/errors.ts";
import { inspect3ds } from "../../../targets/3ds/inspect.ts";
import { Folder } from "../../support/cli.ts";
import { madeUpCia } from "../../support/n3ds.ts";
import { needsShared } from "../../support/shared.ts";
import { golden, goldenPath } from "./golden.ts";

/** What is wrong with a file, whether it was reported or thrown. */
function damageOf(bytes: Uint8Array): string[] {
  using folder = new Folder();
  try {
    return inspect3ds(folder.write("package", bytes)).damage;
  } catch (error) {
    if (error instanceof BuildError) return [error.problem.cause];
    throw error;
  }
}

Deno.test("makerom's CIA is described, and found sound", needsShared, () => {
  assert.partialDeepStrictEqual(inspect3ds(goldenPath("sample-explicit.cia")), {
    kind: "CIA",
    title: "Golden Sample",
    titleId: "000400000F7D0000",
    uniqueId: "0xF7D00",
    productCode: "CTR-H-GOLD",
    program: { text: 0x138, rodata: 0x54, data: 0x40124, bss: 0x1770, compressed: true },
    banner: { model: "flat picture", sound: { rate: 16364, channels: 2, seconds: 1 } },
    romfs: [{ path: "disc.bin", size: 9001 }],
    permissions: { systemModeExt: "124MB", cpuSpeed: "804MHz", priority: 0x30 },
  });
  for (const name of ["sample.cia", "sample-explicit.cia", "sample.3dsx", "sample.smdh", "sample.bnr"]) {
    assert.deepEqual(inspect3ds(goldenPath(name)).damage, []);
  }
});

Deno.test("a changed byte is laid to the part that holds it", () => {
  const cia = Buffer.from(madeUpCia());
  assert.deepEqual(damageOf(cia), []);
  const places = {
    "RomFS data": cia.indexOf("game data"),
    "logo": cia.indexOf("LLLLLLLL"),
    "extended header": cia.indexOf("APT:U"),
    "ExeFS icon": cia.indexOf("SMDH") + 8,
    "preview icon": cia.length - 1,
    "content 0": cia.indexOf("CTR-H-TEST"),
    "TMD contents": 0x2dc0 + 0xb04,
    "title IDs": 0x2a40 + 0x1e0,
  };
  for (const [part, at] of Object.entries(places)) {
    assert.ok(damageOf(cia.with(at, cia[at] ^ 1)).includes(`it fails the check of its ${part}`), part);
  }
});

Deno.test("a file cut short is damaged, wherever it ends", needsShared, () => {
  for (const name of ["sample.cia", "sample.3dsx", "sample.smdh", "sample.bnr"]) {
    const bytes = golden(name);
    // A 3DSX ends in up to three bytes of padding.
    for (let size = bytes.length - 4; size >= 0; size -= Math.ceil(bytes.length / 40)) {
      assert.notDeepEqual(damageOf(bytes.subarray(0, size)), [], `${name} at ${size} bytes`);
    }
  }
});

Deno.test("damaged headers give a report or a message, never a crash", needsShared, async () => {
  const regions: [string, number, number][] = [
    ["sample.3dsx", 0, 0x44],
    ["sample.3dsx", new DataView(golden("sample.3dsx").buffer).getUint32(0x28, true), 0x300],
    ["sample.bnr", 0, 0x100],
    ["sample-explicit.cia", 0, 0x20],
    ["sample-explicit.cia", 0x2f90, 0x20],
    ["sample-explicit.cia", 0x3a80, 0xc0],
    ["sample-explicit.cia", 0x6300, 0x30],
    ["sample-explicit.cia", 0x23900, 0x60],
  ];
  await fc.assert(
    fc.property(fc.constantFrom(...regions), fc.nat(), fc.nat(255), ([name, start, size], at, byte) => {
      assert.ok(Array.isArray(damageOf(golden(name).with(start + at % size, byte))));
    }),
    { seed: 3, numRuns: 300 },
  );
});
