// A switch changes its texture when it is used. One that can be used again springs back after a second.
import { playSectorSound } from "../../audio/effects.ts";
import { rest, startsIgnoringCase } from "../../core/text.ts";
import { disc, isPsx } from "../../data/disc.ts";
import { type Line, LineMark, lines, sides } from "../../data/geometry.ts";
import { findTexture, NO_TEXTURE, textureNames, textures } from "../../data/textures.ts";
import { figures } from "../../rules/figures.ts";
import { Sound } from "../../rules/sounds.ts";
import type { Archive } from "../../save/archive.ts";
import { frontOf } from "../opening.ts";

/** By texture: its other face, or NO_TEXTURE. */
let otherFace = new Uint16Array(0);

/** The switches that will spring back: each one's line, its tics left, and whether it was Switched before. */
const pressed: Line[] = [];
const ticsLeft: number[] = [];
const wasSwitched: boolean[] = [];

export function pairSwitchTextures(): void {
  otherFace = new Uint16Array(textures.length);
  if (isPsx()) {
    for (const names of disc.switches) pair(findTexture(names.first), findTexture(names.last));
    return;
  }
  for (let texture = 0; texture < textures.length; texture++) {
    const name = textureNames.names[texture];
    if (startsIgnoringCase(name, "SW1")) pair(texture, findTexture(`SW2${rest(name, 3)}`));
  }
}

function pair(texture: number, other: number): void {
  if (texture === NO_TEXTURE || other === NO_TEXTURE) return;
  otherFace[texture] = other;
  otherFace[other] = texture;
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
  ticsLeft.push(figures().second);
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

/** The PlayStation counts vblanks as tics, so its switches spring back much sooner. */
export function runSwitches(tics: number): void {
  let kept = 0;
  for (let i = 0; i < pressed.length; i++) {
    const line = pressed[i];
    if (ticsLeft[i] > tics) {
      pressed[kept] = line;
      ticsLeft[kept] = ticsLeft[i] - tics;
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
