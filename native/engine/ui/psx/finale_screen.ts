// Draws the PlayStation's stories and its cast.
import { finale, Stage } from "../../game/finale.ts";
import { finaleCluster, psxFinaleCharacters, storyTop } from "../../game/psx/finale.ts";
import { PsxPalette } from "../../render/psx/palettes.ts";
import { dipBrush, drawSheet } from "../../render/psx/sheet.ts";
import { wholeScreen } from "../../render/screen.ts";
import { NO_VIEW, viewIsFlipped } from "../../render/sprite_directory.ts";
import { castName, castView } from "../cast.ts";
import { largeFont, lineAfter, smallFont } from "../font.ts";
import { drawBackground, sheetIn } from "./art.ts";

const CAST_FOOT = 180;
/** The stories are broken into lines already, and some lines are a little wider than the screen. */
const WIDEST_LINE = 1024;

export function drawPsxFinale(): void {
  drawBackground(wholeScreen, finaleCluster().picture);
  if (finale.stage === Stage.Cast) drawCastMember();
  else if (finale.text === "") largeFont.drawCentred(wholeScreen, "The End", 108);
  else drawStory();
}

function drawStory(): void {
  const cluster = finaleCluster();
  const font = cluster.smallFont ? smallFont : largeFont;
  const story = finale.text;
  const shown = psxFinaleCharacters();
  let y = storyTop();
  for (let at = 0; at < shown; y += cluster.smallFont ? 8 : 14) {
    const end = font.lineEnd(story, at, WIDEST_LINE);
    if (cluster.centred) font.drawPartCentred(wholeScreen, story, at, Math.min(end, shown), y);
    else font.drawPart(wholeScreen, story, at, Math.min(end, shown), cluster.textX, y);
    at = lineAfter(story, end);
  }
}

function drawCastMember(): void {
  const view = castView();
  if (view !== NO_VIEW) {
    const sheet = sheetIn(view >> 1);
    const left = viewIsFlipped(view) ? sheet.width - sheet.left : sheet.left;
    dipBrush(PsxPalette.World);
    drawSheet(wholeScreen, sheet, (wholeScreen.columns >> 1) - left, CAST_FOOT - sheet.top, viewIsFlipped(view));
  }
  largeFont.drawCentred(wholeScreen, "Cast Of Characters", 20);
  largeFont.drawCentred(wholeScreen, castName(), 208);
}
