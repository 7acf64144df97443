import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";
import { colourOfPixel, pixelOfColour } from "../../../../targets/gamewave/formats/colour.ts";
import { crc16 } from "../../../../targets/gamewave/formats/crc16.ts";
import { programOfDiz, writeDiz } from "../../../../targets/gamewave/formats/diz.ts";
import { blockAtlas, blockFont, readFont, writeFont } from "../../../../targets/gamewave/formats/font.ts";
import { remapPalettes, UNDRAWABLE } from "../../../../targets/gamewave/formats/remap.ts";
import { readZbm, writeZbm } from "../../../../targets/gamewave/formats/zbm.ts";
import { readZwf, writeZwf } from "../../../../targets/gamewave/formats/zwf.ts";
import { needsShared, sharedData } from "../../../support/shared.ts";

const golden = (name) => Deno.readFileSync(sharedData(`gamewave-golden/${name}`));

/** All but the zlib stream and its size, which vary by compressor. */
function essence(file, headerSize, storedSizeAt) {
  const header = Uint8Array.from(file.subarray(0, headerSize)).fill(0, storedSizeAt, storedSizeAt + 4);
  return [...header, ...inflateSync(file.subarray(headerSize))];
}

Deno.test("a .zbm has the golden file's header and pixel order", needsShared, () => {
  const pixels = Uint16Array.of(0xf024, 0xffe4, 0xf4d7, 0xf948, 0xf1fb, 0xf7e4, 0xf855, 0x0024);
  const bitmap = { mode: "4633", width: 4, height: 2, pixels };
  assert.deepEqual(readZbm(golden("swatch.zbm")), bitmap);
  assert.deepEqual(essence(writeZbm(bitmap), 48, 0x24), essence(golden("swatch.zbm"), 48, 0x24));
});

Deno.test("a .zwf has the golden file's header and samples", needsShared, () => {
  const samples = new Int16Array(golden("tone.s16le").buffer);
  assert.deepEqual(readZwf(golden("tone.zwf")), samples);
  assert.deepEqual(essence(writeZwf(samples), 20, 12), essence(golden("tone.zwf"), 20, 12));
});

Deno.test("colours are studio range, with neutral chroma in the middle", () => {
  assert.equal(pixelOfColour(0x000000, "655"), 4 << 10 | 16 << 5 | 16);
  assert.equal(pixelOfColour(0xffffff, "4633"), 15 << 12 | 59 << 6 | 4 << 3 | 4);
  assert.equal(pixelOfColour(0xff0000, "655"), 20 << 10 | 11 << 5 | 30);
  assert.equal(colourOfPixel(pixelOfColour(0, "655"), "655"), 0);
  assert.equal(colourOfPixel(pixelOfColour(0xffffff, "4633"), "4633"), 0xffffff);
});

Deno.test("a palette font is 256 blocks, sixteen to a row of its atlas", () => {
  const font = blockFont("p.zbm", 2, 2);
  const file = writeFont(font);
  const words = (at, count) => [...new Int32Array(Uint8Array.from(file.subarray(at, at + 4 * count)).buffer)];
  assert.equal(file.length, 8852);
  assert.equal(new TextDecoder().decode(file.subarray(0x200, 0x206)), "p.zbm\0");
  assert.deepEqual(words(0x280, 5), [256, 0, 256, 2, 0]);
  assert.deepEqual(words(0x294 + 35 * 32, 8), [6, 4, 8, 6, 2, 0, 2, 0]);
  assert.deepEqual(readFont(file), font);
  const { width, height, pixels } = blockAtlas(font, Array(256).fill(0).with(35, 0xff0000), "655");
  assert.deepEqual([width, height], [32, 32]);
  assert.deepEqual([...pixels.keys()].filter((at) => pixels[at] !== pixels[0]), [134, 135, 166, 167]);
});

const DISTINCT = Array.from({ length: 256 }, (_, index) => (index >> 4) * 0x100000 + (index & 15) * 0x1000);

function shown(palette, ...others) {
  const { codes, indices, approximated } = remapPalettes([palette, ...others]);
  assert.deepEqual(codes.filter((code) => UNDRAWABLE.includes(code)), []);
  return { colours: codes.map((code) => palette[indices[code]]), approximated };
}

Deno.test("five duplicates make room for the undrawable bytes, wherever they are", () => {
  for (const copies of [[200, 201, 202, 203, 204], [0, 9, 10, 13, 32], [9, 10, 100, 101, 255]]) {
    const palette = DISTINCT.map((colour, index) => copies.includes(index) ? DISTINCT[13] + 1 : colour);
    palette[50] = DISTINCT[13] + 1;
    assert.deepEqual(shown(palette), { colours: palette, approximated: 0 });
  }
});

Deno.test("only past the duplicates does the nearest colour stand in", () => {
  const palette = [...DISTINCT];
  for (const [index, gap] of [[70, 0], [80, 0], [90, 1], [100, 2], [110, 3], [120, 4]]) {
    palette[index] = palette[index - 1] + gap;
  }
  const colours = palette.map((colour, index) => [90, 100, 110].includes(index) ? palette[index - 1] : colour);
  assert.deepEqual(shown(palette), { colours, approximated: 3 });
});

Deno.test("indices that differ in a later palette are no duplicates", () => {
  assert.equal(shown(Array(256).fill(0), DISTINCT).approximated, 5);
});

Deno.test("a title cannot add lines or keys to gamewave.diz", () => {
  const file = writeDiz("Dóom\r\nappfile=/x [2]");
  assert.deepEqual(new TextDecoder().decode(file).split("\r\n").slice(0, 2), ["[global]", "appname=Doomappfile/x 2"]);
  assert.match(new TextDecoder().decode(file), /\[platform\]\r\nboard=3\r\nengine=\/data\/app_sdram_3.cat.bin\r\n/);
  assert.equal(programOfDiz(file), "/data/game.zbc");
});

Deno.test("the CRC is XMODEM's", () => assert.equal(crc16(new TextEncoder().encode("123456789")), 0x31c3));
