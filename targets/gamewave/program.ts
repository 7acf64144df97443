import { GAME_WAVE, translateToLua } from "../../native/compiler/steps.ts";
import type { Ref } from "../../pipeline/step.ts";

/** game.zbc: the engine and its host as bytecode, the same for every edition. */
export function gameProgram(): Ref {
  const constants = { ...GAME_WAVE.constants, gameWave: true };
  return translateToLua({ ...GAME_WAVE, entry: "hosts/gamewave/main.ts", constants });
}
