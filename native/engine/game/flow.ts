// Starts games, and takes one from level to tally to story to the next level.
import { stopAllSounds } from "../audio/effects.ts";
import { pauseMusic } from "../audio/music.ts";
import { dice } from "../core/random.ts";
import { WIRELESS } from "../core/target.ts";
import { isPsx } from "../data/disc.ts";
import { hasMap, isSequel } from "../data/game.ts";
import { exchangeTurns } from "../net/link.ts";
import { playTurns } from "../net/lockstep.ts";
import { PAUSE_REQUEST } from "../play/command.ts";
import { type Deathmatch, Exit, level, type Skill, terms } from "../play/level.ts";
import { brain } from "../play/monsters/brain.ts";
import { players, Vitality } from "../play/player.ts";
import { runPsxFrame } from "../play/psx/frame.ts";
import { admit, leaveLevel } from "../play/starts.ts";
import { runWorld } from "../play/tick.ts";
import { blankArchive } from "../save/archive.ts";
import { frameVblanks } from "./clock.ts";
import { readLocalCommands } from "./commands.ts";
import { demo, demoHasEnded, playCommands, recordCommands, stopDemo, storeRecording } from "./demo.ts";
import { runFinale, startFinale, storyAfter } from "./finale.ts";
import { endsEpisode, enterLevel, leftSecretLevel, mapAfter } from "./levels.ts";
import { runPsxFinale } from "./psx/finale.ts";
import { finishPsxLevel, leavePsxTally, psxGameGoesOn } from "./psx/route.ts";
import { runPsxTally } from "./psx/tally.ts";
import { Phase, session } from "./session.ts";
import { runTally, startTally, tally } from "./tally.ts";
import { nextAttraction, runTitle, startTitle } from "./title.ts";

/** Starts a game on the terms as they stand. Nothing is left over from an earlier one, so that demos keep in step. */
export function beginGame(): void {
  dice.position = 0;
  level.gameTic = 0;
  level.punched = false;
  brain.oddCube = false;
  tally.nextMap = 1;
  for (const player of players) {
    player.describe(blankArchive());
    player.vitality = Vitality.Reborn;
  }
  pauseMusic(false);
  enterLevel();
}

export function startGame(
  skill: Skill,
  episode: number,
  map: number,
  playerCount: number,
  deathmatch: Deathmatch,
  noMonsters: boolean = false,
): void {
  session.announceChange();
  stopDemo();
  terms.choose(skill, episode, map, playerCount, deathmatch);
  terms.noMonsters = noMonsters;
  session.localPlayers = Math.min(playerCount, 2);
  session.viewPlayer = 0;
  beginGame();
}

/** Starts afresh in another level, if there is one. */
export function warpTo(episode: number, map: number): void {
  if (episode < 1 || map < 1 || !hasMap(episode, map)) return;
  session.announceChange();
  stopDemo();
  terms.episode = isSequel() ? 1 : episode;
  terms.map = map;
  beginGame();
}

export function endGame(): void {
  session.announceChange();
  startTitle();
}

export function isUserGame(): boolean {
  return session.phase !== Phase.Title && !demo.playing;
}

export function runGameTic(): void {
  if (demo.playing && demoHasEnded()) {
    session.announceChange();
    nextAttraction();
  }
  if (session.phase === Phase.Title) {
    runTitle();
    return;
  }
  if (WIRELESS && session.linked) session.stalled = !exchangeTurns();
  if (isHeldUp()) return;
  changeScene();
  if (!isOnStage()) return;
  takeCommands();
  if (isPsx()) runPsxScene();
  else runScene();
  level.gameTic = (level.gameTic + 1) | 0;
}

function runScene(): void {
  if (session.phase === Phase.Tally) {
    if (runTally()) leaveTally();
  } else if (session.phase === Phase.Finale) session.movingOn = runFinale();
  else if (!session.paused) runWorld();
}

function runPsxScene(): void {
  if (session.movingOn) return;
  if (session.phase === Phase.Tally) {
    if (runPsxTally()) leavePsxTally();
  } else if (session.phase === Phase.Finale) session.movingOn = runPsxFinale();
  else if (!session.paused) runPsxFrame(frameVblanks());
}

function isHeldUp(): boolean {
  return session.linked ? session.stalled : session.menuOpen && !demo.playing && session.phase === Phase.Level;
}

function isOnStage(): boolean {
  return session.phase !== Phase.Title && !(demo.playing && demoHasEnded());
}

/** Whether the world moves between one frame and the next. */
export function isWorldRunning(): boolean {
  return session.phase === Phase.Level && !session.paused && !isHeldUp();
}

/** Acts on what the last tic asked for. */
function changeScene(): void {
  for (const player of players) {
    if (!player.present || player.vitality !== Vitality.Reborn) continue;
    if (terms.isNetGame()) admit(player);
    else {
      session.announceChange();
      enterLevel();
    }
  }
  if (session.phase === Phase.Level && level.exit !== Exit.None) finishLevel();
  else if (session.movingOn) {
    session.announceChange();
    session.movingOn = false;
    if (hasMap(terms.episode, tally.nextMap) && (!isPsx() || psxGameGoesOn())) {
      terms.map = tally.nextMap;
      enterLevel();
    } else startTitle();
  }
}

function takeCommands(): void {
  if (demo.playing) playCommands();
  else if (WIRELESS && session.linked) playTurns();
  else readLocalCommands();
  if (demo.recording) recordCommands();
  for (const player of players) {
    if (!player.present || (player.command.buttons & (PAUSE_REQUEST | 2)) !== PAUSE_REQUEST) continue;
    session.paused = !session.paused;
    pauseMusic(session.paused);
  }
}

function finishLevel(): void {
  session.announceChange();
  storeRecording();
  for (const player of players) {
    if (player.present) leaveLevel(player);
    if (leftSecretLevel()) player.foundSecretLevel = true;
  }
  if (isPsx()) return finishPsxLevel();
  if (endsEpisode()) {
    stopAllSounds();
    session.phase = Phase.Finale;
    startFinale();
    return;
  }
  tally.nextMap = mapAfter(level.exit === Exit.Secret, tally.nextMap);
  session.phase = Phase.Tally;
  startTally();
}

function leaveTally(): void {
  if (isSequel() && storyAfter(terms.map, level.exit === Exit.Secret) !== 0) {
    session.announceChange();
    session.phase = Phase.Finale;
    startFinale();
  } else session.movingOn = true;
}
