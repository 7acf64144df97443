// While nobody plays, title pages and the game's own demos take turns.
import { stopAllSounds } from "../audio/effects.ts";
import { pauseMusic, playMusic } from "../audio/music.ts";
import { isPsx } from "../data/disc.ts";
import { content, Game, isSequel } from "../data/game.ts";
import { TICS_PER_SECOND } from "../play/level.ts";
import type { Archive } from "../save/archive.ts";
import { openDemo, stopDemo } from "./demo.ts";
import { beginGame } from "./flow.ts";
import { attraction, nextPsxAttraction, runPsxTitle, showMenuScene } from "./psx/title.ts";
import { Phase, session } from "./session.ts";

/** Pages stand at the even steps, and demos at the odd ones. */
const STEPS = 8;
const PAGE_TICS = 200;

let step = 0;
let ticsLeft = 0;

export function startTitle(): void {
  if (isPsx()) {
    showMenuScene();
    return;
  }
  step = STEPS - 1;
  nextAttraction();
}

export function runTitle(): void {
  if (isPsx()) runPsxTitle();
  if (isPsx() || --ticsLeft > 0) return;
  session.announceChange();
  nextAttraction();
}

/** A demo that is missing, or of another version, is passed over. */
export function nextAttraction(): void {
  if (isPsx()) {
    nextPsxAttraction();
    return;
  }
  stopDemo();
  step = (step + 1) % STEPS;
  if ((step & 1) !== 0) {
    if (openDemo(`DEMO${(step + 1) >> 1}`) === "") {
      beginGame();
      return;
    }
    step = (step + 1) % STEPS;
  }
  showPage(step === 0 || (step === 4 && isSequel()));
}

function showPage(isTitle: boolean): void {
  const sellsTheRest = step === 4 && content.game < Game.Ultimate;
  session.phase = Phase.Title;
  session.paused = false;
  session.titlePage = isTitle ? "TITLEPIC" : sellsTheRest ? "HELP2" : "CREDIT";
  // The title stays up for as long as its tune.
  ticsLeft = !isTitle ? PAGE_TICS : isSequel() ? 11 * TICS_PER_SECOND : 170;
  stopAllSounds();
  pauseMusic(false);
  if (isTitle) playMusic(isSequel() ? "D_DM2TTL" : "D_INTRO", false);
}

export function describeTitle(archive: Archive): void {
  if (isPsx()) attraction.describe(archive);
  step = archive.index(step, STEPS);
  ticsLeft = archive.index(ticsLeft, 1000);
}
