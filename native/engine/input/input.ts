// Turns what the host reports, whenever it likes, into presses and strengths of action for each tic.
import { clamp } from "../core/fixed.ts";
import type { Archive } from "../save/archive.ts";
import { isOn, Option } from "../settings/options.ts";
import { ACTION_COUNT, bindings, CONTROL_COUNT } from "./bindings.ts";
import { Action, Control, FULL_TRAVEL } from "./controls.ts";

export const DEVICES: number = 2;

const DEAD_ZONE = FULL_TRAVEL >> 3;
/** A stick counts as pressed from further out than it counts as released, so that it does not chatter. */
const PRESS_TRAVEL = FULL_TRAVEL * 5 >> 3;
const RELEASE_TRAVEL = FULL_TRAVEL * 3 >> 3;
const REPEAT_AFTER = 14;
const REPEAT_EVERY = 4;
const MOST_PRESSES = 32;
const MOST_COUNTS = 100000;

enum Status {
  Down = 1,
  /** Pressed since the last tic. It acts once even if it has been let go. */
  Tapped = 2,
  /** The interface took its press, so the game ignores it until it is let go. */
  Taken = 4,
}

// These three are indexed by device * CONTROL_COUNT + control.
const values = new Int32Array(DEVICES * CONTROL_COUNT);
const statuses = new Int32Array(DEVICES * CONTROL_COUNT);
/** Those of them that are not at rest. */
const live: number[] = [];

/** The controls newly pressed since the last tic. The interface sets one to -1 to keep it from the game. */
export const presses: number[] = [];
export const pressDevice: number[] = [];
/** The same, as they were before the interface saw them. */
const pressInputs: number[] = [];
/** By device: a bit for each action up to Weapon7 that the interface is using for something else. */
export const claimed: Int32Array = new Int32Array(DEVICES);

let repeating = -1;
let repeatIn = 0;

export function resetInput(): void {
  values.fill(0);
  statuses.fill(0);
  claimed.fill(0);
  live.length = 0;
  keepPresses(0);
  repeating = -1;
  repeatIn = 0;
}

function isCounted(control: Control): boolean {
  return control >= Control.MouseUp && control <= Control.MouseRight;
}

export function isStick(control: Control): boolean {
  return control >= Control.LeftStickUp && control <= Control.RightStickRight;
}

export function setControl(device: number, control: Control, value: number): void {
  if (device < 0 || device >= DEVICES || control < 0 || control >= CONTROL_COUNT) return;
  const input = device * CONTROL_COUNT + control;
  const amount = clamp(value, 0, FULL_TRAVEL);
  const wasLive = values[input] !== 0 || statuses[input] !== 0;
  if (isCounted(control)) values[input] = Math.min(values[input] + amount, MOST_COUNTS);
  else if (control === Control.WheelUp || control === Control.WheelDown) {
    if (amount > 0) press(input);
  } else {
    values[input] = amount;
    if (amount < RELEASE_TRAVEL) statuses[input] &= ~Status.Down;
    else if (amount >= PRESS_TRAVEL && (statuses[input] & Status.Down) === 0) {
      statuses[input] = Status.Down;
      press(input);
      repeating = input;
      repeatIn = REPEAT_AFTER;
    }
  }
  if (!wasLive) awaken(input);
}

function awaken(input: number): void {
  if (values[input] === 0 && statuses[input] === 0) return;
  for (const other of live) if (other === input) return;
  live.push(input);
}

function press(input: number): void {
  statuses[input] |= Status.Tapped;
  if (presses.length < MOST_PRESSES) addPress(input);
}

function addPress(input: number): void {
  pressInputs.push(input);
  presses.push(input % CONTROL_COUNT);
  pressDevice.push((input / CONTROL_COUNT) | 0);
}

function keepPresses(count: number): void {
  pressInputs.length = count;
  presses.length = count;
  pressDevice.length = count;
}

export function does(control: number, action: Action): boolean {
  if (control < 0) return false;
  for (const bound of bindings[control]) if (bound === action) return true;
  return false;
}

/** Before the interface looks at the presses: a held direction repeats in menus. */
export function repeatPresses(inMenu: boolean): void {
  if (repeating < 0 || (statuses[repeating] & Status.Down) === 0) repeating = -1;
  else if (--repeatIn <= 0) {
    repeatIn = REPEAT_EVERY;
    for (const action of bindings[repeating % CONTROL_COUNT]) {
      if (inMenu && action >= Action.MenuUp && action <= Action.MenuRight && presses.length === 0) addPress(repeating);
    }
  }
}

/** After it has: what it took is no longer the game's. */
export function noteTakenPresses(): void {
  for (let i = 0; i < presses.length; i++) if (presses[i] < 0) statuses[pressInputs[i]] |= Status.Taken;
}

export function endInputTic(): void {
  keepPresses(0);
  let kept = 0;
  for (const input of live) {
    if (isCounted(input % CONTROL_COUNT)) values[input] = 0;
    statuses[input] &= values[input] > DEAD_ZONE ? ~Status.Tapped : 0;
    if (values[input] !== 0) live[kept++] = input;
  }
  live.length = kept;
}

export function isHeld(device: number, action: Action): boolean {
  for (const input of live) {
    const control = input - device * CONTROL_COUNT;
    if (control >= 0 && control < CONTROL_COUNT && (statuses[input] & Status.Down) !== 0 && does(control, action)) {
      return true;
    }
  }
  return false;
}

/** Up and down change places on the mouse and the right stick, if the player likes it so. */
function asInverted(control: Control): Control {
  if (!isOn(Option.InvertY)) return control;
  if (control === Control.MouseUp || control === Control.RightStickUp) return control + 1;
  return control === Control.MouseDown || control === Control.RightStickDown ? control - 1 : control;
}

/** What one player is asking of the game in this tic. Each array is by Action. */
export class Intent {
  /** From 0 to FULL_TRAVEL. */
  readonly buttons: Int32Array = new Int32Array(ACTION_COUNT);
  readonly sticks: Int32Array = new Int32Array(ACTION_COUNT);
  readonly mouse: Int32Array = new Int32Array(ACTION_COUNT);
  readonly taps: Int32Array = new Int32Array(ACTION_COUNT);

  /** A lone player may use either device. */
  gather(firstDevice: number, lastDevice: number): void {
    this.buttons.fill(0);
    this.sticks.fill(0);
    this.mouse.fill(0);
    this.taps.fill(0);
    for (const input of live) {
      const device = (input / CONTROL_COUNT) | 0;
      if (device < firstDevice || device > lastDevice || (statuses[input] & Status.Taken) !== 0) continue;
      const control = asInverted(input % CONTROL_COUNT);
      for (const action of bindings[control]) this.add(input, action);
      if (isOn(Option.MouseWalks) && control === Control.MouseUp) this.add(input, Action.Forward);
      if (isOn(Option.MouseWalks) && control === Control.MouseDown) this.add(input, Action.Backward);
    }
  }

  private add(input: number, action: Action): void {
    if (action <= Action.Weapon7 && (claimed[(input / CONTROL_COUNT) | 0] & 1 << action) !== 0) return;
    const control = input % CONTROL_COUNT;
    if ((statuses[input] & Status.Tapped) !== 0) this.taps[action] = 1;
    if (isCounted(control)) this.mouse[action] += values[input];
    else if (isStick(control) && action <= Action.StrafeRight) {
      const travel = (Math.max(values[input] - DEAD_ZONE, 0) * FULL_TRAVEL / (FULL_TRAVEL - DEAD_ZONE)) | 0;
      this.sticks[action] = Math.max(this.sticks[action], travel);
    } else if (statuses[input] !== 0) this.buttons[action] = FULL_TRAVEL;
  }
}

export function describeInput(archive: Archive): void {
  const count = archive.index(live.length, values.length + 1);
  if (archive.reading) {
    values.fill(0);
    statuses.fill(0);
    live.length = 0;
    while (live.length < count) live.push(0);
  }
  for (let i = 0; i < count; i++) {
    const input = archive.index(live[i], values.length);
    live[i] = input;
    values[input] = archive.index(values[input], MOST_COUNTS + 1);
    statuses[input] = archive.index(statuses[input], 8);
  }
  const pressCount = archive.index(presses.length, MOST_PRESSES + 1);
  if (archive.reading) keepPresses(0);
  for (let i = 0; i < pressCount; i++) {
    if (archive.reading) addPress(archive.index(0, values.length));
    else archive.int(pressInputs[i]);
  }
  repeating = archive.range(repeating, -1, values.length - 1);
  repeatIn = archive.index(repeatIn, REPEAT_AFTER + 1);
  archive.ints(claimed);
}
