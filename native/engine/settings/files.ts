// Settings are INI text: first the edition's in the pack, then the player's own, then those for this launch.
import { forgetMapRooms, setMapRoom } from "../audio/space/rooms.ts";
import { ByteBuffer } from "../core/bytes.ts";
import { host } from "../core/host.ts";
import type { Bytes } from "../core/intrinsics.ts";
import { LineReader } from "../core/line_reader.ts";
import {
  findCharacter,
  findName,
  leadingNumber,
  rest,
  sameIgnoringCase,
  startsIgnoringCase,
  trim,
  words,
} from "../core/text.ts";
import { findLump, NO_LUMP, readLump, SETTINGS_LUMP } from "../data/wad.ts";
import { bind, resetBindings } from "../input/bindings.ts";
import { type Action, ACTION_NAMES, CONTROL_NAMES } from "../input/controls.ts";
import { launch } from "./launch.ts";
import { type Option, OPTION_SPECS, options, resetOptions, setOption } from "./options.ts";

const SETTINGS_FILE = "settings.ini";
const LAUNCH_FILE = "launch.ini";
const LARGEST_FILE = 1 << 16;

/** The options as they were last read or stored. */
const storedOptions = new Int32Array(OPTION_SPECS.length);

/** The options as the edition has them. */
export const editionOptions: Int32Array = new Int32Array(OPTION_SPECS.length);

export function loadSettings(): void {
  resetOptions();
  resetBindings();
  forgetMapRooms();
  launch.reset();
  if (findLump(SETTINGS_LUMP) !== NO_LUMP) applySettings(SETTINGS_LUMP, readLump(findLump(SETTINGS_LUMP)));
  editionOptions.set(options, 0);
  applySettings(SETTINGS_FILE, host.load(SETTINGS_FILE));
  applySettings(LAUNCH_FILE, host.load(LAUNCH_FILE));
  storedOptions.set(options, 0);
}

/** One line of an INI file at a time. */
export class IniReader {
  line: string = "";
  section: string = "";
  /** Empty unless the line is a setting. */
  name: string = "";
  value: string = "";

  constructor(readonly lines: LineReader) {}

  /** False if the line is none of a setting, a section, a remark and a blank. */
  next(): boolean {
    this.line = this.lines.line();
    const line = trim(this.line.slice(0, Math.min(findCharacter(this.line, ";"), findCharacter(this.line, "#"))));
    const equals = findCharacter(line, "=");
    this.name = equals === line.length ? "" : trim(line.slice(0, equals));
    this.value = this.name === "" ? "" : trim(rest(line, equals + 1));
    if (startsIgnoringCase(line, "[")) this.section = trim(line.slice(1, findCharacter(line, "]")));
    else return line === "" || this.name !== "";
    return true;
  }

  complain(file: string): void {
    host.log(`${file}:${this.lines.lineNumber}: "${this.line}" is not understood, so it is ignored`);
  }

  isIn(section: string): boolean {
    return sameIgnoringCase(this.section, section);
  }

  /** The Option that the line sets, or -1. */
  option(): number {
    for (let i = 0; i < options.length; i++) {
      if (sameIgnoringCase(OPTION_SPECS[i].name, this.name) && this.isIn("options")) return i;
    }
    return -1;
  }
}

function applySettings(file: string, bytes: Bytes | null): void {
  readIni(file, bytes, applySetting);
}

/** Logs each line that is malformed or that `apply` refuses, and returns the number of the first, or 0. */
export function readIni(file: string, bytes: Bytes | null, apply: (ini: IniReader) => boolean): number {
  let firstBad = 0;
  if (bytes === null) return firstBad;
  if (bytes.length > LARGEST_FILE) {
    host.log(`${file}: its ${bytes.length} bytes pass the limit of ${LARGEST_FILE}, so it is ignored`);
    return firstBad;
  }
  const ini = new IniReader(new LineReader(bytes));
  while (!ini.lines.isAtEnd()) {
    if (ini.next() && (ini.name === "" || apply(ini))) continue;
    ini.complain(file);
    if (firstBad === 0) firstBad = ini.lines.lineNumber;
  }
  return firstBad;
}

function applySetting(ini: IniReader): boolean {
  if (ini.isIn("launch")) return launch.set(ini.name, ini.value);
  if (ini.isIn("reverb")) return setMapRoom(ini.name, ini.value);
  if (ini.isIn("controls")) return bindByName(ini.name, ini.value);
  const value = leadingNumber(ini.value, -1);
  if (ini.option() < 0 || value < 0) return false;
  setOption(ini.option(), value);
  return true;
}

/** Null if the list has a word that is no action. */
export function actionsNamed(list: string): Action[] | null {
  const actions: Action[] = [];
  for (const word of words(list, ",")) actions.push(findName(ACTION_NAMES, word));
  for (const action of actions) if (action < 0) return null;
  return actions;
}

export function bindByName(name: string, list: string): boolean {
  const control = findName(CONTROL_NAMES, name);
  const actions = actionsNamed(list);
  if (control < 0 || actions === null) return false;
  bind(control, actions);
  return true;
}

/** Sets an option in a way that does not count as the player's choice, and so is not stored. */
export function imposeOption(option: Option, value: number): void {
  setOption(option, value);
  storedOptions[option] = options[option];
}

/** Writes the options that the player has changed into their file, and leaves the rest of it as it is. */
export function storeOptions(): void {
  const text = new ByteBuffer();
  let changes = "";
  for (let i = 0; i < options.length; i++) {
    if (options[i] !== storedOptions[i]) changes += `${OPTION_SPECS[i].name} = ${options[i]}\r\n`;
  }
  if (changes === "") return;
  const old = host.load(SETTINGS_FILE);
  if (old !== null) {
    const ini = new IniReader(new LineReader(old));
    while (!ini.lines.isAtEnd()) {
      ini.next();
      if (ini.option() >= 0 && options[ini.option()] !== storedOptions[ini.option()]) continue;
      text.pushText(`${ini.line}\r\n`);
      if (!ini.isIn("options")) continue;
      text.pushText(changes);
      changes = "";
    }
  }
  if (changes !== "") text.pushText(`[options]\r\n${changes}`);
  if (host.store(SETTINGS_FILE, text.bytes, text.length)) storedOptions.set(options, 0);
  else host.log(`${SETTINGS_FILE} could not be stored.`);
}
