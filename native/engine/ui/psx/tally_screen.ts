// Draws the PlayStation's count between levels, with the next map's name and its password.
import { disc, discMap } from "../../data/disc.ts";
import { password, PASSWORD_LENGTH, SYMBOLS } from "../../game/psx/password.ts";
import { announcesNextMap } from "../../game/psx/tally.ts";
import { session } from "../../game/session.ts";
import { tally } from "../../game/tally.ts";
import { Deathmatch, terms } from "../../play/level.ts";
import { players } from "../../play/player.ts";
import { drawPatch } from "../../render/draw.ts";
import { wholeScreen } from "../../render/screen.ts";
import { largeFont, lineAfter } from "../font.ts";
import { tallNumerals } from "../numerals.ts";
import { isSplit } from "../seat.ts";
import { drawBackground } from "./art.ts";
import { faces } from "./atlas.ts";
import { Portrait, Pose } from "./face.ts";

const LINE_HEIGHT = 16;
/** From the first of two players' columns to the second. */
const COLUMN_PITCH = 73;

/** Called as a tally starts. A dead player has no password. */
export function notePassword(): void {
  const player = players[session.viewPlayer];
  if (announcesNextMap() && terms.deathmatch === Deathmatch.Off && player.health > 0) {
    password.encode(tally.nextMap, terms.skill, player);
  }
}

function lineCount(name: string): number {
  let count = 0;
  for (let at = 0; at < name.length; at = lineAfter(name, largeFont.lineEnd(name, at, wholeScreen.columns))) count++;
  return Math.max(count, 1);
}

/** A map's name may take several lines. Returns the row below it. */
function drawName(map: number, y: number): number {
  const name = discMap(map).name;
  for (let at = 0; at < name.length; y += LINE_HEIGHT) {
    const end = largeFont.lineEnd(name, at, wholeScreen.columns);
    largeFont.drawPartCentred(wholeScreen, name, at, end, y);
    at = lineAfter(name, end);
  }
  return y;
}

function drawFinished(): void {
  drawName(terms.map, 36 - lineCount(discMap(terms.map).name) * LINE_HEIGHT);
  largeFont.drawCentred(wholeScreen, "Finished", 36);
}

function drawEntering(y: number): void {
  if (!announcesNextMap()) return;
  largeFont.drawCentred(wholeScreen, "Entering", y);
  y = drawName(tally.nextMap, y + LINE_HEIGHT);
  if (terms.deathmatch !== Deathmatch.Off || players[session.viewPlayer].health <= 0) return;
  y = Math.min(y + 10, wholeScreen.rows - 2 * LINE_HEIGHT);
  largeFont.drawCentred(wholeScreen, "Password", y);
  let width = 0;
  for (const symbol of password.symbols) width += largeFont.partWidth(SYMBOLS, symbol, symbol + 1);
  let x = (wholeScreen.columns - width) >> 1;
  for (let i = 0; i < PASSWORD_LENGTH; i++) {
    const symbol = password.symbols[i];
    largeFont.drawPart(wholeScreen, SYMBOLS, symbol, symbol + 1, x, y + LINE_HEIGHT);
    x += largeFont.partWidth(SYMBOLS, symbol, symbol + 1);
  }
}

/** Whose figures a column has: this machine's player first. */
function playerIn(column: number): number {
  return column ^ (session.viewPlayer & 1);
}

function columnCount(): number {
  return terms.isNetGame() ? 2 : 1;
}

function drawRow(label: string, x: number, y: number, figures: Int32Array): void {
  largeFont.draw(wholeScreen, label, x, y);
  for (let column = 0; column < columnCount(); column++) {
    const right = terms.isNetGame() ? 154 + column * COLUMN_PITCH : 181;
    tallNumerals.draw(wholeScreen, figures[playerIn(column)], right, y);
    largeFont.draw(wholeScreen, "%", right + 1, y);
  }
}

function drawRows(top: number, pitch: number): void {
  drawRow("Kills", 57, top, tally.kills);
  drawRow("Items", 53, top + pitch, tally.items);
  drawRow("Secrets", 26, top + 2 * pitch, tally.secrets);
}

/** In a deathmatch whoever leads grins, and the other is dead. */
function drawFaces(x: number, y: number): void {
  for (let column = 0; column < 2; column++) {
    const own = tally.frags[playerIn(column)];
    const other = tally.frags[playerIn(1 - column)];
    const left = x + column * COLUMN_PITCH;
    drawPatch(wholeScreen, faces[own === other ? Pose.Ahead : own > other ? Pose.Grin : Portrait.Dead], left, y);
    const caption = isSplit() ? (column === 0 ? "one" : "two") : column === 0 ? "you" : "him";
    largeFont.draw(wholeScreen, caption, left + 9 - (largeFont.width(caption) >> 1), y + 32);
  }
}

export function drawPsxTally(): void {
  drawBackground(wholeScreen, disc.tallyBack);
  if (terms.deathmatch !== Deathmatch.Off) {
    drawFinished();
    drawFaces(127, 70);
    largeFont.draw(wholeScreen, "Frags", 35, 138);
    for (let column = 0; column < 2; column++) {
      tallNumerals.draw(wholeScreen, tally.frags[playerIn(column)], 144 + column * COLUMN_PITCH, 138);
    }
    drawEntering(190);
  } else if (terms.isNetGame()) {
    drawFaces(139, 20);
    drawRows(79, 22);
    drawEntering(149);
  } else {
    drawFinished();
    drawRows(65, 26);
    drawEntering(145);
  }
}
