// Where things are on a disc. The build writes what the host reads, so both take the names from here.

export const DATA_FOLDER: string = "/data";
export const FONT_FOLDER: string = "/data/fonts";
export const SOUND_FOLDER: string = "/data/sounds";

/** Says how the disc was made. Its fields lie at the offsets below. */
export const HOST_FILE: string = "host.dat";
export enum HostField {
  Pace = 0,
  VolumeLevels = 1,
  /** These two end at a zero byte. */
  OsdMode = 2,
  SaveName = 8,
  /** 256 bytes each: see render/glyphs.ts. */
  Codes = 28,
  Indices = 284,
  End = 540,
}

export enum Pace {
  RealTime,
  /** Every tic is drawn, as fast as may be, and the rate is shown at the end. */
  Timed,
  /** Only the last tic is drawn. */
  Traced,
}

export const PALETTE_COUNT: number = 14;
/** A glyph is one of Doom's pixels, or two side by side if it is wide. */
export const GLYPH_SIZE: number = 2;
export const SOUND_RATE: number = 44100;
/** A longer effect is cut short, because each is held whole in memory. */
export const LONGEST_SOUND_SECONDS: number = 6;
export const FULL_VOLUME: number = 1 << 15;

export function wadName(file: number): string {
  return file === 0 ? "game.wad" : `addon${file}.wad`;
}

/** Without .dat or .zbm. */
export function fontName(palette: number, gamma: number, isWide: boolean): string {
  return `${isWide ? "w" : "p"}${palette}_${gamma}`;
}

export function soundName(lump: number, level: number): string {
  return `${lump}_${level}.zwf`;
}

export function moviePath(lump: number): string {
  return `/data/music/${lump}.mpg`;
}

/** Level 0 is silence. They lie closer at the quiet end, where the ear tells them apart. */
export function volumeOfLevel(level: number, levels: number): number {
  return (FULL_VOLUME * level * level / (levels * levels)) | 0;
}
