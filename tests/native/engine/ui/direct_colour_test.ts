// The interface as a 3DS has it: 16-bit colours, stored in columns.
import assert from "node:assert/strict";

Object.assign(globalThis, { doomsmithTarget: { pixelFormat: 1, columnOrder: true } });
const { boot, Control, engine, play, press, runTics } = await import("./support.ts");
const { players } = await import("../../../../native/engine/play/player.ts");

const [WIDTH, HEIGHT] = [400, 240];

function rows(top: number, bottom: number) {
  const pixels = new Uint16Array(WIDTH * HEIGHT);
  engine.draw(pixels);
  return pixels.filter((_, at) => HEIGHT - 1 - at % HEIGHT >= top && HEIGHT - 1 - at % HEIGHT < bottom);
}

Deno.test("a melt keeps the old scene's colours", () => {
  boot({}, WIDTH, HEIGHT);
  press(Control.A, Control.A, Control.A);
  const menu = rows(0, HEIGHT);
  press(Control.A);
  assert.ok(rows(0, HEIGHT).filter((pixel, at) => pixel === menu[at]).length > 0.8 * WIDTH * HEIGHT);
});

Deno.test("pain tints the status bar, which then goes back to what it was", () => {
  play("MAP01", {}, WIDTH, HEIGHT);
  const plain = rows(205, HEIGHT);
  players[0].painFlash = 30;
  assert.notDeepEqual(rows(205, HEIGHT), plain);
  players[0].painFlash = 0;
  assert.deepEqual(rows(205, HEIGHT), plain);
});

Deno.test("one player's pain tints only their half", () => {
  play("MAP01", { launch: { players: 2 } }, WIDTH, HEIGHT);
  runTics(20);
  const [top, bottom] = [rows(0, 120), rows(120, HEIGHT)];
  players[1].painFlash = 30;
  assert.deepEqual(rows(0, 120), top);
  assert.notDeepEqual(rows(120, HEIGHT), bottom);
});
