// One frame of the PlayStation's game. The world takes a tick if its time has come, and the players always move.
import { vblanksPerTick } from "../../data/disc.ts";
import { NO_STATE, states } from "../../rules/states.ts";
import { THING_ACTIONS } from "../actions.ts";
import { stopCharging } from "../collision.ts";
import { effects, tidyEffects } from "../effect.ts";
import { Exit, level } from "../level.ts";
import { detonate } from "../missiles.ts";
import { players } from "../player.ts";
import { remove, tidyPool } from "../pool.ts";
import { respawnItem } from "../respawning.ts";
import { runSwitches } from "../specials/switches.ts";
import { Deferred, type Thing, things } from "../thing.ts";
import { runEffect } from "../tick.ts";
import { meet } from "./contact.ts";
import { coast, riseOrFall } from "./motion.ts";
import { takePsxTurn } from "./player_turn.ts";
import { refreshSight } from "./sight.ts";

/** A level's first frame takes no time. */
export function runPsxFrame(length: number): void {
  const vblanks = level.begun ? length : 0;
  level.begun = true;
  level.vblanks = (level.vblanks + vblanks) | 0;
  level.ticked = ((level.vblanks / vblanksPerTick()) | 0) > level.time;
  for (const thing of things) if (level.ticked || thing.player !== null) thing.settle();
  for (const player of players) player.settle();
  if (level.ticked) runTick(vblanks);
  for (const player of players) if (player.present) takePsxTurn(player, vblanks);
  tidyPool();
  tidyEffects();
}

function runTick(vblanks: number): void {
  level.time++;
  if (level.exitIn > 0 && --level.exitIn === 0) level.exit = Exit.Normal;
  for (let i = 0; i < effects.length; i++) runEffect(effects[i]);
  refreshSight();
  for (const thing of things) if (thing.player === null && thing.isActive()) advance(thing);
  for (let i = 0; i < things.length; i++) if (things[i].deferred !== Deferred.Nothing) act(things[i]);
  runSwitches(vblanks);
  respawnItem();
}

function advance(thing: Thing): void {
  if (thing.momentumX !== 0 || thing.momentumY !== 0) coast(thing);
  if (thing.deferred === Deferred.Nothing && (thing.momentumZ !== 0 || thing.z !== thing.floorZ)) riseOrFall(thing);
  if (thing.deferred !== Deferred.Nothing || thing.tics === -1 || --thing.tics > 0) return;
  const next = states.next[thing.state];
  thing.deferred = next === NO_STATE ? Deferred.Vanish : Deferred.Action;
  if (next === NO_STATE) return;
  thing.state = next;
  thing.tics = states.tics[next];
}

function act(thing: Thing): void {
  const deferred = thing.deferred;
  const struck = thing.struck;
  thing.deferred = Deferred.Nothing;
  thing.struck = null;
  if (!thing.isActive()) return;
  if (deferred === Deferred.Vanish) remove(thing);
  else if (deferred === Deferred.Action) {
    const action = THING_ACTIONS[states.action[thing.state]];
    if (action !== null) action(thing);
  } else {
    if (struck !== null) meet(thing, struck);
    if (deferred === Deferred.Detonate) detonate(thing);
    else if (struck === null) stopCharging(thing);
  }
}
