// One machine of a wireless game. support.ts bundles this, so that each machine has an engine of its own.
import { startAt } from "../../../../native/engine/ui/menu/commands.ts";
import { menu } from "../../../../native/engine/ui/menu/state.ts";

export { menu };
export { dice } from "../../../../native/engine/core/random.ts";
export { session } from "../../../../native/engine/game/session.ts";
export { traceLine } from "../../../../native/engine/game/trace.ts";
export { Health, link, linkHealth } from "../../../../native/engine/net/link.ts";
export { radio } from "../../../../native/engine/net/radio.ts";
export { hurt } from "../../../../native/engine/play/damage.ts";
export { level, terms } from "../../../../native/engine/play/level.ts";
export { players } from "../../../../native/engine/play/player.ts";
export { bootEngine, engine } from "../../../support/engine.ts";

/** As the last row of the Two Players menus does. */
export function search(skill: number, map: number, deathmatch: number) {
  Object.assign(menu, { playerCount: 2, deathmatch });
  startAt(skill, 1, map);
}
