// Things that the player should know but need not answer. Each stands at the foot of the top screen for a while.
import { TICS_PER_SECOND } from "../play/level.ts";
import { fillRect } from "../render/draw.ts";
import { launch } from "../settings/launch.ts";
import { lineAfter, smallFont } from "../ui/font.ts";
import { BLACK, spanOf } from "../ui/pictures.ts";
import { topPane } from "./panes.ts";

const NOTICE_TICS = 7 * TICS_PER_SECOND;
const LINE_HEIGHT = 10;
const PADDING = 5;

/** All since boot, so that none is said twice. */
const notices: string[] = [];
let showing: number = 0;
let tics: number = 0;

export function resetNotices(): void {
  notices.length = 0;
  showing = 0;
  tics = 0;
}

export function announce(words: string): void {
  for (const notice of notices) if (notice === words) return;
  if (launch.traceEvery === 0) notices.push(words);
}

export function tickNotices(): void {
  if (showing === notices.length || ++tics < NOTICE_TICS) return;
  showing++;
  tics = 0;
}

export function drawNotice(): void {
  if (showing < notices.length) drawBand(notices[showing], topPane.rows - bandRows(notices[showing]));
}

function endOfLine(words: string, start: number): number {
  return smallFont.lineEnd(words, start, spanOf(topPane) - 2 * PADDING);
}

export function bandRows(words: string): number {
  let rows = 2 * PADDING;
  for (let at = 0; at < words.length; at = lineAfter(words, endOfLine(words, at))) rows += LINE_HEIGHT;
  return rows;
}

/** Wrapped and centred on black, across the top screen. */
export function drawBand(words: string, top: number): void {
  fillRect(topPane, -topPane.margin, top, spanOf(topPane), bandRows(words), BLACK);
  for (let at = 0, y = top + PADDING + 1; at < words.length; y += LINE_HEIGHT) {
    const end = endOfLine(words, at);
    smallFont.drawPart(topPane, words, at, end, (topPane.columns - smallFont.partWidth(words, at, end)) >> 1, y);
    at = lineAfter(words, end);
  }
}
