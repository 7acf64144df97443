// The PlayStation's count between levels, in which all the figures climb at once.
import { playSound } from "../../audio/effects.ts";
import { cdTrackOf, loopCdTrack } from "../../audio/psx/cues.ts";
import { clamp } from "../../core/fixed.ts";
import { CdRole, clusterOf, disc } from "../../data/disc.ts";
import { hasMap } from "../../data/game.ts";
import { Deathmatch, level, terms } from "../../play/level.ts";
import { players } from "../../play/player.ts";
import { Sound } from "../../rules/sounds.ts";
import { clearTally, isHurried, share, Stage, tally } from "../tally.ts";

/** A scene's first second ignores the buttons that ended the last. */
export const WAITING_TICS: number = 30;
const STEP = 2;
const AT_ONCE = 0x1000000;

export function startPsxTally(): void {
  clearTally(0);
  loopCdTrack(cdTrackOf(CdRole.Intermission));
}

/** True when it is over. One press ends the count, and the next moves on. */
export function runPsxTally(): boolean {
  tally.tics++;
  const hurried = isHurried();
  if (tally.tics <= WAITING_TICS) return false;
  if (tally.stage !== Stage.Counting) {
    if (hurried) playSound(Sound.Barexp, null);
    return hurried;
  }
  if (!hurried && (tally.tics & 1) !== 0) return false;
  if (!count(hurried ? AT_ONCE : STEP) || hurried) {
    tally.stage = Stage.Leaving;
    playSound(Sound.Barexp, null);
  } else if ((tally.tics & 3) === 0) playSound(Sound.Pistol, null);
  return false;
}

/** Whether any figure moved. */
function count(step: number): boolean {
  let moved = 0;
  for (const player of players) {
    if (!player.present) continue;
    if (terms.deathmatch !== Deathmatch.Off) moved |= approach(tally.frags, player.index, player.score(), step);
    else {
      moved |= approach(tally.kills, player.index, percentage(player.kills, level.killTotal), step);
      moved |= approach(tally.items, player.index, percentage(player.items, level.itemTotal), step);
      moved |= approach(tally.secrets, player.index, percentage(player.secrets, level.secretTotal), step);
    }
  }
  return moved !== 0;
}

/** Of nothing, a player has found all. */
function percentage(found: number, total: number): number {
  return total === 0 ? 100 : share(found, total);
}

function approach(figures: Int32Array, at: number, goal: number, step: number): number {
  const change = clamp((goal - figures[at]) | 0, -step, step);
  figures[at] = (figures[at] + change) | 0;
  return change;
}

export function announcesNextMap(): boolean {
  if (!hasMap(1, tally.nextMap) || terms.map === disc.regularMaps) return false;
  const cluster = clusterOf(terms.map);
  return cluster === null || !cluster.hidesNextMap || cluster === clusterOf(tally.nextMap);
}
