// The PlayStation's stories. Where a cast follows, the story scrolls away first.
import { playCdTrack } from "../../audio/psx/cues.ts";
import { Cluster, clusterOf } from "../../data/disc.ts";
import { NO_LUMP } from "../../data/wad.ts";
import { terms } from "../../play/level.ts";
import { finale, Stage } from "../finale.ts";
import { isHurried } from "../tally.ts";
import { WAITING_TICS } from "./tally.ts";

const TICS_PER_CHARACTER = 4;
/** The story's first line scrolls to this far above the screen. */
const SCROLLED_AWAY = 200;
const NO_CLUSTER = new Cluster();

export function finaleCluster(): Cluster {
  const cluster = clusterOf(terms.map);
  return cluster === null ? NO_CLUSTER : cluster;
}

function enterStage(stage: Stage): void {
  finale.stage = stage;
  finale.tics = 0;
}

export function startPsxFinale(): void {
  const cluster = finaleCluster();
  finale.text = cluster.text;
  finale.flat = NO_LUMP;
  enterStage(cluster.hasCast && cluster.text === "" ? Stage.Cast : Stage.Text);
  playCdTrack(cluster.firstTrack, cluster.secondTrack);
}

export function psxFinaleCharacters(): number {
  if (finale.stage !== Stage.Text) return finale.text.length;
  return Math.min((finale.tics / TICS_PER_CHARACTER) | 0, finale.text.length);
}

/** Of the story's first line. */
export function storyTop(): number {
  return finaleCluster().textY - (finale.stage === Stage.Picture ? finale.tics : 0);
}

/** True when it is over, which a cast never is. A press finishes the typing, and the next moves on. */
export function runPsxFinale(): boolean {
  const hurried = isHurried() && finale.tics >= WAITING_TICS;
  finale.tics++;
  if (finale.stage === Stage.Picture && storyTop() < -SCROLLED_AWAY) enterStage(Stage.Cast);
  if (finale.stage !== Stage.Text) return false;
  if (psxFinaleCharacters() < finale.text.length) {
    if (hurried) finale.tics = finale.text.length * TICS_PER_CHARACTER;
    return false;
  }
  if (!finaleCluster().hasCast) return hurried;
  enterStage(Stage.Picture);
  return false;
}
