import assert from "node:assert/strict";
import { GameWave } from "../../../../targets/gamewave/console/console.ts";
import { Eeprom } from "../../../../targets/gamewave/console/libraries/eeprom.ts";
import { TRANSPARENT, typeset } from "../../../../targets/gamewave/console/libraries/typesetting.ts";
import { Fault } from "../../../../targets/gamewave/console/lua/values.ts";
import { blockAtlas, blockFont, writeFont } from "../../../../targets/gamewave/formats/font.ts";
import { writeZbm } from "../../../../targets/gamewave/formats/zbm.ts";
import { writeZwf } from "../../../../targets/gamewave/formats/zwf.ts";

const FONT = blockFont("a.zbm", 2, 2);
const FILES = [
  ["/data/a.dat", writeFont(FONT)],
  ["/data/ascii.dat", writeFont({ ...FONT, firstCode: 32, glyphs: FONT.glyphs.slice(32, 128) })],
  ["/data/a.zbm", writeZbm(blockAtlas(FONT, Array(256).fill(0xffffff), "655"))],
  ["/data/a.zwf", writeZwf(new Int16Array(44100))],
];

function powerOn(model) {
  const wave = new GameWave(FILES, model);
  return { wave, ...wave.libraries, folder: wave.libraries.rm.OpenResource("/DATA") };
}

function show({ font, text, gl, folder }, name = "a.dat", string = "ab") {
  const id = text.Render(string, font.Load(folder, name), 4, 2);
  gl.SetParameters(text.GetOverlayId(id), 40, 40, 0, 1);
  return id;
}

function layOut(text, width, across = 0) {
  const face = { ...blockFont("", 1, 1), bitmap: { width: 16, pixels: Uint16Array.from(Array(256).keys()) } };
  const pixels = typeset({ text, face, width, height: 3, across, down: 0, spacing: [0, 0, 0] });
  return [...pixels].map((pixel) => pixel === TRANSPARENT ? "." : String.fromCharCode(pixel)).join("");
}

Deno.test("text wraps at words, drops empty lines, clips and ends at a zero byte", () => {
  assert.equal(layOut("a \t b cd\r\n\nefghi", 4), "a.b." + "cd.." + "efgh");
  assert.equal(layOut("ab\0cd", 4, 1), ".ab." + "...." + "....");
});

Deno.test("a scene appears only when it ends", () => {
  const on = powerOn();
  on.gl.SelectOSDMode("655");
  on.gl.BeginScene();
  show(on);
  const drawn = () => on.wave.screen.pixels().filter((pixel) => pixel !== TRANSPARENT).length;
  assert.equal(drawn(), 0);
  on.gl.EndScene();
  assert.equal(drawn(), 8);
});

const FAULTS = {
  "655 text is on a 4633 display": (on) => show(on),
  "no character 200": (on) => show(on, "ascii.dat", "\xc8"),
  "no text 0": (on) => (on.gl.SelectOSDMode("655"), on.text.Remove(show(on)), on.text.Remove(0)),
  "boolean is passed": ({ movie }) => movie.SetLoop(true),
  "bytes 5 to 9 of a buffer of 8": ({ pointer }) => pointer.SetU32LSB(pointer.CreateUserData(8), 5, 0),
  "freed": ({ pointer }) =>
    [pointer.CreateUserData(8)].map((b) => (pointer.DestroyUserData(b), pointer.GetIndex(b, 0))),
  "more than 256 of buffer": ({ pointer }) => Array.from({ length: 257 }, () => pointer.CreateUserData(1)),
  "more than 16 of file": ({ zfile }) => Array.from({ length: 17 }, () => zfile.OpenFile("/data/a.dat")),
  "more than 32 of font": ({ font, folder }) => Array.from({ length: 33 }, () => font.Load(folder, "a.dat")),
  "of a file of 8852": ({ zfile }) => zfile.ReadBytes(zfile.OpenFile("/data/a.dat"), 8850, 3),
  "out of memory": ({ pointer }) => pointer.CreateUserData(8 << 20),
  "one of 8 sounds": ({ audio, folder }) => Array(9).fill(audio.Load(folder, "a.zwf")).map((id) => audio.Play(id, 0)),
  "invents keys": ({ input }) => input.SetMode(1),
  "would be destroyed": ({ eeprom }) => eeprom.Format(),
};

for (const [words, misuse] of Object.entries(FAULTS)) {
  Deno.test(`it is a fault: ${words}`, () => {
    assert.throws(() => misuse(powerOn()), (error) => error instanceof Fault && error.message.includes(words));
  });
}

Deno.test("a new buffer holds junk, and bit is there only if asked for", () => {
  const { pointer, bit } = powerOn();
  assert.notEqual(pointer.GetU32LSB(pointer.CreateUserData(4), 0), 0);
  assert.equal(bit, undefined);
  assert.equal(powerOn({ hasBit: true }).bit.rshift(-1, 60), 15);
});

Deno.test("each input mode keeps and gives presses in its own way", () => {
  const read = (mode) => {
    const { wave, input } = powerOn();
    input.SetMode(mode);
    for (const [key, remote] of [[1, 3], [2, 3], [3, 1]]) wave.remotes.press(key, remote);
    return Array.from({ length: 4 }, () => input.GetKey()[0]);
  };
  assert.deepEqual([0, 3, 4].map(read), [[3, 255, 1, 255], [1, 3, 255, 255], [1, 2, 3, 255]]);
});

Deno.test("the EEPROM's pages are the console's", () => {
  const chip = new Eeprom();
  assert.deepEqual([...chip.page(511)], [0xee, 0x3d, 0, 0x80, ...Array(60).fill(0)]);
  assert.ok(chip.add(6902, "Sudoku", "Mum", new Uint8Array(59).fill(7)));
  assert.deepEqual([0, 1, 2].map((page) => [...chip.page(page).subarray(2, 4)]), [[1, 0x10], [2, 0x20], [0, 0x30]]);
  assert.deepEqual([...chip.page(0).subarray(8, 14), ...chip.page(0).subarray(61)], [
    0xf6,
    0x1a,
    59,
    0,
    83,
    117,
    0,
    7,
    7,
  ]);
  assert.equal(chip.add(1, "a", "b", new Uint8Array(509 * 56 - 53)), false);
  assert.ok(chip.add(1, "a", "b", new Uint8Array(509 * 56 - 54)));
});
