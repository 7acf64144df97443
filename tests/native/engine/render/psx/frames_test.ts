// The PlayStation's view as a browser has it, against PsyDoom's pictures of the sample discs.
import assert from "node:assert/strict";
import { decode } from "fast-png";
import { needsShared, sharedData } from "../../../../support/shared.ts";

Object.assign(globalThis, { doomsmithTarget: { pixelFormat: 3 } });
const { assertBlends, channelsOf } = await import("./scene.ts");
const { picture } = await import("../support.ts");
const { bootEngine, engine } = await import("../../../../support/engine.ts");
const { samplePack } = await import("../../../../support/psx.ts");
const { level } = await import("../../../../../native/engine/play/level.ts");
const { screen } = await import("../../../../../native/engine/render/screen.ts");

/** The pictures were taken this many ticks in, with the weapon up. */
const TICKS = 14;
const [WIDTH, HEIGHT] = [256, 240];

/** The mean difference of a channel, out of 255, within a rectangle and with our picture moved by (dx, dy). */
async function compare(disc: "free-doom" | "free-final", map: number) {
  bootEngine({
    files: [await samplePack(disc)],
    launch: { warp: `MAP0${map}`, no_monsters: 1 },
    options: { smooth_motion: 0 },
  });
  while (level.time < TICKS) engine.advance(1, 60);
  const ours = picture(() => engine.draw(screen.pixels), WIDTH, HEIGHT);
  const { data, channels, palette } = decode(
    Deno.readFileSync(sharedData(`psx-samples/frames/${disc}-map0${map}.png`)),
  );
  return ([left, top, right, bottom]: number[], dx = 0, dy = 0) => {
    let sum = 0;
    for (let y = top; y < bottom; y++) {
      for (let at = y * WIDTH + left; at < y * WIDTH + right; at++) {
        const theirs = palette?.[data[at]] ?? data.subarray(at * channels);
        channelsOf(ours[at + dy * WIDTH + dx]).forEach((value, i) => sum += Math.abs(value * 8 - theirs[i]));
      }
    }
    return sum / 3 / (right - left) / (bottom - top);
  };
}

for (const [disc, maps] of [["free-doom", [1, 2, 3]], ["free-final", [1, 2]]] as const) {
  for (const map of maps) {
    Deno.test(`${disc}'s map ${map} starts as it does in PsyDoom`, needsShared, async () => {
      const error = await compare(disc, map);
      const whole = error([0, 0, WIDTH, HEIGHT]);
      console.log(`mean channel error ${whole.toFixed(2)}`);
      assert.ok(whole < 8);
      // The geometry is the same if each quarter of the view fits best where it is.
      for (const quarter of [[1, 1, 128, 100], [128, 1, 255, 100], [1, 100, 128, 199], [128, 100, 255, 199]]) {
        for (const [dx, dy] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) assert.ok(error(quarter) < error(quarter, dx, dy));
      }
    });
  }
}

Deno.test("the fire sky is PsyDoom's, flame for flame", needsShared, async () => {
  assert.equal((await compare("free-doom", 2))([75, 35, 140, 58]), 0);
});

Deno.test("the four blends work on 32-bit pixels too", assertBlends);
