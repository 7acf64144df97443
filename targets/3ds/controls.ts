// The 3DS's control schemes. An edition changes them control by control, and they reach the engine as a RomFS file.
import { SCHEME_SECTIONS } from "../../native/engine/handheld/scheme_names.ts";
import type { ControllerMap } from "../../native/engine/input/bindings.ts";

export interface Schemes {
  modern: ControllerMap;
  psx: ControllerMap;
  psxAlt: ControllerMap;
}

// deno-fmt-ignore
const MODERN: ControllerMap = {
  A: ["Use", "Confirm", "MapPan"], B: ["Run", "Back"], X: ["PreviousWeapon"], Y: ["NextWeapon"],
  L: ["Strafe", "MapZoomOut"], R: ["Fire", "MapZoomIn"], ZL: ["Run"], ZR: ["Fire"], Start: ["Menu"], Select: [],
  Up: ["Forward", "MenuUp"], Down: ["Backward", "MenuDown"],
  Left: ["TurnLeft", "MenuLeft"], Right: ["TurnRight", "MenuRight"],
  LeftStickUp: ["Forward", "MenuUp"], LeftStickDown: ["Backward", "MenuDown"],
  LeftStickLeft: ["TurnLeft", "MenuLeft"], LeftStickRight: ["TurnRight", "MenuRight"],
  RightStickUp: ["Forward"], RightStickDown: ["Backward"],
  RightStickLeft: ["StrafeLeft"], RightStickRight: ["StrafeRight"],
};

// deno-fmt-ignore
const PSX: ControllerMap = {
  ...MODERN,
  B: ["Strafe", "Back"], X: ["Fire"], Y: ["Run"],
  L: ["StrafeLeft", "MapZoomOut"], R: ["StrafeRight", "MapZoomIn"], ZL: ["PreviousWeapon"], ZR: ["NextWeapon"],
  LeftStickUp: ["Weapon3", "MenuUp"], LeftStickDown: ["LightWeapons", "MenuDown"],
  LeftStickLeft: ["HeavyWeapons", "MenuLeft"], LeftStickRight: ["EnergyWeapons", "MenuRight"],
  RightStickUp: [], RightStickDown: [], RightStickLeft: ["TurnLeft"], RightStickRight: ["TurnRight"],
};

/** A and B change places in play. In menus they stay as the system has them. */
const PSX_ALT: ControllerMap = { ...PSX, A: ["Strafe", "Confirm"], B: ["Use", "Back", "MapPan"] };

const USUAL: Schemes = { modern: MODERN, psx: PSX, psxAlt: PSX_ALT };

/** `shared` is the edition's map for all its targets, which changes the first scheme. */
export function schemesText(changes: Partial<Schemes> = {}, shared: ControllerMap = {}): string {
  return (SCHEME_SECTIONS as (keyof Schemes)[]).flatMap((scheme) => [
    `[${scheme}]\n`,
    ...(Object.keys(MODERN) as (keyof ControllerMap)[]).map((control) => {
      const general = scheme === "modern" ? shared[control] : undefined;
      return `${control} = ${changes[scheme]?.[control] ?? general ?? USUAL[scheme][control]}\n`;
    }),
  ]).join("");
}
