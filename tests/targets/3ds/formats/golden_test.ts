import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createPublicKey, verify } from "node:crypto";
import { DEFAULT_PERMISSIONS } from "../../../../targets/3ds/defaults.ts";
import { readBanner, writeBanner } from "../../../../targets/3ds/formats/banner.ts";
import { readCia, writeCia } from "../../../../targets/3ds/formats/cia.ts";
import { readElf } from "../../../../targets/3ds/formats/elf.ts";
import { pagedImage } from "../../../../targets/3ds/formats/executable.ts";
import { describeSegments } from "../../../../targets/3ds/formats/exheader.ts";
import { writeIvfc } from "../../../../targets/3ds/formats/ivfc.ts";
import { compressCode } from "../../../../targets/3ds/formats/lz.ts";
import { executableOf } from "../../../../targets/3ds/formats/ncch.ts";
import { titleIdOf } from "../../../../targets/3ds/formats/permissions.ts";
import { makeRelocatable, relocate } from "../../../../targets/3ds/formats/relocation.ts";
import { byPath, readRomfs, writeRomfs } from "../../../../targets/3ds/formats/romfs.ts";
import { readSmdh, writeSmdh } from "../../../../targets/3ds/formats/smdh.ts";
import { read, sourceOf } from "../../../../targets/3ds/formats/source.ts";
import { readThreeDsx, writeThreeDsx } from "../../../../targets/3ds/formats/three_dsx.ts";
import { needsShared } from "../../../support/shared.ts";
import { golden, goldenFiles, goldenPicture } from "../golden.ts";

function assertSameBytes(actual: Uint8Array, expected: Uint8Array) {
  const at = expected.findIndex((byte, index) => actual[index] !== byte);
  assert.equal(at, -1, `the first difference is at 0x${at.toString(16)}`);
  assert.equal(actual.length, expected.length);
}

const names = { title: "Golden Sample", description: "Format test café 日本語", publisher: "Sample author" };
const NCCH = 0x3900;

function sampleCia() {
  const donor = readCia(sourceOf(golden("sample.cia")));
  const { executable } = readElf(golden("sample.elf"));
  const cia = writeCia({
    certificates: donor.certificates,
    logo: donor.ncch.logo!,
    version: 0,
    productCode: "CTR-H-GOLD",
    companyCode: "00",
    exheader: {
      name: "Golden S",
      titleId: titleIdOf(0xf7d00),
      compressed: true,
      segments: describeSegments(executable),
      bssSize: executable.bssSize,
      permissions: DEFAULT_PERMISSIONS,
    },
    code: compressCode(pagedImage(executable))!,
    banner: golden("sample.bnr"),
    smdh: golden("sample.smdh"),
    romfs: writeIvfc(writeRomfs(goldenFiles("psydoom/"), "cia")),
  });
  return read(cia, "CIA");
}

Deno.test("the SMDH equals smdhtool's", needsShared, () => {
  assertSameBytes(writeSmdh({ ...names, icon: goldenPicture("icon.png") }), golden("sample.smdh"));
});

Deno.test("the 3DSX equals 3dsxtool's", needsShared, () => {
  const program = makeRelocatable(readElf(golden("sample.elf")));
  const built = writeThreeDsx({ program, smdh: golden("sample.smdh"), romfs: writeRomfs(goldenFiles(), "3dsx") });
  assertSameBytes(read(built, "3DSX"), golden("sample.3dsx"));
});

Deno.test("the CIA equals makerom's, but for signatures, random IDs and the hashes over them", needsShared, () => {
  const [built, expected] = [sampleCia(), golden("sample-explicit.cia")];
  const [ticket, tmd] = [0x2a40, 0x2dc0];
  const exempt = {
    ticketSignature: [ticket + 4, 0x100],
    titleKey: [ticket + 0x1bf, 16],
    ticketId: [ticket + 0x1d2, 6],
    tmdSignature: [tmd + 4, 0x100],
    hashOfGroups: [tmd + 0x1e4, 32],
    hashOfContentRecord: [tmd + 0x208, 32],
    contentId: [tmd + 0xb04, 4],
    hashOfContent: [tmd + 0xb14, 32],
    ncchSignature: [NCCH, 0x100],
    descriptorSignatureAndKey: [NCCH + 0x600, 0x200],
  };
  for (const [at, size] of Object.values(exempt)) for (const cia of [built, expected]) cia.fill(0, at, at + size);
  assertSameBytes(built, expected);
});

Deno.test("every hash of our CIA and of makerom's is good", needsShared, () => {
  for (const bytes of [sampleCia(), golden("sample.cia"), golden("sample-explicit.cia")]) {
    const cia = readCia(sourceOf(bytes));
    const checks = [...cia.checkHeaders(), ...cia.checkData()];
    assert.equal(checks.length, 15);
    assert.deepEqual(checks.filter(({ good }) => !good), []);
  }
});

Deno.test("the NCCH header is signed with the key that the title carries", needsShared, () => {
  const ncch = sampleCia().subarray(NCCH);
  const n = Buffer.from(ncch.subarray(0x700, 0x800)).toString("base64url");
  const key = createPublicKey({ key: { kty: "RSA", n, e: "AQAB" }, format: "jwk" });
  assert.ok(verify("sha256", ncch.subarray(0x100, 0x200), key, ncch.subarray(0, 0x100)));
});

Deno.test("the banner's unpacked model and its sound equal bannertool's", needsShared, () => {
  const samples = new Int16Array(golden("banner.wav").slice(44).buffer);
  const built = readBanner(writeBanner(goldenPicture("banner.png"), { rate: 16364, samples }));
  const expected = readBanner(golden("sample.bnr"));
  assertSameBytes(built.model, expected.model);
  assertSameBytes(built.bcwav, expected.bcwav);
  assert.deepEqual(expected.sound, { rate: 16364, frames: 16364, channels: 2 });
});

Deno.test("3dsxtool's package, loaded where the ELF was linked, is the ELF", needsShared, () => {
  const { executable } = readElf(golden("sample.elf"));
  const { program, smdh } = readThreeDsx(sourceOf(golden("sample.3dsx")));
  assert.deepEqual(relocate(program, executable.base), executable);
  const { icon: _icon, ...found } = readSmdh(smdh!);
  assert.deepEqual(found, names);
});

Deno.test("makerom's package holds the ELF and the permissions that it was given", needsShared, () => {
  const { ncch } = readCia(sourceOf(golden("sample-explicit.cia")));
  assert.deepEqual(executableOf(ncch), readElf(golden("sample.elf")).executable);
  assert.deepEqual(ncch.exheader.permissions, DEFAULT_PERMISSIONS);
});

Deno.test("the RomFS of both tools reads back as the files that went in", needsShared, () => {
  const listing = (files: ReturnType<typeof readRomfs>) =>
    files.map(({ path, contents }) => [path, read(contents, path)]);
  const expected = listing(goldenFiles().sort(byPath));
  assert.deepEqual(listing(readRomfs(readThreeDsx(sourceOf(golden("sample.3dsx"))).romfs!)), expected);
  assert.deepEqual(listing(readRomfs(readCia(sourceOf(golden("sample.cia"))).ncch.hashTree!.romfs)), expected);
});
