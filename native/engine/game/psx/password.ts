// Passwords, which carry a map, a skill and what a player holds. They are the console's own, and for maps past 63 and
// for Nightmare they use the three spare bits as PsyDoom does.
import { hasMap } from "../../data/game.ts";
import { Deathmatch, Skill } from "../../play/level.ts";
import { type Player, players } from "../../play/player.ts";
import { AMMO_COUNT, Weapon } from "../../rules/arsenal.ts";
import type { Archive } from "../../save/archive.ts";
import { startGame } from "../flow.ts";

export const SYMBOLS: string = "bcdfghjklmnpqrstvwxyz0123456789!";
export const PASSWORD_LENGTH: number = 10;

const SYMBOL_BITS = 5;
/** The last symbol checks the others and scrambles them. */
const KEY = PASSWORD_LENGTH - 1;
const EIGHTHS = 8;
const MOST_POINTS = 200;
const BEST_ARMOR = 2;

// Where each field's highest bit is.
const MAP_AT = 0;
const SKILL_AT = 6;
const BACKPACK_AT = 8;
const WEAPONS_AT = 9;
const AMMO_AT = 16;
const HEALTH_AT = 32;
const ARMOR_AT = 36;
const NIGHTMARE_AT = 40;
const HIGH_MAP_AT = 41;
const ARMOR_CLASS_AT = 43;

// deno-fmt-ignore
const WEAPONS = Uint8Array.of(
  Weapon.Chainsaw, Weapon.Bfg, Weapon.PlasmaGun, Weapon.RocketLauncher, Weapon.Chaingun, Weapon.SuperShotgun,
  Weapon.Shotgun,
);

/** The one that was last given or is being entered. */
export class Password {
  /** Places in SYMBOLS. */
  readonly symbols: Int32Array = new Int32Array(PASSWORD_LENGTH);
  length: number = 0;

  /** Amounts are rounded up to eighths. */
  encode(map: number, skill: Skill, player: Player): void {
    this.symbols.fill(0);
    this.length = PASSWORD_LENGTH;
    this.put(MAP_AT, 6, map);
    this.put(HIGH_MAP_AT, 2, map >> 6);
    this.put(SKILL_AT, 2, skill);
    this.put(NIGHTMARE_AT, 1, skill >> 2);
    this.put(BACKPACK_AT, 1, player.backpack ? 1 : 0);
    for (let i = 0; i < WEAPONS.length; i++) this.put(WEAPONS_AT + i, 1, player.owns(WEAPONS[i]) ? 1 : 0);
    for (let ammo = 0; ammo < AMMO_COUNT; ammo++) {
      this.put(AMMO_AT + 4 * ammo, 4, inEighths(player.ammo[ammo], player.capacity(ammo)));
    }
    this.put(HEALTH_AT, 4, inEighths(player.health, MOST_POINTS));
    this.put(ARMOR_AT, 4, inEighths(player.armor, MOST_POINTS));
    this.put(ARMOR_CLASS_AT, 2, player.armorClass);
    for (let i = 0; i < KEY; i++) this.symbols[KEY] ^= this.symbols[i];
    for (let i = 0; i < KEY; i++) this.symbols[i] ^= this.symbols[KEY];
  }

  /** Whether it is whole, well formed and for a map that the game has. */
  isValid(): boolean {
    let check = 0;
    for (let i = 0; i < KEY; i++) check ^= this.symbols[i];
    // The key is in each of nine symbols, so what is left of them all is the key twice over.
    if (this.length < PASSWORD_LENGTH || check !== 0) return false;
    for (let at = AMMO_AT; at <= ARMOR_AT; at += 4) if (this.take(at, 4) > EIGHTHS) return false;
    return this.take(HEALTH_AT, 4) > 0 && this.take(ARMOR_CLASS_AT, 2) <= BEST_ARMOR && hasMap(1, this.map());
  }

  map(): number {
    return this.take(HIGH_MAP_AT, 2) << 6 | this.take(MAP_AT, 6);
  }

  skill(): Skill {
    return this.take(NIGHTMARE_AT, 1) !== 0 ? Skill.Nightmare : this.take(SKILL_AT, 2);
  }

  equip(player: Player): void {
    for (let i = 0; i < WEAPONS.length; i++) player.weapons |= this.take(WEAPONS_AT + i, 1) << WEAPONS[i];
    player.backpack = this.take(BACKPACK_AT, 1) !== 0;
    for (let ammo = 0; ammo < AMMO_COUNT; ammo++) {
      player.ammo[ammo] = (this.take(AMMO_AT + 4 * ammo, 4) * player.capacity(ammo)) >> 3;
    }
    player.health = (this.take(HEALTH_AT, 4) * MOST_POINTS) >> 3;
    player.thing!.health = player.health;
    player.armor = (this.take(ARMOR_AT, 4) * MOST_POINTS) >> 3;
    player.armorClass = this.take(ARMOR_CLASS_AT, 2);
  }

  describe(archive: Archive): void {
    for (let i = 0; i < PASSWORD_LENGTH; i++) this.symbols[i] = archive.index(this.symbols[i], SYMBOLS.length);
    this.length = archive.range(this.length, 0, PASSWORD_LENGTH);
  }

  private put(first: number, bits: number, value: number): void {
    for (let at = first; at < first + bits; at++) {
      this.symbols[(at / SYMBOL_BITS) | 0] |= (value >> (first + bits - 1 - at) & 1) << shiftOf(at);
    }
  }

  private take(first: number, bits: number): number {
    let value = 0;
    for (let at = first; at < first + bits; at++) {
      value = value << 1 | (this.symbols[(at / SYMBOL_BITS) | 0] ^ this.symbols[KEY]) >> shiftOf(at) & 1;
    }
    return value;
  }
}

function shiftOf(bit: number): number {
  return SYMBOL_BITS - 1 - bit % SYMBOL_BITS;
}

function inEighths(amount: number, most: number): number {
  return ((Math.min(amount, most) * EIGHTHS + most - 1) / most) | 0;
}

export const password: Password = new Password();

/** The password must be valid. In co-op both players get what it holds. */
export function startByPassword(playerCount: number): void {
  startGame(password.skill(), 1, password.map(), playerCount, Deathmatch.Off);
  for (const player of players) if (player.present) password.equip(player);
}
