// A remote reports presses and never releases. So a press lasts a moment, and presses that keep coming are a hold.
import { Action, Control, FULL_TRAVEL } from "../../engine/input/controls.ts";
import { DEVICES, does, setControl } from "../../engine/input/input.ts";
import { input, time } from "./console.ts";
import { lua } from "./lua.ts";

const NO_KEY = 255;
const KEYS = Control.RemoteGameMenu - Control.Remote0 + 1;
/** The usual mode looks at one remote a call, and keeps one press of each. */
const QUEUED_MODE = 4;
const QUEUE_SIZE = 16;
/** A held button is expected to repeat every 100 ms. */
const HOLD_MS = 160;
/** A remote sends one button at a time. Strafe and run therefore wait this long for an arrow, and stay with it. */
const MODIFIER_MS = 700;

// By device * KEYS + key.
const isDown = new Uint8Array(DEVICES * KEYS);
const releaseTimes = new Int32Array(DEVICES * KEYS);
/** Pressed since the last tic. However slow the frames are, the game sees such a button down. */
const isFresh = new Uint8Array(DEVICES * KEYS);

export function openRemotes(): void {
  input.SetMode(QUEUED_MODE);
  input.SetQueueSize(QUEUE_SIZE);
  isDown.fill(0);
}

/** Call it before each run of tics. */
export function readRemotes(now: number): void {
  for (let key = input.GetKey(); key !== NO_KEY; key = input.GetKey()) {
    // The second remote is the second player's. Any other serves as the first.
    if (key >= 0 && key < KEYS) press(lua.secondNumber() === 2 ? 1 : 0, key, lua.thirdNumber());
  }
  for (let button = 0; button < isDown.length; button++) {
    if (isFresh[button] === 0 && hasLapsed(button, now)) set(button, false);
    isFresh[button] = 0;
  }
}

export function waitForPress(): void {
  // Setting the mode drops the presses that are waiting.
  openRemotes();
  while (input.GetKey() === NO_KEY) time.Sleep(HOLD_MS);
}

function hasLapsed(button: number, when: number): boolean {
  return isDown[button] !== 0 && ((when - releaseTimes[button]) | 0) > 0;
}

function isModifier(key: number): boolean {
  return does(Control.Remote0 + key, Action.Strafe) || does(Control.Remote0 + key, Action.Run);
}

function press(device: number, key: number, when: number): void {
  const button = device * KEYS + key;
  if (hasLapsed(button, when)) set(button, false);
  set(button, true);
  hold(button, (when + (isModifier(key) ? MODIFIER_MS : HOLD_MS)) | 0);
  for (let other = 0; other < KEYS; other++) {
    const held = device * KEYS + other;
    if (other !== key && isDown[held] !== 0 && !hasLapsed(held, when) && isModifier(other)) {
      hold(held, releaseTimes[button]);
    }
  }
}

function hold(button: number, until: number): void {
  releaseTimes[button] = until;
  isFresh[button] = 1;
}

function set(button: number, down: boolean): void {
  isDown[button] = down ? 1 : 0;
  setControl((button / KEYS) | 0, Control.Remote0 + button % KEYS, down ? FULL_TRAVEL : 0);
}
