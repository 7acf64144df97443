// Moves the automap that is always on the touch screen. The buttons are the game's, except while it is being held.
import { fixedMul } from "../core/intrinsics.ts";
import { Action } from "../input/controls.ts";
import { claimed, does, isHeld, presses } from "../input/input.ts";
import { panByControls, PANNING, toggleGrid, toggleWholeMap } from "../ui/automap/steering.ts";
import { seats } from "../ui/seat.ts";
import { stylus } from "./stylus.ts";
import { mapPane } from "./touch_screen.ts";

/** The button that pans is usually the one that opens doors, so it must first be held this long while standing still. */
const TICS_TO_TAKE_HOLD = 10;
const DEVICE = 0;

let heldTics: number = 0;

/** Whenever the map is not on show, so that it comes back on the player. */
export function resetMapSteering(): void {
  heldTics = 0;
  seats[0].automap.following = true;
}

/** Between two real pixels. Each is converted by itself, so that a slow drag loses nothing to rounding. */
export function dragMap(fromX: number, fromY: number, toX: number, toY: number): void {
  const pane = mapPane();
  const right = fixedMul(toX, pane.columnStep) - fixedMul(fromX, pane.columnStep);
  const down = fixedMul(toY, pane.columnStep) - fixedMul(fromY, pane.columnStep);
  if (right === 0 && down === 0) return;
  seats[0].automap.following = false;
  seats[0].automap.pan(-right, down, pane.rows);
}

export function steerMap(): void {
  const map = seats[0].automap;
  const command = seats[0].player().command;
  const walking = command.forward !== 0 || command.sideways !== 0;
  if (!isHeld(DEVICE, Action.MapPan)) heldTics = 0;
  else if (heldTics < TICS_TO_TAKE_HOLD) heldTics = walking || command.turn !== 0 ? 0 : heldTics + 1;
  for (const control of presses) {
    if (does(control, Action.MapWhole)) toggleWholeMap(seats[0]);
    if (does(control, Action.MapGrid)) toggleGrid(seats[0]);
  }

  const byButton = heldTics === TICS_TO_TAKE_HOLD;
  if (!byButton && !stylus.onMap) {
    if (walking) map.following = true;
    return;
  }
  const closer = isHeld(DEVICE, Action.MapZoomIn);
  const further = isHeld(DEVICE, Action.MapZoomOut);
  if (closer !== further) map.zoom(closer, mapPane().rows);
  // Whatever else a button that zooms would do is held back.
  if (closer || further) claimed[DEVICE] = -1;
  if (!byButton) return;
  claimed[DEVICE] |= PANNING;
  if (!closer && !further && panByControls(map, DEVICE, mapPane().rows)) map.following = false;
}
