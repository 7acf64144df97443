// The figures after a level: for one player, for a team and for a deathmatch.
import { isSequel } from "../data/game.ts";
import { tally } from "../game/tally.ts";
import { MOST_PLAYERS, type Player, players } from "../play/player.ts";
import { PAGE_WIDTH, wholeScreen } from "../render/screen.ts";
import { tallyNumerals } from "./numerals.ts";
import { drawPicture, numbered, picture } from "./pictures.ts";
import { isSplit, seats } from "./seat.ts";

const TOP = 50;
const PLAYER_SPACING = 33;
const FIGURE_DROP = 10;
const BADGES = numbered("STPB", MOST_PLAYERS);
const OWN_FACE = "STFST01";
/** In seconds. Past it, the game comments instead. */
const LONGEST_TIME = 3599;

/** Figures that have not been reached yet are negative. */
function drawShare(percentage: number, x: number, y: number): void {
  if (percentage >= 0) tallyNumerals.drawPercentage(wholeScreen, percentage, x, y);
}

function drawEndingAt(name: string, right: number, y: number): number {
  const x = right - picture(name).width;
  drawPicture(name, x, y);
  return x;
}

function drawTime(seconds: number, right: number, y: number): void {
  if (seconds > LONGEST_TIME) drawEndingAt("WISUCKS", right, y);
  else if (seconds >= 0) {
    const x = drawEndingAt("WICOLON", tallyNumerals.draw(wholeScreen, seconds % 60, right, y, 2), y);
    if (seconds >= 60) tallyNumerals.draw(wholeScreen, (seconds / 60) | 0, x, y, 2);
  }
}

function drawSoloLine(line: number, label: string, percentage: number): void {
  const y = TOP + line * ((3 * tallyNumerals.digits[0].height) >> 1);
  drawPicture(label, 50, y);
  drawShare(percentage, PAGE_WIDTH - 50, y);
}

export function drawSoloFigures(player: number): void {
  drawSoloLine(0, "WIOSTK", tally.kills[player]);
  drawSoloLine(1, "WIOSTI", tally.items[player]);
  drawSoloLine(2, "WISCRT2", tally.secrets[player]);
  drawPicture("WITIME", 16, 168);
  drawTime(tally.time, 144, 168);
  // The fourth episode has no par times.
  if (!isSequel() && tally.episode > 3) return;
  drawPicture("WIPAR", 176, 168);
  drawTime(tally.par, 304, 168);
}

/** A player's colour, with a face on it if they are at this machine. */
function drawBadge(player: Player, face: string, x: number, y: number): void {
  drawPicture(BADGES[player.index], x, y);
  if (isSplit() || player === seats[0].player()) drawPicture(face, x, y);
}

export function drawCoopTable(): void {
  const left = (tally.showsFrags ? 32 : 64) + (picture(OWN_FACE).width >> 1);
  const spacing = 64;
  drawEndingAt("WIOSTK", left + spacing, TOP);
  drawEndingAt("WIOSTI", left + 2 * spacing, TOP);
  drawEndingAt("WIOSTS", left + 3 * spacing, TOP);
  if (tally.showsFrags) drawEndingAt("WIFRGS", left + 4 * spacing, TOP);

  const signX = left - tallyNumerals.percent.width;
  let y = TOP + picture("WIOSTK").height;
  for (const player of players) {
    if (!player.present) continue;
    const index = player.index;
    drawBadge(player, OWN_FACE, left - picture(BADGES[index]).width, y);
    drawShare(tally.kills[index], signX + spacing, y + FIGURE_DROP);
    drawShare(tally.items[index], signX + 2 * spacing, y + FIGURE_DROP);
    drawShare(tally.secrets[index], signX + 3 * spacing, y + FIGURE_DROP);
    if (tally.showsFrags) tallyNumerals.draw(wholeScreen, tally.frags[index], left + 4 * spacing, y + FIGURE_DROP);
    y += PLAYER_SPACING;
  }
}

/** The middle of a victim's column. Column -1 holds the killers. */
function victimX(column: number): number {
  return 82 + column * 40;
}

function killerY(row: number): number {
  return 68 + row * PLAYER_SPACING;
}

function drawFrags(count: number, middle: number, y: number): void {
  tallyNumerals.draw(wholeScreen, count, middle + tallyNumerals.digits[0].width, y + FIGURE_DROP, 2, 2);
}

export function drawFragTable(): void {
  const totalsX = 269;
  drawPicture("WIMSTT", totalsX - (picture("WIMSTT").width >> 1), killerY(-1) + FIGURE_DROP);
  drawPicture("WIKILRS", 10, 100);
  drawPicture("WIVCTMS", 5, TOP);
  for (const killer of players) {
    if (!killer.present) continue;
    const row = killer.index;
    const half = picture(BADGES[row]).width >> 1;
    drawBadge(killer, "STFDEAD0", victimX(row) - half, killerY(-1));
    drawBadge(killer, OWN_FACE, victimX(-1) - half, killerY(row));
    for (const victim of players) {
      if (!victim.present) continue;
      drawFrags(tally.fragTable[row * MOST_PLAYERS + victim.index], victimX(victim.index), killerY(row));
    }
    drawFrags(tally.fragTotals[row], totalsX, killerY(row));
  }
}
