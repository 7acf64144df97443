import assert from "node:assert/strict";
import type { Planner } from "../../../pipeline/step.ts";
import { DEFAULT_PERMISSIONS } from "../../../targets/3ds/defaults.ts";
import { readCia } from "../../../targets/3ds/formats/cia.ts";
import { readExheader, writeExheader } from "../../../targets/3ds/formats/exheader.ts";
import type { Permissions } from "../../../targets/3ds/formats/permissions.ts";
import { sourceOf } from "../../../targets/3ds/formats/source.ts";
import { checkEngineNeeds, checkMemory } from "../../../targets/3ds/needs.ts";
import { n3dsSchema } from "../../../targets/3ds/schema.ts";
import { romfsOf } from "../../../targets/3ds/steps/contents.ts";
import { settleTitle } from "../../../targets/3ds/title.ts";
import type { Edition } from "../../../targets/edition.ts";
import { Folder } from "../../support/cli.ts";
import { madeUpCia } from "../../support/n3ds.ts";

const edition = { id: "mine", title: "Mine", file: "mine.ts" } as Edition;
const settle = (settings: object) =>
  settleTitle(edition, n3dsSchema.parse({ uniqueId: 0xd0100, ...settings }), {} as Planner);

/** For every permission that is not a switch, a value other than the default. */
const OTHERS: Partial<Permissions> = {
  systemMode: "96MB",
  systemModeExt: "178MB",
  cpuSpeed: "268MHz",
  memoryType: "System",
  stackSize: 0x8000,
  priority: 0x2f,
  idealProcessor: 1,
  affinityMask: 3,
  maxCpu: 0x9e,
  resourceLimitCategory: "Other",
  handleTableSize: 1023,
  releaseKernelMinor: 50,
  serviceAccessControl: ["csnd:SND"],
  dependency: ["ir", "0x0004013020004102"],
  systemCallAccess: [1, 23, 24, 0x7f],
  interruptNumbers: [0, 1, 2, 3, 0x7e],
  ioRegisterMapping: ["1EC40000-1EC40FFF", "1FF50000-1FF57FFF"],
  memoryMapping: ["1F000000-1F000FFF", "1F100000-1F1FFFFF:r"],
  fileSystemAccess: ["Debug", "SeedDB"],
  ioAccessControl: ["FsMountNand", "UseCardSpi"],
  remasterVersion: 3,
  saveDataSize: 0x80000,
  extSaveDataId: 0xffffffff,
  systemSaveDataId1: 1,
  systemSaveDataId2: 2,
  otherUserSaveDataId1: 0xfffff,
  otherUserSaveDataId2: 4,
  otherUserSaveDataId3: 5,
};

Deno.test("every permission reaches the extended header, and changes no other", async () => {
  const { exheader } = readCia(sourceOf(madeUpCia())).ncch;
  for (const [name, usual] of Object.entries(DEFAULT_PERMISSIONS)) {
    if (name === "releaseKernelMajor") continue; // There has only been one.
    const change = { affinityMask: 3, [name]: typeof usual === "boolean" ? !usual : OTHERS[name as keyof Permissions] };
    const { permissions } = (await settle({ permissions: change })).title;
    const stored = readExheader(writeExheader({ ...exheader, permissions })).permissions;
    assert.deepEqual(stored, { ...DEFAULT_PERMISSIONS, ...change }, name);
  }
});

Deno.test("an ID that is missing, too wide, the system's or makerom's default is refused", () => {
  for (const uniqueId of [undefined, 0xc0ffee, 0x20, 0xff3ff, "0xD0100", 1.5]) {
    assert.deepEqual(n3dsSchema.safeParse({ uniqueId }).error?.issues[0].path, ["uniqueId"]);
  }
});

Deno.test("permissions that contradict each other or do not fit are refused", async () => {
  await assert.rejects(settle({ permissions: { idealProcessor: 1 } }), /mine\.ts: its affinity mask 1 leaves out/);
  const memoryMapping = Array(9).fill("1F000000-1F5FFFFF");
  await assert.rejects(settle({ permissions: { memoryMapping } }), /take 29 kernel words, and a title has 28/);
  await assert.rejects(settle({ rsfVariables: { A: "1" } }), /has no RSF file/);
});

Deno.test("the defaults allow all that the engine needs, and each thing taken away is named", () => {
  checkEngineNeeds(DEFAULT_PERMISSIONS, "mine.ts");
  const cases: [Partial<Permissions>, RegExp][] = [
    [{ serviceAccessControl: ["APT:U"] }, /the service ir:rst/],
    [{ dependency: ["gsp"] }, /the dependency ir/],
    [{ systemCallAccess: [1] }, /the system call 0x32/],
    [{ ioRegisterMapping: ["1FF50000-1FF57FFF"] }, /needs: the mapping 1FF00000-1FF7FFFF\n/],
    [{ fileSystemAccess: [] }, /DirectSdmc/],
  ];
  for (const [change, message] of cases) {
    assert.throws(() => checkEngineNeeds({ ...DEFAULT_PERMISSIONS, ...change }, "mine.ts"), message);
  }
});

Deno.test("heaps that only a New 3DS has room for are noted, and larger ones refused", () => {
  const check = (heapMiB: number, linearHeapMiB: number) =>
    checkMemory({ id: "mine", heapMiB, linearHeapMiB }, DEFAULT_PERMISSIONS, "mine.ts");
  assert.deepEqual(check(48, 8), []);
  assert.match(check(80, 8).join(), /only on a New 3DS/);
  assert.throws(() => check(96, 32), /take 130 MiB, and its system mode gives 124/);
});

Deno.test("a RomFS of 4 GiB is refused before any of it is read", () => {
  using folder = new Folder();
  const path = folder.write("huge", "");
  const romfs = (size: number) => {
    Deno.truncateSync(path, size);
    return romfsOf({ edition: "mine", files: { huge: path }, folder: null, host: null }, "cia");
  };
  assert.ok(romfs(2 ** 32 - 1000).size < 2 ** 32);
  assert.throws(() => romfs(2 ** 32), /mine: its RomFS would have \d+ bytes.*4 GiB/);
});
