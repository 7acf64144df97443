import assert from "node:assert/strict";
import * as fc from "fast-check";
import { BLOCK, Bus, toSample } from "../../../../../native/engine/audio/mix/block.ts";
import { SampleQueue } from "../../../../../native/engine/audio/psx/adpcm.ts";
import { Envelope } from "../../../../../native/engine/audio/psx/envelope.ts";
import { chipReverb } from "../../../../../native/engine/audio/psx/reverb.ts";
import { REVERB_REGISTERS } from "../../../../../native/engine/audio/psx/reverb_modes.ts";
import { asBytes } from "../../../../../native/engine/core/intrinsics.ts";
import { correlation, decibels, energy } from "../signal.ts";

Deno.test("an ADPCM block is scaled, low half first, and predicted from what came before", () => {
  const queue = new SampleQueue(2, 28);
  queue.addBlock(asBytes(Uint8Array.of(0x14, 0, 0xf1, ...Array(13).fill(0))), 0);
  assert.deepEqual([...queue.samples.subarray(2, 5)], [256, -16, -15]);
});

/** The chip's rules, a cycle at a time. The note is released at `releaseAt`. */
function levelsByCycle(shape: number, releaseAt: number, cycles: number) {
  const bits = (at: number, count: number) => shape >>> at & (1 << count) - 1;
  const falls = bits(30, 1);
  const stages = [
    [bits(10, 5), 7 - bits(8, 2), bits(15, 1), 32767],
    [bits(4, 4), -8, 1, Math.min(2048 * (bits(0, 4) + 1), 32767)],
    [bits(24, 5), falls ? bits(22, 2) - 8 : 7 - bits(22, 2), bits(31, 1), falls ? 0 : 32767],
    [bits(16, 5), -8, bits(21, 1), 0],
  ];
  let [stage, level, waited] = [0, 0, 0];
  return Array.from({ length: cycles }, (_, cycle) => {
    if (cycle === releaseAt) [stage, waited] = [3, 0];
    while (stage < 2 && level === stages[stage][3]) stage++;
    const [shift, step, exponential, target] = stages[stage];
    if (++waited < 2 ** Math.max(shift - 11, 0) * (exponential && step > 0 && level > 0x6000 ? 4 : 1)) return level;
    waited = 0;
    const change = step * 2 ** Math.max(11 - shift, 0);
    if (step > 0) return level = Math.min(level + change, target);
    return level = Math.max(level + (exponential ? Math.floor(change * level / 32768) : change), target);
  });
}

Deno.test("an envelope taken a block at a time has the levels of one taken a cycle at a time", () =>
  fc.assert(
    fc.property(fc.noBias(fc.integer()), (random) => {
      // Without the top bit of their shifts, attack and sustain move within the time that is watched.
      const shape = random & ~0x1000_4000;
      const expected = levelsByCycle(shape, 100 * 173, 200 * 173);
      const envelope = new Envelope();
      envelope.start(shape);
      for (let block = 0; block < 200; block++) {
        if (block === 100) envelope.release(false);
        envelope.advance(173);
        assert.equal(envelope.level, expected[173 * block + 172]);
      }
    }),
    { seed: 1995, numRuns: 100 },
  ));

/** A tenth of a second of notes on the left. */
const burst = (seconds: number) =>
  seconds < 0.1
    ? Math.round([311, 523, 941].reduce((sum, hz) => sum + 4000 * Math.sin(2 * Math.PI * hz * seconds), 0))
    : 0;

/** The left output of the chip's network, a sample at a time in one ring. */
function answerOfChip(r: number[], length: number) {
  const ring = new Int16Array(1 << 16);
  const by = (value: number, register: number) => value * (r[register] << 16 >> 16) / 32768;
  return Array.from({ length }, (_, now) => {
    const at = (address: number, back = 0) => (now + 4 * address - back) & 0xffff;
    for (const [to, from, side] of [[10, 16, 0], [11, 17, 1], [18, 25, 0], [19, 24, 1]]) {
      const last = ring[at(r[to], 1)];
      ring[at(r[to])] = toSample(by(by(ring[at(r[from])], 7) - (side ? 0 : burst(now / 22050)) - last, 2) + last);
    }
    let out = [12, 14, 20, 22].reduce((sum, comb, i) => sum + by(ring[at(r[comb])], 3 + i), 0);
    for (const pass of [0, 1]) {
      const delayed = ring[at(r[26 + 2 * pass] - r[pass])];
      out = by(ring[at(r[26 + 2 * pass])] = toSample(out - by(delayed, 8 + pass)), 8 + pass) + delayed;
    }
    return out;
  });
}

function answer(mode: number, rate: number, seconds: number) {
  chipReverb.reset();
  const heard: number[] = [];
  for (let at = 0; at < rate * seconds; at += BLOCK) {
    const [bus, wet] = [new Bus(), new Bus()];
    wet.left.forEach((_, i) => wet.left[i] = burst((at + i) / rate));
    chipReverb.play(bus, wet, at < rate / 10, rate, mode, 0x7fff);
    heard.push(...bus.left);
  }
  return heard;
}

Deno.test("each reverb mode answers as the chip's network does", () => {
  for (let mode = 1; mode < 10; mode++) {
    const likeness = correlation(answerOfChip(REVERB_REGISTERS[mode], 66150), answer(mode, 22050, 3).slice(1));
    assert.ok(likeness > 0.999, `mode ${mode}: ${likeness}`);
  }
});

Deno.test("the maps' reverbs decay as the chip's do, at any rate", () => {
  for (let mode = 2; mode <= 6; mode++) {
    const expected = answerOfChip(REVERB_REGISTERS[mode], 22050);
    const level = (samples: number[], rate: number, fifth: number) =>
      decibels(energy(samples, fifth * rate / 5 | 0, (fifth + 1) * rate / 5 | 0) / rate);
    for (const rate of [32728, 48000]) {
      const heard = answer(mode, rate, 1);
      for (const fifth of [0, 1, 2, 3, 4].filter((fifth) => level(expected, 22050, fifth) > 30)) {
        const error = level(heard, rate, fifth) - level(expected, 22050, fifth);
        assert.ok(Math.abs(error) < 0.5, `mode ${mode} at ${rate} Hz, fifth ${fifth}: ${error} dB`);
      }
    }
  }
});

Deno.test("a reverb's tail ends in exact silence", () => {
  for (let mode = 2; mode <= 6; mode++) assert.equal(energy(answer(mode, 22050, 9), 8 * 22050), 0);
});
