import assert from "node:assert/strict";
import * as fc from "fast-check";
import { findFlat } from "../../../../native/engine/data/wad.ts";
import { drawBackdrop, drawPatch, fillPane, fillRect, tileFlat } from "../../../../native/engine/render/draw.ts";
import { KeptArea } from "../../../../native/engine/render/kept.ts";
import { patchNamed } from "../../../../native/engine/render/patch.ts";
import { pen } from "../../../../native/engine/render/pen.ts";
import { halves, type Pane, screen, wholeScreen } from "../../../../native/engine/render/screen.ts";
import { engine } from "../../../support/engine.ts";
import { countOf, enter, makePatch, picture } from "./support.ts";

const SMALL = makePatch(3, 2, (x, y) => 1 + x + 3 * y, 1, 1);
const CUT_SHORT = SMALL.subarray(0, SMALL.length - 3);
const WIDE = makePatch(426, 200, (x) => x < 53 || x >= 373 ? 1 : 2);
const TILE = Uint8Array.from({ length: 4096 }, (_, at) => (at * 7 + (at >> 6)) % 251);
enter({}, [["SMALL", SMALL], ["CUT", CUT_SHORT], ["WIDE", WIDE], ["JUNK", "x"], ["F_START"], ["TILE", TILE], [
  "F_END",
]]);

const corner = (pixels, width: number, columns: number, rows: number) =>
  Array.from({ length: rows }, (_, y) => pixels.subarray(y * width, y * width + columns).join(""));
const patchAt = (name: string, x: number, y: number, flipped = false) => () =>
  drawPatch(wholeScreen, patchNamed(name), x, y, flipped);

Deno.test("a patch is placed by its offsets, and may be flipped", () => {
  assert.deepEqual(corner(picture(patchAt("SMALL", 2, 1)), 320, 5, 3), ["01230", "04560", "00000"]);
  assert.deepEqual(corner(picture(patchAt("SMALL", 2, 1, true)), 320, 5, 2), ["03210", "06540"]);
});

Deno.test("a patch is clipped, and each pixel doubled on a screen of twice the size", () => {
  const pixels = picture(patchAt("SMALL", 0, 0), 640, 400);
  assert.deepEqual(corner(pixels, 640, 5, 3), ["55660", "55660", "00000"]);
  assert.equal(countOf(pixels, 0), pixels.length - 8);
});

Deno.test("a damaged column, a lump that is no picture and a missing one all draw nothing", () => {
  assert.deepEqual(corner(picture(patchAt("CUT", 1, 1)), 320, 3, 2), ["120", "450"]);
  for (const name of ["JUNK", "ABSENT"]) assert.equal(countOf(picture(patchAt(name, 9, 9)), 0), 320 * 200);
});

Deno.test("an oversize picture is centred and cropped, and shown whole on a wide screen", () => {
  const draw = () => drawBackdrop(wholeScreen, patchNamed("WIDE"));
  assert.equal(countOf(picture(draw), 2), 320 * 200);
  const wide = picture(draw, 1920, 1080);
  assert.equal(countOf(wide, 2), 1440 * 1080);
  assert.ok(countOf(wide, 1) > 470 * 1080);
});

Deno.test("a flat is tiled from the page's corner", () => {
  const pixels = picture(() => tileFlat(wholeScreen, findFlat("TILE"), 0, 0, 320, 200), 640, 400);
  assert.ok(pixels.every((pixel, at) => pixel === TILE[(at / 1280 & 63) * 64 + (at % 640 >> 1 & 63)]));
});

function drawLine(pane: Pane, ...line: Parameters<typeof pen.line>) {
  pen.takeUp(pane, pane.height);
  pen.line(...line);
}

Deno.test("a line joins its ends, and one from far away still crosses the screen", () => {
  assert.deepEqual(corner(picture(() => drawLine(wholeScreen, 3, 1, 0, 0, 7)), 320, 5, 2), ["77000", "00770"]);
  assert.equal(countOf(picture(() => drawLine(wholeScreen, -(2 ** 31), 50, 2 ** 31 - 1, 50, 7)), 7), 320);
});

Deno.test("nothing is drawn outside its pane", () => {
  const side = fc.integer({ min: 64, max: 500 });
  const near = fc.integer({ min: -500, max: 700 });
  const far = fc.oneof(near, fc.integer());
  fc.assert(
    fc.property(side, side, near, near, far, far, (width, height, x, y, farX, farY) => {
      const pane = halves[1];
      const pixels = picture(
        () => {
          drawPatch(pane, patchNamed("WIDE"), x, y);
          fillRect(pane, x, y, 300, 300, 3);
          tileFlat(pane, findFlat("TILE"), x, y, 300, 300);
          drawLine(pane, x, y, farX, farY, 4);
        },
        width,
        height,
      );
      assert.equal(countOf(pixels.subarray(0, pane.top * width), 0), pane.top * width);
    }),
    { seed: 1, numRuns: 100 },
  );
});

Deno.test("a kept area comes back in a new buffer, until its key changes", () => {
  const area = new KeptArea();
  picture(() => {
    const restore = (key: number) => area.restore(wholeScreen, 10, 20, 30, 40, key);
    assert.equal(restore(1), false);
    fillPane(wholeScreen, 9);
    area.keep();
    const pixels = screen.pixels = new Uint8Array(320 * 200);
    assert.equal(restore(1), true);
    assert.deepEqual([countOf(pixels, 9), pixels.indexOf(9)], [30 * 40, 20 * 320 + 10]);
    assert.equal(restore(2), false);
  });
});

Deno.test("a screen past the limits is refused in words", () => {
  assert.throws(() => engine.resize(7680, 4320), /7680 by 4320 cannot be drawn/);
});
