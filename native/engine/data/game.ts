// Which game the data is, judged by its lumps and never by a file's name.
import { WITH_PSX } from "../core/target.ts";
import { twoDigits } from "../core/text.ts";
import { DISC_LUMP, isPsx, loadDisc } from "./disc.ts";
import { failInFile, findLump, gameHas, NO_LUMP } from "./wad.ts";

export enum Game {
  Shareware,
  Registered,
  Ultimate,
  Doom2,
  Tnt,
  Plutonia,
}

class Content {
  /** Whose rules apply. Freedoom's phases play as Ultimate Doom and Doom II. */
  game: Game = Game.Doom2;
  freedoom: boolean = false;
  /** The BFG Edition, which has other title and menu pictures. */
  bfgEdition: boolean = false;
}

export const content: Content = new Content();

export function identifyGame(): void {
  content.freedoom = gameHas("FREEDOOM");
  content.bfgEdition = gameHas("DMENUPIC");
  if (WITH_PSX) loadDisc();
  else if (gameHas(DISC_LUMP)) failInFile(0, "it is a PlayStation game", "This program plays only the PC's games.");
  content.game = isPsx() ? Game.Doom2 : gameByLumps();
}

function gameByLumps(): Game {
  if (gameHas("MAP01")) {
    // Freedoom has both Final Doom games' pictures, so that their add-ons work.
    if (content.freedoom) return Game.Doom2;
    if (gameHas("REDTNT2")) return Game.Tnt;
    return gameHas("CAMO1") ? Game.Plutonia : Game.Doom2;
  }
  // Heretic has E1M1 too, but not Doom's status bar.
  if (!gameHas("E1M1") || !gameHas("STBAR")) {
    failInFile(0, "it is not a Doom game", "Give the IWAD of Doom, Doom II, Final Doom or Freedoom.");
  }
  if (gameHas("E4M1")) return Game.Ultimate;
  return gameHas("E2M1") ? Game.Registered : Game.Shareware;
}

/** Doom II and Final Doom: one run of maps, with no episodes. */
export function isSequel(): boolean {
  return content.game >= Game.Doom2;
}

export function episodeCount(): number {
  if (content.game === Game.Ultimate) return 4;
  return content.game === Game.Registered ? 3 : 1;
}

export function mapName(episode: number, map: number): string {
  return isSequel() ? `MAP${twoDigits(map)}` : `E${episode}M${map}`;
}

export function hasMap(episode: number, map: number): boolean {
  return findLump(mapName(episode, map)) !== NO_LUMP;
}
