// The state machine that animates things and weapons. It is parsed at build time and patchable at load.
import { PSX_SPRITE_SCRIPT, PSX_STATE_SCRIPT, SPRITE_SCRIPT, STATE_SCRIPT } from "./state_script.ts";

export type State = number;
/** Entering it removes a thing, or hides a weapon. */
export const NO_STATE: State = 0;
/** Set in a frame that is drawn without regard to light. */
export const FULL_BRIGHT: number = 0x8000;

export const ORIGINAL_SPRITE_NAMES: readonly string[] = (SPRITE_SCRIPT + PSX_SPRITE_SCRIPT).trim().split(/\s+/);
export const PC_SPRITE_COUNT: number = SPRITE_SCRIPT.trim().split(/\s+/).length;

interface ParsedState {
  sprite: number;
  frame: number;
  tics: number;
  action: string;
  /** A label, if it is not simply the following state. */
  next?: string;
}

const labels = new Map<string, State>();

function parseScript(): ParsedState[] {
  const parsed: ParsedState[] = [];
  for (const line of (STATE_SCRIPT + PSX_STATE_SCRIPT).trim().replaceAll("\n ", "").split("\n")) {
    const [label, steps, next = "none"] = line.split(/: | > /);
    labels.set(label, parsed.length);
    let sprite = 0;
    for (const step of steps.split(", ")) {
      const [, name, frames, bright, tics, action = ""] = step.match(
        /^(?:(\w{4}) )?([A-\]]+)(\*)? (-?\d+)(?: (\w+))?$/,
      )!;
      if (name) sprite = ORIGINAL_SPRITE_NAMES.indexOf(name);
      for (const letter of frames) {
        parsed.push({
          sprite,
          frame: letter.charCodeAt(0) - 65 | (bright ? FULL_BRIGHT : 0),
          tics: Number(tics),
          action,
        });
      }
    }
    parsed.at(-1)!.next = next;
  }
  return parsed;
}

const PARSED = parseScript();

/** For build time only. `label+2` is a label's third state, and an unknown label is NO_STATE if it is optional. */
export function stateNamed(name: string, optional: boolean = false): State {
  const [label, skip = 0] = name.split("+");
  if (!labels.has(label) && !optional) throw new Error(`no state is labelled ${label}`);
  return (labels.get(label) ?? NO_STATE) + Number(skip);
}

export const STATE_COUNT: number = PARSED.length;
export const PC_STATE_COUNT: number = stateNamed("psx.chain");
/** An action's number is its place here. The first is no action. */
export const ACTION_ORDER: readonly string[] = [...new Set(PARSED.map((state) => state.action))];
export const ORIGINAL_ACTIONS: Uint8Array = Uint8Array.from(PARSED, (state) => ACTION_ORDER.indexOf(state.action));

const ORIGINAL_SPRITES = Uint8Array.from(PARSED, (state) => state.sprite);
const ORIGINAL_FRAMES = Uint16Array.from(PARSED, (state) => state.frame);
export const ORIGINAL_TICS: Int32Array = Int32Array.from(PARSED, (state) => state.tics);
const ORIGINAL_NEXT = Uint16Array.from(PARSED, (state, i) => state.next ? stateNamed(state.next) : i + 1);

class States {
  readonly sprite: Uint8Array = new Uint8Array(STATE_COUNT);
  /** From 0 for A, with FULL_BRIGHT. A patch may name a frame that no sprite has. */
  readonly frame: Uint16Array = new Uint16Array(STATE_COUNT);
  /** -1 is for ever. */
  readonly tics: Int32Array = new Int32Array(STATE_COUNT);
  readonly action: Uint8Array = new Uint8Array(STATE_COUNT);
  readonly next: Uint16Array = new Uint16Array(STATE_COUNT);
  /** Where a weapon's state puts it, in pixels, unless x is 0. Only patches set these. */
  readonly weaponX: Int16Array = new Int16Array(STATE_COUNT);
  readonly weaponY: Int16Array = new Int16Array(STATE_COUNT);
}

export const states: States = new States();
export const spriteNames: string[] = [];

export function resetStates(): void {
  states.sprite.set(ORIGINAL_SPRITES, 0);
  states.frame.set(ORIGINAL_FRAMES, 0);
  states.tics.set(ORIGINAL_TICS, 0);
  states.action.set(ORIGINAL_ACTIONS, 0);
  states.next.set(ORIGINAL_NEXT, 0);
  states.weaponX.fill(0);
  states.weaponY.fill(0);
  spriteNames.length = 0;
  for (const name of ORIGINAL_SPRITE_NAMES) spriteNames.push(name);
}
