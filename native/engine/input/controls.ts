// The vocabulary of controller maps: what a device has, and what the game can be asked to do.

/** A button, a key, or one direction of a stick or mouse. Keys are named as in a browser's `KeyboardEvent.code`. */
// deno-fmt-ignore
export enum Control {
  A, B, X, Y, L, R, ZL, ZR, L3, R3, Start, Select, Up, Down, Left, Right,
  LeftStickUp, LeftStickDown, LeftStickLeft, LeftStickRight,
  RightStickUp, RightStickDown, RightStickLeft, RightStickRight,
  MouseUp, MouseDown, MouseLeft, MouseRight, MouseButton1, MouseButton2, MouseButton3, WheelUp, WheelDown,
  KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM,
  KeyN, KeyO, KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
  Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9,
  F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
  ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Escape, Space, Tab, Backspace, Pause,
  ShiftLeft, ShiftRight, ControlLeft, ControlRight, AltLeft, AltRight, Comma, Period, Minus, Equal,
  // A Game Wave's remote, in the order of its key codes.
  Remote0, Remote1, Remote2, Remote3, Remote4, Remote5, Remote6, Remote7, Remote8, Remote9,
  RemoteUp, RemoteDown, RemoteRight, RemoteLeft, RemoteSelect, RemoteDvdMenu,
  RemoteA, RemoteB, RemoteC, RemoteD, RemoteGameMenu,
}

/** A control may have several actions, so that one button serves in play, on the automap and in menus. */
// deno-fmt-ignore
export enum Action {
  Forward, Backward, TurnLeft, TurnRight, StrafeLeft, StrafeRight,
  /** While held, turning strafes. */
  Strafe,
  Run, Fire, Use, NextWeapon, PreviousWeapon, Weapon1, Weapon2, Weapon3, Weapon4, Weapon5, Weapon6, Weapon7,
  Pause, Menu, MenuUp, MenuDown, MenuLeft, MenuRight, Confirm, Back,
  Automap, MapZoomIn, MapZoomOut, MapWhole, MapFollow, MapGrid, MapMark, MapClearMarks,
  LargerView, SmallerView, LastMessage, Help, SaveMenu, LoadMenu, SoundMenu, Detail, QuickSave, EndGame, Messages,
  QuickLoad, Quit, Gamma, NextView,
  /** Each takes turns between the weapons of two numbers: 1 and 2, 4 and 5, 6 and 7. */
  LightWeapons, HeavyWeapons, EnergyWeapons,
  /** While held, the movement controls move a handheld's automap. */
  MapPan,
}

/** The value of a button that is down, or of a stick at the end of its travel. */
export const FULL_TRAVEL: number = 32767;

function namesOf(enumeration: Record<number, string>): string[] {
  return Object.values(enumeration).filter((name) => typeof name === "string");
}

export const CONTROL_NAMES: readonly string[] = namesOf(Control);
export const ACTION_NAMES: readonly string[] = namesOf(Action);
