// A switch changes its texture when it is used. One that can be used again springs back after a second.
import { playSectorSound } from "../../audio/effects.ts";
import { rest, startsIgnoringCase } from "../../core/text.ts";
import { type Line, LineMark, lines, sides } from "../../data/geometry.ts";
import { findTexture, NO_TEXTURE, textureNames, textures } from "../../data/textures.ts";
import { Sound } from "../../rules/sounds.ts";
import type { Archive } from "../../save/archive.ts";
import { TICS_PER_SECOND } from "../level.ts";
import { frontOf } from "../opening.ts";

/** By texture: its other face, or NO_TEXTURE. */
let otherFace = new Uint16Array(0);

/** The switches that will spring back: each one's line, its tics left, and whether it was Switched before. */
const pressed: Line[] = [];
const ticsLeft: number[] = [];
const wasSwitched: boolean[] = [];

export function pairSwitchTextures(): void {
  otherFace = new Uint16Array(textures.length);
  for (let texture = 0; texture < textures.length; texture++) {
    const name = textureNames.names[texture];
    const other = startsIgnoringCase(name, "SW1") ? findTexture(`SW2${rest(name, 3)}`) : NO_TEXTURE;
    if (other === NO_TEXTURE || texture === NO_TEXTURE) continue;
    otherFace[texture] = other;
    otherFace[other] = texture;
  }
}

export function releaseSwitches(): void {
  keepPressed(0);
}

function keepPressed(count: number): void {
  while (pressed.length < count) hold(0, false);
  pressed.length = count;
  ticsLeft.length = count;
  wasSwitched.length = count;
}

function hold(line: Line, switched: boolean): void {
  pressed.push(line);
  ticsLeft.push(TICS_PER_SECOND);
  wasSwitched.push(switched);
}

function isSwitched(line: Line): boolean {
  return (lines.marks[line] & LineMark.Switched) !== 0;
}

function flipPart(part: Uint16Array, side: number): boolean {
  if (otherFace[part[side]] === NO_TEXTURE) return false;
  part[side] = otherFace[part[side]];
  return true;
}

/** False if the line shows no switch. */
function flip(line: Line): boolean {
  const side = lines.frontSide[line];
  lines.marks[line] ^= LineMark.Switched;
  return flipPart(sides.upper, side) || flipPart(sides.middle, side) || flipPart(sides.lower, side);
}

export function throwSwitch(line: Line, repeats: boolean): void {
  if (!repeats) lines.marks[line] |= LineMark.Spent;
  if (!flip(line)) return;
  playSectorSound(Sound.Swtchn, frontOf(line));
  for (const other of pressed) if (other === line) return;
  if (repeats) hold(line, !isSwitched(line));
}

export function runSwitches(): void {
  let kept = 0;
  for (let i = 0; i < pressed.length; i++) {
    const line = pressed[i];
    if (ticsLeft[i] > 1) {
      pressed[kept] = line;
      ticsLeft[kept] = ticsLeft[i] - 1;
      wasSwitched[kept++] = wasSwitched[i];
    } else {
      if (isSwitched(line) !== wasSwitched[i]) flip(line);
      playSectorSound(Sound.Swtchn, frontOf(line));
    }
  }
  keepPressed(kept);
}

/** Eight lines to a word. Textures are not stored: they follow the marks. */
export function describeLines(archive: Archive): void {
  const marks = lines.marks;
  for (let first = 0; first < lines.count; first += 8) {
    let word = 0;
    for (let i = 0; i < 8; i++) word |= marks[first + i] << i * 4;
    const stored = archive.int(word);
    for (let i = 0; stored !== word && i < 8 && first + i < lines.count; i++) {
      const mark = stored >> i * 4 & 7;
      if (((mark ^ marks[first + i]) & LineMark.Switched) !== 0) flip(first + i);
      marks[first + i] = mark;
    }
  }
  keepPressed(archive.count(pressed.length));
  for (let i = 0; i < pressed.length; i++) {
    pressed[i] = archive.index(pressed[i], lines.count);
    ticsLeft[i] = archive.int(ticsLeft[i]);
    wasSwitched[i] = archive.flag(wasSwitched[i]);
  }
}
