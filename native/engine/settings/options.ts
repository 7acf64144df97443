// What a player may set. An edition gives the defaults, and the player's own choices are stored over them.
import { clamp } from "../core/fixed.ts";

// deno-fmt-ignore
export enum Option {
  ScreenSize, LowDetail, Messages, Gamma, SoundVolume, MusicVolume, MouseSensitivity, AlwaysRun, SmoothMotion,
  StereoMusic, Limiter, Occlusion, Reverb, Hrtf, SplitScreen,
  InvertY, MouseWalks,
  StatusBar, WideView, Detail, ControlScheme,
}

export interface OptionSpec {
  /** As it is written in a settings file. */
  name: string;
  lowest: number;
  highest: number;
  usual: number;
}

/** In the order of Option. */
export const OPTION_SPECS: readonly OptionSpec[] = [
  { name: "screen_size", lowest: 3, highest: 11, usual: 10 },
  { name: "low_detail", lowest: 0, highest: 1, usual: 0 },
  { name: "messages", lowest: 0, highest: 1, usual: 1 },
  { name: "gamma", lowest: 0, highest: 4, usual: 0 },
  { name: "sound_volume", lowest: 0, highest: 15, usual: 8 },
  { name: "music_volume", lowest: 0, highest: 15, usual: 8 },
  { name: "mouse_sensitivity", lowest: 0, highest: 9, usual: 5 },
  { name: "always_run", lowest: 0, highest: 1, usual: 0 },
  { name: "smooth_motion", lowest: 0, highest: 1, usual: 1 },
  { name: "stereo_music", lowest: 0, highest: 1, usual: 0 },
  { name: "limiter", lowest: 0, highest: 1, usual: 1 },
  { name: "occlusion", lowest: 0, highest: 1, usual: 0 },
  { name: "reverb", lowest: 0, highest: 1, usual: 0 },
  { name: "hrtf", lowest: 0, highest: 1, usual: 0 },
  { name: "split_screen", lowest: 0, highest: 1, usual: 1 },
  { name: "invert_y", lowest: 0, highest: 1, usual: 0 },
  { name: "mouse_walks", lowest: 0, highest: 1, usual: 0 },
  { name: "status_bar", lowest: 0, highest: 2, usual: 0 },
  { name: "wide_view", lowest: 0, highest: 1, usual: 1 },
  { name: "detail", lowest: 0, highest: 3, usual: 0 },
  { name: "control_scheme", lowest: 0, highest: 3, usual: 0 },
];

export const options: Int32Array = new Int32Array(OPTION_SPECS.length);

export function resetOptions(): void {
  for (let option = 0; option < options.length; option++) options[option] = OPTION_SPECS[option].usual;
}

export function setOption(option: Option, value: number): void {
  options[option] = clamp(value, OPTION_SPECS[option].lowest, OPTION_SPECS[option].highest);
}

export function isOn(option: Option): boolean {
  return options[option] !== 0;
}
