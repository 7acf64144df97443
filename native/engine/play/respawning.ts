// Things that come back: monsters in a nightmare, and items in deathmatch 2.0.
import { playSound } from "../audio/effects.ts";
import { dice } from "../core/random.ts";
import { NO_SPOT, spots } from "../data/spots.ts";
import { figures } from "../rules/figures.ts";
import { Flag, Kind } from "../rules/kind.ts";
import { Sound } from "../rules/sounds.ts";
import type { Archive } from "../save/archive.ts";
import { fits } from "./collision.ts";
import { Deathmatch, level, terms, TICS_PER_SECOND } from "./level.ts";
import { ON_FLOOR, remove, spawn } from "./pool.ts";
import { kindNumbered, NO_KIND, spawnAtSpot } from "./populate.ts";
import { spawnFog } from "./specials/teleport.ts";
import type { Thing } from "./thing.ts";

const MONSTER_DELAY = 12 * TICS_PER_SECOND;
const ITEM_SECONDS = 30;
/** When it is full, the item that has waited longest is lost. */
const QUEUE_SIZE = 128;

/** For each tic that a corpse lies still. */
export function waitToRespawn(corpse: Thing): void {
  if (++corpse.steps < MONSTER_DELAY || (level.time & 31) !== 0 || dice.roll() > 4) return;
  const x = spots.x(corpse.spot);
  const y = spots.y(corpse.spot);
  if (!fits(corpse, x, y)) return;
  spawnFog(corpse.x, corpse.y, corpse.sector.floor);
  spawnFog(x, y, ON_FLOOR);
  const monster = spawnAtSpot(corpse.kind, corpse.spot);
  monster.reactionTime = figures().daze;
  remove(corpse);
}

const queuedSpots = new Int32Array(QUEUE_SIZE);
const queuedAt = new Int32Array(QUEUE_SIZE);
let first = 0;
let waiting = 0;

export function emptyItemQueue(): void {
  first = 0;
  waiting = 0;
}

function dequeue(): void {
  first = (first + 1) % QUEUE_SIZE;
  waiting--;
}

export function noteRemoval(thing: Thing): void {
  if (terms.deathmatch !== Deathmatch.Respawning || !thing.is(Flag.Pickup) || thing.is(Flag.Dropped)) return;
  if (thing.kind === Kind.Invulnerability || thing.kind === Kind.Invisibility) return;
  const last = (first + waiting++) % QUEUE_SIZE;
  queuedSpots[last] = thing.spot;
  queuedAt[last] = level.time;
  if (waiting === QUEUE_SIZE) dequeue();
}

/** One a tic at most. */
export function respawnItem(): void {
  if (waiting === 0 || ((level.time - queuedAt[first]) | 0) < ITEM_SECONDS * figures().second) return;
  const spot = queuedSpots[first];
  const kind = kindNumbered(spots.number(spot));
  dequeue();
  if (kind === NO_KIND) return;
  playSound(Sound.Itmbk, spawn(Kind.ItemFog, spots.x(spot), spots.y(spot), ON_FLOOR));
  spawnAtSpot(kind, spot);
}

export function describeItemQueue(archive: Archive): void {
  first = archive.index(first, QUEUE_SIZE);
  waiting = archive.index(waiting, QUEUE_SIZE);
  for (let i = 0; i < waiting; i++) {
    const at = (first + i) % QUEUE_SIZE;
    queuedSpots[at] = archive.range(queuedSpots[at], NO_SPOT, spots.count - 1);
    queuedAt[at] = archive.int(queuedAt[at]);
  }
}
