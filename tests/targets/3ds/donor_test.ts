import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readCia } from "../../../targets/3ds/formats/cia.ts";
import { sourceOf } from "../../../targets/3ds/formats/source.ts";
import { liftDonation } from "../../../targets/3ds/steps/donor.ts";
import { Folder } from "../../support/cli.ts";
import { madeUpCia } from "../../support/n3ds.ts";
import { needsShared } from "../../support/shared.ts";
import { golden } from "./golden.ts";

function lift(donor: Uint8Array) {
  using folder = new Folder();
  const warnings: string[] = [];
  return { ...liftDonation({ path: folder.write("donor", donor) }, { warn: (text) => warnings.push(text) }), warnings };
}

Deno.test("a makerom executable gives what one of its CIAs gives, past decoys", needsShared, () => {
  const { certificates, ncch: { logo } } = readCia(sourceOf(golden("sample.cia")));
  const [authority, ticket, metadata] = [[0, 0x400], [0x400, 0x700], [0x700]].map((range) =>
    certificates.slice(...range)
  );
  const program = Buffer.concat([
    Buffer.from("\x7fELF and some code"),
    logo!.with(100, 1),
    metadata,
    ticket.with(8, 1),
    logo!,
    ticket,
    authority,
  ]);
  assert.deepEqual(lift(program), { logo: logo!.toBase64(), certificates: certificates.toBase64(), warnings: [] });
  assert.deepEqual(lift(golden("sample.cia")), lift(program));
});

Deno.test("an unknown logo and unknown certificates are used, with a warning each", () => {
  assert.match(lift(madeUpCia()).warnings.join("\n"), /boot logo is not the homebrew one.*\n.*certificates are not/);
});

Deno.test("a donor that lacks a part, or is none, is refused", () => {
  const cia = madeUpCia();
  const cases: [Uint8Array, RegExp][] = [
    [madeUpCia({ logo: new Uint8Array() }), /no boot logo/],
    [madeUpCia({ certificates: new Uint8Array() }), /chain has 0 bytes/],
    [cia.with(0x2dc0 + 0xb0b, 1), /encrypted/],
    [cia.subarray(0, 0x4000), /but there are 16384 bytes/],
    [new Uint8Array(), /neither a CIA nor makerom/],
  ];
  for (const [donor, message] of cases) assert.throws(() => lift(donor), { name: "BuildError", message });
});
