// The actions that the Controls screen can bind, and what it calls them.
import { Action, ACTION_NAMES } from "../input/controls.ts";

type Labels = Partial<Record<keyof typeof Action, string>>;

/** For build time only: each of the screen's two pages. */
// deno-fmt-ignore
export const BINDABLE: readonly Labels[] = [
  {
    Fire: "Fire", Use: "Use", Run: "Run", Strafe: "Strafe", StrafeLeft: "Strafe Left", StrafeRight: "Strafe Right",
    PreviousWeapon: "Prev. Weapon", NextWeapon: "Next Weapon", Menu: "Pause",
  },
  {
    Forward: "Forward", Backward: "Backward", TurnLeft: "Turn Left", TurnRight: "Turn Right",
    LightWeapons: "Fist, Pistol", Weapon3: "Shotguns", HeavyWeapons: "Chaingun, Rocket", EnergyWeapons: "Plasma, BFG",
    MapPan: "Hold Map", MapZoomIn: "Zoom In", MapZoomOut: "Zoom Out", MapWhole: "Whole Map",
  },
];

/** By Action. "" for the rest. */
export const ACTION_LABELS: readonly string[] = ACTION_NAMES.map((name) => Object.assign({}, ...BINDABLE)[name] ?? "");

/** These act only while the map is held, so they can share a control with one of the others. */
export function isForHeldMap(action: Action): boolean {
  return action === Action.MapPan || action === Action.MapZoomIn || action === Action.MapZoomOut;
}
