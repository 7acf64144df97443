import assert from "node:assert/strict";
import { fitToFrame, trim } from "../../../assets/art/frame.ts";
import type { Crop } from "../../../assets/art/picture.ts";

const [RED, GREEN, BLUE, CLEAR] = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [0, 0, 0, 0]];
const picture = (...rows: number[][][]) => ({
  width: rows[0].length,
  height: rows.length,
  rgba: Uint8Array.from(rows.flat(2)),
});

Deno.test("a crop keeps the part that it names", () => {
  const [wide, tall] = [picture([RED, GREEN, BLUE]), picture([RED], [GREEN], [BLUE])];
  const cases = [[wide, "left", RED], [wide, "centre", GREEN], [wide, "right", BLUE], [tall, "top", RED], [
    tall,
    "bottom",
    BLUE,
  ]];
  for (const [from, crop, colour] of cases as [typeof wide, Crop, number[]][]) {
    assert.deepEqual(fitToFrame(from, { width: 1, height: 1, crop }), picture([colour]));
  }
});

Deno.test("fit keeps all of a picture, between transparent margins", () => {
  const framed = fitToFrame(picture([RED], [BLUE]), { width: 3, height: 2, crop: "fit" });
  assert.deepEqual(framed, picture([CLEAR, RED, CLEAR], [CLEAR, BLUE, CLEAR]));
});

Deno.test("shrinking averages colours, and transparent pixels do not darken them", () => {
  const framed = fitToFrame(picture([RED, CLEAR], [CLEAR, BLUE]), { width: 1, height: 1, crop: "centre" });
  assert.deepEqual(framed, picture([[128, 0, 128, 128]]));
});

Deno.test("wide pixels are shown wide", () => {
  const framed = fitToFrame(picture([RED, BLUE]), { width: 4, height: 1, crop: "centre" }, 2);
  assert.deepEqual(framed, picture([RED, RED, BLUE, BLUE]));
});

Deno.test("trimming removes transparent margins, and leaves an empty picture alone", () => {
  const margined = picture([CLEAR, CLEAR, CLEAR], [CLEAR, RED, CLEAR], [CLEAR, CLEAR, BLUE]);
  assert.deepEqual(trim(margined), picture([RED, CLEAR], [CLEAR, BLUE]));
  assert.deepEqual(trim(picture([CLEAR])), picture([CLEAR]));
});
