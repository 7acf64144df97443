import type { Archive } from "../save/archive.ts";

export enum Button {
  Fire = 1,
  Use = 2,
  /** Asks for the weapon in the next three bits. */
  ChangeWeapon = 4,
  /** On the PlayStation, any button that brings a dead player back. */
  Rise = 64,
  /** The other bits are then a request to the game, not to the player. */
  Request = 128,
}

export const WEAPON_SHIFT: number = 3;
/** On the PlayStation, the thrust for each vblank that a step of `forward` or `sideways` gives. */
export const THRUST_STEP: number = 0x400;
export const PAUSE_REQUEST: number = Button.Request | 1;

/** What one player does in one tic. Demos and net games consist of these. */
export class Command {
  forward: number = 0;
  /** To the right. */
  sideways: number = 0;
  /** The top half of an Angle. */
  turn: number = 0;
  buttons: number = 0;
  /** Only PlayStation demos, which are read afresh in each frame, have these: thrusts and an Angle for each vblank. */
  fineForward: number = 0;
  fineSideways: number = 0;
  fineTurn: number = 0;
  /** And a step to a weaker or stronger weapon. */
  cycle: number = 0;

  presses(button: Button): boolean {
    return (this.buttons & button) !== 0;
  }

  clear(): void {
    this.forward = 0;
    this.sideways = 0;
    this.turn = 0;
    this.buttons = 0;
    this.fineForward = 0;
    this.fineSideways = 0;
    this.fineTurn = 0;
    this.cycle = 0;
  }

  describe(archive: Archive): void {
    this.forward = archive.range(this.forward, -128, 127);
    this.sideways = archive.range(this.sideways, -128, 127);
    this.turn = archive.range(this.turn, -0x8000, 0x7fff);
    this.buttons = archive.index(this.buttons, 256);
  }
}
