// The settings of the sound chip's reverb that Sony's library offers.
import { BLOCK } from "../mix/block.ts";

/** A side's part of the network. These are places in the reverb's memory, in samples ahead of the present. */
export interface ReverbSide {
  /** Two lines are written, one from this side's echo and the other from the opposite side's. */
  sameIn: number;
  sameEcho: number;
  crossIn: number;
  crossEcho: number;
  comb1: number;
  comb2: number;
  comb3: number;
  comb4: number;
  firstAllPassIn: number;
  firstAllPassOut: number;
  secondAllPassIn: number;
  secondAllPassOut: number;
}

/** Gains have 15 fractional bits, and those of the combs 13. */
export interface ReverbMode {
  /** No place lies further ahead. */
  reach: number;
  damping: number;
  wall: number;
  comb1: number;
  comb2: number;
  comb3: number;
  comb4: number;
  firstAllPass: number;
  secondAllPass: number;
  left: ReverbSide;
  right: ReverbSide;
}

/** By mode: the chip's registers in address order, less the two input gains, which are always -1. */
export const REVERB_REGISTERS: readonly number[][] = Object.values({
  off: "0 ".repeat(30),
  room: `7D 5B 6D80 54B8 BED0 0 0 BA80 5800 5300
    4D6 333 3F0 227 374 1EF 334 1B5 0 0 0 0 0 0 0 0 1B4 136 B8 5C`,
  studioA: `33 25 70F0 4FA8 BCE0 4410 C0F0 9C00 5280 4EC0
    3E4 31B 3A4 2AF 372 266 31C 25D 25C 18E 22F 135 1D2 B7 18F B5 B4 80 4C 26`,
  studioB: `B1 7F 70F0 4FA8 BCE0 4510 BEF0 B4C0 5280 4EC0
    904 76B 824 65F 7A2 616 76C 5ED 5EC 42E 50F 305 462 2B7 42F 265 264 1B2 100 80`,
  studioC: `E3 A9 6F60 4FA8 BCE0 4510 BEF0 A680 5680 52C0
    DFB B58 D09 A3C BD9 973 B59 8DA 8D9 5E9 7EC 4B0 6EF 3D2 5EA 31D 31C 238 154 AA`,
  hall: `1A5 139 6000 5000 4C00 B800 BC00 C000 6000 5C00
    15BA 11BB 14C2 10BD 11BC DC1 11C0 DC3 DC0 9C1 BC4 7C1 A00 6CD 9C2 5C1 5C0 41A 274 13A`,
  space: `33D 231 7E00 5000 B400 B000 4C00 B000 6000 5400
    1ED6 1A31 1D14 183B 1BC2 16B2 1A32 15EF 15EE 1055 1334 F2D 11F6 C5D 1056 AE1 AE0 7A2 464 232`,
  echo: `1 1 7FFF 7FFF 0 0 0 8100 0 0
    1FFF FFF 1005 5 0 0 1005 5 0 0 0 0 0 0 0 0 1004 1002 4 2`,
  delay: `1 1 7FFF 7FFF 0 0 0 0 0 0
    1FFF FFF 1005 5 0 0 1005 5 0 0 0 0 0 0 0 0 1004 1002 4 2`,
  pipe: `17 13 70F0 4FA8 BCE0 4510 BEF0 8500 5F80 54C0
    371 2AF 2E5 1DF 2B0 1D7 358 26A 1D6 11E 12D B1 11F 59 1A0 E3 58 40 28 14`,
}).map((text) => text.trim().split(/\s+/).map((digits) => parseInt(digits, 16)));

function modeOf(registers: number[]): ReverbMode {
  const gain = (index: number): number => registers[index] << 16 >> 16;
  // The chip's lines lie end to end. A gap after each lets a whole block be written to one without harming the next.
  const written = [10, 11, 18, 19, 26, 27, 28, 29].map((index) => registers[index]);
  const spread = (address: number): number => 4 * address + BLOCK * written.filter((start) => start < address).length;
  const place = (index: number): number => spread(registers[index]);
  const side = (own: number): ReverbSide => ({
    sameIn: place(10 + own),
    sameEcho: place(16 + own),
    crossIn: place(18 + own),
    crossEcho: place(25 - own),
    comb1: place(12 + own),
    comb2: place(14 + own),
    comb3: place(20 + own),
    comb4: place(22 + own),
    firstAllPassIn: place(26 + own),
    firstAllPassOut: spread(registers[26 + own] - registers[0]),
    secondAllPassIn: place(28 + own),
    secondAllPassOut: spread(registers[28 + own] - registers[1]),
  });
  return {
    reach: place(10),
    damping: gain(2),
    wall: gain(7),
    comb1: gain(3) >> 2,
    comb2: gain(4) >> 2,
    comb3: gain(5) >> 2,
    comb4: gain(6) >> 2,
    firstAllPass: gain(8),
    secondAllPass: gain(9),
    left: side(0),
    right: side(1),
  };
}

export const REVERB_MODES: readonly ReverbMode[] = REVERB_REGISTERS.map(modeOf);
