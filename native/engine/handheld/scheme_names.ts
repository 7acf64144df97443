// What the build and the engine must agree on about control schemes.
import { Control } from "../input/controls.ts";

/** The values of Option.ControlScheme. */
// deno-fmt-ignore
export enum Scheme { Modern, Psx, PsxAlt, Custom }

/** The edition's schemes, in a file that the host offers as if it had been stored. */
export const SCHEMES_FILE: string = "schemes.ini";
/** By Scheme. */
export const SCHEME_SECTIONS: readonly string[] = ["modern", "psx", "psxAlt"];

/** In the order in which the Controls screen lists them. */
// deno-fmt-ignore
export const HANDHELD_CONTROLS: readonly Control[] = [
  Control.A, Control.B, Control.X, Control.Y, Control.L, Control.R, Control.ZL, Control.ZR,
  Control.Start, Control.Select, Control.Up, Control.Down, Control.Left, Control.Right,
  Control.LeftStickUp, Control.LeftStickDown, Control.LeftStickLeft, Control.LeftStickRight,
  Control.RightStickUp, Control.RightStickDown, Control.RightStickLeft, Control.RightStickRight,
];
