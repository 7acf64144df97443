// A player takes an item, if it is of any use.
import { playPrivateSound } from "../audio/effects.ts";
import { UNIT } from "../core/fixed.ts";
import { isPsx } from "../data/disc.ts";
import { isSequel } from "../data/game.ts";
import { Amendment } from "../rules/amendments.ts";
import { Ammo, AMMO_COUNT, ammoOf, Amount, amounts, clipSize, Weapon } from "../rules/arsenal.ts";
import { figures } from "../rules/figures.ts";
import { Flag } from "../rules/kind.ts";
import { Gift, type Pickup, PICKUPS } from "../rules/pickup_table.ts";
import { Sound } from "../rules/sounds.ts";
import { states } from "../rules/states.ts";
import { text } from "../rules/texts.ts";
import { Deathmatch, Skill, terms } from "./level.ts";
import { type Player, Power } from "./player.ts";
import { remove } from "./pool.ts";
import type { Thing } from "./thing.ts";

const FULL_HEALTH = 100;
/** By Power. The two that last the level have 0. */
const POWER_SECONDS = Uint8Array.of(30, 0, 60, 60, 0, 120);

/** The player who touches it, if they are alive and level with it. */
function takerOf(item: Thing, toucher: Thing): Player | null {
  const player = toucher.player;
  const above = (item.z - toucher.z) | 0;
  const reaches = toucher.health > 0 && above <= toucher.height && above >= -8 * UNIT;
  return reaches && player !== null && player.thing !== null ? player : null;
}

export function touchPickup(item: Thing, toucher: Thing): void {
  const player = takerOf(item, toucher);
  if (player === null) return;
  const pickup = PICKUPS[states.sprite[item.state]];
  if (!give(player, pickup, item.is(Flag.Dropped))) return;
  if (pickup.gift !== Gift.Key) player.message = text(pickup.message);
  if (item.is(Flag.CountsAsItem)) player.items++;
  remove(item);
  player.pickupFlash += figures().pickupFlash;
  const powerful = pickup.gift === Gift.Power || pickup.gift === Gift.Soulsphere || pickup.gift === Gift.Megasphere;
  playPrivateSound(pickup.gift === Gift.Weapon ? Sound.Wpnup : powerful ? Sound.Getpow : Sound.Itemup, player);
}

/** Whether touching it would give anything. */
export function isOfUse(item: Thing, toucher: Thing): boolean {
  const player = takerOf(item, toucher);
  const pickup = PICKUPS[states.sprite[item.state]];
  if (player === null) return false;
  switch (pickup.gift) {
    case Gift.Armor:
      return player.armor < amounts[pickup.what] * 100;
    case Gift.Health:
      return player.health < FULL_HEALTH;
    case Gift.Power:
      return canTakePower(player, pickup.what);
    case Gift.Clip:
    case Gift.Box:
      return hasRoomFor(player, pickup.what);
    case Gift.Weapon:
      return !player.owns(pickup.what) || hasRoomFor(player, ammoOf(pickup.what));
    default:
      return true;
  }
}

function hasRoomFor(player: Player, ammo: Ammo): boolean {
  return ammo !== Ammo.None && player.ammo[ammo] !== player.capacity(ammo);
}

function canTakePower(player: Player, power: Power): boolean {
  return power !== Power.ComputerMap || player.powers[power] === 0 || terms.has(Amendment.SecondMap);
}

/** Whether the item is used up. */
function give(player: Player, pickup: Pickup, dropped: boolean): boolean {
  switch (pickup.gift) {
    case Gift.Armor:
      return giveArmor(player, amounts[pickup.what]);
    case Gift.ArmorBonus:
      player.armor = Math.min((player.armor + figures().bonus) | 0, amounts[Amount.MostArmor]);
      if (player.armorClass === 0) player.armorClass = 1;
      return true;
    case Gift.Health:
      return heal(player, pickup.what);
    case Gift.HealthBonus:
      setHealth(player, Math.min((player.health + figures().bonus) | 0, amounts[Amount.MostHealth]));
      return true;
    case Gift.Soulsphere:
      setHealth(
        player,
        Math.min((player.health + amounts[Amount.SoulsphereHealth]) | 0, amounts[Amount.MostSoulsphereHealth]),
      );
      return true;
    case Gift.Megasphere:
      if (!isSequel()) return false;
      setHealth(player, amounts[Amount.MegasphereHealth]);
      giveArmor(player, 2);
      return true;
    case Gift.Key:
      return giveKey(player, pickup);
    case Gift.Power:
      if (pickup.what === Power.Berserk && player.weapon !== Weapon.Fist) player.nextWeapon = Weapon.Fist;
      return givePower(player, pickup.what);
    case Gift.Clip:
      return giveAmmo(player, pickup.what, dropped && pickup.what === Ammo.Bullets ? 0 : 1);
    case Gift.Box:
      return giveAmmo(player, pickup.what, 5);
    case Gift.Backpack:
      player.backpack = true;
      for (let ammo = 0; ammo < AMMO_COUNT; ammo++) giveAmmo(player, ammo, 1);
      return true;
    case Gift.Weapon:
      return giveWeapon(player, pickup.what, dropped);
    default:
      return false;
  }
}

export function setHealth(player: Player, health: number): void {
  player.health = health;
  player.thing!.health = health;
}

function heal(player: Player, points: number): boolean {
  if (player.health >= FULL_HEALTH) return false;
  setHealth(player, Math.min(player.health + points, FULL_HEALTH));
  return true;
}

function giveArmor(player: Player, armorClass: number): boolean {
  const points = Math.imul(armorClass, 100);
  if (player.armor >= points) return false;
  player.armorClass = armorClass;
  player.armor = points;
  return true;
}

/** In a net game it stays for the others. */
function giveKey(player: Player, pickup: Pickup): boolean {
  if ((player.keys & pickup.what) === 0) {
    player.message = text(pickup.message);
    player.pickupFlash = figures().pickupFlash;
    player.keys |= pickup.what;
  }
  return !terms.isNetGame();
}

export function givePower(player: Player, power: Power): boolean {
  if (!canTakePower(player, power)) return false;
  if (power === Power.Invisibility) player.thing!.flags |= figures().shadow;
  if (power === Power.Berserk) heal(player, FULL_HEALTH);
  player.powers[power] = Math.max(POWER_SECONDS[power] * figures().second, 1);
  return true;
}

/** No clips means half of one. */
function giveAmmo(player: Player, ammo: Ammo, clips: number): boolean {
  if (!hasRoomFor(player, ammo)) return false;
  const had = player.ammo[ammo];
  let rounds = clips === 0 ? (clipSize[ammo] / 2) | 0 : Math.imul(clips, clipSize[ammo]);
  if (terms.skill === Skill.Baby || (terms.skill === Skill.Nightmare && !isPsx())) rounds <<= 1;
  player.ammo[ammo] = Math.min((had + rounds) | 0, player.capacity(ammo));
  if (had === 0) offerWeaponFor(player, ammo);
  return true;
}

/** A player who had run out is moved up from the fist or the pistol. */
function offerWeaponFor(player: Player, ammo: Ammo): void {
  const fist = player.weapon === Weapon.Fist;
  const weak = fist || player.weapon === Weapon.Pistol;
  if (ammo === Ammo.Bullets && fist) player.nextWeapon = player.owns(Weapon.Chaingun) ? Weapon.Chaingun : Weapon.Pistol;
  else if (ammo === Ammo.Shells && weak && player.owns(Weapon.Shotgun)) player.nextWeapon = Weapon.Shotgun;
  else if (ammo === Ammo.Cells && weak && player.owns(Weapon.PlasmaGun)) player.nextWeapon = Weapon.PlasmaGun;
  else if (ammo === Ammo.Rockets && fist && player.owns(Weapon.RocketLauncher)) {
    player.nextWeapon = Weapon.RocketLauncher;
  }
}

function giveWeapon(player: Player, weapon: Weapon, dropped: boolean): boolean {
  const isNew = !player.owns(weapon);
  const stays = terms.isNetGame() && terms.deathmatch !== Deathmatch.Respawning && !dropped;
  if (stays && !isNew) return false;
  const clips = stays && terms.deathmatch !== Deathmatch.Off ? 5 : dropped ? 1 : 2;
  const tookAmmo = giveAmmo(player, ammoOf(weapon), clips);
  if (isNew) {
    player.weapons |= 1 << weapon;
    player.nextWeapon = weapon;
  }
  if (!stays) return isNew || tookAmmo;
  player.pickupFlash += figures().pickupFlash;
  playPrivateSound(Sound.Wpnup, player);
  return false;
}
