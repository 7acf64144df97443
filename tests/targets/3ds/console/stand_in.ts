// Stands in for the engine, so that each thing the host does can be asked for with one button and seen at once.
import { host } from "../../../../native/engine/core/host.ts";
import { fail } from "../../../../native/engine/core/intrinsics.ts";
import { COLUMN_ORDER, PIXEL_FORMAT, PixelFormat, type Pixels } from "../../../../native/engine/core/target.ts";
import { Control } from "../../../../native/engine/input/controls.ts";

export { Control, FULL_TRAVEL } from "../../../../native/engine/input/controls.ts";

class State {
  width: number = 0;
  height: number = 0;
  frames: number = 0;
  microseconds: number = 0;
  sample: number = 0;
  saves: number = 0;
  touched: number = -1;
  garbage: Uint8Array = new Uint8Array(0);
  quit: boolean = false;
}
const state: State = new State();

export function boot(): void {
  for (let file = 0; host.fileSize(file) >= 0; file++) {
    const last = host.readFile(file, host.fileSize(file) - 1, 1)!;
    host.log(`${host.fileName(file)} ends with ${last[0]}`);
  }
  const saved = host.load("save.dat");
  if (saved === null) return;
  state.saves = saved[0];
  host.log(`loaded ${saved.length} bytes, from ${saved[0]} to ${saved[saved.length - 1]}`);
}

export function resize(width: number, height: number): void {
  if (!COLUMN_ORDER || PIXEL_FORMAT !== PixelFormat.Rgb565) fail("This was compiled for another screen.");
  state.width = width;
  state.height = height;
}

function save(name: string): void {
  const bytes = new Uint8Array(5000);
  state.saves++;
  bytes.fill(state.saves);
  host.log(host.store(name, bytes, bytes.length) ? "saved" : "not saved");
}

/** Four million instructions or so, with no call to the host. */
function think(): void {
  let value = state.frames | 1;
  for (let i = 0; i < 1000000; i++) value = Math.imul(value, value + 2 | 0) ^ i;
  host.log(`thought of ${value}`);
}

/** A quarter of a second of small reads, while only a local variable holds an array. */
function loadLevel(): void {
  const held = new Uint8Array(1000);
  held.fill(7);
  let value = 1;
  for (let lump = 0; lump < 100; lump++) {
    value += host.readFile(0, 0, 1)![0];
    for (let i = 0; i < 160000; i++) value = Math.imul(value, value + 2 | 0) ^ i;
    value &= 0xffff;
    state.garbage = new Uint8Array(1000 + (lump & 1) * 100000);
  }
  host.log(`level ${value} is loaded, holding ${held[0] + held[999]}`);
}

function hoard(): void {
  const kept: Uint8Array[] = [];
  for (let i = 0; i < 100; i++) kept.push(new Uint8Array(1 << 20));
  host.log(`kept ${kept.length}`);
}

export function setControl(device: number, control: Control, value: number): void {
  host.log(`control ${device} ${control} ${value}`);
  if (value === 0) return;
  if (control === Control.Select) state.quit = true;
  if (control === Control.X) save("save.dat");
  if (control === Control.Left) save("../escape.dat");
  if (control === Control.Y) {
    fail("game.wad: its lump directory ends at byte 14604584, but the file has 8388608 bytes.");
  }
  if (control === Control.L) think();
  if (control === Control.R) host.log(`read ${host.readFile(0, 0, host.fileSize(0))!.length}`);
  if (control === Control.B) host.log(`${(state.microseconds / 1000) | 0} ms`);
  if (control === Control.RightStickDown) loadLevel();
  if (control === Control.Down) hoard();
}

export function advance(amount: number, perSecond: number): void {
  state.microseconds += amount * ((1000000 / perSecond) | 0);
}

/** Red at the top left, green at the top right, blue at the bottom left, and a pixel beside that which changes. */
function draw(pixels: Pixels): void {
  state.frames++;
  pixels[state.height - 1] = 0xf800;
  pixels[state.width * state.height - 1] = 0x07e0;
  pixels[0] = 0x001f;
  pixels[state.height] = state.frames & 0xffff;
}

/** The touch screen has a white pixel where the stylus is. With the slider up, so has the right eye at its top left. */
export function drawScreens(left: Pixels, right: Pixels, touch: Pixels, depth: number): boolean {
  draw(left);
  if (state.touched >= 0) touch[state.touched] = 0xffff;
  if (depth > 0) right[state.height - 1] = 0xffff;
  return depth > 0;
}

export function setStylus(down: boolean, x: number, y: number): void {
  state.touched = down ? (x + 1) * state.height - 1 - y : -1;
}

export function noteFrameCost(_microseconds: number): void {}

export function announce(words: string): void {
  host.log(`announced ${words.length} characters`);
}

/** Counts from 1 to 1000 on the left, and from -1 to -1000 on the right. */
export function mix(samples: Int16Array, frames: number, _rate: number): void {
  for (let i = 0; i < frames; i++) {
    state.sample = state.sample % 1000 + 1;
    samples[2 * i] = state.sample;
    samples[2 * i + 1] = -state.sample;
  }
}

export function finished(): boolean {
  return state.quit;
}
