// What each pickup gives. As in the original it goes by the sprite, so that a patch can make anything a pickup.
import { Key, Power } from "../play/player.ts";
import { Ammo, Amount, Weapon } from "./arsenal.ts";
import { ORIGINAL_SPRITE_NAMES } from "./states.ts";

// deno-fmt-ignore
export enum Gift {
  Nothing, Armor, ArmorBonus, Health, HealthBonus, Soulsphere, Megasphere, Key, Power, Clip, Box, Backpack, Weapon,
}

export interface Pickup {
  gift: Gift;
  /** The Amount that holds an armour's class, the points of health, or the Key, Power, Ammo or Weapon. */
  what: number;
  /** The key of its text. */
  message: string;
}

const BY_SPRITE: Record<string, [Gift, number, string]> = {
  ARM1: [Gift.Armor, Amount.GreenArmorClass, "GOTARMOR"],
  ARM2: [Gift.Armor, Amount.BlueArmorClass, "GOTMEGA"],
  BON1: [Gift.HealthBonus, 0, "GOTHTHBONUS"],
  BON2: [Gift.ArmorBonus, 0, "GOTARMBONUS"],
  SOUL: [Gift.Soulsphere, 0, "GOTSUPER"],
  MEGA: [Gift.Megasphere, 0, "GOTMSPHERE"],
  STIM: [Gift.Health, 10, "GOTSTIM"],
  MEDI: [Gift.Health, 25, "GOTMEDIKIT"],
  BKEY: [Gift.Key, Key.BlueCard, "GOTBLUECARD"],
  YKEY: [Gift.Key, Key.YellowCard, "GOTYELWCARD"],
  RKEY: [Gift.Key, Key.RedCard, "GOTREDCARD"],
  BSKU: [Gift.Key, Key.BlueSkull, "GOTBLUESKUL"],
  YSKU: [Gift.Key, Key.YellowSkull, "GOTYELWSKUL"],
  RSKU: [Gift.Key, Key.RedSkull, "GOTREDSKULL"],
  PINV: [Gift.Power, Power.Invulnerability, "GOTINVUL"],
  PSTR: [Gift.Power, Power.Berserk, "GOTBERSERK"],
  PINS: [Gift.Power, Power.Invisibility, "GOTINVIS"],
  SUIT: [Gift.Power, Power.RadiationSuit, "GOTSUIT"],
  PMAP: [Gift.Power, Power.ComputerMap, "GOTMAP"],
  PVIS: [Gift.Power, Power.Visor, "GOTVISOR"],
  CLIP: [Gift.Clip, Ammo.Bullets, "GOTCLIP"],
  AMMO: [Gift.Box, Ammo.Bullets, "GOTCLIPBOX"],
  ROCK: [Gift.Clip, Ammo.Rockets, "GOTROCKET"],
  BROK: [Gift.Box, Ammo.Rockets, "GOTROCKBOX"],
  CELL: [Gift.Clip, Ammo.Cells, "GOTCELL"],
  CELP: [Gift.Box, Ammo.Cells, "GOTCELLBOX"],
  SHEL: [Gift.Clip, Ammo.Shells, "GOTSHELLS"],
  SBOX: [Gift.Box, Ammo.Shells, "GOTSHELLBOX"],
  BPAK: [Gift.Backpack, 0, "GOTBACKPACK"],
  BFUG: [Gift.Weapon, Weapon.Bfg, "GOTBFG9000"],
  MGUN: [Gift.Weapon, Weapon.Chaingun, "GOTCHAINGUN"],
  CSAW: [Gift.Weapon, Weapon.Chainsaw, "GOTCHAINSAW"],
  LAUN: [Gift.Weapon, Weapon.RocketLauncher, "GOTLAUNCHER"],
  PLAS: [Gift.Weapon, Weapon.PlasmaGun, "GOTPLASMA"],
  SHOT: [Gift.Weapon, Weapon.Shotgun, "GOTSHOTGUN"],
  SGN2: [Gift.Weapon, Weapon.SuperShotgun, "GOTSHOTGUN2"],
};

/** By sprite number. */
export const PICKUPS: readonly Pickup[] = ORIGINAL_SPRITE_NAMES.map((sprite) => {
  const [gift, what, message] = BY_SPRITE[sprite] ?? [Gift.Nothing, 0, ""];
  return { gift, what, message };
});
