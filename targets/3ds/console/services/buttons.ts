// hid:USER, and a New 3DS's ir:rst: rings of samples in shared memory, which turn faster than a frame.
import { TICKS_PER_SECOND } from "../clock.ts";
import type { Commands } from "../ipc.ts";
import type { Kernel } from "../kernel.ts";
import { KernelEvent, SharedBlock } from "../objects.ts";
import { Access } from "../processor.ts";

// deno-fmt-ignore
const BITS = {
  A: 0, B: 1, Select: 2, Start: 3, Right: 4, Left: 5, Up: 6, Down: 7, R: 8, L: 9, X: 10, Y: 11, ZL: 14, ZR: 15,
} as const;

export type Button = keyof typeof BITS;

/** From -1 to 1, growing to the right and upwards. */
export interface Stick {
  x: number;
  y: number;
}

export interface Pad {
  buttons: Button[];
  circlePad: Stick;
  cStick: Stick;
  /** In pixels from the touch screen's top left, while it is down. */
  stylus?: { x: number; y: number };
}

export const AT_REST: Pad = { buttons: [], circlePad: { x: 0, y: 0 }, cStick: { x: 0, y: 0 } };

const [ONLY_ON_NEW, FULL_TRAVEL, SAMPLE_SECONDS]: number[] = [0xc000, 154, 0.004];

export class Buttons {
  pad: Pad = AT_REST;
  readonly #main: SharedBlock = new SharedBlock(Access.Read);
  readonly #extra: SharedBlock = new SharedBlock(Access.Read);
  #extraStarted: boolean = false;

  constructor(private readonly kernel: Kernel) {
    kernel.clock.every(Math.round(SAMPLE_SECONDS * TICKS_PER_SECOND), () => {
      const held = this.pad.buttons.reduce((bits, button) => bits | 1 << BITS[button], 0);
      this.#record(this.#main, 0x28, held & ~ONLY_ON_NEW, this.pad.circlePad, 28);
      this.#recordTouch();
      if (this.#extraStarted) this.#record(this.#extra, 0x18, held & ONLY_ON_NEW, this.pad.cStick, 24);
    });
  }

  readonly hidCommands: Commands = { 0x000a0000: () => this.#handles(this.#main, 5) };

  readonly irCommands: Commands = {
    0x00010000: () => this.#handles(this.#extra, 1),
    0x00020080: () => void (this.#extraStarted = true),
    0x00030000: () => void (this.#extraStarted = false),
  };

  #handles(block: SharedBlock, events: number): number[] {
    const objects = [block, ...Array.from({ length: events }, () => new KernelEvent())];
    return [0, events << 26, ...objects.map((object) => this.kernel.open(object))];
  }

  #record({ view }: SharedBlock, ring: number, buttons: number, { x, y }: Stick, directionsBit: number): void {
    const index = this.#turn(view, 0);
    const directions = [x, -x, y, -y].reduce((bits, push, i) => push > 0.3 ? bits | 1 << i : bits, 0);
    view.setUint32(ring + 16 * index, buttons | directions << directionsBit, true);
    view.setInt16(ring + 16 * index + 12, x * FULL_TRAVEL, true);
    view.setInt16(ring + 16 * index + 14, y * FULL_TRAVEL, true);
  }

  #recordTouch(): void {
    const { view } = this.#main;
    const { stylus } = this.pad;
    const at = 0xc8 + 8 * this.#turn(view, 0xa8);
    view.setUint16(at, stylus?.x ?? 0, true);
    view.setUint16(at + 2, stylus?.y ?? 0, true);
    view.setUint32(at + 4, stylus ? 1 : 0, true);
  }

  /** Moves the ring whose header is at `start` on to its next entry. */
  #turn(view: DataView, start: number): number {
    const index = (view.getUint32(start + 0x10, true) + 1) % 8;
    view.setUint32(start + 0x10, index, true);
    if (index > 0) return index;
    view.setBigInt64(start + 8, view.getBigInt64(start, true), true);
    view.setBigInt64(start, BigInt(this.kernel.clock.now), true);
    return index;
  }
}
