// Gamepads, in the browsers' standard layout.
import { Control, FULL_TRAVEL, setControl } from "../../engine/main.ts";

// deno-fmt-ignore
const BUTTONS: readonly Control[] = [
  Control.A, Control.B, Control.X, Control.Y, Control.L, Control.R, Control.ZL, Control.ZR, Control.Select,
  Control.Start, Control.L3, Control.R3, Control.Up, Control.Down, Control.Left, Control.Right,
];
const AXES: readonly (readonly [negative: Control, positive: Control])[] = [
  [Control.LeftStickLeft, Control.LeftStickRight],
  [Control.LeftStickUp, Control.LeftStickDown],
  [Control.RightStickLeft, Control.RightStickRight],
  [Control.RightStickUp, Control.RightStickDown],
];

/** Returns whether any button is down. */
export function pollGamepads(): boolean {
  // Browsers offer none to a page that came over plain HTTP from another machine.
  const pads = navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];
  // A lone player may use either device. On a split screen, a single pad is the second player's.
  const devices = pads.length === 1 ? [undefined, pads[0]] : [pads[0], pads[1]];
  for (const [device, pad] of devices.entries()) {
    BUTTONS.forEach((control, index) => setControl(device, control, pad?.buttons[index]?.pressed ? FULL_TRAVEL : 0));
    AXES.forEach(([negative, positive], index) => {
      const travel = Math.round((pad?.axes[index] ?? 0) * FULL_TRAVEL);
      setControl(device, negative, Math.max(-travel, 0));
      setControl(device, positive, Math.max(travel, 0));
    });
  }
  return pads.some(({ buttons }) => buttons.some(({ pressed }) => pressed));
}
