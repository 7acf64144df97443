// Checks every map at build time, so that a surprise is a message on the PC and not a failure in play.
import { checkMapFeatures, checkMapNames, isPlayable, mapLumps } from "../../native/engine/data/map_checks.ts";
import { loadTextures } from "../../native/engine/data/textures.ts";
import { loadMap } from "../../native/engine/play/setup.ts";

/** The game must have been identified. */
export function checkMaps(): void {
  loadTextures();
  checkMapNames();
  for (const map of mapLumps().filter(isPlayable)) {
    checkMapFeatures(map);
    loadMap(map);
  }
}
