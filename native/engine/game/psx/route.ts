// What follows a PlayStation level: its tally, perhaps a finale, and then the next map or the title.
import { clusterOf, disc, discMap } from "../../data/disc.ts";
import { Deathmatch, level, terms } from "../../play/level.ts";
import { Phase, session } from "../session.ts";
import { tally } from "../tally.ts";
import { startPsxFinale } from "./finale.ts";
import { startPsxTally } from "./tally.ts";

export function finishPsxLevel(): void {
  tally.nextMap = level.nextMap;
  session.phase = Phase.Tally;
  startPsxTally();
  if (discMap(terms.map).noIntermission) leavePsxTally();
}

function endsGame(): boolean {
  return terms.map === disc.regularMaps || tally.nextMap > disc.maps.length;
}

/** Whether the next map is in another cluster, or there is none. A deathmatch has no story. */
function endsCluster(): boolean {
  if (terms.deathmatch !== Deathmatch.Off) return false;
  return endsGame() || discMap(terms.map).cluster !== discMap(tally.nextMap).cluster;
}

export function leavePsxTally(): void {
  const cluster = clusterOf(terms.map);
  if (cluster !== null && !cluster.skipsFinale && endsCluster()) {
    session.announceChange();
    session.phase = Phase.Finale;
    startPsxFinale();
  } else session.movingOn = true;
}

function episodeOf(map: number): number {
  let episode = 0;
  while (episode + 1 < disc.episodes.length && map >= disc.episodes[episode + 1].firstMap) episode++;
  return episode;
}

/** Each episode is a game of its own. */
export function psxGameGoesOn(): boolean {
  return !endsGame() && !(endsCluster() && episodeOf(terms.map) !== episodeOf(tally.nextMap));
}
