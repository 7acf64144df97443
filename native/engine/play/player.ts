import type { Fixed } from "../core/fixed.ts";
import { isPsx } from "../data/disc.ts";
import { type Ammo, AMMO_COUNT, ammoCapacity, Weapon, WEAPON_COUNT } from "../rules/arsenal.ts";
import { NO_STATE, type State, STATE_COUNT } from "../rules/states.ts";
import type { Archive } from "../save/archive.ts";
import { Command } from "./command.ts";
import { describeThingReference, type Thing } from "./thing.ts";

export const MOST_PLAYERS: number = 4;

export enum Vitality {
  Alive,
  Dead,
  /** Due to start again with a pistol. */
  Reborn,
}

// deno-fmt-ignore
export enum Power { Invulnerability, Berserk, Invisibility, RadiationSuit, ComputerMap, Visor, Count }

/** Bits of `Player.keys`. */
// deno-fmt-ignore
export enum Key { BlueCard = 1, YellowCard = 2, RedCard = 4, BlueSkull = 8, YellowSkull = 16, RedSkull = 32 }

export const ALL_KEYS: number = 63;

export enum Cheat {
  NoClip = 1,
  God = 2,
}

/** One layer of the weapon that a player sees: the gun, or its flash. */
export class WeaponSprite {
  /** NO_STATE if it is not shown. */
  state: State = NO_STATE;
  tics: number = 0;
  x: Fixed = 0;
  y: Fixed = 0;
  /** Before the latest tic, for drawing between tics. */
  lastX: Fixed = 0;
  lastY: Fixed = 0;

  settle(): void {
    this.lastX = this.x;
    this.lastY = this.y;
  }

  describe(archive: Archive): void {
    this.state = archive.index(this.state, STATE_COUNT);
    this.tics = archive.range(this.tics, -0x1000000, 0x1000000);
    this.x = archive.int(this.x);
    this.y = archive.int(this.y);
    this.lastX = archive.int(this.lastX);
    this.lastY = archive.int(this.lastY);
  }
}

export class Player {
  present: boolean = false;
  vitality: Vitality = Vitality.Reborn;
  /** Never null in a level, if the player is present. */
  thing: Thing | null = null;
  readonly command: Command = new Command();
  viewZ: Fixed = 0;
  /** Before the latest tic, for drawing between tics. */
  lastViewZ: Fixed = 0;
  /** An angle that the view is turned by, so that the mouse shows before its tic. It is only seen. */
  lookAhead: number = 0;
  /** The eyes above the feet, and how fast that is changing after a step or a fall. */
  eyeHeight: Fixed = 0;
  eyeSpeed: Fixed = 0;
  bob: Fixed = 0;
  onGround: boolean = false;
  /** Stops at 0, where the thing's own health goes on down. */
  health: number = 0;
  armor: number = 0;
  /** 0 for none; 1 takes a third of the damage, and more takes half. */
  armorClass: number = 0;
  /** By Power: tics left, but berserk counts up and the map stays at 1. */
  readonly powers: Int32Array = new Int32Array(Power.Count);
  keys: number = 0;
  backpack: boolean = false;
  /** How often this player has killed each player. */
  readonly frags: Int32Array = new Int32Array(MOST_PLAYERS);
  weapon: Weapon = Weapon.Pistol;
  nextWeapon: Weapon = Weapon.None;
  /** A bit for each Weapon. */
  weapons: number = 0;
  readonly ammo: Int32Array = new Int32Array(AMMO_COUNT);
  fireHeld: boolean = false;
  useHeld: boolean = false;
  cheats: number = 0;
  /** Shots since the trigger was pulled. Only the first is accurate. */
  burst: number = 0;
  /** On the PlayStation, the vblanks that the weapon's states are behind. */
  weaponLag: number = 0;
  kills: number = 0;
  items: number = 0;
  secrets: number = 0;
  /** Tics of red and of gold tint. */
  painFlash: number = 0;
  pickupFlash: number = 0;
  attacker: Thing | null = null;
  /** Steps of light that the muzzle flash adds. */
  flashLight: number = 0;
  /** The one colormap that everything is drawn with, unless this is 0. */
  fixedColormap: number = 0;
  /** Has left a secret level in this episode. */
  foundSecretLevel: boolean = false;
  readonly gun: WeaponSprite = new WeaponSprite();
  readonly flash: WeaponSprite = new WeaponSprite();
  /** What to tell the player. The display takes it at the end of the tic. */
  message: string = "";
  /** The Key that something has just asked for and the player lacks, or 0. The display takes it too. */
  wantedKey: number = 0;

  constructor(readonly index: number) {}

  owns(weapon: Weapon): boolean {
    return (this.weapons & 1 << weapon) !== 0;
  }

  capacity(ammo: Ammo): number {
    return this.backpack ? ammoCapacity[ammo] * 2 : ammoCapacity[ammo];
  }

  /** Kills of others, less suicides. */
  score(): number {
    let sum = 0;
    for (let i = 0; i < MOST_PLAYERS; i++) sum = (sum + (i === this.index ? -this.frags[i] | 0 : this.frags[i])) | 0;
    return sum;
  }

  /** Makes the next frames show the view and the weapon where they are, rather than on their way there. */
  settle(): void {
    this.lastViewZ = this.viewZ;
    this.gun.settle();
    this.flash.settle();
  }

  describe(archive: Archive): void {
    this.vitality = archive.index(this.vitality, Vitality.Reborn + 1);
    this.thing = describeThingReference(archive, this.thing);
    this.command.describe(archive);
    this.viewZ = archive.int(this.viewZ);
    this.lastViewZ = archive.int(this.lastViewZ);
    this.eyeHeight = archive.int(this.eyeHeight);
    this.eyeSpeed = archive.int(this.eyeSpeed);
    this.bob = archive.int(this.bob);
    this.onGround = archive.flag(this.onGround);
    this.health = archive.int(this.health);
    this.armor = archive.int(this.armor);
    this.armorClass = archive.int(this.armorClass);
    archive.ints(this.powers);
    this.keys = archive.int(this.keys);
    this.backpack = archive.flag(this.backpack);
    archive.ints(this.frags);
    this.weapon = archive.index(this.weapon, WEAPON_COUNT);
    this.nextWeapon = archive.index(this.nextWeapon, WEAPON_COUNT + 1);
    this.weapons = archive.int(this.weapons);
    archive.ints(this.ammo);
    this.fireHeld = archive.flag(this.fireHeld);
    this.useHeld = archive.flag(this.useHeld);
    this.cheats = archive.int(this.cheats);
    this.burst = archive.int(this.burst);
    if (isPsx()) this.weaponLag = archive.index(this.weaponLag, 0x100);
    this.kills = archive.int(this.kills);
    this.items = archive.int(this.items);
    this.secrets = archive.int(this.secrets);
    this.painFlash = archive.index(this.painFlash, isPsx() ? 0x1000000 : 101);
    this.pickupFlash = archive.index(this.pickupFlash, 0x1000000);
    this.attacker = describeThingReference(archive, this.attacker);
    this.flashLight = archive.index(this.flashLight, 3);
    this.fixedColormap = archive.index(this.fixedColormap, 33);
    this.foundSecretLevel = archive.flag(this.foundSecretLevel);
    this.gun.describe(archive);
    this.flash.describe(archive);
  }
}

export const players: readonly Player[] = Array.from({ length: MOST_PLAYERS }, (_, index) => new Player(index));
