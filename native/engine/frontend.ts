// main.ts, and what a host needs besides if it opens any WAD that it is given and has settings of its own.
import { content, Game, identifyGame } from "./data/game.ts";
import { checkMapFeatures, checkMapNames, isPlayable, mapLumps } from "./data/map_checks.ts";
import { findLump, NO_LUMP, openWads, SETTINGS_LUMP, wad } from "./data/wad.ts";
import { bindings } from "./input/bindings.ts";
import { ACTION_NAMES, type Control } from "./input/controls.ts";
import { wholeScreen } from "./render/screen.ts";
import { imposeOption } from "./settings/files.ts";
import { type Option, OPTION_SPECS, options } from "./settings/options.ts";
import { smallFont } from "./ui/font.ts";

export * from "./main.ts";
export { BLOCK, HIGHEST_RATE, LOWEST_RATE } from "./audio/mix/block.ts";
export { PHASE_BITS, TAP_BITS, TAPS } from "./audio/mix/resampler.ts";
export { Option } from "./settings/options.ts";

/** The games in the order in which an add-on that names none is most likely to be meant for them. */
// deno-fmt-ignore
const LIKELIEST: readonly Game[] = [
  Game.Doom2, Game.Ultimate, Game.Registered, Game.Tnt, Game.Plutonia, Game.Shareware,
];

/**
 * How poor a base the host's first file is for the others: 0 is the best. Fails if it is none at all. A game comes
 * before its free stand-in, that before the shareware, and a pack, which has add-ons of its own, last.
 */
export function rankBase(): number {
  openWads();
  identifyGame();
  checkMapNames();
  let rank = 0;
  while (LIKELIEST[rank] !== content.game) rank++;
  if (content.freedoom) rank += LIKELIEST.length;
  if (content.game === Game.Shareware) rank += 2 * LIKELIEST.length;
  return findLump(SETTINGS_LUMP) === NO_LUMP ? rank : rank + 3 * LIKELIEST.length;
}

/** Fails if an add-on has a map for another port. A pack's were checked as it was built. It follows `rankBase`. */
export function checkAddOns(): void {
  for (const map of mapLumps()) if (wad.file[map] > 0 && isPlayable(map)) checkMapFeatures(map);
}

/** By Option: the player's own value while the host holds it at another, or else -1. */
const ownValues = new Int32Array(OPTION_SPECS.length).fill(-1);

/** Holds an option at a value, until the game or a snapshot changes it. A negative value gives it back. */
export function holdOption(option: Option, value: number): void {
  if (value >= 0) {
    if (ownValues[option] < 0) ownValues[option] = options[option];
    imposeOption(option, value);
  } else if (ownValues[option] >= 0) {
    imposeOption(option, ownValues[option]);
    ownValues[option] = -1;
  }
}

/** What a control does, such as "Use / Confirm"; or "". */
export function controlLabel(control: Control): string {
  let label = "";
  for (const action of bindings[control]) label += label === "" ? ACTION_LABELS[action] : ` / ${ACTION_LABELS[action]}`;
  return label;
}

const ACTION_LABELS: readonly string[] = ACTION_NAMES.map((name) => name.replace(/(?<=[a-z])(?=[A-Z\d])/g, " "));

/** Writes in the top right corner of the frame that was just drawn. */
export function drawCaption(text: string): void {
  smallFont.draw(wholeScreen, text, wholeScreen.columns + wholeScreen.margin - smallFont.width(text) - 2, 1);
}
