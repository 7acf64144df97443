// What a player's controls do to their automap.
import { HANDHELD } from "../../core/target.ts";
import { Action } from "../../input/controls.ts";
import { claimed, isHeld } from "../../input/input.ts";
import { text } from "../../rules/texts.ts";
import { automapRows } from "../level_screen.ts";
import type { Seat } from "../seat.ts";
import type { Automap } from "./automap.ts";

const PAN_PIXELS = 4;
/** While the map is not following, these move it instead of the player. */
export const PANNING: number = 1 << Action.Forward | 1 << Action.Backward | 1 << Action.TurnLeft |
  1 << Action.TurnRight |
  1 << Action.StrafeLeft | 1 << Action.StrafeRight;

/** A handheld's is always on, so there it shows the whole level instead. */
export function toggleAutomap(seat: Seat): void {
  if (HANDHELD) {
    toggleWholeMap(seat);
    return;
  }
  const map = seat.automap;
  map.open = !map.open;
  map.whole = false;
  map.centreOn(seat.player().thing!);
}

export function toggleWholeMap(seat: Seat): void {
  seat.automap.whole = !seat.automap.whole;
}

export function toggleFollowing(seat: Seat): void {
  seat.automap.following = !seat.automap.following;
  seat.tell(text(seat.automap.following ? "AMSTR_FOLLOWON" : "AMSTR_FOLLOWOFF"));
}

export function toggleGrid(seat: Seat): void {
  seat.automap.grid = !seat.automap.grid;
  seat.tell(text(seat.automap.grid ? "AMSTR_GRIDON" : "AMSTR_GRIDOFF"));
}

export function addMark(seat: Seat): void {
  seat.tell(`${text("AMSTR_MARKEDSPOT")} ${seat.automap.mark()}`);
}

export function clearMarks(seat: Seat): void {
  seat.automap.markCount = 0;
  seat.tell(text("AMSTR_MARKSCLEARED"));
}

function push(device: number, one: Action, other: Action): number {
  return isHeld(device, one) || isHeld(device, other) ? PAN_PIXELS : 0;
}

/** One tic of whatever a device is holding down over an open automap. */
export function steerAutomap(seat: Seat, device: number): void {
  const map = seat.automap;
  const closer = isHeld(device, Action.MapZoomIn);
  const further = isHeld(device, Action.MapZoomOut);
  if (closer !== further) map.zoom(closer, automapRows());
  if (map.following) return;
  claimed[device] = PANNING;
  // A shoulder button that zooms may also be one that strafes.
  if (!closer && !further) panByControls(map, device, automapRows());
}

/** Whether they moved it. */
export function panByControls(map: Automap, device: number, rows: number): boolean {
  const right = push(device, Action.TurnRight, Action.StrafeRight) - push(device, Action.TurnLeft, Action.StrafeLeft);
  const up = push(device, Action.Forward, Action.Forward) - push(device, Action.Backward, Action.Backward);
  if (right === 0 && up === 0) return false;
  map.pan(right, up, rows);
  return true;
}
