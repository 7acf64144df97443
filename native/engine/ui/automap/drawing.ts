// Draws an automap in any pane.
import { cosine, sine } from "../../core/angles.ts";
import { type Fixed } from "../../core/fixed.ts";
import { fixedMul, fixedQuotient } from "../../core/intrinsics.ts";
import { blockmap, LineFlag, LineMark, lines, vertices } from "../../data/geometry.ts";
import { Deathmatch, terms } from "../../play/level.ts";
import { type Player, players, Power } from "../../play/player.ts";
import { Life, type Thing, things } from "../../play/thing.ts";
import { betweenTics } from "../../render/camera.ts";
import { drawPatch, fillRect } from "../../render/draw.ts";
import { pen } from "../../render/pen.ts";
import { type Pane, screen } from "../../render/screen.ts";
import { Flag } from "../../rules/kind.ts";
import { smallFont } from "../font.ts";
import { BLACK, numbered, picture, spanOf } from "../pictures.ts";
import { type Automap, MOST_MARKS, Reveal, SMALLEST_SCALE, type Span, SPAN_SHIFT } from "./automap.ts";
import { colourOf, Ink, inkPixels, lineInk, mixInks, playerInk } from "./inks.ts";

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
const TRIANGLE = [[-4, -5.6, 8, 0], [8, 0, -4, 5.6], [-4, 5.6, -4, -5.6]];
const DART = outline(16, TRIANGLE);
const PSX_PLAYER = outline(24, TRIANGLE);

/** The part of the map that is being drawn, and the real pixels that it falls on. */
class Sheet {
  scale: Fixed = 0;
  /** The real pixels from the map's origin to the pane's corner, rightwards and upwards. */
  cornerX: number = 0;
  cornerY: number = 0;
  left: Span = 0;
  right: Span = 0;
  bottom: Span = 0;
  top: Span = 0;

  /** The map moves by whole pixels, which keeps its lines from shimmering. */
  lay(pane: Pane, rows: number, scale: Fixed, x: Span, y: Span): void {
    const height = pane.screenY(rows) - pane.top;
    pen.takeUp(pane, height);
    this.scale = Math.max(fixedMul(scale, pane.scaleX), SMALLEST_SCALE);
    this.cornerX = this.pixels(x) - (pane.width >> 1);
    this.cornerY = this.pixels(y) + (height >> 1);
    const across = fixedQuotient(pane.width << SPAN_SHIFT, this.scale) >> 1;
    const up = fixedQuotient(height << SPAN_SHIFT, this.scale) >> 1;
    this.left = x - across;
    this.bottom = y - up;
    this.right = x + across;
    this.top = y + up;
  }

  column(x: Span): number {
    return this.pixels(x) - this.cornerX;
  }

  row(y: Span): number {
    return this.cornerY - this.pixels(y);
  }

  touches(x1: Span, y1: Span, x2: Span, y2: Span): boolean {
    return (x1 >= this.left || x2 >= this.left) && (x1 <= this.right || x2 <= this.right) &&
      (y1 >= this.bottom || y2 >= this.bottom) && (y1 <= this.top || y2 <= this.top);
  }

  stroke(x1: Span, y1: Span, x2: Span, y2: Span, ink: Ink): void {
    pen.line(this.column(x1), this.row(y1), this.column(x2), this.row(y2), inkPixels[ink]);
  }

  private pixels(length: Span): number {
    // Four bits are dropped first, because at the closest scale of a large screen the product would not fit.
    return fixedMul(length >> 4, this.scale) >> (SPAN_SHIFT - 4);
  }
}

const sheet = new Sheet();

function xOf(thing: Thing): Span {
  return betweenTics(thing.lastX, thing.x) >> SPAN_SHIFT;
}

function yOf(thing: Thing): Span {
  return betweenTics(thing.lastY, thing.y) >> SPAN_SHIFT;
}

/** In the pane's first `rows`. */
export function drawAutomap(pane: Pane, rows: number, map: Automap, viewer: Player): void {
  const self = viewer.thing!;
  const onPlayer = map.isOnPlayer();
  sheet.lay(pane, rows, map.scale(rows), onPlayer ? xOf(self) : map.centreX(), onPlayer ? yOf(self) : map.centreY());
  fillRect(pane, -pane.margin, 0, spanOf(pane), rows, BLACK);
  mixInks(pane);
  if (map.grid) drawGrid();
  drawWalls(map.reveal !== Reveal.Nothing, viewer.powers[Power.ComputerMap] !== 0);
  drawPlayers(viewer);
  if (map.reveal === Reveal.Things) {
    for (const thing of things) {
      if (thing.life === Life.Active && !thing.is(Flag.Unseen)) drawOutline(DART, thing, Ink.Thing);
    }
  }
  fillRect(pane, pane.columns >> 1, rows >> 1, 1, 1, colourOf(Ink.Level));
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
  const scale = sheet.scale;
  const cornerX = sheet.cornerX;
  const cornerY = sheet.cornerY;
  const hidden = revealed ? 0 : LineFlag.NeverOnMap;
  for (let line = 0; line < lines.count; line++) {
    const flags = lines.flags[line];
    const known = revealed || (lines.marks[line] & LineMark.Seen) !== 0 || (flags & LineFlag.AlwaysOnMap) !== 0;
    if (!(known || computerMap) || (flags & hidden) !== 0) continue;
    const start = lines.start[line];
    const end = lines.end[line];
    const x1 = fixedMul(vertices.x[start] >> 16, scale) - cornerX;
    const x2 = fixedMul(vertices.x[end] >> 16, scale) - cornerX;
    const y1 = cornerY - fixedMul(vertices.y[start] >> 16, scale);
    const y2 = cornerY - fixedMul(vertices.y[end] >> 16, scale);
    // One that ends in the pixel where it starts is covered by its neighbours' ends.
    if ((x1 === x2 && y1 === y2) || pen.misses(x1, y1, x2, y2)) continue;
    const ink = known ? lineInk(line, revealed) : Ink.Unvisited;
    if (ink !== Ink.None) pen.line(x1, y1, x2, y2, inkPixels[ink]);
  }
}

/** Opponents in a deathmatch are not shown. */
function drawPlayers(viewer: Player): void {
  for (const player of players) {
    if (!player.present || (player !== viewer && terms.deathmatch !== Deathmatch.Off)) continue;
    drawOutline(screen.psxPage ? PSX_PLAYER : ARROW, player.thing!, playerInk(player));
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
    const row = fixedQuotient(sheet.row(y), pane.scaleY);
    if (screen.psxPage) smallFont.drawPart(pane, "0123456789", mark, mark + 1, column, row);
    else drawPatch(pane, picture(MARK_NAMES[mark]), column, row);
  }
}
