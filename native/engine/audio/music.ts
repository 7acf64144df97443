// Which song is wanted. A mixer follows this; a target without one can watch it itself.
import { isPsx } from "../data/disc.ts";
import { isSequel } from "../data/game.ts";
import { findLump, type Lump, lumpCount, NO_LUMP } from "../data/wad.ts";
import { renamed } from "../rules/texts.ts";
import type { Archive } from "../save/archive.ts";
import { playMapMusic } from "./psx/cues.ts";

const SEQUEL_SONGS: readonly string[] = `RUNNIN STALKS COUNTD BETWEE DOOM THE_DA SHAWN DDTBLU IN_CIT DEAD STLKS2 THEDA2
  DOOM2 DDTBL2 RUNNI2 DEAD2 STLKS3 ROMERO SHAWN2 MESSAG COUNT2 DDTBL3 AMPIE THEDA3 ADRIAN MESSG2 ROMER2 TENSE SHAWN3
  OPENIN EVIL ULTIMA`.split(/\s+/);
/** The fourth episode has no songs of its own. */
const FOURTH_EPISODE_SONGS: readonly string[] = "E3M4 E3M2 E3M3 E1M5 E2M7 E2M4 E2M6 E2M5 E1M9".split(" ");

class Song {
  lump: Lump = NO_LUMP;
  looping: boolean = false;
  paused: boolean = false;
  /** Changes whenever a song is to start from its beginning. */
  serial: number = 0;

  reset(): void {
    this.lump = NO_LUMP;
    this.looping = false;
    this.paused = false;
    this.serial = 0;
  }

  describe(archive: Archive): void {
    this.lump = archive.range(this.lump, NO_LUMP, lumpCount() - 1);
    this.looping = archive.flag(this.looping);
    this.paused = archive.flag(this.paused);
    this.serial = archive.int(this.serial);
  }
}

export const song: Song = new Song();

/** A song that is already looping plays on. If there is no such lump, there is silence. */
export function playMusic(lumpName: string, looping: boolean): void {
  const lump = findLump(renamed(lumpName));
  song.paused = false;
  if (lump === song.lump && looping && song.looping) return;
  song.lump = lump;
  song.looping = looping;
  song.serial = (song.serial + 1) | 0;
}

export function playLevelMusic(episode: number, map: number): void {
  song.paused = false;
  if (isPsx()) playMapMusic(map);
  else playMusic(`D_${levelSong(episode, Math.max(map, 1))}`, true);
}

function levelSong(episode: number, map: number): string {
  if (isSequel()) return SEQUEL_SONGS[(map - 1) % SEQUEL_SONGS.length];
  // Freedoom and some add-ons do bring songs for the fourth episode.
  const own = `E${episode}M${map}`;
  if (episode !== 4 || findLump(`D_${own}`) !== NO_LUMP) return own;
  return FOURTH_EPISODE_SONGS[(map - 1) % FOURTH_EPISODE_SONGS.length];
}

export function pauseMusic(paused: boolean): void {
  song.paused = paused;
}
