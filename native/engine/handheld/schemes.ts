// Control schemes. The edition declares three in one file, and the fourth is the player's own file.
import { ByteBuffer } from "../core/bytes.ts";
import { host } from "../core/host.ts";
import { LineReader } from "../core/line_reader.ts";
import { findName } from "../core/text.ts";
import { bindings } from "../input/bindings.ts";
import { Action, ACTION_NAMES, Control, CONTROL_NAMES } from "../input/controls.ts";
import { does } from "../input/input.ts";
import { actionsNamed, bindByName, editionOptions, IniReader, readIni } from "../settings/files.ts";
import { Option, options } from "../settings/options.ts";
import { changeOption, cycleOption } from "../ui/menu/commands.ts";
import { HANDHELD_CONTROLS, Scheme, SCHEME_SECTIONS, SCHEMES_FILE } from "./scheme_names.ts";
import { announce } from "./notice.ts";

const CUSTOM_FILE = "control_bindings.ini";
const CUSTOM_SECTION = "controls";

function scheme(): Scheme {
  return options[Option.ControlScheme];
}

/** Custom starts from Modern, so its file need name only what differs. */
export function applyScheme(): void {
  readIni(SCHEMES_FILE, host.load(SCHEMES_FILE), bindIfInScheme);
  if (scheme() === Scheme.Custom) {
    const line = readIni(CUSTOM_FILE, host.load(CUSTOM_FILE), bindIfCustom);
    if (line > 0) announce(`Line ${line} of ${CUSTOM_FILE} is not understood, so it is ignored.`);
  }
  // A game in progress has no other way to the menu.
  for (const control of HANDHELD_CONTROLS) if (does(control, Action.Menu)) return;
  bindings[Control.Start].push(Action.Menu);
}

function bindIfInScheme(ini: IniReader): boolean {
  const section = SCHEME_SECTIONS[scheme() === Scheme.Custom ? Scheme.Modern : scheme()];
  return !ini.isIn(section) || bindByName(ini.name, ini.value);
}

function bindIfCustom(ini: IniReader): boolean {
  return isInCustomSection(ini) && bindByName(ini.name, ini.value);
}

function isInCustomSection(ini: IniReader): boolean {
  return ini.section === "" || ini.isIn(CUSTOM_SECTION);
}

export function cycleScheme(): void {
  cycleOption(Option.ControlScheme);
  applyScheme();
}

/** The player's file is left for when they choose Custom again. */
export function resetScheme(): void {
  const usual: Scheme = editionOptions[Option.ControlScheme];
  changeOption(Option.ControlScheme, usual === Scheme.Custom ? Scheme.Modern : usual);
  applyScheme();
}

function lineFor(control: Control, actions: readonly Action[]): string {
  let line = `${CONTROL_NAMES[control]} =`;
  for (let i = 0; i < actions.length; i++) line += `${i === 0 ? "" : ","} ${ACTION_NAMES[actions[i]]}`;
  return line;
}

/** Makes the bindings in force the Custom scheme. In its file, only the lines of controls that have changed are touched. */
export function keepAsCustom(): void {
  changeOption(Option.ControlScheme, Scheme.Custom);
  const text = new ByteBuffer();
  const written = new Uint8Array(CONTROL_NAMES.length);
  let needsHeading = true;
  const old = host.load(CUSTOM_FILE);
  if (old !== null) {
    const ini = new IniReader(new LineReader(old));
    while (!ini.lines.isAtEnd()) {
      ini.next();
      text.pushText(`${updatedLine(ini, written)}\r\n`);
    }
    needsHeading = !isInCustomSection(ini);
  }
  for (const control of HANDHELD_CONTROLS) {
    if (written[control] !== 0) continue;
    text.pushText(`${needsHeading ? `[${CUSTOM_SECTION}]\r\n` : ""}${lineFor(control, bindings[control])}\r\n`);
    needsHeading = false;
  }
  if (!host.store(CUSTOM_FILE, text.bytes, text.length)) announce(`${CUSTOM_FILE} could not be stored.`);
}

function updatedLine(ini: IniReader, written: Uint8Array): string {
  const control = isInCustomSection(ini) ? findName(CONTROL_NAMES, ini.name) : -1;
  const actions = actionsNamed(ini.value);
  if (control < 0 || actions === null) return ini.line;
  written[control] = 1;
  const wanted = lineFor(control, bindings[control]);
  return wanted === lineFor(control, actions) ? ini.line : wanted;
}
