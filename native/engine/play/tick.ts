// One tic of the world.
import { Flag } from "../rules/kind.ts";
import { states } from "../rules/states.ts";
import { setState } from "./animation.ts";
import { Behaviour, type Effect, effects, tidyEffects } from "./effect.ts";
import { level, Skill, terms } from "./level.ts";
import { moveAcross, moveUpOrDown } from "./motion.ts";
import { players } from "./player.ts";
import { takeTurn } from "./player_turn.ts";
import { tidyPool } from "./pool.ts";
import { respawnItem, waitToRespawn } from "./respawning.ts";
import { runCeiling } from "./specials/ceilings.ts";
import { runDoor } from "./specials/doors.ts";
import { runFloor } from "./specials/floors.ts";
import { runLift } from "./specials/lifts.ts";
import { runBlink, runFlicker, runGlow, runStrobe } from "./specials/lights.ts";
import { runSwitches } from "./specials/switches.ts";
import { type Thing, things } from "./thing.ts";

export function runWorld(): void {
  for (const thing of things) thing.settle();
  for (const player of players) player.settle();
  for (const player of players) if (player.present) takeTurn(player);
  runOldestFirst();
  runSwitches(1);
  respawnItem();
  tidyPool();
  tidyEffects();
  level.time = (level.time + 1) | 0;
}

/** Both lists grow meanwhile, and what is added has its turn in this same tic. */
function runOldestFirst(): void {
  let next = 0;
  for (let i = 0; i < things.length || next < effects.length;) {
    if (next < effects.length && (i === things.length || effects[next].serial < things[i].serial)) {
      runEffect(effects[next++]);
    } else runThing(things[i++]);
  }
}

function runThing(thing: Thing): void {
  if (thing.isActive() && (thing.momentumX !== 0 || thing.momentumY !== 0 || thing.is(Flag.Charging))) {
    moveAcross(thing);
  }
  if (thing.isActive() && (thing.z !== thing.floorZ || thing.momentumZ !== 0)) moveUpOrDown(thing);
  if (!thing.isActive()) return;
  if (thing.tics !== -1) {
    if (--thing.tics === 0) setState(thing, states.next[thing.state]);
  } else if (thing.is(Flag.CountsAsKill) && (terms.respawnMonsters || terms.skill === Skill.Nightmare)) {
    waitToRespawn(thing);
  }
}

export function runEffect(effect: Effect): void {
  if (effect.stopped) return;
  switch (effect.behaviour) {
    case Behaviour.Door:
      return runDoor(effect);
    case Behaviour.Lift:
      return runLift(effect);
    case Behaviour.Floor:
      return runFloor(effect);
    case Behaviour.Ceiling:
      return runCeiling(effect);
    case Behaviour.Flicker:
      return runFlicker(effect);
    case Behaviour.Blink:
      return runBlink(effect);
    case Behaviour.Strobe:
      return runStrobe(effect);
    case Behaviour.Glow:
      return runGlow(effect);
  }
}
