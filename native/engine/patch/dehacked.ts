// Reads DeHackEd patches, with BEX's strings, pars and code pointers.
import { ByteBuffer } from "../core/bytes.ts";
import { host } from "../core/host.ts";
import type { Bytes } from "../core/intrinsics.ts";
import { LineReader } from "../core/line_reader.ts";
import {
  findCharacter,
  findName,
  hashBytes,
  hashText,
  leadingNumber,
  LINE_FEED,
  rest,
  sameIgnoringCase,
  startsIgnoringCase,
  textOf,
  trim,
  upperCase,
  words,
} from "../core/text.ts";
import { isPsx } from "../data/disc.ts";
import { lumpCount, lumpName, readLump, wad } from "../data/wad.ts";
import { PATCH_ACTION_NAMES } from "../rules/action_names.ts";
import { resetArsenal } from "../rules/arsenal.ts";
import { noteUsualPace, setPace } from "../rules/pace.ts";
import { resetPars, setPar } from "../rules/pars.ts";
import { applyPsxTables } from "../rules/psx_tables.ts";
import { ORIGINAL_SPRITE_NAMES, PC_STATE_COUNT, resetStates, spriteNames, states } from "../rules/states.ts";
import { resetTexts, setText, text } from "../rules/texts.ts";
import { resetTraits } from "../rules/traits.ts";
import {
  isNumeric,
  outside,
  setAmmoField,
  setFrameField,
  setMiscField,
  setPointerField,
  setThingField,
  setWeaponField,
} from "./fields.ts";
import { ORIGINAL_TEXTS } from "./original_texts.ts";

export const PATCH_LUMP: string = "DEHACKED";
export const LARGEST_PATCH: number = 4 << 20;

// deno-fmt-ignore
enum Block { Thing, Frame, Pointer, Weapon, Ammo, Misc, Text, Strings, Pars, CodePointers, Sound, Cheat, Sprite, None }

// deno-fmt-ignore
const BLOCK_NAMES: readonly string[] = [
  "Thing", "Frame", "Pointer", "Weapon", "Ammo", "Misc", "Text", "[STRINGS]", "[PARS]", "[CODEPTR]", "Sound", "Cheat",
  "Sprite",
];

/** Restores the original rules, then applies every DEHACKED lump, the game's own first. */
export function loadRules(): void {
  resetStates();
  resetTraits();
  resetArsenal();
  resetTexts();
  resetPars();
  if (isPsx()) applyPsxTables();
  for (let lump = 0; lump < lumpCount(); lump++) {
    if (lumpName(lump) !== PATCH_LUMP) continue;
    const bytes = readLump(lump);
    wad.fingerprint = hashBytes(wad.fingerprint, bytes, 0, bytes.length);
    for (const complaint of applyPatch(bytes)) host.log(`${PATCH_LUMP}:${complaint}`);
  }
  noteUsualPace();
  setPace(false);
}

/** Applies what it can. Returns `line: cause` for each line that it had to leave out. */
export function applyPatch(bytes: Bytes): string[] {
  const complaints: string[] = [];
  if (bytes.length > LARGEST_PATCH) {
    complaints.push(`1: its ${bytes.length} bytes pass the limit of ${LARGEST_PATCH}`);
    return complaints;
  }
  const patch = new PatchReader(new LineReader(bytes));
  while (!patch.reader.isAtEnd()) {
    const line = patch.reader.line();
    const complaint = line === "" || startsIgnoringCase(line, "#") ? "" : patch.take(line);
    if (complaint !== "") complaints.push(`${patch.reader.lineNumber}: ${complaint}`);
  }
  return complaints;
}

function numberAt(parts: string[], index: number): number {
  return index < parts.length ? leadingNumber(parts[index], -1) : -1;
}

class PatchReader {
  private block: Block = Block.None;
  /** Which thing, frame, weapon or ammo the block is about. */
  private subject: number = 0;

  constructor(readonly reader: LineReader) {}

  take(line: string): string {
    const equals = findCharacter(line, "=");
    // A block's title may end in a remark, and that may hold an equals sign.
    if (equals === line.length || (equals > findCharacter(line, "(") && this.block !== Block.Strings)) {
      return this.takeHeading(words(line.slice(0, findCharacter(line, "#")), "()"));
    }
    const name = trim(line.slice(0, equals));
    const value = trim(rest(line, equals + 1));
    if (this.block === Block.Strings) {
      setText(upperCase(name), this.unescaped(value));
      return "";
    }
    if (this.block === Block.CodePointers) return setCodePointer(numberAt(words(name, ""), 1), value);
    if (this.block >= Block.Sound) return "";
    if (!isNumeric(value) && !sameIgnoringCase(name, "Bits")) return `"${value}" is not a number`;
    return this.setField(name, value);
  }

  private setField(name: string, value: string): string {
    const number = leadingNumber(value, 0);
    switch (this.block) {
      case Block.Thing:
        return setThingField(this.subject, name, value);
      case Block.Frame:
        return setFrameField(this.subject, name, number);
      case Block.Pointer:
        return setPointerField(this.subject, name, number);
      case Block.Weapon:
        return setWeaponField(this.subject, name, number);
      case Block.Ammo:
        return setAmmoField(this.subject, name, number);
      default:
        return setMiscField(name, number);
    }
  }

  private takeHeading(parts: string[]): string {
    if (parts.length === 0) return "";
    if (this.block === Block.Pars && sameIgnoringCase(parts[0], "par")) {
      if (parts.length > 3) setPar(numberAt(parts, 1), numberAt(parts, 2), numberAt(parts, 3));
      else setPar(0, numberAt(parts, 1), numberAt(parts, 2));
      return "";
    }
    const block = findName(BLOCK_NAMES, parts[0]);
    if (block < 0) {
      // Patches open with a title, and authors leave notes between the blocks.
      if (!startsIgnoringCase(parts[0], "[") && !sameIgnoringCase(parts[0], "include")) return "";
      this.block = Block.None;
      return `${parts[0]} is not supported`;
    }
    this.block = block;
    this.subject = numberAt(parts, block === Block.Pointer ? 3 : 1);
    if (block !== Block.Text) return "";
    this.block = Block.None;
    const before = this.quoted(numberAt(parts, 1));
    const after = this.quoted(numberAt(parts, 2));
    if (after.length !== numberAt(parts, 2)) return "the text is not as long as its heading says";
    replaceText(before, after);
    return "";
  }

  private quoted(length: number): string {
    const buffer = new ByteBuffer();
    while (buffer.length < length && !this.reader.isAtEnd()) buffer.push(this.reader.character());
    return textOf(buffer.toBytes(), 0, buffer.length);
  }

  /** A backslash at the end joins the next line on, and one before an n is a line end. */
  private unescaped(first: string): string {
    const buffer = new ByteBuffer();
    let line = first;
    let at = 0;
    while (at < line.length) {
      const code = line.charCodeAt(at++);
      if (code !== BACKSLASH) buffer.push(code);
      else if (at < line.length) buffer.push(line.charCodeAt(at++) === LETTER_N ? LINE_FEED : line.charCodeAt(at - 1));
      else {
        line = this.reader.line();
        at = 0;
      }
    }
    return textOf(buffer.toBytes(), 0, buffer.length);
  }
}

const BACKSLASH = 92;
const LETTER_N = 110;

function setCodePointer(state: number, name: string): string {
  const action = findName(PATCH_ACTION_NAMES, startsIgnoringCase(name, "A_") ? rest(name, 2) : name);
  const complaint = action < 0
    ? `${name} is not one of Doom 1.9's actions`
    : outside("frame", state, 0, PC_STATE_COUNT);
  if (complaint === "") states.action[state] = action;
  return complaint;
}

/** The keys of the texts that name flats. */
// deno-fmt-ignore
const FLAT_KEYS: readonly string[] = [
  "BGFLATE1", "BGFLATE2", "BGFLATE3", "BGFLATE4", "BGFLAT06", "BGFLAT11", "BGFLAT20", "BGFLAT30", "BGFLAT15", "BGFLAT31",
];

/** It may be a message, or the name of a sprite, flat, picture, sound or song. */
function replaceText(before: string, after: string): void {
  const hash = hashText(before);
  for (const original of ORIGINAL_TEXTS) {
    if (original.hash === hash && original.length === before.length) setText(original.key, after);
  }
  if (before.length > 8 || after.length > 8) return;
  for (let sprite = 0; sprite < spriteNames.length; sprite++) {
    if (ORIGINAL_SPRITE_NAMES[sprite] === before && after.length === 4) spriteNames[sprite] = upperCase(after);
  }
  for (const key of FLAT_KEYS) if (text(key) === before) setText(key, after);
  if (before === upperCase(before)) setText(before, upperCase(after));
  else {
    setText(upperCase(`DS${before}`), upperCase(`DS${after}`));
    setText(upperCase(`D_${before}`), upperCase(`D_${after}`));
  }
}
