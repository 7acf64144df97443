// Where the releases of version 1.9 play differently.
import { content, Game } from "../data/game.ts";

/** Before The Ultimate Doom, a lost soul's fall was stopped just before it would have been reversed. */
export function soulsBounceOffFloors(): boolean {
  return content.game === Game.Ultimate || isFinalDoom();
}

/** Final Doom leaves a thing at the height from which it teleported. */
export function teleportsToFloor(): boolean {
  return !isFinalDoom();
}

/** Before The Ultimate Doom, any boss could end an eighth level. */
export function eachEpisodeHasItsBoss(): boolean {
  return content.game === Game.Ultimate;
}

export function hasCellWeapons(): boolean {
  return content.game !== Game.Shareware;
}

function isFinalDoom(): boolean {
  return content.game === Game.Tnt || content.game === Game.Plutonia;
}
