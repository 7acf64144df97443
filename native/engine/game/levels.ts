// Entering a level, and working out which one comes next.
import { stopAllSounds } from "../audio/effects.ts";
import { playLevelMusic } from "../audio/music.ts";
import { GAME_WAVE } from "../core/target.ts";
import { isSequel, mapName } from "../data/game.ts";
import { forgetCachedLumps, requireLump } from "../data/wad.ts";
import { level, terms } from "../play/level.ts";
import { players, Vitality } from "../play/player.ts";
import { buildLevel } from "../play/setup.ts";
import { cache, isCramped } from "../render/cache.ts";
import { prepareLevel } from "../render/renderer.ts";
import { noteEntry, noteLevelStart } from "../save/baseline.ts";
import { Phase, session } from "./session.ts";

const SECRET_MAP = 9;
/** By episode: the level that follows its secret one. */
const AFTER_SECRET = Uint8Array.of(4, 6, 7, 3);

/** Loads the level that the terms name, for the players as they now are. */
export function enterLevel(): void {
  for (const player of players) {
    player.present = (terms.playerMask & 1 << player.index) !== 0;
    if (player.vitality === Vitality.Dead) player.vitality = Vitality.Reborn;
    player.thing = null;
    player.attacker = null;
    player.message = "";
    player.kills = 0;
    player.items = 0;
    player.secrets = 0;
    player.frags.fill(0);
  }
  const map = requireLump(mapName(terms.episode, terms.map));
  stopAllSounds();
  if (map !== level.lump) forgetCachedLumps();
  // There is no room for pictures beside a large map's lumps.
  if (GAME_WAVE && (map !== level.lump || isCramped())) cache.clear();
  session.paused = false;
  noteEntry();
  buildLevel(map);
  noteLevelStart();
  prepareLevel();
  playLevelMusic(terms.episode, terms.map);
  session.phase = Phase.Level;
  session.movingOn = false;
  session.levelCount = (session.levelCount + 1) | 0;
}

/** `otherwise` is where a secret exit leads from a level that should not have one. */
export function mapAfter(bySecretExit: boolean, otherwise: number): number {
  const map = terms.map;
  if (isSequel()) {
    if (bySecretExit) return map === 15 ? 31 : map === 31 ? 32 : otherwise;
    return map === 31 || map === 32 ? 16 : map + 1;
  }
  if (bySecretExit) return SECRET_MAP;
  return map === SECRET_MAP && terms.episode <= 4 ? AFTER_SECRET[terms.episode - 1] : map + 1;
}

export function leftSecretLevel(): boolean {
  return !isSequel() && terms.map === SECRET_MAP;
}

export function endsEpisode(): boolean {
  return !isSequel() && terms.map === 8;
}
