// What the cheats do. Recognising them is the interface's job.
import { AMMO_COUNT, Amount, amounts, Weapon, WEAPON_COUNT } from "../rules/arsenal.ts";
import { givePower, setHealth } from "./pickups.ts";
import { ALL_KEYS, Cheat, type Player, Power } from "./player.ts";

function toggle(player: Player, cheat: Cheat): boolean {
  player.cheats ^= cheat;
  return (player.cheats & cheat) !== 0;
}

/** Whether it is now on. */
export function toggleGod(player: Player): boolean {
  const on = toggle(player, Cheat.God);
  if (on && player.health > 0) setHealth(player, amounts[Amount.GodHealth]);
  return on;
}

export function toggleNoClip(player: Player): boolean {
  return toggle(player, Cheat.NoClip);
}

export function giveArsenal(player: Player, withKeys: boolean): void {
  player.armor = amounts[withKeys ? Amount.IdkfaArmor : Amount.IdfaArmor];
  player.armorClass = amounts[withKeys ? Amount.IdkfaArmorClass : Amount.IdfaArmorClass];
  player.weapons = (1 << WEAPON_COUNT) - 1;
  for (let ammo = 0; ammo < AMMO_COUNT; ammo++) player.ammo[ammo] = player.capacity(ammo);
  if (withKeys) player.keys = ALL_KEYS;
}

export function togglePower(player: Player, power: Power): void {
  if (player.powers[power] === 0) givePower(player, power);
  else player.powers[power] = power === Power.Berserk || power === Power.ComputerMap ? 0 : 1;
}

export function giveChainsaw(player: Player): void {
  player.weapons |= 1 << Weapon.Chainsaw;
}
