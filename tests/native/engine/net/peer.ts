// The engine as peer.c drives it.
import { level } from "../../../../native/engine/play/level.ts";
import { startAt } from "../../../../native/engine/ui/menu/commands.ts";
import { menu } from "../../../../native/engine/ui/menu/state.ts";

export { traceLine } from "../../../../native/engine/game/trace.ts";
export { advance, boot, Control, FULL_TRAVEL, setControl } from "../../../../native/engine/main.ts";

/** As the last row of the Two Players menus does. */
export function search(skill: number, map: number, deathmatch: number): void {
  menu.playerCount = 2;
  menu.deathmatch = deathmatch;
  startAt(skill, 1, map);
}

export function gameTic(): number {
  return level.gameTic;
}
