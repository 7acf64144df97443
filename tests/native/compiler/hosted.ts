// A program for hosted.c, which tries what a host may count on.
import { type Bytes, external } from "../../../native/engine/core/intrinsics.ts";
import { Pixels } from "../../../native/engine/core/target.ts";

export enum Mode {
  Slow = -1,
  Fast = 7,
}
export const LIMIT = 100;

const supplier = external<{ supply(count: number): Bytes | null }>();
const hoard: Int32Array[] = [];
let screen = new Pixels(0);
let supplied: Bytes | null = null;

/** @replaceable */
function paint(pixels: Pixels, colour: number) {
  for (let i = 0; i < pixels.length; i++) pixels[i] = colour + i;
}

export function draw(pixels: Pixels, mode: Mode): number {
  screen = pixels;
  paint(screen, mode);
  return screen.length;
}

export function keep(): number {
  if (supplied === null) supplied = supplier.supply(LIMIT);
  return supplied![LIMIT - 1];
}

export function litter(count: number): string {
  for (let i = 0; i < count; i++) new Int32Array(1000)[0] = i;
  return `littered ${count}`;
}

export function gorge(size: number): number {
  for (;;) hoard.push(new Int32Array(size));
}

export function relent() {
  hoard.length = 0;
}
