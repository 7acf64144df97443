// How many of the view's columns are drawn. Left to itself, it is the most that this console has time for just now.
import { launch } from "../settings/launch.ts";
import { Option, options } from "../settings/options.ts";
import { showsView } from "./top_screen.ts";

/** The values of Option.Detail. */
// deno-fmt-ignore
export enum Detail { Automatic, Full, Low, Lowest }

const REFRESH_MICROSECONDS = 16714;
/** A frame that takes less than this would still be in time with twice the columns. */
const EASY_MICROSECONDS = 9000;
/** Frames are judged in spells, so that a level's loading or one crowded moment changes nothing. */
const SPELL_FRAMES = 180;
const MOST_LATE = 30;
const MOST_BUSY = 5;

let automatic: Detail = Detail.Full;
let frames: number = 0;
let late: number = 0;
let busy: number = 0;

function startSpell(detail: Detail): void {
  automatic = detail;
  frames = 0;
  late = 0;
  busy = 0;
}

export function resetDetail(): void {
  startSpell(Detail.Full);
}

/** Each column that is drawn is 1 << this wide. */
export function coarseness(): number {
  return (options[Option.Detail] === Detail.Automatic ? automatic : options[Option.Detail]) - Detail.Full;
}

/** How long the last frame's work took, not counting the wait for a refresh. */
export function noteFrameCost(microseconds: number): void {
  if (options[Option.Detail] !== Detail.Automatic || launch.traceEvery > 0 || !showsView()) return;
  frames++;
  if (microseconds > REFRESH_MICROSECONDS) late++;
  if (microseconds > EASY_MICROSECONDS) busy++;
  if (late > MOST_LATE) startSpell(Math.min(automatic + 1, Detail.Lowest));
  else if (frames === SPELL_FRAMES) startSpell(busy > MOST_BUSY ? automatic : Math.max(automatic - 1, Detail.Full));
}
