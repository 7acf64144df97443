import { hasMap, identifyGame, mapName } from "../../native/engine/data/game.ts";
import { disc } from "../../native/engine/data/disc.ts";
import { loadTextures } from "../../native/engine/data/textures.ts";
import { findLump } from "../../native/engine/data/wad.ts";
import { loadMap } from "../../native/engine/play/setup.ts";

export function checkGame(): string[] {
  identifyGame();
  loadTextures();
  for (let map = 1; map <= disc.maps.length; map++) if (hasMap(1, map)) loadMap(findLump(mapName(1, map)));
  return [];
}
