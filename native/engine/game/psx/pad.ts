// What the PlayStation's buttons ask of a player, as its demos record them.
import { readI32 } from "../../core/bytes.ts";
import { clamp, UNIT } from "../../core/fixed.ts";
import type { Bytes } from "../../core/intrinsics.ts";
import { Button, type Command, THRUST_STEP } from "../../play/command.ts";
import { terms } from "../../play/level.ts";
import { type Player, Vitality } from "../../play/player.ts";
import { product } from "../../play/psx/arithmetic.ts";
import { Amendment } from "../../rules/amendments.ts";
import type { Archive } from "../../save/archive.ts";
import { PSX_LONGEST_TURN, psxForwardSpeed, psxSideSpeed, psxTurnRate } from "./speeds.ts";

// deno-fmt-ignore
export enum Pad {
  L1 = 4, R1 = 8, Cross = 0x40, ShouldersAndFaces = 0xff, Select = 0x100, MouseButtons = 0x600, Start = 0x800,
  Up = 0x1000, Right = 0x2000, Down = 0x4000, Left = 0x8000,
}

/** In the order of a demo's header, which gives the buttons for each. Doom's has only the first eight. */
// deno-fmt-ignore
export enum Use {
  Fire, Use, Strafe, Run, StrafeLeft, StrafeRight, PreviousWeapon, NextWeapon, Backward, Forward, TurnLeft, TurnRight,
}

const MOVES = 1 << Use.StrafeLeft | 1 << Use.StrafeRight | 1 << Use.Backward | 1 << Use.Forward;
const TURNS = 1 << Use.TurnLeft | 1 << Use.TurnRight;
const WEAPON_CHANGES = 1 << Use.PreviousWeapon | 1 << Use.NextWeapon;
const THRUST_PER_MOUSE_COUNT = 3000;
const DEAD_ZONE = 24;
const FULL_TILT = 127;

class PadReader {
  /** By Use: its buttons. */
  readonly bindings: Int32Array = new Int32Array(Use.TurnRight + 1);
  sensitivity: number = 0;
  /** A bit for each Use, in this frame and the last. */
  uses: number = 0;
  lastUses: number = 0;
  lastWord: number = 0;
  turningFor: number = 0;
  /** While the map is up, cross pans it. */
  mapIsUp: boolean = false;
  /** A second click of the mouse uses a line if this is from 1 to 9. */
  clickTimer: number = 0;

  describe(archive: Archive): void {
    archive.ints(this.bindings);
    this.sensitivity = archive.index(this.sensitivity, 101);
    this.uses = archive.int(this.uses);
    this.lastWord = archive.int(this.lastWord);
    this.turningFor = archive.index(this.turningFor, PSX_LONGEST_TURN + 1);
    this.mapIsUp = archive.flag(this.mapIsUp);
    this.clickTimer = archive.range(this.clickTimer, -1, 11);
  }
}

export const pad: PadReader = new PadReader();

/** With this many bindings from a demo's header. Only if there are ten does the mouse's sensitivity follow them. */
export function plugInPad(header: Bytes, at: number, count: number): void {
  pad.bindings.fill(0);
  for (let use = 0; use < count; use++) pad.bindings[use] = readI32(header, at + use * 4);
  pad.bindings[Use.Backward] |= Pad.Down;
  pad.bindings[Use.Forward] |= Pad.Up;
  pad.bindings[Use.TurnLeft] = Pad.Left;
  pad.bindings[Use.TurnRight] = Pad.Right;
  pad.sensitivity = count > Use.Forward ? clamp(readI32(header, at + count * 4), 0, 100) : 0;
  pad.uses = 0;
  pad.lastWord = 0;
  pad.turningFor = 0;
  pad.mapIsUp = false;
  pad.clickTimer = 0;
}

function does(use: Use): boolean {
  return (pad.uses & 1 << use) !== 0;
}

function begins(use: Use): boolean {
  return does(use) && (pad.lastUses & 1 << use) === 0;
}

/** 1, -1 or 0. Unless they cancel, the first wins. */
function balance(first: Use, second: Use, cancels: boolean): number {
  if (does(first)) return cancels && does(second) ? 0 : 1;
  return does(second) ? -1 : 0;
}

/** `word` has the buttons, and above them the mouse. `sticks` has a byte for each of four axes, or is CENTRED. */
export function readPad(player: Player, word: number, sticks: number): void {
  const command = player.command;
  pad.lastUses = pad.uses;
  pad.uses = 0;
  for (let use = 0; use < pad.bindings.length; use++) if ((word & pad.bindings[use]) !== 0) pad.uses |= 1 << use;
  if ((word & ~pad.lastWord & Pad.Select) !== 0) pad.mapIsUp = !pad.mapIsUp;
  pad.lastWord = word;
  const pans = pad.mapIsUp && (word & Pad.Cross) !== 0 && player.vitality === Vitality.Alive;
  if (pans) pad.uses &= ~(MOVES | TURNS | 1 << Use.Fire | ((word & (Pad.L1 | Pad.R1)) !== 0 ? WEAPON_CHANGES : 0));

  command.clear();
  readMovement(command, word >> 16, pans ? CENTRED : sticks);
  command.cycle = begins(Use.PreviousWeapon) ? -1 : begins(Use.NextWeapon) ? 1 : 0;
  if (does(Use.Fire)) command.buttons |= Button.Fire;
  if (isDoubleClick((word & Pad.MouseButtons) !== 0) || does(Use.Use)) command.buttons |= Button.Use;
  if ((word & Pad.ShouldersAndFaces) !== 0) command.buttons |= Button.Rise;
}

export const CENTRED: number = 0x7f7f7f7f;

/** From -127 to 127. */
function tiltOf(sticks: number, axis: number): number {
  const byte = sticks >> axis * 8 & 255;
  return byte > FULL_TILT ? byte - 128 : byte - FULL_TILT;
}

function share(tilt: number): number {
  return (tilt * UNIT / FULL_TILT) | 0;
}

function readMovement(command: Command, mouse: number, sticks: number): void {
  const isFinal = terms.has(Amendment.FinalMovement);
  const running = does(Use.Run);
  const walksByStick = Math.max(Math.abs(tiltOf(sticks, 2)), Math.abs(tiltOf(sticks, 3))) >= DEAD_ZONE;
  if (walksByStick) pad.uses &= ~(does(Use.Strafe) ? MOVES | TURNS : MOVES);
  pad.turningFor = (pad.uses & pad.lastUses & TURNS) !== 0 ? Math.min(pad.turningFor + 1, PSX_LONGEST_TURN) : 0;
  const mouseX = (mouse << 24 >> 24) * ((pad.sensitivity * 100 * UNIT / 92) | 0);
  const left = balance(Use.TurnLeft, Use.TurnRight, false);
  const forwardSpeed = psxForwardSpeed(running) * THRUST_STEP;
  const sideSpeed = psxSideSpeed(running) * THRUST_STEP;
  let forward = balance(Use.Forward, Use.Backward, isFinal) * forwardSpeed - (mouse >> 8) * THRUST_PER_MOUSE_COUNT;
  let sideways = -balance(Use.StrafeLeft, Use.StrafeRight, isFinal) * sideSpeed;

  if (does(Use.Strafe)) sideways = (isFinal || left === 0 ? sideways : 0) - left * sideSpeed + mouseX;
  else {
    const isFast = running && !does(Use.Forward) && !does(Use.Backward);
    command.fineTurn = (left * psxTurnRate(pad.turningFor, isFast) << 15) - mouseX;
  }
  command.fineTurn += stickTurn(tiltOf(sticks, 0), running);
  if (walksByStick) {
    forward = product(share(-tiltOf(sticks, 3)), forwardSpeed);
    sideways = product(share(tiltOf(sticks, 2)), sideSpeed);
  }
  command.fineForward = limited(forward, psxForwardSpeed(true));
  command.fineSideways = limited(sideways, psxSideSpeed(true));
}

function limited(thrust: number, steps: number): number {
  return clamp(thrust, -steps * THRUST_STEP, steps * THRUST_STEP);
}

/** It turns faster for each step of tilt, the further that it is tilted. */
function stickTurn(tilt: number, running: boolean): number {
  if (Math.abs(tilt) < DEAD_ZONE) return 0;
  const mix = Math.abs(share(tilt));
  const rate = (running ? 1000 : 600) * (UNIT - mix) + (running ? 1400 : 800) * mix;
  return product(product(rate, (pad.sensitivity * 2 * UNIT / 100) | 0) >> 16, share(tilt)) >> 2 << 17;
}

function isDoubleClick(isDown: boolean): boolean {
  const isSecond = isDown && pad.clickTimer > 0 && pad.clickTimer < 10;
  if (!isDown) pad.clickTimer = Math.max(pad.clickTimer - 1, -1);
  else pad.clickTimer = isSecond || pad.clickTimer === 0 ? 0 : 11;
  return isSecond;
}
