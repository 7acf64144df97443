// The renderer as a 3DS has it, with 16-bit colours stored in columns, and with little memory for pictures.
import assert from "node:assert/strict";
import { needsShared } from "../../../support/shared.ts";

const BUDGET = 1 << 20;
Object.assign(globalThis, { doomsmithTarget: { pixelFormat: 1, columnOrder: true, pictureBudget: BUDGET } });
const { agreementWith, countOf, enter, picture, referenceFrames, view } = await import("./support.ts");
const { cache } = await import("../../../../native/engine/render/cache.ts");
const { patchOf } = await import("../../../../native/engine/render/patch.ts");
const { drawView } = await import("../../../../native/engine/render/renderer.ts");
const { wholeScreen } = await import("../../../../native/engine/render/screen.ts");
const { Option, setOption } = await import("../../../../native/engine/settings/options.ts");

/** No palette has this green. */
const UNDRAWN = 0x07e1;
const SCENE = { rooms: [{}, { floor: 24, ceiling: 96 }, { floor: -40 }], things: [[2035, 64, 48], [58, 200, 60]] };

Deno.test("tinted, bordered and coarse reference frames match in colour", needsShared, () => {
  const unusual = referenceFrames().filter((f) => f.palette !== 0 || f.screenblocks < 10 || f.detail === "low");
  assert.equal(unusual.length, 5);
  for (const frame of unusual) {
    assert.ok(agreementWith(frame, (_, [r, g, b]) => r >> 3 << 11 | g >> 2 << 5 | b >> 3) >= 0.99, frame.file);
  }
});

Deno.test("every pixel above the status bar is drawn, and none of the bar's, at any shape and size", () => {
  const player = enter(SCENE);
  for (const [width, height] of [[320, 200], [400, 240], [64, 64], [333, 777], [2001, 100]]) {
    for (let size = 3; size <= 11; size++) {
      setOption(Option.LowDetail, size % 2);
      const pixels = picture(() => drawView(player, wholeScreen, size), width, height, UNDRAWN);
      const drawn = width * wholeScreen.screenY(size === 11 ? 200 : 168);
      assert.equal(pixels.indexOf(UNDRAWN), size === 11 ? -1 : drawn, `${width}x${height}, size ${size}`);
      assert.equal(countOf(pixels, UNDRAWN), pixels.length - drawn);
    }
  }
});

Deno.test("gamma brightens the view", () => {
  enter(SCENE);
  const green = () => (view() as Uint16Array).reduce((sum, pixel) => sum + (pixel >> 5 & 63), 0);
  const plain = green();
  setOption(Option.Gamma, 4);
  assert.ok(green() > 1.5 * plain);
});

Deno.test("pictures past the budget are dropped, and the view stays the same", () => {
  enter(SCENE);
  const before = view();
  for (let lump = 0; cache.size <= BUDGET; lump++) patchOf(lump);
  assert.deepEqual(view(), before);
  assert.ok(cache.size < BUDGET / 4);
});
