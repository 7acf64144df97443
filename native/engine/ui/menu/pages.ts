// Every menu, as data. Coordinates are the original's.
import { episodeCount, isSequel } from "../../data/game.ts";
import { Deathmatch, Skill } from "../../play/level.ts";
import { SAVE_SLOTS } from "../../save/saves.ts";
import { isOn, Option } from "../../settings/options.ts";
import {
  askToEnd,
  askToQuit,
  chooseEpisode,
  chooseOnePlayer,
  chooseSkill,
  chooseTwoPlayers,
  cycleOption,
  end,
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

function outsideSequels(): boolean {
  return !isSequel();
}

function canSplit(): boolean {
  return isOn(Option.SplitScreen);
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
  return { widget: Widget.Button, words: words(both), value, choose, isShown, settings: [], settingX: 0 };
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

const SPECS: Record<Exclude<keyof typeof Page, "Count">, PageSpec> = {
  Main: list([heading("M_DOOM Doom", 94, 2)], 97, 64, [
    button("M_NGAME New Game", chooseOnePlayer),
    button("Two Players", openPage, Page.TwoPlayers, canSplit),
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
    toggle("M_DETAIL Detail", Option.LowDetail, 175, ["M_GDHIGH High", "M_GDLOW Low"]),
    slider("M_SCRNSZ Screen Size", Option.ScreenSize),
    slider("M_MSENS Mouse Speed", Option.MouseSensitivity),
    button("M_SVOL Sound Volume", openPage, Page.Volumes),
    button("More", openPage, Page.MoreOptions),
  ]),
  MoreOptions: list([heading("More Options", 0, 38)], 60, 64, [
    toggle("Always Run", Option.AlwaysRun),
    toggle("Smooth Motion", Option.SmoothMotion),
    slider("Brightness", Option.Gamma),
    button("Help", showHelp),
  ]),
  Volumes: list([heading("M_SVOL Sound Volume", 60, 38)], 80, 64, [
    slider("M_SFXVOL Effects", Option.SoundVolume),
    slider("M_MUSVOL Music", Option.MusicVolume),
    button("More", openPage, Page.SoundOptions),
  ]),
  SoundOptions: list([heading("Sound Options", 0, 38)], 60, 64, [
    toggle("Stereo Music", Option.StereoMusic),
    toggle("Limiter", Option.Limiter),
    toggle("Walls Muffle", Option.Occlusion),
    toggle("Reverb", Option.Reverb),
    toggle("Headphone 3D", Option.Hrtf),
  ]),
  Load: list([heading("M_LOADG Load Game", 72, 28)], 80, 54, slots(loadSlot)),
  Save: list([heading("M_SAVEG Save Game", 72, 28)], 80, 54, slots(saveUnnamed)),
  Ordering: poster("HELP2", 280, 185, button("", turnTo, Page.Help)),
  Help: poster("HELP1", 330, 175, button("", goBack)),
  SequelHelp: poster("HELP", 330, 165, button("", goBack)),
  Notice: { ...question(goBack), rows: [button("OK", goBack)] },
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
  return menu.cursors[menu.page()] % currentPage().rows.length;
}
