// Cheats, which are typed during a level, or in a PlayStation game pressed on the pad while it is paused.
import { playLevelMusic } from "../audio/music.ts";
import { fixedMul } from "../core/intrinsics.ts";
import { isDigit } from "../core/text.ts";
import { hasMap, isSequel } from "../data/game.ts";
import { demo } from "../game/demo.ts";
import { warpTo } from "../game/flow.ts";
import { Control, CONTROL_NAMES } from "../input/controls.ts";
import { giveArsenal, giveChainsaw, toggleGod, toggleNoClip, togglePower } from "../play/cheats.ts";
import { Deathmatch, Skill, terms } from "../play/level.ts";
import { Power } from "../play/player.ts";
import { text } from "../rules/texts.ts";
import type { Archive } from "../save/archive.ts";
import { Reveal } from "./automap/automap.ts";
import { noticeNewLevel, type Seat } from "./seat.ts";

/** Where a cheat works. */
enum Scope {
  /** It changes only what is seen or heard. */
  Anywhere,
  /** Not in a net game or a demo, which it would put out of step. */
  Alone,
  /** Nor on Nightmare. */
  AloneAndEasier,
}

interface CheatCode {
  /** A # stands for a digit. */
  code: string;
  scope: Scope;
  /** Returns what to tell the player. The value is the digits typed, if the code has any. */
  run: (seat: Seat, value: number) => string;
  value: number;
}

const ANY_DIGIT = 35;
const ZERO = 48;
/** From this many characters on, what is typed is surely meant as a cheat. */
const TELLING_LENGTH = 3;

function god(seat: Seat): string {
  return text(toggleGod(seat.player()) ? "STSTR_DQDON" : "STSTR_DQDOFF");
}

function noClip(seat: Seat): string {
  return text(toggleNoClip(seat.player()) ? "STSTR_NCON" : "STSTR_NCOFF");
}

function arsenal(seat: Seat, keys: number): string {
  giveArsenal(seat.player(), keys !== 0);
  return text(keys !== 0 ? "STSTR_KFAADDED" : "STSTR_FAADDED");
}

function chainsaw(seat: Seat): string {
  giveChainsaw(seat.player());
  return text("STSTR_CHOPPERS");
}

function listPowers(): string {
  return text("STSTR_BEHOLD");
}

function power(seat: Seat, which: Power): string {
  togglePower(seat.player(), which);
  return text("STSTR_BEHOLDX");
}

function position(seat: Seat): string {
  const thing = seat.player().thing!;
  return `X ${thing.x >> 16}  Y ${thing.y >> 16}  Angle ${fixedMul(thing.angle >>> 16, 360)}`;
}

function episodeIn(digits: number): number {
  return isSequel() ? 1 : (digits / 10) | 0;
}

function mapIn(digits: number): number {
  return isSequel() ? digits : digits % 10;
}

function isMap(digits: number): boolean {
  return episodeIn(digits) > 0 && mapIn(digits) > 0 && hasMap(episodeIn(digits), mapIn(digits));
}

function music(_: Seat, digits: number): string {
  if (!isMap(digits)) return text("STSTR_NOMUS");
  playLevelMusic(episodeIn(digits), mapIn(digits));
  return text("STSTR_MUS");
}

function warp(_: Seat, digits: number): string {
  if (!isMap(digits)) return "There is no such map.";
  warpTo(episodeIn(digits), mapIn(digits));
  noticeNewLevel();
  return text("STSTR_CLEV");
}

function revealMap(seat: Seat): string {
  const map = seat.automap;
  if (map.open && terms.deathmatch === Deathmatch.Off) map.reveal = (map.reveal + 1) % Reveal.Count;
  return "";
}

function switchReveal(seat: Seat, reveal: Reveal): string {
  seat.automap.reveal = seat.automap.reveal === reveal ? Reveal.Nothing : reveal;
  return seat.automap.reveal === reveal ? "The map shows all" : "The map is as it was";
}

/** By Control: what each button of a pad counts as typing. No key types these. */
const PAD_CHARACTERS: readonly string[] = CONTROL_NAMES.map((_, control) =>
  control <= Control.Right ? String.fromCharCode(control + 1) : ""
);

export function padCharacterOf(control: Control): string {
  return PAD_CHARACTERS[control];
}

/** For build time only. Buttons are named by their places: X is the triangle, A the circle, B the cross, Y the square. */
function buttons(names: string): string {
  return names.split(" ").map((name) => PAD_CHARACTERS[CONTROL_NAMES.indexOf(name)]).join("");
}

/** For build time only. */
function cheat(code: string, run: CheatCode["run"], value: number = 0, scope: Scope = Scope.AloneAndEasier): CheatCode {
  return { code: code.toUpperCase(), scope, run, value };
}

const CHEAT_CODES: readonly CheatCode[] = [
  cheat("iddqd", god),
  cheat("idfa", arsenal, 0),
  cheat("idkfa", arsenal, 1),
  cheat("idclip", noClip),
  cheat("idspispopd", noClip),
  cheat("idchoppers", chainsaw),
  cheat("idbehold", listPowers),
  cheat("idbeholdv", power, Power.Invulnerability),
  cheat("idbeholds", power, Power.Berserk),
  cheat("idbeholdi", power, Power.Invisibility),
  cheat("idbeholdr", power, Power.RadiationSuit),
  cheat("idbeholda", power, Power.ComputerMap),
  cheat("idbeholdl", power, Power.Visor),
  cheat("idclev##", warp, 0, Scope.Alone),
  cheat("idmus##", music, 0, Scope.Anywhere),
  cheat("idmypos", position, 0, Scope.Anywhere),
  cheat("iddt", revealMap, 0, Scope.Anywhere),
  cheat(buttons("Down ZL Y R Right L Left A"), god),
  cheat(buttons("B X L Up Down ZR Left Left"), arsenal, 1),
  cheat(buttons("X X ZL ZR ZL ZR R Y"), switchReveal, Reveal.Lines),
  cheat(buttons("X X ZL ZR ZL ZR R A"), switchReveal, Reveal.Things),
];

/** The latest characters typed, the newest last. */
const typed = new Uint8Array(12);

export function resetCheats(): void {
  typed.fill(0);
}

export function describeCheats(archive: Archive): void {
  archive.bytes(typed);
}

/** The cheat's value if the first `length` characters of its code have just been typed, or -1. */
function match(candidate: CheatCode, length: number): number {
  let value = candidate.value;
  for (let i = 0; i < length; i++) {
    const wanted = candidate.code.charCodeAt(i);
    const got = typed[typed.length - length + i];
    if (wanted === ANY_DIGIT && isDigit(got)) value = value * 10 + got - ZERO;
    else if (wanted !== got) return -1;
  }
  return value;
}

function isAllowed(scope: Scope): boolean {
  if (scope === Scope.Anywhere) return true;
  if (terms.isNetGame() || demo.playing || demo.recording) return false;
  return scope === Scope.Alone || terms.skill !== Skill.Nightmare;
}

/** Whether the character belongs to a cheat. If so its key must do nothing else, such as pause the game. */
export function typeCheat(seat: Seat, character: string): boolean {
  typed.copyWithin(0, 1, typed.length);
  typed[typed.length - 1] = character.charCodeAt(0);
  let belongs = false;
  for (const candidate of CHEAT_CODES) {
    for (let length = TELLING_LENGTH; length <= candidate.code.length; length++) {
      const value = match(candidate, length);
      if (value < 0) continue;
      belongs = true;
      if (length === candidate.code.length && isAllowed(candidate.scope)) seat.tell(candidate.run(seat, value));
    }
  }
  return belongs;
}
