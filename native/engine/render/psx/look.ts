import { PIXEL_FORMAT, PixelFormat, WITH_PSX } from "../../core/target.ts";
import { isPsx } from "../../data/disc.ts";
import { PSX_PAGE_HEIGHT, PSX_PAGE_WIDTH, screen } from "../screen.ts";

/** Coloured light and blending need direct colour, so a build with indexed pixels leaves the PlayStation's view out. */
export const WITH_PSX_VIEW: boolean = WITH_PSX && PIXEL_FORMAT !== PixelFormat.Indexed;

/** The focal length, in the page's pixels, that shows 90 degrees across the PlayStation's page. */
export const PSX_FOCUS: number = 128;
/** The page's rows above the status bar. */
export const PSX_VIEW_ROWS: number = 200;

export function isPsxView(): boolean {
  return WITH_PSX_VIEW && isPsx();
}

/** Whether the screen is the PlayStation's own size, where the view rounds as it did. See rounding.ts. */
export function roundsAsPsx(): boolean {
  return isPsxView() && screen.width === PSX_PAGE_WIDTH && screen.height === PSX_PAGE_HEIGHT;
}
