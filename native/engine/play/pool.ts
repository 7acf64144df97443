// Where things come from and go to. A slot is used again only when nothing points at it.
import { stopSound } from "../audio/effects.ts";
import { type Fixed, HIGHEST, LOWEST } from "../core/fixed.ts";
import { fail } from "../core/intrinsics.ts";
import { dice } from "../core/random.ts";
import { isPsx } from "../data/disc.ts";
import { NO_SPOT } from "../data/spots.ts";
import { Flag, Kind } from "../rules/kind.ts";
import { states } from "../rules/states.ts";
import { traitsOf } from "../rules/traits.ts";
import type { Archive } from "../save/archive.ts";
import { emptyGrid, link, place, unlink } from "./grid.ts";
import { level, Skill, terms } from "./level.ts";
import { brain } from "./monsters/brain.ts";
import { MOST_PLAYERS, players } from "./player.ts";
import { noteRemoval } from "./respawning.ts";
import { sectors } from "./sector.ts";
import { sectorAt } from "./sides.ts";
import { bodies } from "./starts.ts";
import { Heading, Life, Thing, things, thingSlots } from "./thing.ts";

export const ON_FLOOR: Fixed = LOWEST;
export const ON_CEILING: Fixed = HIGHEST;
export const MOST_THINGS: number = 100000;
/** Slots beyond a level's own things that are made in advance, so that ordinary play allocates nothing. */
const SPARE_SLOTS = 256;
const SWEEP_AFTER = 32;

/** Free slots, the lowest last. */
const free: Thing[] = [];
/** Things removed since the last sweep. */
let removals = 0;
let listHasRemovals = false;
const reached: Thing[] = [];
const sorted: Thing[] = [];

export function emptyPool(expected: number): void {
  things.length = 0;
  thingSlots.length = 0;
  removals = 0;
  resize(expected + SPARE_SLOTS);
  listFreeSlots();
  emptyGrid();
}

function resize(count: number): void {
  if (thingSlots.length > count) thingSlots.length = count;
  while (thingSlots.length < count) thingSlots.push(new Thing(thingSlots.length, sectors[0]));
}

function listFreeSlots(): void {
  free.length = 0;
  for (let slot = thingSlots.length - 1; slot >= 0; slot--) {
    if (thingSlots[slot].life === Life.Free) free.push(thingSlots[slot]);
  }
}

function takeSlot(): Thing {
  if (free.length > 0) return free.pop()!;
  if (thingSlots.length >= MOST_THINGS) fail(`The level has passed the limit of ${MOST_THINGS} things.`);
  resize(thingSlots.length + 1);
  return thingSlots[thingSlots.length - 1];
}

/** The first state's action is not run. */
export function spawn(kind: Kind, x: Fixed, y: Fixed, z: Fixed): Thing {
  const thing = takeSlot();
  const traits = traitsOf[kind];
  thing.life = Life.Active;
  thing.serial = level.nextSerial();
  thing.kind = kind;
  thing.traits = traits;
  thing.x = x;
  thing.y = y;
  thing.angle = 0;
  thing.halt();
  thing.radius = traits.radius;
  thing.height = traits.height;
  thing.flags = traits.flags;
  thing.health = traits.health;
  thing.state = traits.idle;
  thing.tics = states.tics[traits.idle];
  thing.target = null;
  thing.tracer = null;
  thing.player = null;
  thing.heading = Heading.East;
  thing.steps = 0;
  thing.grudge = 0;
  thing.reactionTime = terms.skill === Skill.Nightmare && !isPsx() ? 0 : traits.reactionTime;
  thing.lookAt = isPsx() ? 0 : dice.roll() % MOST_PLAYERS;
  thing.spot = NO_SPOT;
  place(thing, sectorAt(x, y));
  thing.floorZ = thing.sector.floor;
  thing.ceilingZ = thing.sector.ceiling;
  thing.z = z === ON_FLOOR ? thing.floorZ : z === ON_CEILING ? (thing.ceilingZ - traits.height) | 0 : z;
  thing.settle();
  things.push(thing);
  return thing;
}

export function remove(thing: Thing): void {
  if (!thing.isActive()) return;
  noteRemoval(thing);
  unlink(thing);
  if (!isPsx()) stopSound(thing);
  else if (thing.is(Flag.Corpse) || thing.kind === Kind.VileFire) forget(thing);
  thing.life = Life.Removed;
  removals++;
  listHasRemovals = true;
}

/** On the PlayStation, nothing goes on chasing what is gone. */
function forget(gone: Thing): void {
  for (const thing of things) {
    if (thing.target === gone) thing.target = null;
    if (thing.tracer === gone) thing.tracer = null;
  }
}

/** For the end of a tic, when nothing is walking the lists. */
export function tidyPool(): void {
  if (!listHasRemovals) return;
  listHasRemovals = false;
  let kept = 0;
  for (const thing of things) if (thing.isActive()) things[kept++] = thing;
  things.length = kept;
  // Waiting for more removals in a larger level keeps the cost of each the same.
  if (removals >= SWEEP_AFTER + (kept >> 4)) sweep();
}

/** Frees every removed thing, then takes back those that something still points at. */
function sweep(): void {
  removals = 0;
  for (const thing of thingSlots) if (thing.life === Life.Removed) thing.life = Life.Free;
  for (const thing of things) keepWhatItNames(thing);
  for (const sector of sectors) keep(sector.noiseMaker);
  for (const body of bodies) keep(body);
  for (const target of brain.targets) keep(target);
  for (const player of players) {
    keep(player.thing);
    keep(player.attacker);
  }
  while (reached.length > 0) keepWhatItNames(reached.pop()!);
  listFreeSlots();
}

function keepWhatItNames(thing: Thing): void {
  keep(thing.target);
  keep(thing.tracer);
}

function keep(thing: Thing | null): void {
  if (thing === null || thing.life !== Life.Free) return;
  thing.life = Life.Removed;
  reached.push(thing);
}

/** Comes before anything that refers to a thing. */
export function describePoolSize(archive: Archive): void {
  resize(archive.range(thingSlots.length, 1, MOST_THINGS));
  removals = archive.index(removals, 0x1000000);
}

/** The lists are not stored but put together again, so no file can tie one in a loop. */
export function describeThings(archive: Archive): void {
  for (const thing of thingSlots) thing.describe(archive);
  if (!archive.reading) return;
  listFreeSlots();
  emptyGrid();
  listActiveThings(true);
  for (const thing of things) link(thing);
  listActiveThings(false);
}

/** It starts from the order of the slots, which is nearly that of age. */
function listActiveThings(byPlacement: boolean): void {
  things.length = 0;
  for (const thing of thingSlots) if (thing.isActive()) things.push(thing);
  sortThings(0, things.length, byPlacement);
}

function comesFirst(a: Thing, b: Thing, byPlacement: boolean): boolean {
  return byPlacement ? a.placedAt <= b.placedAt : a.serial <= b.serial;
}

/** A merge sort, which is quick on a list that is nearly in order. */
function sortThings(start: number, end: number, byPlacement: boolean): void {
  if (end - start < 2) return;
  const middle = (start + end) >> 1;
  sortThings(start, middle, byPlacement);
  sortThings(middle, end, byPlacement);
  if (comesFirst(things[middle - 1], things[middle], byPlacement)) return;
  sorted.length = 0;
  for (let i = start; i < middle; i++) sorted.push(things[i]);
  let right = middle;
  let out = start;
  for (const thing of sorted) {
    while (right < end && !comesFirst(thing, things[right], byPlacement)) things[out++] = things[right++];
    things[out++] = thing;
  }
}
