// The screens that end an episode or interrupt a sequel: the story, and the pictures after it.
import { playSound } from "../audio/effects.ts";
import { clamp } from "../core/fixed.ts";
import { content, Game } from "../data/game.ts";
import { finale, finaleCharacters, Stage } from "../game/finale.ts";
import { Phase, session } from "../game/session.ts";
import { terms } from "../play/level.ts";
import { fillMargins, fillPane } from "../render/draw.ts";
import { PAGE_WIDTH, wholeScreen } from "../render/screen.ts";
import { Sound } from "../rules/sounds.ts";
import { drawCast } from "./cast.ts";
import { lineAfter, smallFont } from "./font.ts";
import { BLACK, drawByCorner, drawPage, drawPicture, drawWallpaper, numbered, picture } from "./pictures.ts";

const STORY_INSET = 10;
const STORY_LINE_HEIGHT = 11;

const SCROLLING_EPISODE = 3;
// The scroll's timetable, in tics.
const SCROLL_STARTS = 230;
const SCROLL_TICS = 640;
const SIGN_APPEARS = 1130;
const SHOOTING_STARTS = 1180;
const SHOT_TICS = 5;
/** The sign, with more and more holes in it. */
const SIGN_NAMES = numbered("END", 7);

export function isCastShowing(): boolean {
  return session.phase === Phase.Finale && finale.stage === Stage.Cast;
}

function shotsBy(tics: number): number {
  return clamp(((tics - SHOOTING_STARTS) / SHOT_TICS) | 0, 0, SIGN_NAMES.length - 1);
}

export function tickFinaleScreen(): void {
  if (finale.stage !== Stage.Picture || terms.episode !== SCROLLING_EPISODE) return;
  if (shotsBy(finale.tics) > shotsBy(finale.tics - 1)) playSound(Sound.Pistol, null);
}

export function drawFinale(): void {
  if (finale.stage === Stage.Text) drawStory();
  else if (finale.stage === Stage.Cast) drawCast();
  else if (terms.episode === SCROLLING_EPISODE) drawScroll();
  else drawPage(endPicture());
}

function endPicture(): string {
  if (terms.episode === 1) return content.game === Game.Ultimate ? "CREDIT" : "HELP2";
  return terms.episode === 2 ? "VICTORY2" : "ENDPIC";
}

/** A line that is too long is wrapped, where the original gave up on the rest of the story. */
function drawStory(): void {
  drawWallpaper(finale.flat);
  const story = finale.text;
  const shown = Math.min(finaleCharacters(), story.length);
  let y = STORY_INSET;
  for (let at = 0; at < shown; y += STORY_LINE_HEIGHT) {
    const end = smallFont.lineEnd(story, at, PAGE_WIDTH - STORY_INSET);
    smallFont.drawPart(wholeScreen, story, at, Math.min(end, shown), STORY_INSET, y);
    at = lineAfter(story, end);
  }
}

/** Two pictures stand side by side, and the screen travels from the middle of the right one to that of the left. */
function drawScroll(): void {
  const left = picture("PFUB2");
  const right = picture("PFUB1");
  const distance = (left.width + right.width) >> 1;
  const travelled = ((clamp(finale.tics - SCROLL_STARTS, 0, SCROLL_TICS) * distance) / SCROLL_TICS) | 0;
  const seam = ((PAGE_WIDTH - right.width) >> 1) + travelled;
  fillPane(wholeScreen, BLACK);
  drawByCorner(wholeScreen, left, seam - left.width, 0);
  drawByCorner(wholeScreen, right, seam, 0);
  if (right.width <= PAGE_WIDTH) fillMargins(wholeScreen, BLACK);
  if (finale.tics >= SIGN_APPEARS) drawPicture(SIGN_NAMES[shotsBy(finale.tics)], 108, 68);
}
