// One machine of a wireless game. support.ts bundles this, so that each machine has an engine of its own.
export { dice } from "../../../../native/engine/core/random.ts";
export { session } from "../../../../native/engine/game/session.ts";
export { traceLine } from "../../../../native/engine/game/trace.ts";
export { Health, link, linkHealth } from "../../../../native/engine/net/link.ts";
export { radio } from "../../../../native/engine/net/radio.ts";
export { hurt } from "../../../../native/engine/play/damage.ts";
export { level, terms } from "../../../../native/engine/play/level.ts";
export { players } from "../../../../native/engine/play/player.ts";
export { menu } from "../../../../native/engine/ui/menu/state.ts";
export { bootEngine, engine } from "../../../support/engine.ts";
export { search } from "./peer.ts";
