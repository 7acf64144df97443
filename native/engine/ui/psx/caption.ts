// The line above the PlayStation's status bar.
import type { Pane } from "../../render/screen.ts";
import { lineAfter, smallFont } from "../font.ts";

const INSET = 7;
const LINE_HEIGHT = 8;

/** Its last line ends on the row `bottom`. The font is wide, so a long one grows upwards. */
export function drawCaption(pane: Pane, caption: string, bottom: number): void {
  const room = pane.columns + 2 * pane.margin - INSET;
  let y = bottom + 1;
  for (let at = 0; at < caption.length; at = lineAfter(caption, smallFont.lineEnd(caption, at, room))) y -= LINE_HEIGHT;
  for (let at = 0; at < caption.length; y += LINE_HEIGHT) {
    const end = smallFont.lineEnd(caption, at, room);
    smallFont.drawPart(pane, caption, at, end, INSET - pane.margin, y);
    at = lineAfter(caption, end);
  }
}
