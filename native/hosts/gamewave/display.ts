// Shows a frame as text. The view, the status bar and each side of the border are texts of their own, and one that
// has not changed is left standing.
import { Pixels } from "../../engine/core/target.ts";
import { Phase, session } from "../../engine/game/session.ts";
import { draw } from "../../engine/main.ts";
import { glyphs } from "../../engine/render/glyphs.ts";
import { FULL_WIDTH, viewLeft, viewRows, viewTop } from "../../engine/render/lens.ts";
import { halves, PAGE_HEIGHT, PAGE_WIDTH, wholeScreen } from "../../engine/render/screen.ts";
import { Option, options } from "../../engine/settings/options.ts";
import { currentPage } from "../../engine/ui/menu/pages.ts";
import { isSplit, seats } from "../../engine/ui/seat.ts";
import { isWiping } from "../../engine/ui/ui.ts";
import { FAILED, font, gl, iframe, text } from "./console.ts";
import { GLYPH_SIZE } from "./disc.ts";
import { followOptions, fontOf, openFonts } from "./fonts.ts";
import { lua } from "./lua.ts";
import { limitGarbage } from "./memory.ts";

/** Of the frame, on the 720 by 480 screen. */
const MARGIN = 40;
const NONE = -1;
/** At the top of the screen. */
const MESSAGE_ROWS = 16;

const frame = new Pixels(PAGE_WIDTH * PAGE_HEIGHT);

/** A rectangle of the frame. */
class Tile {
  private id: number = NONE;
  private characters: string = "";
  private font: number = NONE;
  private corner: number = 0;

  show(left: number, top: number, width: number, rows: number, palette: number, isWide: boolean = false): void {
    if (width === 0 || rows === 0) {
      this.hide();
      return;
    }
    const corner = top * PAGE_WIDTH + left;
    const isIntact = this !== view && this.characters !== "" && (top + rows) * PAGE_WIDTH <= glyphs.intactEnd;
    const columns = isWide ? width >> 1 : width;
    const characters = isIntact ? this.characters : lua.pictureText(frame, corner, columns, rows, PAGE_WIDTH);
    limitGarbage();
    const font = fontOf(palette, isWide);
    // Lua keeps equal strings as one, so this takes no time.
    if (characters === this.characters && font === this.font && corner === this.corner) return;
    // The screen keeps the old picture until the scene ends, and memory is too scarce for both textures.
    this.hide();
    this.place(text.Render(characters, font, width * GLYPH_SIZE, rows * GLYPH_SIZE, 0, 0), left, top);
    this.characters = characters;
    this.font = font;
    this.corner = corner;
  }

  place(id: number, left: number, top: number): void {
    gl.SetParameters(text.GetOverlayId(id), MARGIN + left * GLYPH_SIZE, MARGIN + top * GLYPH_SIZE, 0, 1);
    this.id = id;
  }

  hide(): void {
    if (this.id !== NONE) text.Remove(this.id);
    this.id = NONE;
    this.characters = "";
  }
}

const view = new Tile();
const above = new Tile();
const below = new Tile();
const leftSide = new Tile();
const rightSide = new Tile();
const tiles: readonly Tile[] = [view, above, below, leftSide, rightSide];
/** The screen size of the last frame, if nothing was drawn over its border or status bar. */
let lastClearSize: number = NONE;
let inScene: boolean = false;

/** Call it once `glyphs` is filled in. */
export function openDisplay(osdMode: string): void {
  view.hide();
  iframe.Clear();
  gl.SelectOSDMode(osdMode);
  openFonts();
  lastClearSize = NONE;
  frame.fill(glyphs.codes[0]);
}

/** Whether nothing is drawn over the view, or in its place. Only then can it have glyphs of its own. */
function isViewClear(): boolean {
  return session.phase === Phase.Level && !isSplit() && !session.menuOpen && !session.paused && !isWiping() &&
    !seats[0].automap.open;
}

export function showFrame(): void {
  const size = options[Option.ScreenSize];
  const hasMessage = seats[0].messageTics > 0;
  const isTopClear = !hasMessage || viewTop(wholeScreen, size) >= MESSAGE_ROWS;
  const isStretched = options[Option.LowDetail] === 1 && isViewClear() && isTopClear;
  const clearSize = isViewClear() && (!hasMessage || size >= FULL_WIDTH) ? size : NONE;
  glyphs.stretchView = isStretched;
  glyphs.intactEnd = clearSize !== NONE && clearSize === lastClearSize ? frame.length : 0;
  lastClearSize = clearSize;
  draw(frame);

  gl.BeginScene();
  inScene = true;
  // A new font may have an old one's number.
  if (followOptions()) hideTiles(0);
  if (session.phase !== Phase.Level || (session.menuOpen && currentPage().backdrop !== "")) showWhole();
  else if (isSplit()) showHalves();
  else showAroundView(size, isStretched);
  // The engine also draws by itself, when a melt begins.
  glyphs.stretchView = false;
  glyphs.intactEnd = 0;
  inScene = false;
  gl.EndScene();
}

function hideTiles(first: number): void {
  for (let index = first; index < tiles.length; index++) tiles[index].hide();
}

function showWhole(): void {
  hideTiles(1);
  view.show(0, 0, PAGE_WIDTH, PAGE_HEIGHT, wholeScreen.palette);
}

function showHalves(): void {
  hideTiles(2);
  for (let half = 0; half < halves.length; half++) {
    tiles[half].show(0, halves[half].top, PAGE_WIDTH, halves[half].height, halves[half].palette);
  }
}

function showAroundView(size: number, isStretched: boolean): void {
  const palette = wholeScreen.palette;
  const left = viewLeft(wholeScreen, size);
  const top = viewTop(wholeScreen, size);
  const rows = viewRows(wholeScreen, size);
  view.show(left, top, PAGE_WIDTH - 2 * left, rows, palette, isStretched);
  above.show(0, 0, PAGE_WIDTH, top, palette);
  below.show(0, top + rows, PAGE_WIDTH, PAGE_HEIGHT - top - rows, palette);
  leftSide.show(0, top, left, rows, palette);
  rightSide.show(PAGE_WIDTH - left, top, left, rows, palette);
}

/** In the console's own font, since the game's may be what failed. A disc with no engine file may have none. */
export function showFailure(message: string): void {
  if (!inScene) gl.BeginScene();
  inScene = false;
  hideTiles(0);
  gl.SelectOSDMode("4633");
  const builtIn = font.GetBuiltinFontID();
  if (builtIn !== FAILED) {
    const centred = 1;
    const width = PAGE_WIDTH * GLYPH_SIZE;
    view.place(text.Render(message, builtIn, width, PAGE_HEIGHT * GLYPH_SIZE, centred, centred), 0, 0);
  }
  gl.EndScene();
}
