// The actions that work outside the menus and are no part of a player's command.
import { playSound } from "../audio/effects.ts";
import { isPsx } from "../data/disc.ts";
import { demo } from "../game/demo.ts";
import { Phase, session } from "../game/session.ts";
import { Action, type Control } from "../input/controls.ts";
import { does } from "../input/input.ts";
import { Deathmatch, terms } from "../play/level.ts";
import { MOST_PLAYERS, players } from "../play/player.ts";
import { Sound } from "../rules/sounds.ts";
import { text } from "../rules/texts.ts";
import { isOn, Option, options } from "../settings/options.ts";
import { addMark, clearMarks, toggleAutomap, toggleFollowing, toggleGrid, toggleWholeMap } from "./automap/steering.ts";
import { askToEnd, askToQuit, changeOption, cycleOption, showHelp } from "./menu/commands.ts";
import { quickLoad, quickSave, showLoadSlots, showSaveSlots } from "./menu/slots.ts";
import { menu, openPage, Page } from "./menu/state.ts";
import { openPsxMenu } from "./psx/ui.ts";
import { isSplit, type Seat, tellEveryone } from "./seat.ts";

/** One that a player uses for themselves, in a level. */
interface SeatKey {
  action: Action;
  run: (seat: Seat) => void;
}

/** One that is for the whole machine. */
interface MachineKey {
  action: Action;
  run: (value: number) => void;
  value: number;
}

/** Zooming lasts while its control is held, but the press must not also resize the view. */
function holdOnly(): void {}

function repeatMessage(seat: Seat): void {
  seat.tell(seat.message);
}

function watchNextPlayer(seat: Seat): void {
  if (isSplit() || (terms.deathmatch !== Deathmatch.Off && !demo.playing)) return;
  for (let step = 0; step < MOST_PLAYERS; step++) {
    session.viewPlayer = (session.viewPlayer + 1) % MOST_PLAYERS;
    if (seat.player().present) break;
  }
  seat.face.reset(players[session.viewPlayer]);
}

export function openMenu(): void {
  if (isPsx()) openPsxMenu();
  else openPage(Page.Main);
}

function resizeView(step: number): void {
  changeOption(Option.ScreenSize, options[Option.ScreenSize] + step);
}

function switchMessages(): void {
  cycleOption(Option.Messages);
  tellEveryone(text(isOn(Option.Messages) ? "MSGON" : "MSGOFF"));
}

function switchDetail(): void {
  cycleOption(Option.LowDetail);
  tellEveryone(text(isOn(Option.LowDetail) ? "DETAILLO" : "DETAILHI"));
}

function switchGamma(): void {
  cycleOption(Option.Gamma);
  tellEveryone(text(`GAMMALVL${options[Option.Gamma]}`));
}

const AUTOMAP_KEYS: readonly SeatKey[] = [
  { action: Action.MapZoomIn, run: holdOnly },
  { action: Action.MapZoomOut, run: holdOnly },
  { action: Action.MapWhole, run: toggleWholeMap },
  { action: Action.MapFollow, run: toggleFollowing },
  { action: Action.MapGrid, run: toggleGrid },
];

const MARKING_KEYS: readonly SeatKey[] = [
  { action: Action.MapMark, run: addMark },
  { action: Action.MapClearMarks, run: clearMarks },
];

const LEVEL_KEYS: readonly SeatKey[] = [
  { action: Action.Automap, run: toggleAutomap },
  { action: Action.LastMessage, run: repeatMessage },
  { action: Action.NextView, run: watchNextPlayer },
];

const MACHINE_KEYS: readonly MachineKey[] = [
  { action: Action.Menu, run: openMenu, value: 0 },
  { action: Action.Help, run: showHelp, value: 0 },
  { action: Action.SaveMenu, run: showSaveSlots, value: 0 },
  { action: Action.LoadMenu, run: showLoadSlots, value: 0 },
  { action: Action.SoundMenu, run: openPage, value: Page.Volumes },
  { action: Action.QuickSave, run: quickSave, value: 0 },
  { action: Action.QuickLoad, run: quickLoad, value: 0 },
  { action: Action.EndGame, run: askToEnd, value: 0 },
  { action: Action.Quit, run: askToQuit, value: 0 },
  { action: Action.Messages, run: switchMessages, value: 0 },
  { action: Action.Detail, run: switchDetail, value: 0 },
  { action: Action.Gamma, run: switchGamma, value: 0 },
  { action: Action.LargerView, run: resizeView, value: 1 },
  { action: Action.SmallerView, run: resizeView, value: -1 },
];

function runSeatKey(keys: readonly SeatKey[], control: Control, seat: Seat): boolean {
  for (const key of keys) {
    if (!does(control, key.action)) continue;
    key.run(seat);
    return true;
  }
  return false;
}

/** Whether the control was a hot key just now. */
export function runHotKey(control: Control, seat: Seat): boolean {
  if (session.phase === Phase.Level) {
    if (seat.automap.open && runSeatKey(AUTOMAP_KEYS, control, seat)) return true;
    // A pad has no buttons to spare, so those that use and run mark only while the map is loose from the player.
    const playing = seat.automap.following && (does(control, Action.Use) || does(control, Action.Run));
    if (seat.automap.open && !playing && runSeatKey(MARKING_KEYS, control, seat)) return true;
    if (runSeatKey(LEVEL_KEYS, control, seat)) return true;
  }
  for (const key of MACHINE_KEYS) {
    if (!does(control, key.action)) continue;
    key.run(key.value);
    if (!menu.isOpen()) playSound(Sound.Stnmov, null);
    else if (menu.page() !== Page.Notice) playSound(Sound.Swtchn, null);
    return true;
  }
  return false;
}
