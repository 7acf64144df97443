// The whole program of a Game Wave disc. Besides `main` and `failed`, its exports are the engine's host.
import { type Bytes, fail, textOf } from "../../engine/core/intrinsics.ts";
import { advance, boot, finished } from "../../engine/main.ts";
import { TICS_PER_SECOND } from "../../engine/play/level.ts";
import { glyphs } from "../../engine/render/glyphs.ts";
import { ask, Page } from "../../engine/ui/menu/state.ts";
import { engine, log as debugOutput, time } from "./console.ts";
import { HOST_FILE, HostField, Pace } from "./disc.ts";
import { openDisplay, showFailure, showFrame } from "./display.ts";
import { followChannels, forgetChannels, openEffects } from "./effects.ts";
import { openData, readFromDisc, spendLaunch } from "./files.ts";
import { limitGarbage } from "./memory.ts";
import { followSong, stopMusic } from "./music.ts";
import { chooseAppName } from "./records.ts";
import { openRemotes, readRemotes, waitForPress } from "./remotes.ts";
import { openSaves } from "./saves.ts";

export { fileName, fileSize, load, readFile } from "./files.ts";
export { limitGarbage };
export * from "./runs.ts";
export { storeSaved as store } from "./saves.ts";

/** On a slow machine the game slows down, rather than leaping ahead between two frames. */
const MOST_TICS_A_FRAME = 4;

let isOpen: boolean = false;
let pace: Pace = Pace.RealTime;

export function log(line: string): void {
  debugOutput.PrintLine(line);
}

function textField(bytes: Bytes, start: number): string {
  let end = start;
  while (bytes[end] !== 0) end++;
  return textOf(bytes, start, end);
}

function open(): void {
  openRemotes();
  const made = readFromDisc(HOST_FILE);
  if (made === null || made.length !== HostField.End) {
    fail(`${HOST_FILE}: it cannot be read\nClean the disc, or write it again.`);
  }
  for (let at = 0; at < glyphs.codes.length; at++) {
    glyphs.codes[at] = made[HostField.Codes + at];
    glyphs.indices[at] = made[HostField.Indices + at];
  }
  pace = made[HostField.Pace];
  if (!isOpen) {
    openData();
    openEffects(made[HostField.VolumeLevels]);
    chooseAppName(textField(made, HostField.SaveName));
    openSaves();
  }
  openDisplay(textField(made, HostField.OsdMode));
  isOpen = true;
}

/** It never returns: nobody knows what the console would do next. */
export function main(): void {
  open();
  restart();
  if (pace === Pace.Timed) timeDemo();
  else if (pace === Pace.Traced) traceDemo();
  while (true) {
    playInRealTime();
    // As retail games do. If the tray closes on the same disc, the game is at its title.
    engine.OpenTray();
    restart();
  }
}

/** `main` is called again afterwards. */
export function failed(message: string): void {
  spendLaunch();
  stopMusic();
  log(`failed ${message}`);
  showFailure(`${message}\nPress any button to start again.`);
  waitForPress();
}

function restart(): void {
  stopMusic();
  forgetChannels();
  boot();
  spendLaunch();
}

function runTic(): void {
  advance(1, TICS_PER_SECOND);
  followChannels();
  followSong();
  limitGarbage();
}

function playInRealTime(): void {
  let last = time.GetRealTime();
  // In thousandths of a tic.
  let owed = 1000;
  while (!finished()) {
    const now = time.GetRealTime();
    owed = Math.min(owed + Math.min((now - last) | 0, 1000) * TICS_PER_SECOND, MOST_TICS_A_FRAME * 1000);
    last = now;
    if (owed < 1000) {
      time.Sleep(((1000 - owed + TICS_PER_SECOND - 1) / TICS_PER_SECOND) | 0);
      continue;
    }
    readRemotes(now);
    for (; owed >= 1000; owed -= 1000) runTic();
    showFrame();
  }
}

function traceDemo(): void {
  while (!finished()) runTic();
  showFrame();
}

function timeDemo(): void {
  const start = time.GetRealTime();
  let frames = 0;
  for (; !finished(); frames++) {
    runTic();
    showFrame();
  }
  const ms = (time.GetRealTime() - start) | 0;
  const result = `${frames} frames in ${ms} ms`;
  log(`timed ${result}`);
  restart();
  ask(Page.Notice, `${result}\n${(ms / Math.max(frames, 1)) | 0} ms a frame`);
}
