// Joins the actions that states name to the functions of those names.
import { ACTION_ORDER } from "../rules/states.ts";
import * as attacks from "./monsters/attacks.ts";
import * as brain from "./monsters/brain.ts";
import * as chasing from "./monsters/chasing.ts";
import * as deaths from "./monsters/deaths.ts";
import * as souls from "./monsters/souls.ts";
import * as vile from "./monsters/vile.ts";
import type { Player, WeaponSprite } from "./player.ts";
import type { Thing } from "./thing.ts";
import * as firing from "./weapons/firing.ts";
import * as handling from "./weapons/handling.ts";

export type ThingAction = (thing: Thing) => void;
export type WeaponAction = (player: Player, sprite: WeaponSprite) => void;

function tabulate<Action>(...modules: Record<string, unknown>[]): (Action | null)[] {
  return ACTION_ORDER.map((name) => (modules.find((module) => name in module)?.[name] ?? null) as Action | null);
}

// By number. An action that a patch gives to the wrong sort of state does nothing.
export const THING_ACTIONS: readonly (ThingAction | null)[] = tabulate(attacks, brain, chasing, deaths, souls, vile);
export const WEAPON_ACTIONS: readonly (WeaponAction | null)[] = tabulate(firing, handling);
