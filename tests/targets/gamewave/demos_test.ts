import assert from "node:assert/strict";
import { Pace } from "../../../native/hosts/gamewave/disc.ts";
import { GameWave } from "../../../targets/gamewave/console/console.ts";
import { silentDisc, traceOnGameWave } from "../../../targets/gamewave/console/trace.ts";
import { pixelOfColour } from "../../../targets/gamewave/formats/colour.ts";
import { checkDemos } from "../../support/demos.ts";
import { FREEDOOM1, FREEDOOM2, playback, playNative } from "../../support/native.ts";
import { needsShared } from "../../support/shared.ts";
import { IS_LONG_RUN, program, rowsOnScreen } from "./support.ts";

async function check(names, reloadEvery) {
  const path = await program();
  return await checkDemos(IS_LONG_RUN ? /./ : names, (session) => traceOnGameWave(path, session), reloadEvery);
}

Deno.test("demos give their traces", needsShared, async () => {
  assert.ok(await check(/^freedoom.-demo1/) >= 2);
});

Deno.test("demos give their traces, with a save and a load every 300 tics", needsShared, async () => {
  assert.ok(await check(/^freedoom/, 300) >= 8);
});

const SCREENS = {
  "the usual screen": [FREEDOOM1, {}],
  "low detail in a small view": [FREEDOOM2, { low_detail: 1, screen_size: 6 }],
  "the full screen, brightened": [FREEDOOM2, { screen_size: 11, gamma: 2 }],
};

for (const [name, [wad, options]] of Object.entries(SCREENS)) {
  Deno.test(`frames equal the native build's: ${name}`, async () => {
    const [tics, shotEvery] = IS_LONG_RUN ? [1400, 5] : [100, 10];
    const session = { files: [wad], stored: playback({ demo: "DEMO1", tics, options }), shotEvery };
    const { shots } = await playNative(session);
    assert.equal(shots.length, tics / shotEvery);
    const wave = new GameWave(silentDisc(await program(), session, Pace.Timed));
    wave.run((function* () {
      for (const [index, { pixels, palette }] of shots.entries()) {
        yield () => wave.screen.scenes === (index + 1) * shotEvery;
        const colours = palette.map((colour) => pixelOfColour(colour, "655"));
        const wrong = rowsOnScreen(wave).filter((pixel, at) => pixel !== colours[pixels[at]]);
        assert.equal(wrong.length, 0, `pixels differ after tic ${wave.screen.scenes}`);
      }
    })());
  });
}
