// Holds our chip against Nuked OPL3, from Debian's libadplug, which gets each register write at the same sample.
import { CHIP_BLOCK, CHIP_RATE } from "../../../../native/engine/audio/synth/chip.ts";
import { Driver } from "../../../../native/engine/audio/synth/driver.ts";
import { GAIN_BITS } from "../../../../native/engine/audio/synth/operator.ts";
import type { Bytes } from "../../../../native/engine/core/intrinsics.ts";
import { bandPower, correlation, decibels, energy, spectrum } from "./signal.ts";

const openLibrary = () =>
  Deno.dlopen("libadplug-2.3.3.so.0", {
    OPL3_Reset: { parameters: ["buffer", "u32"], result: "void" },
    OPL3_WriteReg: { parameters: ["buffer", "u16", "u8"], result: "void" },
    OPL3_Generate: { parameters: ["buffer", "buffer"], result: "void" },
  });

export const needsNuked = {
  ignore: (() => {
    try {
      openLibrary().close();
      return false;
    } catch {
      return true;
    }
  })(),
};

/** The left speaker of both chips. `perform` is called before each block. */
export function playOnBoth(
  instruments: Bytes,
  stereo: boolean,
  seconds: number,
  perform: (driver: Driver, block: number) => void,
) {
  const library = openLibrary();
  const { OPL3_Reset, OPL3_WriteReg, OPL3_Generate } = library.symbols;
  const state = new Uint8Array(128 << 10);
  OPL3_Reset(state, CHIP_RATE);
  OPL3_WriteReg(state, 0x105, 1);
  OPL3_WriteReg(state, 0x08, 0x40);

  const driver = new Driver();
  driver.reset(instruments, stereo);
  const { chip } = driver;
  const write = chip.write.bind(chip);
  let writes: [number, number][] = [];
  chip.write = (register, value) => {
    writes.push([register, value]);
    write(register, value);
  };

  const blocks = Math.round(seconds * CHIP_RATE / CHIP_BLOCK);
  const ours = new Float64Array(blocks * CHIP_BLOCK);
  const theirs = new Float64Array(ours.length);
  const frame = new Int16Array(2);
  for (let block = 0; block < blocks; block++) {
    writes = [];
    perform(driver, block);
    chip.render();
    // The real chip looks at a key once a sample, so each key that is pressed again is let go one sample early.
    const keys = writes.filter(([register]) => (register & 0xf0) === 0xb0);
    for (const [register, value] of keys) if ((value & 0x20) === 0) OPL3_WriteReg(state, register, value);
    for (let i = 0; i < CHIP_BLOCK; i++) {
      OPL3_Generate(state, frame);
      if (i === 0) { for (const [register, value] of writes) OPL3_WriteReg(state, register, value); }
      theirs[block * CHIP_BLOCK + i] = frame[0];
      ours[block * CHIP_BLOCK + i] = (chip.centre[i] + chip.left[i]) / 2 ** GAIN_BITS;
    }
  }
  library.close();
  return { ours, theirs };
}

const WINDOW = 2048;
/** Thirds of an octave from 100 Hz to 20 kHz. */
const EDGES = Array.from({ length: 24 }, (_, i) => 100 * 2 ** (i / 3));
/** Below this power in a band, which is that of a tone 66 dB under full scale, the real chip is mostly rounding. */
const FLOOR = (16 * WINDOW) ** 2 * 3 / 32;

export function closeness({ ours, theirs }: { ours: Float64Array; theirs: Float64Array }) {
  const errors = [];
  for (let start = 0; start + WINDOW <= ours.length; start += WINDOW) {
    const [a, b] = [spectrum(ours, start, WINDOW), spectrum(theirs, start, WINDOW)];
    for (let i = 1; i < EDGES.length; i++) {
      const [x, y] = [a, b].map((power) => bandPower(power, CHIP_RATE, EDGES[i - 1], EDGES[i]));
      if (Math.max(x, y) > FLOOR) errors.push(Math.abs(decibels(x / y)));
    }
  }
  return {
    /** The mean difference in decibels of each audible band in each 41 ms. */
    bands: errors.reduce((sum, error) => sum + error, 0) / Math.max(errors.length, 1),
    level: decibels(energy(ours) / energy(theirs)),
    waveform: Math.max(...[0, 1, 2].map((lag) => correlation(ours, theirs, lag))),
  };
}
