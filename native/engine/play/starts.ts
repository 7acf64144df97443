// Where players enter a level, and what they bring.
import { angleFromDegrees, SINES, STEPS, TANGENTS } from "../core/angles.ts";
import type { Fixed } from "../core/fixed.ts";
import { dice } from "../core/random.ts";
import { isPsx } from "../data/disc.ts";
import { NO_SPOT, spots } from "../data/spots.ts";
import { failInLump } from "../data/wad.ts";
import { Ammo, AMMO_COUNT, Amount, amounts, Weapon } from "../rules/arsenal.ts";
import { figures } from "../rules/figures.ts";
import { COLOUR_SHIFT, Kind } from "../rules/kind.ts";
import { NO_STATE } from "../rules/states.ts";
import { fits } from "./collision.ts";
import { Deathmatch, level, terms } from "./level.ts";
import { ALL_KEYS, MOST_PLAYERS, type Player, players, Vitality } from "./player.ts";
import { ON_FLOOR, remove, spawn } from "./pool.ts";
import { sectorAt } from "./sides.ts";
import { FOG_DISTANCE, spawnFog } from "./specials/teleport.ts";
import type { Thing } from "./thing.ts";
import { EYE_HEIGHT } from "./view_height.ts";
import { drawWeapon } from "./weapons/handling.ts";

const DEATHMATCH_START = 11;
const MOST_DEATHMATCH_STARTS = 10;
const MOST_BODIES = 32;

/** By player: the last of their starts in the map's list. */
const ownStart = new Int32Array(MOST_PLAYERS);
const deathmatchStarts: number[] = [];
/** The corpses of players who have come back, oldest first. */
export const bodies: Thing[] = [];

export function forgetStarts(): void {
  ownStart.fill(NO_SPOT);
  deathmatchStarts.length = 0;
  bodies.length = 0;
}

export function isStart(number: number): boolean {
  return number === DEATHMATCH_START || (number >= 1 && number <= MOST_PLAYERS);
}

/** A second start for one player leaves the first body behind as a "voodoo doll", which maps put to use. */
export function noteStart(spot: number): void {
  const number = spots.number(spot);
  if (number === DEATHMATCH_START) {
    if (deathmatchStarts.length < MOST_DEATHMATCH_STARTS) deathmatchStarts.push(spot);
    return;
  }
  ownStart[number - 1] = spot;
  if (terms.deathmatch === Deathmatch.Off && players[number - 1].present) embody(players[number - 1], spot);
}

/** Gives a body to a player who has none, or who has died in a net game. */
export function admit(player: Player): void {
  if (player.thing !== null) player.thing.player = null;
  embody(
    player,
    terms.deathmatch !== Deathmatch.Off && deathmatchStarts.length > 0 ? randomStart(player) : freeStart(player),
  );
}

function randomStart(player: Player): number {
  for (let attempt = 0; attempt < 20; attempt++) {
    const spot = deathmatchStarts[dice.roll() % deathmatchStarts.length];
    if (claim(spot, player)) return spot;
  }
  return anyStart(player);
}

function freeStart(player: Player): number {
  if (claim(ownStart[player.index], player)) return ownStart[player.index];
  for (const spot of ownStart) if (claim(spot, player)) return spot;
  return anyStart(player);
}

function anyStart(player: Player): number {
  if (ownStart[player.index] !== NO_SPOT) return ownStart[player.index];
  for (const spot of deathmatchStarts) if (claim(spot, player)) return spot;
  for (const spot of ownStart) if (spot !== NO_SPOT) return spot;
  if (deathmatchStarts.length === 0) failInLump(level.lump, "has no place for a player to start");
  return deathmatchStarts[0];
}

/** If the spot is clear, makes ready for the player to appear there. */
function claim(spot: number, player: Player): boolean {
  if (spot === NO_SPOT) return false;
  const x = spots.x(spot);
  const y = spots.y(spot);
  const corpse = player.thing;
  if (corpse === null) {
    for (const other of players) if (other.thing !== null && other.thing.x === x && other.thing.y === y) return false;
    return true;
  }
  if (!fits(corpse, x, y)) return false;
  bury(corpse);
  const step = ((spots.degrees(spot) / 45) | 0) * (STEPS >> 3);
  const fogX = (x + Math.imul(FOG_DISTANCE, strayingSine(step, STEPS >> 2))) | 0;
  spawnFog(fogX, (y + Math.imul(FOG_DISTANCE, strayingSine(step, 0))) | 0, sectorAt(x, y).floor);
  return true;
}

/** The original takes the angle as signed, so from 180 degrees it reads the tangents that lie before the sines. */
function strayingSine(step: number, lead: number): Fixed {
  const index = (step << 19 >> 19) + lead;
  return index < 0 ? TANGENTS[TANGENTS.length + index] : SINES[index];
}

function bury(corpse: Thing): void {
  if (bodies.length < MOST_BODIES) {
    bodies.push(corpse);
    return;
  }
  remove(bodies[0]);
  for (let i = 1; i < bodies.length; i++) bodies[i - 1] = bodies[i];
  bodies[bodies.length - 1] = corpse;
}

function embody(player: Player, spot: number): void {
  if (player.vitality === Vitality.Reborn) startAfresh(player);
  const body = spawn(Kind.Player, spots.x(spot), spots.y(spot), ON_FLOOR);
  if (!isPsx()) body.flags |= player.index << COLOUR_SHIFT;
  body.angle = angleFromDegrees(spots.degrees(spot));
  body.player = player;
  body.health = player.health;
  player.thing = body;
  player.vitality = Vitality.Alive;
  player.burst = 0;
  player.weaponLag = 0;
  clearTints(player);
  player.eyeHeight = EYE_HEIGHT;
  player.viewZ = (body.z + EYE_HEIGHT) | 0;
  player.flash.state = NO_STATE;
  drawWeapon(player);
  if (terms.deathmatch !== Deathmatch.Off) player.keys = ALL_KEYS;
  body.settle();
  player.settle();
}

function clearTints(player: Player): void {
  player.painFlash = 0;
  player.pickupFlash = 0;
  player.flashLight = 0;
  player.fixedColormap = 0;
}

/** Keys and powers belong to the level. */
export function leaveLevel(player: Player): void {
  player.powers.fill(0);
  player.keys = 0;
  if (player.thing !== null) player.thing.flags &= ~figures().shadow;
  clearTints(player);
}

/** Takes away all but the score. */
export function startAfresh(player: Player): void {
  player.powers.fill(0);
  player.keys = 0;
  player.health = amounts[Amount.StartingHealth];
  player.armor = 0;
  player.armorClass = 0;
  player.backpack = false;
  player.weapon = Weapon.Pistol;
  player.weapons = 1 << Weapon.Fist | 1 << Weapon.Pistol;
  const kept = terms.deathmatch === Deathmatch.Off ? terms.ammoCarryOver : 0;
  for (let ammo = 0; ammo < AMMO_COUNT; ammo++) {
    player.ammo[ammo] = Math.min((Math.imul(player.ammo[ammo], kept) / 100) | 0, player.capacity(ammo));
  }
  player.ammo[Ammo.Bullets] = Math.max(player.ammo[Ammo.Bullets], amounts[Amount.StartingBullets]);
  // The press that brought them back must not also fire or open something.
  player.fireHeld = true;
  player.useHeld = true;
  player.cheats = 0;
  player.attacker = null;
  player.foundSecretLevel = false;
  player.eyeSpeed = 0;
  player.bob = 0;
  player.onGround = false;
  player.gun.x = 0;
}
