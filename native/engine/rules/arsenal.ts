// Weapons, ammunition and the amounts that DeHackEd calls Misc. Patchable at load.
import { type State, stateNamed } from "./states.ts";

// deno-fmt-ignore
export enum Weapon { Fist, Pistol, Shotgun, Chaingun, RocketLauncher, PlasmaGun, Bfg, Chainsaw, SuperShotgun, None }
export const WEAPON_COUNT: number = Weapon.None;

// deno-fmt-ignore
export const WEAPONS_BY_STRENGTH: Uint8Array = Uint8Array.of(
  Weapon.Fist, Weapon.Chainsaw, Weapon.Pistol, Weapon.Shotgun, Weapon.SuperShotgun, Weapon.Chaingun,
  Weapon.RocketLauncher, Weapon.PlasmaGun, Weapon.Bfg,
);

export enum Ammo {
  Bullets,
  Shells,
  Cells,
  Rockets,
  None,
}
export const AMMO_COUNT: number = Ammo.None;

/** The columns of `weaponValues`. All but the first are states. */
// deno-fmt-ignore
export enum WeaponTrait { Ammo, Up, Down, Ready, Fire, Flash, Count }

// deno-fmt-ignore
export enum Amount {
  StartingHealth, StartingBullets, MostHealth, MostArmor, GreenArmorClass, BlueArmorClass, MostSoulsphereHealth,
  SoulsphereHealth, MegasphereHealth, GodHealth, IdfaArmor, IdfaArmorClass, IdkfaArmor, IdkfaArmorClass, BfgCells,
  /** 1 if a monster's missiles hurt its own species. */
  Infighting,
}

const ORIGINAL_WEAPONS = Int32Array.from(
  Object.entries({
    fist: Ammo.None,
    pistol: Ammo.Bullets,
    shotgun: Ammo.Shells,
    chaingun: Ammo.Bullets,
    rocketLauncher: Ammo.Rockets,
    plasmaGun: Ammo.Cells,
    bfg: Ammo.Cells,
    chainsaw: Ammo.None,
    superShotgun: Ammo.Shells,
  }).flatMap(([name, ammo]) => [
    ammo,
    ...["up", "down", "ready", "fire", "flash"].map((role) => stateNamed(`${name}.${role}`, role === "flash")),
  ]),
);
const ORIGINAL_CAPACITIES = Int32Array.of(200, 50, 300, 50);
const ORIGINAL_CLIPS = Int32Array.of(10, 4, 20, 1);
const ORIGINAL_AMOUNTS = Int32Array.of(100, 50, 200, 200, 1, 2, 200, 100, 200, 100, 200, 2, 200, 2, 40, 0);

export const weaponValues: Int32Array = new Int32Array(ORIGINAL_WEAPONS.length);
/** By Ammo, without a backpack. */
export const ammoCapacity: Int32Array = new Int32Array(AMMO_COUNT);
/** By Ammo: what the smallest pickup holds. */
export const clipSize: Int32Array = new Int32Array(AMMO_COUNT);
export const amounts: Int32Array = new Int32Array(ORIGINAL_AMOUNTS.length);

export function resetArsenal(): void {
  weaponValues.set(ORIGINAL_WEAPONS, 0);
  ammoCapacity.set(ORIGINAL_CAPACITIES, 0);
  clipSize.set(ORIGINAL_CLIPS, 0);
  amounts.set(ORIGINAL_AMOUNTS, 0);
}

export function ammoOf(weapon: Weapon): Ammo {
  return weaponValues[weapon * WeaponTrait.Count + WeaponTrait.Ammo];
}

export function weaponState(weapon: Weapon, role: WeaponTrait): State {
  return weaponValues[weapon * WeaponTrait.Count + role];
}
