import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { checkHashLevels, checkPages, readIvfc, writeIvfc } from "../../../../targets/3ds/formats/ivfc.ts";
import { readRomfs, writeRomfs } from "../../../../targets/3ds/formats/romfs.ts";
import { read, sourceOf } from "../../../../targets/3ds/formats/source.ts";

/** Finds a file as a console does: through the hash buckets, which our reader does not use. */
function open(image: Uint8Array, path: string) {
  const view = Buffer.from(image.buffer);
  const word = (at: number) => view.readUInt32LE(at);
  function find(header: number, nameAt: number, parent: number, name: string) {
    let hash = parent ^ 123456789;
    for (const unit of name.split("")) hash = ((hash >>> 5 | hash << 27) ^ unit.charCodeAt(0)) >>> 0;
    const table = word(header + 8);
    for (let at = word(word(header) + hash % (word(header + 4) / 4) * 4);; at = word(table + at + nameAt - 8)) {
      const start = table + at + nameAt;
      if (word(table + at) === parent && view.toString("utf16le", start, start + word(start - 4)) === name) return at;
    }
  }
  const names = path.split("/");
  const parent = names.slice(0, -1).reduce((parent, name) => find(4, 24, parent, name), 0);
  const record = word(28) + find(20, 32, parent, names.at(-1)!);
  return image.slice(word(36) + word(record + 8)).slice(0, word(record + 16));
}

const name = fc.string({ unit: fc.constantFrom("a", "B", "é", "語", "😀", " "), minLength: 1, maxLength: 4 });
const path = fc.tuple(fc.array(name, { maxLength: 3 }), name).map(([folders, file]) =>
  [...folders, `${file}.x`].join("/")
);
const trees = fc.dictionary(path, fc.uint8Array({ maxLength: 40 }), { maxKeys: 60, size: "max" });

Deno.test("every file is found by its hash, and listed, in both styles", async () => {
  await fc.assert(
    fc.property(trees, fc.constantFrom("3dsx" as const, "cia" as const), (tree, style) => {
      const romfs = writeRomfs(
        Object.entries(tree).map(([path, bytes]) => ({ path, contents: sourceOf(bytes) })),
        style,
      );
      const image = read(romfs, "RomFS");
      for (const [path, bytes] of Object.entries(tree)) assert.deepEqual(open(image, path), bytes);
      const listed = readRomfs(sourceOf(image)).map(({ path, contents }) => [path, read(contents, path)]);
      assert.deepEqual(Object.fromEntries(listed), { ...tree });
    }),
    { seed: 3, numRuns: 60 },
  );
});

Deno.test("a path cannot be used twice, or lead through a file", () => {
  const write = (...paths: string[]) => () =>
    writeRomfs(paths.map((path) => ({ path, contents: sourceOf(new Uint8Array()) })), "cia");
  assert.throws(write("a/b", "a/b"), /a\/b is used twice/);
  assert.throws(write("a/b", "a"), /a is used twice/);
  assert.throws(write("a", "a/b"), /leads through a file/);
});

Deno.test("tables that link in a circle are refused", () => {
  const image = read(writeRomfs([{ path: "a", contents: sourceOf(Uint8Array.of(1)) }], "cia"), "RomFS");
  const view = new DataView(image.buffer);
  view.setUint32(view.getUint32(28, true) + 4, 0); // The file becomes its own sibling.
  assert.throws(() => readRomfs(sourceOf(image)), /circle/);
});

Deno.test("a large RomFS is hashed in small reads, into a tree with several pages at each level", () => {
  let largestRead = 0;
  const contents = {
    size: 70_000_001,
    copyTo(target: Uint8Array) {
      largestRead = Math.max(largestRead, target.fill(7).length);
    },
  };
  const tree = readIvfc(writeIvfc(writeRomfs([{ path: "big", contents }], "cia")).image);
  assert.deepEqual([tree.master.size, tree.level1.size, tree.level2.size], [2 * 32, 134 * 32, 17090 * 32]);
  assert.deepEqual([...checkHashLevels(tree), checkPages(tree)].map(({ good }) => good), [true, true, true]);
  assert.ok(largestRead <= 1 << 20);
});
