// Every menu, as data. Coordinates are the original's.
import { GAME_WAVE, HANDHELD } from "../../core/target.ts";
import { isPsx } from "../../data/disc.ts";
import { episodeCount, isSequel } from "../../data/game.ts";
import { isUserGame } from "../../game/flow.ts";
import { session } from "../../game/session.ts";
import { BINDABLE } from "../../handheld/action_labels.ts";
import { awaitControl } from "../../handheld/rebinding.ts";
import { cycleScheme, resetScheme } from "../../handheld/schemes.ts";
import { Action } from "../../input/controls.ts";
import { Deathmatch, Skill } from "../../play/level.ts";
import { SAVE_SLOTS } from "../../save/saves.ts";
import { Option } from "../../settings/options.ts";
import {
  modeName,
  placeName,
  restartLevel,
  skillName,
  startAsChosen,
  turnMode,
  turnPlace,
  turnSkill,
} from "../psx/choices.ts";
import { usePassword } from "../psx/password_page.ts";
import {
  askToEnd,
  askToQuit,
  chooseEpisode,
  chooseOnePlayer,
  chooseSkill,
  chooseTwoPlayers,
  cycleOption,
  end,
  hasRoomForTwo,
  leaveOptions,
  quit,
  showHelp,
  start,
  turnTo,
} from "./commands.ts";
import { load, loadSlot, save, saveUnnamed, showLoadSlots, showSaveSlots } from "./slots.ts";
import { goBack, menu, openPage, Page } from "./state.ts";

export enum Widget {
  Button,
  /** Its value is an Option, whose setting is named beside it. */
  Switch,
  /** Its value is an Option, whose gauge takes the line below. */
  Slider,
  /** Its value is a save slot. */
  Slot,
  /** It names one of several things, and left and right turn to the others. */
  Choice,
  /** Its value is an Action, whose controls are shown beside it. */
  Binding,
}

/** Words, from the game's picture of them if it has one, or else in our lettering. */
export interface Words {
  picture: string;
  label: string;
}

export interface Row {
  widget: Widget;
  words: Words;
  value: number;
  /** Each is given the value. */
  choose: (value: number) => void;
  isShown: (value: number) => boolean;
  /** A switch's settings, and how far right of the row's start they go. */
  settings: readonly Words[];
  settingX: number;
  /** A choice's present name, and its turning by a step of -1 or 1. */
  chosen: () => string;
  turn: (step: number) => void;
  /** Choosing it loads a level. */
  loads: boolean;
}

export interface Heading {
  words: Words;
  /** Of the picture. Our lettering is centred. */
  x: number;
  y: number;
}

export interface PageSpec {
  headings: readonly Heading[];
  rows: readonly Row[];
  /** Where the first row starts. */
  x: number;
  y: number;
  /** A picture that covers the screen, or "". */
  backdrop: string;
  /** It shows the menu's prompt, with its rows below. */
  asks: boolean;
}

function always(): boolean {
  return true;
}

function onPc(): boolean {
  return !isPsx();
}

function noName(): string {
  return "";
}

function noTurn(): void {}

function outsideSequels(): boolean {
  return !isSequel();
}

/** What one machine starts by itself, the other would not follow. */
function isUnlinked(): boolean {
  return !session.linked;
}

function canRestart(): boolean {
  return isUserGame() && isUnlinked();
}

/** The shareware game lists the episodes that it lacks. */
function isListedEpisode(episode: number): boolean {
  return episode <= Math.max(episodeCount(), 3);
}

/** For build time only, as are the makers below: "M_NGAME New Game", or "New Game" if no game has a picture of it. */
function words(both: string): Words {
  const [, picture = "", label] = both.match(/^(?:(M_\w+) )?(.*)$/)!;
  return { picture, label };
}

function button(both: string, choose: Row["choose"], value: number = 0, isShown: Row["isShown"] = always): Row {
  const plain = { settings: [], settingX: 0, chosen: noName, turn: noTurn, loads: false };
  return { widget: Widget.Button, words: words(both), value, choose, isShown, ...plain };
}

function loader(row: Row): Row {
  return { ...row, loads: true };
}

function choice(label: string, chosen: Row["chosen"], turn: Row["turn"], isShown: Row["isShown"] = always): Row {
  return { ...loader(button(label, startAsChosen, 0, isShown)), widget: Widget.Choice, chosen, turn };
}

function toggle(both: string, option: Option, settingX: number = 190, settings: string[] = ["Off", "On"]): Row {
  return { ...button(both, cycleOption, option), widget: Widget.Switch, settings: settings.map(words), settingX };
}

function slider(both: string, option: Option): Row {
  return { ...button(both, cycleOption, option), widget: Widget.Slider };
}

function slots(choose: Row["choose"]): Row[] {
  return Array.from(
    { length: SAVE_SLOTS },
    (_, slot) => ({ ...button(`${slot + 1}`, choose, slot), widget: Widget.Slot }),
  );
}

function heading(both: string, x: number, y: number): Heading {
  return { words: words(both), x, y };
}

function list(headings: Heading[], x: number, y: number, rows: Row[]): PageSpec {
  return { headings, rows, x, y, backdrop: "", asks: false };
}

function poster(backdrop: string, x: number, y: number, next: Row): PageSpec {
  return { ...list([], x, y, [next]), backdrop };
}

function question(yes: Row["choose"], value: number = 0): PageSpec {
  return { ...list([], 148, 0, [button("Yes", yes, value), button("No", goBack)]), asks: true };
}

/** Other targets have neither these rows nor the code that only they reach. */
function onHandheld(rows: Row[], elsewhere: Row[] = []): Row[] {
  return HANDHELD ? rows : elsewhere;
}

/** A Game Wave has no mouse, no mixer, and no time to draw between tics. */
function unlessGameWave(row: Row): Row[] {
  return GAME_WAVE ? [] : [row];
}

function handheldPage(title: string, rows: Row[]): PageSpec {
  return list([heading(title, 0, 0)], 44, 0, onHandheld(rows, [button("", goBack)]));
}

function bindingRows(page: number): Row[] {
  return Object.entries(BINDABLE[page]).map(([action, label]) => ({
    ...button(label, awaitControl, Action[action as keyof typeof Action]),
    widget: Widget.Binding,
  }));
}

const HANDHELD_OPTIONS = [button("Screens", openPage, Page.Screens), button("Controls", openPage, Page.Controls)];

const SPECS: Record<Exclude<keyof typeof Page, "Count">, PageSpec> = {
  Main: list([heading("M_DOOM Doom", 94, 2)], 97, 64, [
    button("M_NGAME New Game", chooseOnePlayer),
    button("Two Players", openPage, Page.TwoPlayers, hasRoomForTwo),
    button("M_OPTION Options", openPage, Page.Options),
    button("M_LOADG Load Game", showLoadSlots),
    button("M_SAVEG Save Game", showSaveSlots),
    button("M_RDTHIS Read This", showHelp, 0, outsideSequels),
    button("M_QUITG Quit Game", askToQuit),
  ]),
  TwoPlayers: list([heading("Two Players", 0, 38)], 88, 63, [
    button("Co-op", chooseTwoPlayers, Deathmatch.Off),
    button("Deathmatch", chooseTwoPlayers, Deathmatch.Classic),
    button("Deathmatch 2.0", chooseTwoPlayers, Deathmatch.Respawning),
  ]),
  Episodes: list(
    [heading("M_EPISOD Episode", 54, 38)],
    48,
    63,
    [1, 2, 3, 4].map((episode) =>
      button(`M_EPI${episode} Episode ${episode}`, chooseEpisode, episode, isListedEpisode)
    ),
  ),
  Skills: list([heading("M_NEWG New Game", 96, 14), heading("M_SKILL Skill", 54, 38)], 48, 63, [
    button("M_JKILL Very Easy", chooseSkill, Skill.Baby),
    button("M_ROUGH Easy", chooseSkill, Skill.Easy),
    button("M_HURT Medium", chooseSkill, Skill.Medium),
    button("M_ULTRA Hard", chooseSkill, Skill.Hard),
    button("M_NMARE Nightmare", chooseSkill, Skill.Nightmare),
  ]),
  Options: list([heading("M_OPTTTL Options", 108, 15)], 60, 37, [
    button("M_ENDGAM End Game", askToEnd),
    toggle("M_MESSG Messages", Option.Messages, 120, ["M_MSGOFF Off", "M_MSGON On"]),
    ...onHandheld(HANDHELD_OPTIONS, [
      toggle("M_DETAIL Detail", Option.LowDetail, 175, ["M_GDHIGH High", "M_GDLOW Low"]),
      slider("M_SCRNSZ Screen Size", Option.ScreenSize),
      ...unlessGameWave(slider("M_MSENS Mouse Speed", Option.MouseSensitivity)),
    ]),
    button("M_SVOL Sound Volume", openPage, Page.Volumes),
    button("More", openPage, Page.MoreOptions),
  ]),
  MoreOptions: list([heading("More Options", 0, 38)], 60, 64, [
    toggle("Always Run", Option.AlwaysRun),
    ...unlessGameWave(toggle("Smooth Motion", Option.SmoothMotion)),
    slider("Brightness", Option.Gamma),
    button("Help", showHelp, 0, onPc),
    ...[
      toggle("Messages", Option.Messages),
      ...onHandheld([], [
        toggle("Detail", Option.LowDetail, 190, ["High", "Low"]),
        slider("Mouse Speed", Option.MouseSensitivity),
      ]),
    ].map((row) => ({ ...row, isShown: isPsx })),
  ]),
  Volumes: list([heading("M_SVOL Sound Volume", 60, 38)], 80, 64, [
    slider("M_SFXVOL Effects", Option.SoundVolume),
    slider("M_MUSVOL Music", Option.MusicVolume),
    ...unlessGameWave(button("More", openPage, Page.SoundOptions, onPc)),
  ]),
  SoundOptions: list([heading("Sound Options", 0, 38)], 60, 64, [
    toggle("Stereo Music", Option.StereoMusic),
    toggle("Limiter", Option.Limiter),
    toggle("Walls Muffle", Option.Occlusion),
    toggle("Reverb", Option.Reverb),
    toggle("Headphone 3D", Option.Hrtf),
  ]),
  Screens: handheldPage("Screens", [
    toggle("Status Bar", Option.StatusBar, 140, ["Top Screen", "Above Map", "Below Map"]),
    toggle("View", Option.WideView, 140, ["4 by 3", "Full Width"]),
    toggle("Detail", Option.Detail, 140, ["Automatic", "Full", "Low", "Lowest"]),
  ]),
  Controls: handheldPage("Controls", [
    { ...toggle("Scheme", Option.ControlScheme, 0, ["Modern", "PSX", "PSX Alt", "Custom"]), choose: cycleScheme },
    ...bindingRows(0),
    button("More...", openPage, Page.MoreControls),
    button("Reset To Default", resetScheme),
  ]),
  MoreControls: handheldPage("Controls", bindingRows(1)),
  Load: list([heading("M_LOADG Load Game", 72, 28)], 80, 54, slots(loadSlot).map(loader)),
  Save: list([heading("M_SAVEG Save Game", 72, 28)], 80, 54, slots(saveUnnamed)),
  PsxMain: list([], 74, 92, [
    choice("Game Mode", modeName, turnMode, hasRoomForTwo),
    choice("", placeName, turnPlace),
    choice("Difficulty", skillName, turnSkill),
    button("Options", openPage, Page.PsxOptions),
    button("Load Game", showLoadSlots),
    button("Quit", askToQuit),
  ]),
  PsxOptions: list([heading("Options", 0, 0)], 62, 0, [
    button("Save Game", showSaveSlots, 0, isUserGame),
    button("Load Game", showLoadSlots, 0, isUserGame),
    slider("Music Volume", Option.MusicVolume),
    slider("Sound Volume", Option.SoundVolume),
    ...onHandheld(HANDHELD_OPTIONS),
    button("Password", openPage, Page.Password, isUnlinked),
    button("More Options", openPage, Page.MoreOptions),
    loader(button("Restart Level", restartLevel, 0, canRestart)),
    button("Main Menu", leaveOptions),
  ]),
  Password: list([heading("Password", 0, 0)], 0, 0, [button("", usePassword)]),
  Ordering: poster("HELP2", 280, 185, button("", turnTo, Page.Help)),
  Help: poster("HELP1", 330, 175, button("", goBack)),
  SequelHelp: poster("HELP", 330, 165, button("", goBack)),
  Notice: { ...question(goBack), rows: [button("OK", goBack)] },
  Searching: { ...question(goBack), rows: [button("Cancel", goBack)] },
  AskNightmare: question(start, Skill.Nightmare),
  AskEnd: question(end),
  AskQuit: question(quit),
  AskSave: question(save),
  AskLoad: question(load),
};

/** By Page. */
const PAGES: readonly PageSpec[] = Array.from(
  { length: Page.Count },
  (_, page) => SPECS[Page[page] as keyof typeof SPECS],
);

export function currentPage(): PageSpec {
  return PAGES[menu.page()];
}

/** The place in the current page of the row that the cursor is on. */
export function cursorRow(): number {
  const rows = currentPage().rows;
  let place = menu.cursors[menu.page()] % rows.length;
  while (place < rows.length - 1 && !rows[place].isShown(rows[place].value)) place++;
  return place;
}
