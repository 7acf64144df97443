// Draws an automap in any pane.
import { cosine, sine } from "../../core/angles.ts";
import { type Fixed } from "../../core/fixed.ts";
import { fixedMul, fixedQuotient } from "../../core/intrinsics.ts";
import {
  blockmap,
  type Line,
  LineFlag,
  LineMark,
  lines,
  lineSpecial,
  NO_SECTOR,
  vertices,
} from "../../data/geometry.ts";
import { Deathmatch, terms } from "../../play/level.ts";
import { type Player, players, Power } from "../../play/player.ts";
import { sectors } from "../../play/sector.ts";
import { Life, type Thing, things } from "../../play/thing.ts";
import { betweenTics } from "../../render/camera.ts";
import { drawLine, drawPatch, fillRect } from "../../render/draw.ts";
import { PAGE_WIDTH, type Pane, wholeScreen } from "../../render/screen.ts";
import { Flag } from "../../rules/kind.ts";
import { BLACK, numbered, picture, spanOf } from "../pictures.ts";
import { type Automap, MOST_MARKS, Reveal, SMALLEST_SCALE, type Span, SPAN_SHIFT } from "./automap.ts";

/** Palette indices. */
enum Ink {
  None = -1,
  Wall = 176,
  Teleporter = 184,
  Step = 64,
  Overhang = 231,
  Level = 96,
  Unvisited = 99,
  Grid = 104,
  Thing = 112,
  LonePlayer = 209,
  Invisible = 246,
}

const PLAYER_INKS = Int32Array.of(112, 96, 64, 176);
const TELEPORT = 39;
const BLOCK: Span = 128 << SPAN_SHIFT;
/** No outline reaches further than this from its thing. */
const OUTLINE_REACH: Span = 24 << SPAN_SHIFT;
const MARK_NAMES = numbered("AMMNUM", MOST_MARKS);

/** For build time only: strokes of x1, y1, x2, y2, for something that faces east and is this many units long. */
function outline(radius: number, strokes: number[][]): Int32Array {
  return Int32Array.from(strokes.flat(), (eighths) => eighths / 8 * radius * (1 << SPAN_SHIFT));
}

/** A shaft, and then a head and two flights that are the same on each side of it. */
const ARROW = outline(128 / 7, [
  [-7, 0, 8, 0],
  ...[2, -2].flatMap((side) => [[8, 0, 4, side], [-7, 0, -9, side], [-5, 0, -7, side]]),
]);
const DART = outline(16, [[-4, -5.6, 8, 0], [8, 0, -4, 5.6], [-4, 5.6, -4, -5.6]]);

/** The part of the map that is being drawn, and the real pixels that it falls on. */
class Sheet {
  pane: Pane = wholeScreen;
  scale: Fixed = 0;
  height: number = 0;
  left: Span = 0;
  right: Span = 0;
  bottom: Span = 0;
  top: Span = 0;

  lay(pane: Pane, rows: number, scale: Fixed, x: Span, y: Span): void {
    this.pane = pane;
    this.scale = Math.max(fixedMul(scale, pane.scaleX), SMALLEST_SCALE);
    this.height = pane.screenY(rows) - pane.top;
    const across = fixedQuotient(pane.width << SPAN_SHIFT, this.scale);
    const up = fixedQuotient(this.height << SPAN_SHIFT, this.scale);
    this.left = this.snapped(x) - (across >> 1);
    this.bottom = this.snapped(y) - (up >> 1);
    this.right = this.left + across;
    this.top = this.bottom + up;
  }

  column(x: Span): number {
    return this.pixels(x - this.left);
  }

  row(y: Span): number {
    return this.height - this.pixels(y - this.bottom);
  }

  touches(x1: Span, y1: Span, x2: Span, y2: Span): boolean {
    return (x1 >= this.left || x2 >= this.left) && (x1 <= this.right || x2 <= this.right) &&
      (y1 >= this.bottom || y2 >= this.bottom) && (y1 <= this.top || y2 <= this.top);
  }

  stroke(x1: Span, y1: Span, x2: Span, y2: Span, ink: Ink): void {
    drawLine(this.pane, this.column(x1), this.row(y1), this.column(x2), this.row(y2), ink);
  }

  private pixels(length: Span): number {
    // Four bits are dropped first, because at the closest scale of a large screen the product would not fit.
    return fixedMul(length >> 4, this.scale) >> (SPAN_SHIFT - 4);
  }

  /** Moving by whole pixels keeps the lines from shimmering. */
  private snapped(at: Span): Span {
    return fixedQuotient(this.pixels(at) << 4, this.scale) << (SPAN_SHIFT - 4);
  }
}

const sheet = new Sheet();

function xOf(thing: Thing): Span {
  return betweenTics(thing.lastX, thing.x) >> SPAN_SHIFT;
}

function yOf(thing: Thing): Span {
  return betweenTics(thing.lastY, thing.y) >> SPAN_SHIFT;
}

/** In the pane's first `rows`. Lines may run on below them, where the status bar then goes. */
export function drawAutomap(pane: Pane, rows: number, map: Automap, viewer: Player): void {
  const self = viewer.thing!;
  const onPlayer = map.isOnPlayer();
  sheet.lay(pane, rows, map.scale(rows), onPlayer ? xOf(self) : map.centreX(), onPlayer ? yOf(self) : map.centreY());
  fillRect(pane, -pane.margin, 0, spanOf(pane), rows, BLACK);
  if (map.grid) drawGrid();
  drawWalls(map.reveal !== Reveal.Nothing, viewer.powers[Power.ComputerMap] !== 0);
  drawPlayers(viewer);
  if (map.reveal === Reveal.Things) {
    for (const thing of things) {
      if (thing.life === Life.Active && !thing.is(Flag.Unseen)) drawOutline(DART, thing, Ink.Thing);
    }
  }
  fillRect(pane, PAGE_WIDTH >> 1, rows >> 1, 1, 1, Ink.Level);
  drawMarks(pane, map);
}

/** The first line of the blockmap's grid at or after `from`. */
function nextGridLine(from: Span, origin: Fixed): Span {
  return from + (((origin >> SPAN_SHIFT) - from) & (BLOCK - 1));
}

function drawGrid(): void {
  for (let x = nextGridLine(sheet.left, blockmap.left); x < sheet.right; x += BLOCK) {
    sheet.stroke(x, sheet.bottom, x, sheet.top, Ink.Grid);
  }
  for (let y = nextGridLine(sheet.bottom, blockmap.bottom); y < sheet.top; y += BLOCK) {
    sheet.stroke(sheet.left, y, sheet.right, y, Ink.Grid);
  }
}

function drawWalls(revealed: boolean, computerMap: boolean): void {
  for (let line = 0; line < lines.count; line++) {
    const flags = lines.flags[line];
    const known = revealed || (lines.marks[line] & LineMark.Seen) !== 0 || (flags & LineFlag.AlwaysOnMap) !== 0;
    if (!(known || computerMap) || (!revealed && (flags & LineFlag.NeverOnMap) !== 0)) continue;
    const x1 = vertices.x[lines.start[line]] >> SPAN_SHIFT;
    const y1 = vertices.y[lines.start[line]] >> SPAN_SHIFT;
    const x2 = vertices.x[lines.end[line]] >> SPAN_SHIFT;
    const y2 = vertices.y[lines.end[line]] >> SPAN_SHIFT;
    if (!sheet.touches(x1, y1, x2, y2)) continue;
    const ink = known ? inkOf(line, revealed) : Ink.Unvisited;
    if (ink !== Ink.None) sheet.stroke(x1, y1, x2, y2, ink);
  }
}

function inkOf(line: Line, revealed: boolean): Ink {
  if (lines.backSector[line] === NO_SECTOR || lines.frontSector[line] === NO_SECTOR) return Ink.Wall;
  if (lineSpecial(line) === TELEPORT) return Ink.Teleporter;
  if ((lines.flags[line] & LineFlag.Secret) !== 0) return Ink.Wall;
  const front = sectors[lines.frontSector[line]];
  const back = sectors[lines.backSector[line]];
  if (front.floor !== back.floor) return Ink.Step;
  if (front.ceiling !== back.ceiling) return Ink.Overhang;
  return revealed ? Ink.Level : Ink.None;
}

/** Opponents in a deathmatch are not shown. */
function drawPlayers(viewer: Player): void {
  for (const player of players) {
    if (!player.present || (player !== viewer && terms.deathmatch !== Deathmatch.Off)) continue;
    const ink = player.powers[Power.Invisibility] !== 0 ? Ink.Invisible : PLAYER_INKS[player.index];
    drawOutline(ARROW, player.thing!, terms.isNetGame() ? ink : Ink.LonePlayer);
  }
}

function drawOutline(strokes: Int32Array, thing: Thing, ink: Ink): void {
  const x = xOf(thing);
  const y = yOf(thing);
  if (!sheet.touches(x - OUTLINE_REACH, y - OUTLINE_REACH, x + OUTLINE_REACH, y + OUTLINE_REACH)) return;
  const east = cosine(thing.angle);
  const north = sine(thing.angle);
  for (let at = 0; at < strokes.length; at += 4) {
    sheet.stroke(
      x + fixedMul(strokes[at], east) - fixedMul(strokes[at + 1], north),
      y + fixedMul(strokes[at], north) + fixedMul(strokes[at + 1], east),
      x + fixedMul(strokes[at + 2], east) - fixedMul(strokes[at + 3], north),
      y + fixedMul(strokes[at + 2], north) + fixedMul(strokes[at + 3], east),
      ink,
    );
  }
}

function drawMarks(pane: Pane, map: Automap): void {
  for (let mark = 0; mark < Math.min(map.markCount, MOST_MARKS); mark++) {
    const x = map.markX[mark];
    const y = map.markY[mark];
    if (!sheet.touches(x, y, x, y)) continue;
    const column = fixedQuotient(sheet.column(x), pane.scaleX) - pane.margin;
    drawPatch(pane, picture(MARK_NAMES[mark]), column, fixedQuotient(sheet.row(y), pane.scaleY));
  }
}
