import assert from "node:assert/strict";
import { bakeHrtf } from "../../../../assets/sound/hrtf.ts";
import { KEMAR, MYSOFA2JSON } from "../../../../assets/sound/hrtf_plan.ts";
import { playSound } from "../../../../native/engine/audio/effects.ts";
import { HRTF_LUMP } from "../../../../native/engine/audio/mix/hrtf_lump.ts";
import { Sound } from "../../../../native/engine/rules/sounds.ts";
import { Option, setOption } from "../../../../native/engine/settings/options.ts";
import { findTool } from "../../../../pipeline/tools.ts";
import { noise, tone } from "./lumps.ts";
import { bandPower, correlation, decibels, energy, peak, spectrum } from "./signal.ts";
import { put } from "./stage.ts";
import { listen, open } from "./support.ts";

const tool = findTool(MYSOFA2JSON);
const needsKemar = { ignore: tool === undefined };
const kemar = tool === undefined ? new Uint8Array() : await bakeHrtf(KEMAR, tool);
const hiss = noise(0.25, 22050);

function start(lump: number[], hrtf: ArrayLike<number> = kemar, on = 1) {
  open({ DSPISTOL: lump, [HRTF_LUMP]: hrtf });
  setOption(Option.Hrtf, on);
}

const at = (degrees: number, z = 0) =>
  put(2, 150 * Math.cos(degrees * Math.PI / 180), 150 * Math.sin(degrees * Math.PI / 180), z);

function hearFrom(degrees: number, rate = 44100, z = 0) {
  start(hiss);
  playSound(Sound.Pistol, at(degrees, z));
  return listen(0.25, rate);
}

/** How much later, in microseconds, and how much quieter, in decibels, the right ear hears it. */
function differences(degrees: number, rate: number) {
  const { left, right } = hearFrom(degrees, rate);
  const lags = Array.from(
    { length: 181 },
    (_, i) => correlation(left.subarray(0, 4000), right.subarray(0, 4000), i - 90),
  );
  return { time: (lags.indexOf(Math.max(...lags)) - 90) / rate * 1e6, level: decibels(energy(left) / energy(right)) };
}

Deno.test("the far ear hears a sound later and quieter, as a head would have it, at every rate", needsKemar, () => {
  for (const rate of [22050, 44100, 96000]) {
    const [ahead, half, side, other] = [0, 45, 90, -90].map((degrees) => differences(degrees, rate));
    assert.deepEqual(ahead, { time: 0, level: 0 });
    assert.ok(half.time > 340 && half.time < 450 && half.level > 6, JSON.stringify(half));
    assert.ok(side.time > 620 && side.time < 780 && side.level > 9, JSON.stringify(side));
    assert.deepEqual([other.time, other.level.toFixed(3)], [-side.time, (-side.level).toFixed(3)]);
  }
});

Deno.test("ahead, behind and above differ in colour", needsKemar, () => {
  const [ahead, behind, above] = [hearFrom(0), hearFrom(180), hearFrom(0, 44100, 200)].map(({ left }) =>
    spectrum(left, 0, 8192)
  );
  const gain = (power: Float64Array, low: number, high: number) =>
    decibels(bandPower(power, 44100, low, high) / bandPower(ahead, 44100, low, high));
  assert.ok(gain(behind, 2500, 6000) < -2, `${gain(behind, 2500, 6000)}`);
  assert.ok(gain(above, 7000, 9000) > 3, `${gain(above, 7000, 9000)}`);
});

Deno.test("a sound ahead is about as loud as when it is panned", needsKemar, () => {
  for (const rate of [22050, 96000]) {
    const through = energy(hearFrom(0, rate).left);
    start(hiss, kemar, 0);
    playSound(Sound.Pistol, at(0));
    const change = decibels(through / energy(listen(0.25, rate).left));
    assert.ok(Math.abs(change) < 3, `${change}`);
  }
});

Deno.test("a sound that circles the head does not click", needsKemar, () => {
  start(tone(300, 2.2));
  playSound(Sound.Pistol, at(0));
  listen(0.1);
  const heard = Int16Array.from(Array.from({ length: 70 }, (_, tic) => (at(tic * 7), [...listen(1 / 35).left])).flat());
  const steps = heard.subarray(1).map((sample, i) => sample - heard[i]);
  assert.ok(peak(steps) < 1.5 * peak(heard) * 2 * Math.PI * 300 / 44100, `${peak(steps)} ${peak(heard)}`);
});

Deno.test("without a whole HRTF lump, sounds are panned", () => {
  const [off, lacking] = [0, 1].map((on) => {
    start(hiss, [1, 2, 3], on);
    playSound(Sound.Pistol, at(60));
    return listen(0.1);
  });
  assert.ok(peak(off.left) > 0);
  assert.deepEqual(lacking, off);
});
