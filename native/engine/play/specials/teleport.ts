import { playSound } from "../../audio/effects.ts";
import { cosine, sine } from "../../core/angles.ts";
import type { Fixed } from "../../core/fixed.ts";
import { isPsx } from "../../data/disc.ts";
import { figures } from "../../rules/figures.ts";
import { Flag, Kind } from "../../rules/kind.ts";
import { Sound } from "../../rules/sounds.ts";
import { teleportsToFloor } from "../../rules/versions.ts";
import { forceMove } from "../collision.ts";
import { spawn } from "../pool.ts";
import { tryArriving } from "../psx/contact.ts";
import { type Thing, things } from "../thing.ts";

/** How far in front of the arrival its fog stands, in map units. */
export const FOG_DISTANCE: number = 20;

export function spawnFog(x: Fixed, y: Fixed, z: Fixed): void {
  playSound(Sound.Telept, spawn(Kind.TeleportFog, x, y, z));
}

/** The oldest exit in the first tagged sector that has one. */
function findExit(tag: number): Thing | null {
  let exit: Thing | null = null;
  for (const thing of things) {
    if (thing.kind !== Kind.TeleportExit || thing.sector.tag !== tag || !thing.isActive()) continue;
    if (exit === null || thing.sector.index < exit.sector.index) exit = thing;
  }
  return exit;
}

export function teleport(thing: Thing, tag: number): void {
  const exit = thing.is(Flag.Missile) ? null : findExit(tag);
  const fromX = thing.x;
  const fromY = thing.y;
  const fromZ = thing.z;
  if (exit === null || !(isPsx() ? tryArriving(thing, exit.x, exit.y) : forceMove(thing, exit.x, exit.y))) return;
  if (teleportsToFloor()) thing.z = thing.floorZ;
  spawnFog(fromX, fromY, fromZ);
  spawnFog((exit.x + FOG_DISTANCE * cosine(exit.angle)) | 0, (exit.y + FOG_DISTANCE * sine(exit.angle)) | 0, thing.z);
  thing.angle = exit.angle;
  thing.halt();
  thing.settle();
  const player = thing.player;
  if (player === null) return;
  thing.reactionTime = figures().daze;
  if (player.thing !== thing) return;
  player.viewZ = (thing.z + player.eyeHeight) | 0;
  player.lastViewZ = player.viewZ;
}
