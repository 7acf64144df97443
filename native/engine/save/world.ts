// The simulation's whole state, as the parts that a save is made of.
import { dice } from "../core/random.ts";
import { LAST_MAP } from "../data/disc.ts";
import { session } from "../game/session.ts";
import { tally } from "../game/tally.ts";
import { describeEffects } from "../play/effect.ts";
import { level, terms } from "../play/level.ts";
import { brain } from "../play/monsters/brain.ts";
import { players } from "../play/player.ts";
import { describePoolSize, describeThings } from "../play/pool.ts";
import { describeItemQueue } from "../play/respawning.ts";
import { sectors } from "../play/sector.ts";
import { describeLines } from "../play/specials/switches.ts";
import { admit, bodies } from "../play/starts.ts";
import { describeThingList, thingSlots } from "../play/thing.ts";
import type { Archive } from "./archive.ts";

/** What passes from one level to the next. */
function describeProgress(archive: Archive): void {
  dice.position = archive.index(dice.position, 256);
  level.gameTic = archive.int(level.gameTic);
  level.punched = archive.flag(level.punched);
  brain.oddCube = archive.flag(brain.oddCube);
  tally.nextMap = archive.range(tally.nextMap, 1, LAST_MAP + 1);
  for (const player of players) if (player.present) player.describe(archive);
}

/** All that decides how a level starts. */
export function describeEntry(archive: Archive): void {
  terms.describe(archive);
  for (const player of players) player.present = (terms.playerMask & 1 << player.index) !== 0;
  describeProgress(archive);
}

function describeLevel(archive: Archive): void {
  describePoolSize(archive);
  describeProgress(archive);
  level.describe(archive);
  session.paused = archive.flag(session.paused);
  for (const sector of sectors) sector.describe(archive);
  describeLines(archive);
}

function describeActivity(archive: Archive): void {
  describeEffects(archive);
  brain.describe(archive);
  describeThingList(archive, bodies);
  describeItemQueue(archive);
  if (archive.reading) mendForgery();
}

/** The rest of the engine counts on every player having a body. */
function mendForgery(): void {
  for (const thing of thingSlots) if (thing.player !== null && !thing.player.present) thing.player = null;
  for (const player of players) if (player.present && player.thing === null) admit(player);
}

/** Each is compared with the level's start by itself, so that one that grows does not shift the others. */
export const WORLD_PARTS: readonly ((archive: Archive) => void)[] = [describeLevel, describeThings, describeActivity];
