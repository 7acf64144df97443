import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { gameFiles } from "../../../assets/disc/actions.ts";
import { openRip } from "../../../assets/disc/rip.ts";
import { paint, paletteOf, pictureRoles, readPalette, readPsxPicture } from "../../../assets/psx/pictures.ts";
import { findLump, readPsxWad } from "../../../assets/psx/wad.ts";
import { LayoutError } from "../../../pipeline/layout.ts";
import { needsShared, sharedData } from "../../support/shared.ts";

/** The one compressed lump, called A, of a WAD. */
function compressedLump(size: number, packed: Iterable<number>) {
  const numbers = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);
  const parts = [Buffer.from("IWAD"), numbers(1, 12), numbers(28, size, 0xc1, 0), Uint8Array.from(packed)];
  return readPsxWad(Buffer.concat(parts))[0];
}

Deno.test("a copy may overlap what it writes", () => {
  const lump = compressedLump(6, [0x0c, 0x41, 0x42, 0x00, 0x13, 0x00, 0x00]);
  assert.deepEqual([lump.name, new TextDecoder().decode(lump.read())], ["A", "ABABAB"]);
});

Deno.test("a lump that ends early, copies from before its start or claims too much is damaged", () => {
  assert.throws(compressedLump(7, [0x0c, 0x41, 0x42, 0x00, 0x13, 0x00, 0x00]).read, /does not unpack to 7 bytes/);
  assert.throws(compressedLump(4, [0x01, 0x00, 0x13]).read, /does not unpack/);
  assert.throws(compressedLump(2 ** 31, [0]).read, /runs past the end/);
});

Deno.test("any stream gives its stated size or is called damaged", async () => {
  await fc.assert(
    fc.property(fc.nat(64), fc.uint8Array({ maxLength: 40 }), (size, packed) => {
      try {
        return compressedLump(size, packed).read().length === size;
      } catch (error) {
        return error instanceof LayoutError;
      }
    }),
    { seed: 3, numRuns: 500 },
  );
});

Deno.test("only the colour word 0 is transparent", () => {
  const picture = readPsxPicture(Uint8Array.of(0, 0, 0, 0, 4, 0, 1, 0, 0, 1, 2, 3));
  const { rgba } = paint(picture, Uint16Array.of(0x8000, 0, 0x001f, 0x7c00));
  assert.deepEqual([...rgba], [0, 0, 0, 255, 0, 0, 0, 0, 255, 0, 0, 255, 0, 0, 255, 255]);
});

Deno.test("the Master Edition's list gives each picture's palette", () => {
  const roles = pictureRoles('GameInfo {\r\n // PicBack "OLD" 1\r\n Title 2 { PicTitle = "title2", 26, 0, 0 } }');
  assert.deepEqual(roles, [{ role: "PicTitle", name: "TITLE2", palette: 26 }]);
});

Deno.test("every lump of the sample discs unpacks, and their title pictures paint", needsShared, async () => {
  for (const [zip, game, counts] of [["doom", "doom", [943, 936]], ["final", "final_doom", [993, 986]]] as const) {
    await using disc = await openRip(sharedData(`psx-samples/free-${zip}.zip`), { lastTrack: 1 });
    const lumps = readPsxWad(await (await gameFiles(disc, game)).read("PSXDOOM.WAD"));
    assert.deepEqual([lumps.length, lumps.filter(({ compressed }) => compressed).length], counts);
    for (const { read, size } of lumps) assert.equal(read().length, size);
    const palette = readPalette(findLump(lumps, "PLAYPAL")!.read(), paletteOf("TITLE", game));
    const { width, rgba } = paint(readPsxPicture(findLump(lumps, "TITLE")!.read()), palette);
    assert.equal(width, 256);
    assert.ok(new Set(new Uint32Array(rgba.buffer)).size > 50);
  }
});
