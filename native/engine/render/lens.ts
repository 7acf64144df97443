// The window that the view fills, and how the world is projected onto it.
import { type Angle, DEGREES_45, DEGREES_90, STEP_SHIFT } from "../core/angles.ts";
import { clamp, type Fixed, UNIT } from "../core/fixed.ts";
import { fixedMul, fixedQuotient } from "../core/intrinsics.ts";
import { GAME_WAVE } from "../core/target.ts";
import { bearingOf, cosineOf, precision, tangentOf } from "./precision.ts";
import { isPsxView, PSX_FOCUS, PSX_VIEW_ROWS, roundsAsPsx } from "./psx/look.ts";
import { PAGE_HEIGHT, PAGE_WIDTH, type Pane, pixelAt, PSX_PAGE_HEIGHT, PSX_PAGE_WIDTH, screen } from "./screen.ts";

/** The page's rows that the status bar takes. */
export const STATUS_ROWS: number = 32;
/** The screen size that spans the pane above the status bar. The next one covers the bar too. */
export const FULL_WIDTH: number = 10;
/** The focal length, in the page's pixels, that shows 90 degrees across the page. */
export const PAGE_FOCUS: number = PAGE_WIDTH >> 1;
/** Nothing is further to the side than this many times its depth. It limits the view to 152 degrees. */
export const WIDEST_SLOPE: number = 4;

class Lens {
  /** The window's top left pixel, and its real size. */
  corner: number = 0;
  pixelWidth: number = 0;
  height: number = 0;
  /** The columns that are drawn. Each is later widened by 1 << coarseness. */
  width: number = 0;
  coarseness: number = 0;
  /** A handheld sets this, where it has not the time for every column. */
  leastCoarseness: number = 0;
  /** The row and the column that lie straight ahead. */
  horizon: number = 0;
  centre: Fixed = 0;
  /** The columns and the rows that a length takes when it is as far away as it is long. */
  focusX: Fixed = 0;
  focusY: Fixed = 0;
  /** What turns tangents into columns: `focusX`, or the original's rounding of it. */
  tangentScale: Fixed = 0;
  /** From straight ahead to either edge. */
  halfAngle: Angle = 0;
  /** By column: its direction, and the length of its ray for each unit of depth. */
  angles: Int32Array = new Int32Array(0);
  rayLengths: Int32Array = new Int32Array(0);
  /** By row: the depth at which it shows a floor that is one unit below the eye. */
  depths: Int32Array = new Int32Array(0);
  generation: number = -1;
}

export const lens: Lens = new Lens();

/** The window's left edge on the page. It is negative where the view reaches into the margins. */
export function viewLeft(pane: Pane, size: number): number {
  if (size >= FULL_WIDTH) return -pane.margin;
  return PAGE_FOCUS - (((((PAGE_FOCUS + pane.margin) * size) / FULL_WIDTH) | 0) & ~3);
}

/** The window's height on the page. */
export function viewRows(pane: Pane, size: number): number {
  if (size > FULL_WIDTH) return pane.rows;
  if (isPsxView()) return Math.min(pane.rows, PSX_VIEW_ROWS);
  const room = pane.rows - STATUS_ROWS;
  return size === FULL_WIDTH ? room : (((room * size) / FULL_WIDTH) | 0) & ~7;
}

export function viewTop(pane: Pane, size: number): number {
  return size >= FULL_WIDTH ? 0 : (pane.rows - STATUS_ROWS - viewRows(pane, size)) >> 1;
}

/** Returns whether the projection has changed. `lift` raises the horizon by that many real rows. */
export function fitLens(pane: Pane, size: number, coarseness: number, lift: number): boolean {
  coarseness = Math.max(coarseness, lens.leastCoarseness);
  const left = pane.screenX(viewLeft(pane, size));
  const top = pane.screenY(viewTop(pane, size));
  const pixelWidth = pane.screenX(pane.columns - viewLeft(pane, size)) - left;
  const height = pane.screenY(viewTop(pane, size) + viewRows(pane, size)) - top;
  // The PlayStation rounds every edge up the screen, which comes to a row, but measures floors from the very middle.
  const horizon = clamp((height >> 1) - lift - (roundsAsPsx() ? 1 : 0), 0, height);
  const vanishing = horizon * UNIT + (roundsAsPsx() ? UNIT : -(UNIT >> 1));
  const focusY = focusFor(pane, size, pixelWidth);
  lens.corner = pixelAt(left, top);
  if (
    lens.generation === screen.generation && lens.pixelWidth === pixelWidth && lens.height === height &&
    lens.coarseness === coarseness && lens.horizon === horizon && lens.focusY === focusY
  ) return false;

  // A Game Wave has only the original's screen.
  if (!GAME_WAVE) precision.fine = isPsxView() || screen.width !== PAGE_WIDTH || screen.height !== PAGE_HEIGHT;
  lens.generation = screen.generation;
  lens.pixelWidth = pixelWidth;
  lens.height = height;
  lens.coarseness = coarseness;
  lens.width = (pixelWidth + (1 << coarseness) - 1) >> coarseness;
  lens.horizon = horizon;
  lens.focusY = focusY;
  lens.focusX = focusAcross(focusY) >> coarseness;
  measureColumns();
  if (lens.depths.length < height) lens.depths = new Int32Array(height);
  for (let y = 0; y < height; y++) {
    lens.depths[y] = fixedQuotient(focusY, Math.max(Math.abs(y * UNIT - vanishing), UNIT >> 1));
  }
  return true;
}

/** The vertical scale follows the page's, so a wider pane shows more at the sides. */
function focusFor(pane: Pane, size: number, pixelWidth: number): Fixed {
  const pageFocus = isPsxView() ? PSX_FOCUS : PAGE_FOCUS;
  let focus = ((pageFocus * Math.min(size, FULL_WIDTH)) / FULL_WIDTH | 0) * pane.scaleY;
  // Half a screen would be a slit at the whole screen's scale.
  if (pane.rows < PAGE_HEIGHT) focus -= focus >> 2;
  return Math.max(focus, (((Math.max(pixelWidth, 64) * 5) / (WIDEST_SLOPE * 8)) | 0) * UNIT);
}

/** Each page was shown at 4:3, so the PC's pixels were tall and the PlayStation's wide. */
function focusAcross(focusY: Fixed): Fixed {
  if (!isPsxView()) return screen.tallPixels ? focusY : ((focusY / 6) | 0) * 5;
  if (screen.width * PSX_PAGE_HEIGHT === screen.height * PSX_PAGE_WIDTH) return focusY;
  return focusY + (focusY >> (screen.tallPixels ? 1 : 2));
}

function measureColumns(): void {
  const width = lens.width;
  if (lens.angles.length < width) {
    lens.angles = new Int32Array(width);
    lens.rayLengths = new Int32Array(width);
  }
  if (precision.fine) {
    lens.centre = (roundsAsPsx() ? width : width - 1) * (UNIT >> 1);
    lens.tangentScale = lens.focusX;
    lens.halfAngle = bearingOf(lens.focusX, lens.centre + UNIT);
    for (let x = 0; x < width; x++) lens.angles[x] = bearingOf(lens.focusX, lens.centre - x * UNIT);
  } else {
    lens.centre = (width >> 1) * UNIT;
    lens.tangentScale = fixedQuotient(lens.focusX, tangentOf(DEGREES_45));
    // Each column takes the rightmost of the table's angles that falls in it.
    let angle = -(DEGREES_90 >> 3) * 7;
    for (let x = width - 1; x >= 0; x--) {
      while (columnAt(angle) > x) angle += 1 << STEP_SHIFT;
      lens.angles[x] = angle;
    }
    lens.halfAngle = lens.angles[0];
  }
  for (let x = 0; x < width; x++) lens.rayLengths[x] = fixedQuotient(UNIT, cosineOf(lens.angles[x]));
}

/** The first column at or to the right of a direction that is in view. */
export function columnAt(angle: Angle): number {
  return clamp((lens.centre - fixedMul(tangentOf(angle), lens.tangentScale) + UNIT - 1) >> 16, 0, lens.width);
}
