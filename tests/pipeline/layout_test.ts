import assert from "node:assert/strict";
import { i32, layout, magic, padding, text, u16 } from "../../pipeline/layout.ts";

const Header = layout("header", "little-endian", { kind: magic("IWAD", "PWAD"), gap: padding(1), count: i32 });

Deno.test("a layout stores its fields in order, with zeros for padding", () => {
  const stored = Uint8Array.of(0x50, 0x57, 0x41, 0x44, 0, 0xfe, 0xff, 0xff, 0xff);
  assert.deepEqual(Header.write({ kind: "PWAD", count: -2 }), stored);
  assert.deepEqual(Header.read(stored), { kind: "PWAD", count: -2 });
  assert.equal(Header.offsets.count, 5);
});

Deno.test("a big-endian layout puts the high byte first", () => {
  const Pair = layout("pair", "big-endian", { id: u16, name: text(3) });
  assert.deepEqual(Pair.write({ id: 0x1234, name: "A" }), Uint8Array.of(0x12, 0x34, 0x41, 0, 0));
});

Deno.test("short bytes, a wrong signature and a value out of range are each named", () => {
  assert.throws(() => Header.read(new Uint8Array(3)), /header ends at byte 9, but there are 3 bytes/);
  assert.throws(() => Header.read(new Uint8Array(9).fill(0x41)), /kind: found "AAAA" where IWAD or PWAD/);
  assert.throws(() => Header.write({ kind: "IWAD", count: 2 ** 31 }), /count: 2147483648 is not/);
});
