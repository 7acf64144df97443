// The constants that the compiler specialises on.
import { targetConstant } from "./intrinsics.ts";

export enum PixelFormat {
  /** Palette indices, a byte each. */
  Indexed,
  Rgb565,
  /** 0x00RRGGBB in a word. */
  Xrgb8888,
  /** 0xAABBGGRR in a word, as a browser's canvas takes it. */
  Abgr8888,
}

export const PIXEL_FORMAT: PixelFormat = targetConstant<PixelFormat>("pixelFormat", PixelFormat.Indexed);

/** The screen is stored in columns, each from the bottom up, as on a 3DS. Otherwise in rows from the top. */
export const COLUMN_ORDER: boolean = targetConstant<boolean>("columnOrder", false);

/** An array of the target's pixels. The compiler takes the type from the constructor of the same name. */
export type Pixels = Uint8Array | Uint16Array | Int32Array;
export const Pixels: new (length: number) => Pixels = [Uint8Array, Uint16Array, Int32Array, Int32Array][PIXEL_FORMAT];

/** Whether the PlayStation's rules, look and sound are compiled in. */
export const WITH_PSX: boolean = targetConstant<boolean>("playStation", true);

/** Frames are shown as text, in fonts whose glyphs are blocks of colour. */
export const GAME_WAVE: boolean = targetConstant<boolean>("gameWave", false);

/** Whether the host has a radio, over which two machines can play. */
export const WIRELESS: boolean = targetConstant<boolean>("wireless", false);

/** Two screens and a stylus, as a 3DS has. The host calls handheld/main.ts. */
export const HANDHELD: boolean = targetConstant<boolean>("handheld", false);
