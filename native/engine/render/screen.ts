// The frame being drawn, and the rectangles of it that pictures and views are placed in.
import { clamp, type Fixed, UNIT } from "../core/fixed.ts";
import { fail, fixedMul, fixedQuotient } from "../core/intrinsics.ts";
import { COLUMN_ORDER, Pixels } from "../core/target.ts";

/** The original's screen. Pictures are placed in its coordinates, whatever the real size. */
export const PAGE_WIDTH: number = 320;
export const PAGE_HEIGHT: number = 200;
/** The PlayStation's screen. It too was shown at 4:3. */
export const PSX_PAGE_WIDTH: number = 256;
export const PSX_PAGE_HEIGHT: number = 240;

const SHORTEST_SIDE = 64;
const LONGEST_SIDE = 4096;

class Screen {
  pixels: Pixels = new Pixels(0);
  width: number = PAGE_WIDTH;
  height: number = PAGE_HEIGHT;
  /** Pixels are a fifth taller than wide, as the original's were. Otherwise they are square. */
  tallPixels: boolean = true;
  /** The page, and what is drawn on it, are the PlayStation's. */
  psxPage: boolean = false;
  /** Goes up whenever what was drawn before would now come out differently. */
  generation: number = 0;
}

export const screen: Screen = new Screen();

export function pixelAt(x: number, y: number): number {
  return COLUMN_ORDER ? (x + 1) * screen.height - 1 - y : y * screen.width + x;
}

/** From a pixel to the one below it. */
export function strideDown(): number {
  return COLUMN_ORDER ? -1 : screen.width;
}

/** From a pixel to the one on its right. */
export function strideRight(): number {
  return COLUMN_ORDER ? screen.height : 1;
}

/** The width that goes with a height on the page, for the shape of this screen's pixels. */
export function widthForHeight(height: number): number {
  return screen.tallPixels ? height : ((height * 5) / 6) | 0;
}

/** Width over height, as the screen should be shown. */
export function screenAspect(): Fixed {
  return fixedQuotient(screen.width * 5, screen.height * (screen.tallPixels ? 6 : 5));
}

function pageRows(): number {
  return screen.psxPage ? PSX_PAGE_HEIGHT : PAGE_HEIGHT;
}

/** A rectangle of the screen, with the page centred in it. The page fills its height. */
export class Pane {
  left: number = 0;
  top: number = 0;
  width: number = PAGE_WIDTH;
  height: number = PAGE_HEIGHT;
  /** The page's width and height here. */
  columns: number = PAGE_WIDTH;
  rows: number = PAGE_HEIGHT;
  /** The page's columns that fit on each side of it. */
  margin: number = 0;
  palette: number = 0;
  /** Real pixels to one of the page's, rounded down. */
  scaleX: Fixed = UNIT;
  scaleY: Fixed = UNIT;
  /** The page's pixels to a real one. They are rounded up, so that a whole scale repeats every pixel equally. */
  columnStep: Fixed = UNIT;
  rowStep: Fixed = UNIT;
  private pageLeft: number = 0;

  /** The rectangle must lie inside the screen. The page keeps its shape, unless its real width is given. */
  place(left: number, top: number, width: number, height: number, rows: number, givenWidth: number = 0): void {
    const columns = screen.psxPage ? PSX_PAGE_WIDTH : PAGE_WIDTH;
    const trueWidth = widthForHeight(((height * pageRows() * 8) / (rows * 5)) | 0);
    const pageWidth = clamp(givenWidth > 0 ? givenWidth : trueWidth, 1, width);
    this.columns = columns;
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
    this.rows = rows;
    this.pageLeft = (width - pageWidth) >> 1;
    this.margin = ((((width - pageWidth + 1) >> 1) * columns + pageWidth - 1) / pageWidth) | 0;
    this.scaleX = fixedQuotient(pageWidth, columns);
    this.scaleY = fixedQuotient(height, rows);
    this.columnStep = ((columns * UNIT + pageWidth - 1) / pageWidth) | 0;
    this.rowStep = ((rows * UNIT + height - 1) / height) | 0;
  }

  /** The first real column at or after one of the page's, kept within the pane. */
  screenX(x: number): number {
    const across = (clamp(x, -this.margin - 1, this.columns + this.margin + 1) * this.scaleX + UNIT - 1) >> 16;
    return this.left + clamp(this.pageLeft + across, 0, this.width);
  }

  /** How many of the page's columns a real column lies to the right of x. */
  distanceFrom(x: number, screenX: number): Fixed {
    const near = Math.max(x, -this.margin - 1);
    const beyond = (screenX - this.left - this.pageLeft) * UNIT - near * this.scaleX;
    return (near - x) * UNIT + fixedMul(beyond, this.columnStep);
  }

  screenY(y: number): number {
    return this.top + ((clamp(y, 0, this.rows) * this.scaleY + UNIT - 1) >> 16);
  }
}

export const wholeScreen: Pane = new Pane();
/** The top and bottom of a split screen. They keep the whole screen's scale, so that text stays legible. */
export const halves: readonly Pane[] = [new Pane(), new Pane()];

export function resizeScreen(width: number, height: number): void {
  if (Math.min(width, height) < SHORTEST_SIDE || Math.max(width, height) > LONGEST_SIDE) {
    fail(
      `A screen of ${width} by ${height} cannot be drawn.\nKeep each side from ${SHORTEST_SIDE} to ${LONGEST_SIDE}.`,
    );
  }
  screen.width = width;
  screen.height = height;
  screen.tallPixels = height === PAGE_HEIGHT || height === PAGE_HEIGHT * 2;
  screen.generation++;
  wholeScreen.place(0, 0, width, height, pageRows());
  // They share any odd row, so that one lens serves both.
  const half = (height + 1) >> 1;
  halves[0].place(0, 0, width, half, pageRows() >> 1);
  halves[1].place(0, height - half, width, half, pageRows() >> 1);
}

export function choosePage(psx: boolean): void {
  screen.psxPage = psx;
  resizeScreen(screen.width, screen.height);
}

resizeScreen(PAGE_WIDTH, PAGE_HEIGHT);
