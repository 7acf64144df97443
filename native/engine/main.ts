// What a host calls. What the engine calls in return is in core/host.ts.
import { mixAudio, resetAudio, tickAudio } from "./audio/audio.ts";
import { UNIT } from "./core/fixed.ts";
import { cosmeticDice } from "./core/random.ts";
import { type Pixels, WIRELESS } from "./core/target.ts";
import { isPsx } from "./data/disc.ts";
import { identifyGame } from "./data/game.ts";
import { loadTextures } from "./data/textures.ts";
import { NO_LUMP, openWads } from "./data/wad.ts";
import { resetClock, ticFraction, ticsDue, worldFraction } from "./game/clock.ts";
import { lookAhead, resetCommands } from "./game/commands.ts";
import { demo, storeRecording } from "./game/demo.ts";
import { isWorldRunning, runGameTic } from "./game/flow.ts";
import { session } from "./game/session.ts";
import { startAsLaunched } from "./game/start.ts";
import { followDemo } from "./game/trace.ts";
import { endInputTic, noteTakenPresses, repeatPresses, resetInput } from "./input/input.ts";
import { closeLink, serviceLink } from "./net/link.ts";
import { loadRules } from "./patch/dehacked.ts";
import { level } from "./play/level.ts";
import { pairSwitchTextures } from "./play/specials/switches.ts";
import { tickFire } from "./render/psx/sky.ts";
import { resetRenderer } from "./render/renderer.ts";
import { resizeScreen, screen } from "./render/screen.ts";
import { chooseListeners } from "./save/snapshot.ts";
import { loadSettings } from "./settings/files.ts";
import { launch } from "./settings/launch.ts";
import { isOn, Option } from "./settings/options.ts";
import { drawUi, handlePresses, isWiping, resetUi, tickUi, uiSettings } from "./ui/ui.ts";

export { Control, FULL_TRAVEL } from "./input/controls.ts";
export { setControl } from "./input/input.ts";
export { paletteColour } from "./render/palette.ts";
export { screenAspect } from "./render/screen.ts";
export { loadSnapshot, saveSnapshot, snapshotLimit } from "./save/snapshot.ts";

/** After a stall, such as a level's loading, the game carries on from where it was rather than catching up. */
const MOST_TICS_AT_ONCE = 4;

/** Starts everything afresh from the host's files. */
export function boot(): void {
  if (WIRELESS) closeLink();
  demo.recording = false;
  level.lump = NO_LUMP;
  cosmeticDice.position = 0;
  session.reset();
  resetClock();
  resetInput();
  resetCommands();
  openWads();
  identifyGame();
  loadTextures();
  pairSwitchTextures();
  loadRules();
  loadSettings();
  resetAudio();
  resetRenderer();
  resetUi();
  uiSettings.wipes = false;
  startAsLaunched();
  chooseListeners();
  uiSettings.wipes = launch.traceEvery === 0;
}

/** The size of the frames that `draw` fills. */
export function resize(width: number, height: number): void {
  resizeScreen(width, height);
}

/** Tells the game that amount / perSecond seconds have passed. */
export function advance(amount: number, perSecond: number): void {
  if (WIRELESS) serviceLink();
  const due = ticsDue(amount, perSecond);
  const tics = launch.traceEvery > 0 ? due : Math.min(due, MOST_TICS_AT_ONCE);
  for (let tic = 0; tic < tics && !session.quit; tic++) runTic();
  const smooth = isOn(Option.SmoothMotion) && launch.traceEvery === 0 && isWorldRunning() && !isWiping();
  session.fraction = smooth ? worldFraction() : UNIT;
  session.playerFraction = smooth ? ticFraction() : UNIT;
  lookAhead(isWorldRunning() && !isWiping());
}

function runTic(): void {
  repeatPresses(session.menuOpen);
  handlePresses();
  noteTakenPresses();
  if (!isWiping()) {
    runGameTic();
    if (launch.demo !== "" && demo.name === launch.demo) followDemo();
  }
  endInputTic();
  chooseListeners();
  if (isPsx()) tickFire();
  tickUi();
  tickAudio();
  if (session.quit) storeRecording();
  if (WIRELESS && session.quit) closeLink();
}

export function draw(pixels: Pixels): void {
  screen.pixels = pixels;
  drawUi();
}

/** The next `frames` of interleaved stereo. A host that never asks plays the same game. */
export function mix(samples: Int16Array, frames: number, rate: number): void {
  mixAudio(samples, frames, rate);
}

/** The player has quit, or the launch's demo has ended. */
export function finished(): boolean {
  return session.quit;
}
