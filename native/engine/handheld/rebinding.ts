// Giving an action to whichever control is pressed next.
import { playSound } from "../audio/effects.ts";
import { bindings } from "../input/bindings.ts";
import { type Action, Control } from "../input/controls.ts";
import { does } from "../input/input.ts";
import { Sound } from "../rules/sounds.ts";
import { ACTION_LABELS, isForHeldMap } from "./action_labels.ts";
import { keepAsCustom } from "./schemes.ts";

const NO_ACTION = -1;

let awaited: number = NO_ACTION;

export function awaitControl(action: Action): void {
  awaited = action;
}

export function isRebinding(): boolean {
  return awaited !== NO_ACTION;
}

export function cancelRebinding(): void {
  awaited = NO_ACTION;
}

/**
 * The action replaces what the control did in play, or is taken off it if it was there already. What a control does in
 * menus stays, and START only cancels, so that no change can lock the player out.
 */
export function rebindTo(control: Control): void {
  const action: Action = awaited;
  cancelRebinding();
  if (control === Control.Start) return;
  const actions = bindings[control];
  const had = does(control, action);
  let kept = 0;
  for (const other of actions) {
    const displaced = !had && ACTION_LABELS[other] !== "" && isForHeldMap(other) === isForHeldMap(action);
    if (other !== action && !displaced) actions[kept++] = other;
  }
  actions.length = kept;
  if (!had) actions.push(action);
  keepAsCustom();
  playSound(Sound.Swtchx, null);
}
