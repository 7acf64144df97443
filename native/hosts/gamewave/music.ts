// Each song is a movie of a black screen, which lies under the game.
import { song } from "../../engine/audio/music.ts";
import { NO_LUMP } from "../../engine/data/wad.ts";
import { isOn, Option } from "../../engine/settings/options.ts";
import { movie } from "./console.ts";
import { moviePath } from "./disc.ts";

enum Stop {
  Now,
  Pause,
}
const FINISHED = 0;

let serial: number = 0;
/** Whether the song has a movie, which has been started. */
let isStarted: boolean = false;
let isHalted: boolean = false;

export function stopMusic(): void {
  if (isStarted) movie.Stop(Stop.Now);
  isStarted = false;
  isHalted = false;
  serial = 0;
}

/** A movie has no volume, so the option can only turn it off. */
export function followSong(): void {
  const halts = song.paused || !isOn(Option.MusicVolume);
  if (song.serial !== serial) {
    stopMusic();
    if (halts) return;
    serial = song.serial;
    start();
  } else if (isStarted && halts !== isHalted) {
    isHalted = halts;
    if (halts) movie.Stop(Stop.Pause);
    else resume();
  }
}

function start(): void {
  isStarted = song.lump !== NO_LUMP && movie.Load(moviePath(song.lump)) === 0;
  if (!isStarted) return;
  movie.SetLoop(song.looping ? 1 : 0);
  movie.Play();
}

function resume(): void {
  movie.Resume();
  // One emulator takes a pause for a stop.
  if (song.looping && movie.GetState() === FINISHED) start();
}
