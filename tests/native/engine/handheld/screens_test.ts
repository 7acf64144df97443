import assert from "node:assert/strict";
import {
  boot,
  choose,
  Control,
  handheld,
  hold,
  isBlank,
  look,
  part,
  play,
  players,
  press,
  runTics,
  UNDRAWN,
} from "./support.ts";

const { Exit, level } = await import("../../../../native/engine/play/level.ts");
const { lens } = await import("../../../../native/engine/render/lens.ts");

const BAR_TOP = 202;
const looking = (options, depth = 0) => (play({ options }), look(depth));

/** How many columns each of the view's is repeated in. */
function columnWidth({ left }) {
  const column = (x) => part(left, { left: x, right: x + 1, bottom: BAR_TOP }).join();
  return [4, 2, 1].find((width) => [120, 160, 200].every((x) => column(x) === column(x + width - 1)));
}

Deno.test("every pixel of both screens and both eyes is drawn, whatever the options", () => {
  play();
  press(Control.Start);
  choose("Options", "Screens");
  for (const row of ["Status Bar", "View", "Status Bar", "Detail", "Detail", "View", "Detail", "Status Bar"]) {
    choose(row);
    for (const depth of [0.3, 1]) {
      const { left, right, touch } = look(depth);
      assert.ok(![left, right, touch].some((pixels) => pixels.includes(UNDRAWN)), row);
    }
  }
});

Deno.test("full width shows more than 4:3, at the same scale", () => {
  const [wide, narrow] = [1, 0].map((wide_view) => [looking({ wide_view }).left, lens.focusX]);
  assert.equal(wide[1], narrow[1]);
  for (const side of [{ right: 40 }, { left: 360 }]) {
    assert.deepEqual([wide, narrow].map(([pixels]) => isBlank(part(pixels, side))), [false, true]);
  }
});

Deno.test("with the status bar on the touch screen, the view grows about the same horizon", () => {
  const [usual, above, below] = [0, 1, 2].map((status_bar) => looking({ status_bar }));
  assert.deepEqual(part(above.left, { bottom: 120 }), part(usual.left, { bottom: 120 }));
  assert.notDeepEqual(part(above.left, { top: BAR_TOP }), part(usual.left, { top: BAR_TOP }));
  assert.deepEqual(part(above.touch, { bottom: 32 }), part(below.touch, { top: 208 }));
  assert.deepEqual(part(above.touch, { top: 32 }), part(below.touch, { bottom: 208 }));
});

Deno.test("the automap shrinks about its centre to make room for the status bar", () => {
  const [whole, shrunk] = [0, 2].map((status_bar) => {
    looking({ status_bar });
    hold(Control.Up, 30);
    const { touch } = look();
    return touch.findIndex((pixel, at) => pixel !== 0 && 239 - at % 240 < 190) / 240 - 160;
  });
  assert.ok(whole < -10 && Math.abs(shrunk - whole * 208 / 240) < 2, `${whole} and ${shrunk}`);
});

Deno.test("with the slider at zero, or no view on show, the right eye is not drawn", () => {
  for (const frame of [looking({}, 0), (boot(), look(1))]) {
    assert.ok(!frame.stereo && frame.right.every((pixel) => pixel === UNDRAWN));
  }
});

Deno.test("the slider sets how far behind the screen the view lies, and the bar and weapon stay in it", () => {
  const disparity = ({ left, right }, top, bottom, x) => {
    const strip = (pixels, shift) => part(pixels, { left: x + shift, right: x + shift + 16, top, bottom });
    const likeness = (shift) => strip(right, shift).filter((pixel, at) => pixel === reference[at]).length;
    const reference = strip(left, 0);
    return Array.from({ length: 29 }, (_, i) => [likeness(i - 14), i - 14]).sort((a, b) => b[0] - a[0])[0][1];
  };
  const [half, full] = [looking({}, 0.5), look(1)];
  const far = [half, full].map((frame) => disparity(frame, 70, 110, 190));
  assert.ok(far[0] >= 4 && far[0] <= 6 && far[1] >= 9 && far[1] <= 12, `${far}`);
  assert.equal(disparity(full, 175, 200, 192), 0);
  assert.deepEqual(part(full.left, { top: BAR_TOP }), part(full.right, { top: BAR_TOP }));
});

Deno.test("Full, Low and Lowest draw every column, every second and every fourth", () => {
  assert.deepEqual([1, 2, 3].map((detail) => columnWidth(looking({ detail }))), [1, 2, 4]);
});

Deno.test("automatic detail falls while frames are late, and rises only when there is time to spare", () => {
  const after = (frames, microseconds) => {
    for (let frame = 0; frame < frames; frame++) handheld.noteFrameCost(microseconds);
    return columnWidth(look());
  };
  play();
  assert.deepEqual([after(5, 900000), after(175, 16000), after(40, 20000), after(40, 20000)], [1, 1, 2, 4]);
  assert.deepEqual([after(900, 12000), after(360, 7000), after(180, 7000)], [4, 2, 1]);
  play({ options: { detail: 1 } });
  assert.equal(after(900, 50000), 1);
});

Deno.test("the touch screen is blank at the title, and has a background between levels", () => {
  boot();
  assert.ok(isBlank(look().touch));
  play();
  level.exit = Exit.Normal;
  runTics(60);
  assert.ok(look().touch.filter((pixel) => pixel !== 0 && pixel !== UNDRAWN).length > 0.9 * 320 * 240);
});

Deno.test("pain tints the top screen and leaves the touch screen alone", () => {
  const before = looking({ status_bar: 2 });
  players[0].painFlash = 30;
  assert.notDeepEqual(look().left, before.left);
  assert.deepEqual(look().touch, before.touch);
});
