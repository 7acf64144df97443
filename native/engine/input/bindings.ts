// The controller map: what each control does.
import { Action, ACTION_NAMES, Control, CONTROL_NAMES } from "./controls.ts";

export type ControllerMap = Partial<Record<keyof typeof Control, (keyof typeof Action)[]>>;

/** What holds for any control that an edition or a player does not bind. */
// deno-fmt-ignore
export const USUAL_CONTROLS: ControllerMap = {
  A: ["Use", "Confirm", "MapMark"], B: ["Run", "Back", "MapClearMarks"],
  X: ["PreviousWeapon", "MapZoomOut"], Y: ["NextWeapon", "MapZoomIn"],
  L: ["Strafe", "MapFollow"], R: ["Fire"], ZL: ["Run"], ZR: ["Fire"], Start: ["Menu"], Select: ["Automap"],
  Up: ["Forward", "MenuUp"], Down: ["Backward", "MenuDown"],
  Left: ["TurnLeft", "MenuLeft"], Right: ["TurnRight", "MenuRight"],
  LeftStickUp: ["Forward", "MenuUp"], LeftStickDown: ["Backward", "MenuDown"],
  LeftStickLeft: ["StrafeLeft", "MenuLeft"], LeftStickRight: ["StrafeRight", "MenuRight"],
  RightStickLeft: ["TurnLeft"], RightStickRight: ["TurnRight"], L3: ["Pause"], R3: ["MapWhole"],

  MouseLeft: ["TurnLeft"], MouseRight: ["TurnRight"], MouseButton1: ["Fire"], MouseButton2: ["Use"],
  WheelUp: ["PreviousWeapon"], WheelDown: ["NextWeapon"],

  KeyW: ["Forward"], KeyS: ["Backward"], KeyA: ["StrafeLeft"], KeyD: ["StrafeRight"], KeyE: ["Use"], Space: ["Use"],
  ArrowUp: ["Forward", "MenuUp"], ArrowDown: ["Backward", "MenuDown"],
  ArrowLeft: ["TurnLeft", "MenuLeft"], ArrowRight: ["TurnRight", "MenuRight"],
  Comma: ["StrafeLeft"], Period: ["StrafeRight"], ControlLeft: ["Fire"], ControlRight: ["Fire"],
  ShiftLeft: ["Run"], ShiftRight: ["Run"], AltLeft: ["Strafe"], AltRight: ["Strafe"],
  Digit1: ["Weapon1"], Digit2: ["Weapon2"], Digit3: ["Weapon3"], Digit4: ["Weapon4"], Digit5: ["Weapon5"],
  Digit6: ["Weapon6"], Digit7: ["Weapon7"],
  Escape: ["Menu"], Enter: ["Confirm", "LastMessage"], Backspace: ["Back"], Pause: ["Pause"], KeyP: ["Pause"],
  Tab: ["Automap"], Equal: ["MapZoomIn", "LargerView"], Minus: ["MapZoomOut", "SmallerView"], Digit0: ["MapWhole"],
  KeyF: ["MapFollow"], KeyG: ["MapGrid"], KeyM: ["MapMark"], KeyC: ["MapClearMarks"],
  F1: ["Help"], F2: ["SaveMenu"], F3: ["LoadMenu"], F4: ["SoundMenu"], F5: ["Detail"], F6: ["QuickSave"],
  F7: ["EndGame"], F8: ["Messages"], F9: ["QuickLoad"], F10: ["Quit"], F11: ["Gamma"], F12: ["NextView"],

  RemoteUp: ["Forward", "MenuUp"], RemoteDown: ["Backward", "MenuDown"],
  RemoteLeft: ["TurnLeft", "MenuLeft"], RemoteRight: ["TurnRight", "MenuRight"], RemoteSelect: ["Fire", "Confirm"],
  RemoteA: ["Use"], RemoteB: ["Strafe"], RemoteC: ["Automap"], RemoteD: ["NextWeapon"],
  Remote1: ["Weapon1"], Remote2: ["Weapon2"], Remote3: ["Weapon3"], Remote4: ["Weapon4"], Remote5: ["Weapon5"],
  Remote6: ["Weapon6"], Remote7: ["Weapon7"], Remote8: ["MapZoomOut", "SmallerView"],
  Remote9: ["MapZoomIn", "LargerView"], Remote0: ["Pause"], RemoteDvdMenu: ["Back", "LastMessage"],
  RemoteGameMenu: ["Menu"],
};

export const CONTROL_COUNT: number = CONTROL_NAMES.length;
export const ACTION_COUNT: number = ACTION_NAMES.length;

const USUAL_ACTIONS: readonly (readonly Action[])[] = CONTROL_NAMES.map((control) =>
  (USUAL_CONTROLS[control as keyof typeof Control] ?? []).map((action) => Action[action])
);

/** By Control. */
export const bindings: readonly Action[][] = CONTROL_NAMES.map(() => []);

export function bind(control: Control, actions: readonly Action[]): void {
  bindings[control].length = 0;
  for (const action of actions) bindings[control].push(action);
}

export function resetBindings(): void {
  for (let control = 0; control < CONTROL_COUNT; control++) bind(control, USUAL_ACTIONS[control]);
}
